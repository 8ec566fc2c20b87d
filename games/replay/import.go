package replay

import (
	"context"
	"time"

	"recess/games/mines"
	"recess/games/replay/internal/foreign"
	"recess/internal/progress"
)

// imported makes a reader of another program's replays give Recess's own.
func imported(read func(context.Context, []byte) (*foreign.Game, error)) reader {
	return func(ctx context.Context, data []byte) (File, error) {
		const parsed = progress.Whole * 3 / 4
		game, err := read(progress.Part(ctx, 0, parsed), data)
		if err != nil {
			return File{}, err
		}
		r, err := importer{game}.record(progress.Part(ctx, parsed, progress.Whole))
		return File{Replay: r}, err
	}
}

type importer struct{ *foreign.Game }

// record plays the events through the game's own rules.
func (f importer) record(ctx context.Context) (*Replay, error) {
	game, err := mines.NewOnLayout(f.Layout)
	if err != nil {
		return nil, &Error{Cause: Damaged, detail: err}
	}
	game.SetOptions(mines.Options{QuestionMarks: f.QuestionMarks})
	if f.TimerAtZero {
		f.openAtZero(game.Clone())
	}
	r, err := RecordMines(game)
	if err != nil {
		return nil, err
	}
	var earliest time.Duration
	for _, e := range f.Events {
		earliest = min(earliest, e.At)
	}
	for i, e := range f.Events {
		if err := progress.Report(ctx, i, len(f.Events)); err != nil {
			return nil, err
		}
		if game.Status().Over() {
			break
		}
		if e.Kind == mines.Move && !e.SwitchesMarks && r.trail.entries == 0 {
			continue
		}
		e.At -= earliest
		f.play(r, e)
	}
	if r.recording.Full {
		return nil, &Error{Cause: TooLong}
	}
	return r.Replay(cleanName(f.Player), f.Date), nil
}

func (f importer) play(r *MinesRecorder, e foreign.Event) {
	if e.SwitchesMarks {
		r.SetOptions(switchMarks(r.game.Options()))
		return
	}
	place := f.spotOf(e)
	if cell := place.cell(); e.Kind == mines.Mark && (!r.game.Level().Contains(cell) || r.game.Tile(cell) != mines.Covered) {
		return
	}
	// Every move is kept, where Apply would thin them, so that a conversion loses none.
	entry := minesEntry{code: minesCode(e.Kind), at: r.clock(e.At), spot: place}
	r.write(entry)
	r.game.Apply(mines.Input{Kind: e.Kind, Cell: place.cell(), At: entry.at})
}

func switchMarks(o mines.Options) mines.Options {
	o.QuestionMarks = !o.QuestionMarks
	return o
}

// openAtZero moves the click that opens the first cell to time 0. The game's timer starts with that click,
// and must agree with the other program's, which may have noted it a little late.
func (f importer) openAtZero(game *mines.Game) {
	for i, e := range f.Events {
		if e.SwitchesMarks {
			game.SetOptions(switchMarks(game.Options()))
			continue
		}
		if game.Apply(mines.Input{Kind: e.Kind, Cell: f.spotOf(e).cell()}); game.Status() == mines.Ready {
			continue
		}
		for earlier := range i {
			f.Events[earlier].At = min(f.Events[earlier].At, 0)
		}
		f.Events[i].At = 0
		return
	}
}

func (f importer) spotOf(e foreign.Event) spot {
	along := func(pixel int) int32 {
		// Measuring from the farthest cell makes the division round down on both sides of the edge.
		farthest := farthestCell * f.CellPixels
		return int32((min(max(pixel, -farthest), farthest)+farthest)*cellUnits/f.CellPixels - farthestCell*cellUnits)
	}
	return spot{along(e.X), along(e.Y)}
}
