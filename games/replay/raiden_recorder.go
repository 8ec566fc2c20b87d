package replay

import (
	"time"

	"recess/games/raiden"
)

const raidenStepsPerCheck = 5 * raiden.StepsPerSecond

// RaidenRecorder records a game of Raiden Lite, which must change only through it.
type RaidenRecorder struct {
	game      *raiden.Game
	recording recording
	inputs    raidenInputs
	steps     int
}

// RecordRaiden starts to record a game, new or under way.
func RecordRaiden(game *raiden.Game) (*RaidenRecorder, error) {
	start, err := game.Snapshot()
	if err != nil {
		return nil, err
	}
	return &RaidenRecorder{game: game, recording: recording{kind: Raiden, rules: game.Rules(), start: start}}, nil
}

// ResumeRaiden takes up a game and its recording from what [Capture.Encode] wrote. Any error is an [*Error].
func ResumeRaiden(saved []byte) (*RaidenRecorder, error) {
	game, recording, err := resumeGame(Raiden, restoreRaiden, saved)
	if err != nil {
		return nil, err
	}
	end, _, err := scanRaidenTape(recording.tape)
	if err != nil {
		return nil, err
	}
	return &RaidenRecorder{game: game, recording: recording, inputs: end.inputs, steps: end.steps}, nil
}

// Game returns the game, which is always the same value.
func (r *RaidenRecorder) Game() *raiden.Game { return r.game }

// Step is [raiden.Game.Step], recorded. Steps after the end go through it too, since the game may be continued.
func (r *RaidenRecorder) Step(inputs ...raiden.Input) []raiden.Event {
	events := r.game.Step(inputs...)
	if r.recording.full {
		return events
	}
	var now raidenInputs
	copy(now[:r.game.Players()], inputs)
	r.recording.tape, r.inputs = appendRaidenStep(r.recording.tape, r.inputs, now), now
	r.steps++
	r.recording.full = r.steps >= MaxSteps
	if r.steps%raidenStepsPerCheck == 0 || r.recording.full {
		r.recording.tape = r.appendCheck(r.recording.tape)
	}
	return events
}

func (r *RaidenRecorder) appendCheck(tape []byte) []byte { return appendRaidenCheck(tape, r.game) }

// Replay returns the game so far. The recording can go on.
func (r *RaidenRecorder) Replay(player string, date time.Time) *Replay {
	return r.recording.closed(player, date, r.appendCheck)
}

// Capture takes what a saved game needs, in a time that does not grow with the recording.
func (r *RaidenRecorder) Capture() Capture {
	snapshot, err := r.game.Snapshot()
	return Capture{recording: r.recording, snapshot: func() ([]byte, error) { return snapshot, err }}
}
