package server

import (
	"golang.org/x/time/rate"

	"recess/games/online/internal/clock"
	"recess/games/online/internal/room"
	"recess/games/online/internal/wire"
)

const (
	// A game's requests pile up in a stall, so a client may save up this many seconds' worth.
	savedSeconds = 5
	// picksASecond is low, since settings may hold a level that takes a while to check.
	picksASecond = 8
	// Settings of more than plainSettingsBytes may hold one too.
	plainSettingsBytes = 200
)

// quota holds one connection to the limits of size and rate. Only its reader uses it.
type quota struct {
	Limits
	games room.Games
	clock clock.Clock
	// largest is the size of the largest message of any kind.
	largest int
	general *rate.Limiter
	byKind  map[string]*rate.Limiter
}

func newQuota(limits Limits, games room.Games, c clock.Clock) *quota {
	q := &quota{
		Limits: limits, games: games, clock: c, largest: max(limits.MessageBytes, wire.MaxPickBytes),
		general: rate.NewLimiter(rate.Limit(limits.MessageRate), 2*limits.MessageRate), byKind: map[string]*rate.Limiter{},
	}
	for _, game := range games {
		for _, request := range game.Requests {
			q.largest = max(q.largest, request.MaxBytes)
		}
	}
	return q
}

// take counts a message, and says which limit it passes.
func (q *quota) take(request wire.Request, size int) wire.Reason {
	play, isPlay := q.games.PlayIn(request)
	own := play.Request
	if !isPlay && (request.Pick != nil || len(request.Settings) > plainSettingsBytes) {
		own = room.Request{Kind: "pick", MaxBytes: max(q.MessageBytes, wire.MaxPickBytes), PerSecond: picksASecond}
	}
	if own.MaxBytes == 0 {
		own.MaxBytes = q.MessageBytes
	}
	if size > own.MaxBytes {
		return wire.TooLarge
	}
	if !q.allow(own) {
		return wire.TooFast
	}
	return ""
}

func (q *quota) allow(kind room.Request) bool {
	if kind.PerSecond == 0 {
		return q.general.Allow()
	}
	if q.byKind[kind.Kind] == nil {
		q.byKind[kind.Kind] = rate.NewLimiter(rate.Limit(kind.PerSecond), savedSeconds*kind.PerSecond)
	}
	return q.byKind[kind.Kind].AllowN(q.clock.Now(), 1)
}
