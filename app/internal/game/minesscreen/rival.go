package minesscreen

import (
	"context"
	"time"

	"recess/app/internal/kit/text"
	"recess/games/mines"
	"recess/games/replay"
)

// try is an earlier game on the same board. Its zero value is none.
type try struct {
	replay *replay.Replay
	open   int
	time   time.Duration
}

func tryOf(r *replay.Replay, end *mines.Game) try {
	return try{replay: r, open: end.OpenCells(), time: end.Elapsed(0)}
}

func (t try) beats(other try) bool {
	return t.open > other.open || t.open == other.open && t.time < other.time
}

// purpose is what a game is played for, where that is not its rank.
type purpose struct {
	rival try
	// practising is whether New deals another board within the player's range of 3BV.
	practising bool
	// playedOn is whether the game began at a moment of a review.
	playedOn bool
}

// purposeful is a setup with a purpose.
type purposeful struct {
	setup
	purpose purpose
}

func purposeOf(asked setup) purpose {
	with, _ := asked.(purposeful)
	return with.purpose
}

// retry keeps the try that came furthest to race against, so that an early slip does not replace a good one.
func (s *minesScreen) retry() {
	next := s.purpose
	next.playedOn = false
	if this := tryOf(s.recorder.Replay("", time.Time{}), s.game); this.beats(next.rival) {
		next.rival = this
	}
	s.request(purposeful{secondTry{s.game}, next}, s.slotName)
}

func (s *minesScreen) racing() bool { return s.rival.replay != nil && races.Get(s.host.Settings) }

// callRival puts the earlier try's pointer on the field, or takes it away, as the setting says.
func (s *minesScreen) callRival() {
	s.field.Race(nil)
	if !s.racing() {
		return
	}
	var player *replay.MinesPlayer
	earlier, game := s.rival.replay, s.game
	s.host.Clock.Work(func() { player, _ = replay.PlayMines(context.Background(), earlier) }, func() {
		if s.game == game && s.racing() {
			s.field.Race(player) // which is nil for a replay past the limits
		}
	})
}

// knownLine says why a game on a known board is played.
func (s *minesScreen) knownLine() string {
	switch {
	case s.racing():
		return text.Fill("speed.racing", text.Values{"Time": text.Seconds(s.rival.time)})
	case s.practising:
		return text.Fill("practice.line", text.Values{"BBBV": text.Number(s.game.Statistics().BBBV)})
	default:
		return text.Get("mines.known")
	}
}
