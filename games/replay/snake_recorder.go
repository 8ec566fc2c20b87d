package replay

import (
	"time"

	"recess/games/snake"
)

const snakeStepsPerCheck = 100

// SnakeRecorder records a game of Snake, which must change only through it.
//
// For an online match, give it a copy of the game in the server's first snapshot. Then pass on each of
// the server's steps as the server made it, and each later snapshot to Resync.
type SnakeRecorder struct {
	game      *snake.Game
	recording Recording
	length    int
	unchecked int
}

// RecordSnake starts to record a game, new or under way.
func RecordSnake(game *snake.Game) *SnakeRecorder {
	return &SnakeRecorder{game: game, recording: Snake.Game().Record(game.Rules(), game.Snapshot())}
}

// ResumeSnake takes up a game and its recording from what [Capture.Encode] wrote. Any error is an [*Error].
func ResumeSnake(saved []byte) (*SnakeRecorder, error) {
	game, recording, err := snakeRestorer.Resume(Snake.Game(), saved)
	if err != nil {
		return nil, err
	}
	length, _, err := scanSnakeTape(recording.Tape)
	if err != nil {
		return nil, err
	}
	return &SnakeRecorder{game: game, recording: recording, length: length}, nil
}

// Game returns the game, which is always the same value.
func (r *SnakeRecorder) Game() *snake.Game { return r.game }

// Steer is [snake.Game.Steer], recorded. The turns of bots go through it too.
func (r *SnakeRecorder) Steer(turn snake.Turn) bool {
	taken := r.game.Steer(turn)
	if taken {
		r.write(1, turnCode(turn))
	}
	return taken
}

// Step is [snake.Game.Step], recorded.
func (r *SnakeRecorder) Step() []snake.Event {
	if r.game.Finished() {
		return nil
	}
	events := r.game.Step()
	r.write(1, snakeStep)
	if r.unchecked++; r.unchecked >= snakeStepsPerCheck && !r.recording.Full {
		r.recording.Tape, r.unchecked = r.appendCheck(r.recording.Tape), 0
	}
	return events
}

// Continue is [snake.Game.Continue], recorded.
func (r *SnakeRecorder) Continue() bool {
	continued := r.game.Continue()
	if continued {
		r.write(1, snakeContinue)
	}
	return continued
}

// Resync makes the game a copy of another, as when an online client has missed steps. The replay jumps there.
func (r *SnakeRecorder) Resync(to *snake.Game) {
	r.game.CopyFrom(to)
	r.write(resyncCost, appendBlob([]byte{snakeResync}, to.Snapshot())...)
}

// NameSeats records who has each seat, in the place of any earlier names. A game of rules 1 keeps none,
// so that the first release can still play it.
func (r *SnakeRecorder) NameSeats(names []string) {
	var lines []byte
	for _, name := range names {
		lines = append(append(lines, cleanName(name)...), '\n')
	}
	if r.game.Rules() > snake.RulesVersion {
		r.write(1, appendBlob([]byte{snakeSeats}, lines)...)
	}
}

func (r *SnakeRecorder) write(length int, entry ...byte) {
	if r.recording.Full {
		return
	}
	r.recording.Tape = append(r.recording.Tape, entry...)
	if r.length += length; r.length >= MaxSteps-resyncCost {
		r.recording.Tape, r.recording.Full = r.appendCheck(r.recording.Tape), true
	}
}

func (r *SnakeRecorder) appendCheck(tape []byte) []byte { return appendSnakeCheck(tape, r.game) }

// Replay returns the game so far. The recording can go on.
func (r *SnakeRecorder) Replay(player string, date time.Time) *Replay {
	return r.recording.Replay(player, date, r.appendCheck)
}

// Capture takes what a saved game needs, in a time that does not grow with the recording.
func (r *SnakeRecorder) Capture() Capture {
	snapshot := r.game.Snapshot()
	return r.recording.Capture(func() ([]byte, error) { return snapshot, nil })
}
