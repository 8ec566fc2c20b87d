package snakeonline

import (
	"cmp"
	"sync/atomic"

	"recess/app/internal/screen"
	"recess/games/online"
	"recess/games/replay"
	"recess/games/snake"
)

// recording records a room's matches as the server confirms them, on the client's goroutine.
type recording struct {
	match int
	// recorder is nil once its match has ended, and from then on belongs to the UI thread.
	recorder *replay.SnakeRecorder
	finished atomic.Pointer[replay.SnakeRecorder]
}

func (r *recording) follow(step online.Step) {
	switch {
	case step.Match != r.match:
		game := &snake.Game{}
		game.CopyFrom(step.Game)
		r.match, r.recorder = step.Match, replay.RecordSnake(game)
	case r.recorder == nil:
		return
	case step.Whole:
		r.recorder.Resync(step.Game)
	default:
		for _, turn := range step.Turns {
			r.recorder.Steer(turn)
		}
		r.recorder.Step()
		for _, turn := range step.BotTurns {
			r.recorder.Steer(turn)
		}
	}
	if step.Game.Finished() {
		r.finished.Store(r.recorder)
		r.recorder = nil
	}
}

// keepFinishedMatch puts a match that has just ended into the history, if this player had a seat in it.
func (s *session) keepFinishedMatch() {
	r := s.room
	recorder := r.recording.finished.Swap(nil)
	if recorder == nil {
		return
	}
	r.lastMatch = recorder
	if r.field.view != nil && r.field.seat >= 0 {
		s.snake.Keep(recorder, r.field.seat)
	}
}

func (s *session) watchLastMatch() {
	if recorder := s.room.lastMatch; recorder != nil {
		match := s.host.Heroes.Replay(recorder, s.host.Clock.Now())
		match.Player = cmp.Or(s.name(), match.Player)
		s.host.Tell(screen.Watch{Replay: match})
	}
}
