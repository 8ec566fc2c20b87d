package replay

import (
	"time"

	"recess/games/raiden"
)

const raidenStepsPerCheck = 5 * raiden.StepsPerSecond

// RaidenRecorder records a game of Raiden Lite, which must change only through it.
type RaidenRecorder struct {
	game      *raiden.Game
	recording Recording
	inputs    raidenInputs
	steps     int
}

// RecordRaiden starts to record a game, new or under way.
func RecordRaiden(game *raiden.Game) (*RaidenRecorder, error) {
	start, err := game.Snapshot()
	if err != nil {
		return nil, err
	}
	return &RaidenRecorder{game: game, recording: Raiden.Game().Record(game.Rules(), start)}, nil
}

// ResumeRaiden takes up a game and its recording from what [Capture.Encode] wrote. Any error is an [*Error].
func ResumeRaiden(saved []byte) (*RaidenRecorder, error) {
	game, recording, err := raidenRestorer.Resume(Raiden.Game(), saved)
	if err != nil {
		return nil, err
	}
	end, _, err := scanRaidenTape(recording.Tape)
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
	if r.recording.Full {
		return events
	}
	var now raidenInputs
	copy(now[:r.game.Players()], inputs)
	r.recording.Tape, r.inputs = appendRaidenStep(r.recording.Tape, r.inputs, now), now
	r.steps++
	r.recording.Full = r.steps >= MaxSteps
	if r.steps%raidenStepsPerCheck == 0 || r.recording.Full {
		r.recording.Tape = r.appendCheck(r.recording.Tape)
	}
	return events
}

func (r *RaidenRecorder) appendCheck(tape []byte) []byte { return appendRaidenCheck(tape, r.game) }

// Replay returns the game so far. The recording can go on.
func (r *RaidenRecorder) Replay(player string, date time.Time) *Replay {
	return r.recording.Replay(player, date, r.appendCheck)
}

// Capture takes what a saved game needs, in a time that does not grow with the recording.
func (r *RaidenRecorder) Capture() Capture {
	snapshot, err := r.game.Snapshot()
	return r.recording.Capture(func() ([]byte, error) { return snapshot, err })
}
