package replay

import (
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"recess/games/mines"
	"recess/internal/must"
)

// wildGame does all that a widget can do, in any order. It goes round most mines, so that games last.
func wildGame(t *rapid.T, kinds []mines.InputKind) *MinesRecorder {
	level := mines.Level{Columns: 6, Rows: 5, Mines: rapid.IntRange(3, 8).Draw(t, "mines")}
	rule := mines.FirstClick(rapid.IntRange(0, 2).Draw(t, "rule"))
	r := must.Get(RecordMines(must.Get(mines.NewWithRule(level, rule, rapid.Uint64().Draw(t, "seed")))))
	var at time.Duration
	var cell mines.Cell
	for range rapid.IntRange(20, 150).Draw(t, "inputs") {
		at += time.Duration(rapid.Int64Range(0, 700e6).Draw(t, "wait"))
		switch rapid.IntRange(0, 40).Draw(t, "what") {
		case 36, 37:
			r.SetOptions(mines.Options{QuestionMarks: rapid.Bool().Draw(t, "marks"), ClickChords: rapid.Bool().Draw(t, "chords")})
		case 38:
			r.Pause(at)
		case 39:
			r.StopWaiting()
		case 40:
			r = must.Get(ResumeMines(must.Get(r.Capture().Encode())))
		default:
			if rapid.Bool().Draw(t, "moves") {
				cell = mines.Cell{Column: rapid.IntRange(-1, 6).Draw(t, "column"), Row: rapid.IntRange(-1, 5).Draw(t, "row")}
			}
			in := mines.Input{Kind: rapid.SampledFrom(kinds).Draw(t, "kind"), Cell: cell, At: at}
			if r.Game().Clone().Apply(in) != mines.Exploded || rapid.IntRange(0, 5).Draw(t, "daring") == 5 {
				r.Apply(in, Pointer{X: float32(cell.Column) + 0.9, Y: float32(cell.Row)})
			}
		}
		if start, waiting := r.Game().Waiting(); waiting && rapid.Bool().Draw(t, "lays") {
			must.Get(r.Lay(must.Get(mines.Scatter(level, mines.Opening, start, 7)), at))
		}
	}
	// A last click, since the time of an unfinished game is that of its last input, and moves are thinned.
	r.Apply(mines.Input{Kind: mines.MiddleDown, At: at}, Pointer{})
	return r
}

var kindsButUndo = []mines.InputKind{
	mines.RightDown, mines.LeftUp, mines.LeftDown, mines.RightUp, mines.Move, mines.Mark, mines.Reveal,
	mines.ShiftLeftDown, mines.MiddleDown, mines.MiddleUp, mines.BothDown, mines.Cancel, mines.Help,
}

func TestAnyGameOfMinesPlaysBackTheSame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := wildGame(t, append([]mines.InputKind{mines.Undo}, kindsButUndo...))
		final := must.Get(PlayMines(t.Context(), throughFile(r.Replay("", someDate)))).Final()
		if got, want := minesSummary(final), minesSummary(r.Game()); got != want || final.Helped() != r.Game().Helped() || final.Known() {
			t.Fatalf("played back\n%s\nbut recorded\n%s", got, want)
		}
	})
}

func TestAnyGameWithoutUndoConvertsToTheSameBoardAndTime(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := wildGame(t, kindsButUndo)
		for _, name := range []string{"x.evf", "x.rawvf"} {
			data, err := File{Replay: r.Replay("", someDate)}.Export(t.Context(), name)
			if _, laid := r.Game().Layout(); !laid && causeOf(err) == NoBoard {
				continue
			}
			final := must.Get(PlayMines(t.Context(), must.Get(Open(name, must.Get(data, err))).Replay)).Final()
			got, want := final.Statistics(), r.Game().Statistics()
			got.Clicks, want.Clicks = mines.Clicks{}, mines.Clicks{}
			wantTiles := tiles(r.Game())
			if name == "x.evf" {
				wantTiles = strings.ReplaceAll(wantTiles, "?", ".")
			}
			if got != want || tiles(final) != wantTiles {
				t.Fatalf("%s gives\n%s\nnot\n%s", name, minesSummary(final), minesSummary(r.Game()))
			}
		}
	})
}

func TestKeysAndClickChordsConvertWithTheirClicks(t *testing.T) {
	r := must.Get(RecordMines(must.Get(mines.NewOnLayout(boardOf("*... .... ...* *.*.")))))
	r.SetOptions(mines.Options{ClickChords: true})
	tap(r, mines.Mark, 0, 0)
	tap(r, mines.Reveal, 1, 0)
	tap(r, mines.Reveal, 1, 0)
	for _, kind := range []mines.InputKind{mines.LeftDown, mines.Move, mines.LeftUp, mines.ShiftLeftDown, mines.LeftUp} {
		tap(r, kind, 1, 1)
	}
	for _, name := range []string{"x.evf", "x.rawvf"} {
		file := must.Get(Open(name, must.Get(File{Replay: r.Replay("中文\nname", someDate)}.Export(t.Context(), name))))
		if got, want := minesSummary(must.Get(PlayMines(t.Context(), file.Replay)).Final()), minesSummary(r.Game()); got != want {
			t.Errorf("%s gives\n%s\nnot\n%s", name, got, want)
		}
		if file.Replay.Player != "中文 name" {
			t.Errorf("%s: the player is %q", name, file.Replay.Player)
		}
	}
}

func TestWhatCannotBeConvertedIsNamed(t *testing.T) {
	undone, _, _ := smallRecorders()
	midGame := must.Get(RecordMines(undone.Game().Clone()))
	tap(undone, mines.Undo, 0, 0)
	unopened := must.Get(RecordMines(must.Get(mines.New(mines.Beginner(), 1))))
	tap(unopened, mines.Mark, 0, 0)
	for _, c := range []struct {
		file File
		name string
		want Cause
	}{
		{File{Replay: undone.Replay("", someDate)}, "x.evf", UsesUndo},
		{File{Replay: undone.Replay("", someDate)}, "x.rawvf", UsesUndo},
		{File{Replay: undone.Replay("", someDate)}, "x.mbf", 0},
		{File{Replay: midGame.Replay("", someDate)}, "x.evf", StartsMidGame},
		{File{Replay: unopened.Replay("", someDate)}, "x.evf", NoBoard},
		{File{Replay: unopened.Replay("", someDate)}, "x.txt", NoBoard},
		{File{Replay: smallReplays()[1]}, "x.evf", OnlyMines},
		{File{Board: boardOf("*.")}, "x.recess", NoMoves},
		{File{Board: boardOf("*.")}, "x.avf", UnwritableFormat},
		{File{Board: boardOf("*.")}, "x", UnwritableFormat},
	} {
		_, err := c.file.Export(t.Context(), c.name)
		wantCause(t, c.name, err, c.want)
	}
}

func TestThePlayerShowsPointerTimerAndPauses(t *testing.T) {
	r := must.Get(RecordMines(must.Get(mines.NewOnLayout(boardOf(".*.*.")))))
	r.Apply(mines.Input{Kind: mines.Move, At: time.Minute}, Pointer{})
	tap(r, mines.LeftDown, 0, 0)
	tap(r, mines.LeftUp, 0, 0)
	tap(r, mines.Move, -3, 0)
	r.Pause(r.Game().Clock())
	r.Apply(mines.Input{Kind: mines.Reveal, Cell: mines.Cell{Column: 3}, At: r.Game().Clock() + time.Second}, Pointer{})
	p := must.Get(PlayMines(t.Context(), r.Replay("", someDate)))
	if _, shown := p.Pointer(); shown || p.Duration() != 1500*time.Millisecond {
		t.Errorf("at the start: pointer shown %v, duration %v", shown, p.Duration())
	}
	p.Advance(600 * time.Millisecond)
	pointer, _ := p.Pointer()
	if timer := p.Game().Elapsed(p.Clock()); pointer != (Pointer{-2.75, 0.75}) || timer != 350*time.Millisecond || p.Pauses() != 1 {
		t.Errorf("pointer %v, timer %v, %d pauses", pointer, timer, p.Pauses())
	}
	p.Step()
	if pointer, _ = p.Pointer(); pointer != (Pointer{3.5, 0.5}) || !slices.Equal(p.Events(), []mines.Event{mines.Exploded}) || !p.Done() {
		t.Errorf("at the end: pointer %v, events %v", pointer, p.Events())
	}
}

func TestARecordingPastTheLongestTimeKeepsItsBeginning(t *testing.T) {
	r, _, _ := smallRecorders()
	before := tiles(r.Game())
	r.Apply(mines.Input{Kind: mines.Undo, At: 2 * MaxDuration}, Pointer{})
	resumed := must.Get(ResumeMines(must.Get(r.Capture().Encode())))
	if got := tiles(must.Get(PlayMines(t.Context(), resumed.Replay("", someDate))).Final()); got != before || tiles(resumed.Game()) == before {
		t.Errorf("the replay ends on %s, and the game is at %s", got, tiles(resumed.Game()))
	}
}

func TestEndlessUndoOfAHugeOpeningIsRefused(t *testing.T) {
	layout := must.Get(mines.NewLayout(255, 255, []mines.Cell{{Column: 1}, {Row: 1}}))
	r := must.Get(RecordMines(must.Get(mines.NewOnLayout(layout))))
	for range 50_000 {
		r.write(minesEntry{code: minesCode(mines.Reveal), spot: spot{9000, 9000}})
		r.write(minesEntry{code: minesCode(mines.Undo)})
	}
	_, err := PlayMines(t.Context(), r.Replay("", someDate))
	wantCause(t, "undo", err, TooLong)
}
