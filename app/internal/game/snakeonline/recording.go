package snakeonline

import (
	"cmp"
	"sync/atomic"

	"recess/games/online"
	"recess/games/replay"
	"recess/games/snake"
)

// recording records a room's matches as the server confirms them, on the client's goroutine.
type recording struct {
	match int
	// tape is nil once its match has ended, and from then on belongs to the UI thread.
	tape     *replay.SnakeRecorder
	finished atomic.Pointer[replay.SnakeRecorder]
}

func (r *recording) follow(step online.Step) {
	switch {
	case step.Match != r.match:
		game := &snake.Game{}
		game.CopyFrom(step.Game)
		r.match, r.tape = step.Match, replay.RecordSnake(game)
	case r.tape == nil:
		return
	case step.Whole:
		r.tape.Resync(step.Game)
	default:
		for _, turn := range step.Turns {
			r.tape.Steer(turn)
		}
		r.tape.Step()
		for _, turn := range step.BotTurns {
			r.tape.Steer(turn)
		}
	}
	if step.Game.Finished() {
		r.finished.Store(r.tape)
		r.tape = nil
	}
}

// keepFinishedMatch puts a match that has just ended into the history, if this player had a seat in it.
func (s *session) keepFinishedMatch() {
	r := s.room
	tape := r.recording.finished.Swap(nil)
	if tape == nil {
		return
	}
	r.lastMatch = tape
	if r.field.view != nil && r.field.seat >= 0 {
		s.snake.Keep(tape, r.field.seat)
	}
}

func (s *session) watchLastMatch() {
	if tape := s.room.lastMatch; tape != nil {
		match := s.host.Heroes.Replay(tape, s.host.Clock.Now())
		match.Player = cmp.Or(s.name(), match.Player)
		s.host.WatchReplay(match)
	}
}
