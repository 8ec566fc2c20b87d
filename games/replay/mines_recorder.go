package replay

import (
	"time"

	"recess/games/internal/bitmap"
	"recess/games/mines"
)

// moveInterval thins the moves of a mouse that reports a thousand times a second.
const moveInterval = 10 * time.Millisecond

// MinesRecorder records a game of Minesweeper, which must change only through it.
type MinesRecorder struct {
	game      *mines.Game
	recording Recording
	trail     minesTrail
	odometer  odometer
}

// RecordMines starts to record a game that has no button held and does not wait for a layout.
func RecordMines(game *mines.Game) (*MinesRecorder, error) {
	start, err := game.MarshalBinary()
	if err != nil {
		return nil, err
	}
	return &MinesRecorder{game: game, recording: Mines.Game().Record(minesRulesOf(game), start)}, nil
}

// ResumeMines takes up a game and its recording from what [Capture.Encode] wrote. Its inputs carry on
// from [mines.Game.Clock]. Any error is an [*Error].
func ResumeMines(saved []byte) (*MinesRecorder, error) {
	game, recording, err := minesRestorer.Resume(Mines.Game(), saved)
	if err != nil {
		return nil, err
	}
	trail, _, err := scanMinesTape(recording.Tape)
	if err != nil {
		return nil, err
	}
	r := &MinesRecorder{game: game, recording: recording, trail: trail}
	if trail.entries > 0 {
		// A snapshot holds no button and no waiting click, so the replay must let go of them too.
		r.Apply(mines.Input{Kind: mines.Cancel}, Pointer{})
		r.StopWaiting()
	}
	return r, nil
}

// Game returns the game, which is always the same value.
func (r *MinesRecorder) Game() *mines.Game { return r.game }

// Apply is [mines.Game.Apply], recorded, with the input's time cut to whole milliseconds. Pass it every
// move of the mouse. A pointer that is not in the input's cell, as for a key, stands for the cell's middle.
func (r *MinesRecorder) Apply(in mines.Input, pointer Pointer) mines.Event {
	entry := minesEntry{code: minesCode(in.Kind), at: r.clock(in.At), spot: spotIn(in.Cell, pointer)}
	if !entry.code.isInput() {
		return mines.Nothing
	}
	if r.matters(entry) {
		r.write(entry)
	}
	in.At = entry.at
	return r.game.Apply(in)
}

// matters is false of inputs that change neither the game nor much of the picture.
func (r *MinesRecorder) matters(e minesEntry) bool {
	switch kind := mines.InputKind(e.code); {
	case r.game.Status().Over():
		return kind == mines.Undo && r.game.CanUndo()
	case kind == mines.Cancel:
		return r.trail.entries > 0
	case kind != mines.Move:
		return true
	case r.trail.entries == 0, r.trail.entries > MaxSteps/2:
		// The replay starts with the first press, and a very long one keeps its room for clicks.
		return false
	default:
		return e.spot.cell() != r.trail.spot.cell() || e.spot != r.trail.spot && e.at-r.trail.at >= moveInterval
	}
}

// Lay is [mines.Game.Lay], recorded.
func (r *MinesRecorder) Lay(layout mines.Layout, at time.Duration) (mines.Event, error) {
	at = r.clock(at)
	if _, err := r.game.Clone().Lay(layout, at); err != nil {
		return mines.Nothing, err
	}
	r.write(minesEntry{code: minesLay, at: at, data: bitmap.Pack(layout)})
	return r.game.Lay(layout, at)
}

// StopWaiting is [mines.Game.StopWaiting], recorded.
func (r *MinesRecorder) StopWaiting() {
	if r.game.FirstClick() == mines.NoGuess && r.game.Status() == mines.Ready && r.trail.entries > 0 {
		r.write(minesEntry{code: minesStopWaiting, at: r.clock(0)})
	}
	r.game.StopWaiting()
}

// SetOptions is [mines.Game.SetOptions], recorded.
func (r *MinesRecorder) SetOptions(options mines.Options) {
	if options == r.game.Options() {
		return
	}
	if r.trail.entries == 0 {
		// Nothing has happened yet, so the recording may as well start from here.
		r.game.SetOptions(options)
		if start, err := r.game.MarshalBinary(); err == nil {
			r.recording.start = start
			return
		}
	}
	r.write(minesEntry{code: minesOptions, at: r.clock(0), data: packOptions(options)})
	r.game.SetOptions(options)
}

// Pause notes that the player paused at a time on the clock of the inputs.
func (r *MinesRecorder) Pause(at time.Duration) {
	if r.game.Status() == mines.Playing {
		r.write(minesEntry{code: minesPause, at: r.clock(at)})
	}
}

// clock returns a time as the tape can hold it: in whole milliseconds, and never going back.
func (r *MinesRecorder) clock(at time.Duration) time.Duration {
	return min(max(at, r.game.Clock(), r.trail.at), maxClock).Truncate(time.Millisecond)
}

// write comes before the game takes the entry, so that a full tape closes on the state that it leads to.
func (r *MinesRecorder) write(e minesEntry) {
	switch {
	case r.recording.Full:
	case r.trail.entries >= MaxSteps-1, r.trail.entries > 0 && e.at-r.trail.first > MaxDuration:
		r.recording.Tape, r.recording.Full = r.appendCheck(r.recording.Tape), true
	default:
		r.recording.Tape = r.trail.append(r.recording.Tape, e)
	}
}

func (r *MinesRecorder) appendCheck(tape []byte) []byte {
	trail := r.trail
	return trail.append(tape, minesEntry{code: minesCheck, data: minesChecksum(r.game)})
}

// Replay returns the game so far. The recording can go on, as it does when a loss is undone.
func (r *MinesRecorder) Replay(player string, date time.Time) *Replay {
	return r.recording.Replay(player, date, r.appendCheck)
}

// Capture takes what a saved game needs, in a time that does not grow with the recording.
func (r *MinesRecorder) Capture() Capture {
	return r.recording.Capture(r.game.Clone().MarshalBinary)
}
