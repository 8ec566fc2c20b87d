package racing

import (
	"slices"
	"time"

	"recess/games/mines/race"
	"recess/games/replay"
)

// reel is a replay.Player of several games that began together. A step is any player's move.
type reel struct {
	players []*replay.MinesPlayer
	// steps are the times of all moves, in order, from 0.
	steps    []time.Duration
	position time.Duration
}

func (r *reel) add(player *replay.MinesPlayer, moves []race.Move) {
	r.players, r.steps = append(r.players, player), append(r.steps, 0)
	for _, m := range moves {
		r.steps = append(r.steps, m.At)
	}
	slices.Sort(r.steps)
	r.steps = slices.Compact(r.steps)
	player.Advance(0) // which opens the start
}

func (r *reel) Duration() time.Duration { return r.steps[len(r.steps)-1] }
func (r *reel) Position() time.Duration { return r.position }
func (r *reel) Done() bool              { return r.position == r.Duration() }

func (r *reel) Advance(by time.Duration) (stepped bool) {
	by = min(max(by, 0), r.Duration()-r.position)
	r.position += by
	for _, player := range r.players {
		stepped = player.Advance(by) || stepped
	}
	return stepped
}

func (r *reel) Step() bool {
	next, _ := slices.BinarySearch(r.steps, r.position+1)
	return next < len(r.steps) && r.Advance(r.steps[next]-r.position)
}

func (r *reel) StepBack() {
	here, _ := slices.BinarySearch(r.steps, r.position)
	r.Seek(r.steps[max(here-1, 0)])
}

func (r *reel) Seek(to time.Duration) {
	r.position = min(max(to, 0), r.Duration())
	for _, player := range r.players {
		player.Seek(r.position)
		player.Advance(0)
	}
}
