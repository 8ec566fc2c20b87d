package mines

import (
	"bytes"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"recess/internal/must"
)

func TestOpeningClearsAsMuchAsTheMinesAllow(t *testing.T) {
	for seed := range rounds() {
		random := rand.New(rand.NewPCG(seed, 3))
		level := randomLevel(random)
		if seed < 9 {
			level = Level{Columns: 5, Rows: 5, Mines: 16 + int(seed)}
		}
		start := level.cellAt(random.IntN(level.cells()))
		g := must.Get(NewWithRule(level, Opening, seed))
		g.Apply(Input{Kind: Reveal, Cell: start})
		zone := 1
		for range level.neighbours(level.index(start)) {
			zone++
		}
		if want := Tile(max(zone+level.Mines-level.cells(), 0)); g.Tile(start) != want {
			t.Fatalf("seed %d, %+v: the start shows %d, not %d", seed, level, g.Tile(start), want)
		}
		if layout, _ := g.Layout(); layout != must.Get(Scatter(level, Opening, start, seed)) {
			t.Fatalf("seed %d: the game and Scatter differ", seed)
		}
	}
}

func TestNoGuessGameWaitsForItsLayout(t *testing.T) {
	g := must.Get(NewWithRule(Beginner(), NoGuess, 1))
	if event := play(t, g, "8,8 mark 2,2 lc lr"); event != NeedsLayout {
		t.Fatalf("the first click gave event %d", event)
	}
	play(t, g, "5,5 reveal 2,2 mark undo 8,7 mark")
	start, waiting := g.Waiting()
	if start != (Cell{2, 2}) || !waiting || g.Status() != Ready || g.MinesLeft() != 8 {
		t.Fatalf("waiting is %v at %v in\n%s", waiting, start, picture(g))
	}
	if _, err := g.Lay(must.Get(Scatter(Beginner(), Opening, Cell{5, 5}, 1)), 0); err == nil {
		t.Error("a layout for another start was taken")
	}
	event := must.Get(g.Lay(must.Get(Scatter(Beginner(), Opening, start, 1)), time.Minute))
	if event != Opened || g.Tile(start) != 0 || g.Tile(Cell{8, 8}) != Flag || g.Helped() || g.Known() {
		t.Errorf("event %d in\n%s", event, picture(g))
	}
	if got := g.Elapsed(time.Minute + time.Second); got != time.Second {
		t.Errorf("the wait was counted: %v", got)
	}
}

func TestStopWaitingFreesTheFirstClick(t *testing.T) {
	g := must.Get(NewWithRule(Beginner(), NoGuess, 1))
	play(t, g, "2,2 reveal")
	g.StopWaiting()
	if _, err := g.Lay(must.Get(Scatter(Beginner(), Opening, Cell{2, 2}, 1)), 0); err == nil {
		t.Error("a late layout was taken")
	}
	play(t, g, "4,4 reveal")
	if start, _ := g.Waiting(); start != (Cell{4, 4}) {
		t.Errorf("waiting at %v", start)
	}
}

func TestRetryKeepsTheBoardAndItsStart(t *testing.T) {
	g := must.Get(NewWithRule(Expert(), NoGuess, 1))
	play(t, g, "7,9 reveal")
	layout := must.Get(Scatter(Expert(), Opening, Cell{7, 9}, 1))
	must.Get(g.Lay(layout, 0))
	for range 2 {
		g = must.Get(Restore(save(t, g.Retry())))
		start, _ := g.Position().Start()
		if again, _ := g.Layout(); again != layout || start != (Cell{7, 9}) || !g.Known() || g.Status() != Ready || g.FirstClick() != NoGuess {
			t.Fatalf("the retry starts at %v in\n%s", start, picture(g))
		}
		play(t, g, "0,0 reveal")
	}
}

func TestForeignBoardsPlayAndRestore(t *testing.T) {
	g := must.Get(Restore(save(t, must.Get(NewOnLayout(must.Get(NewLayout(3, 1, nil)))))))
	if event := play(t, g, "0,0 reveal"); event != Cleared {
		t.Errorf("a board of no mines gave event %d", event)
	}
}

func TestBadLayoutsAndPositionsAreRefused(t *testing.T) {
	errorOf := func(_ Layout, err error) error { return err }
	_, hidden := NewPosition(Level{2, 1, 1}, []Tile{1, Mine})
	_, short := NewPosition(Level{2, 1, 1}, []Tile{1})
	_, empty := NewOnLayout(Layout{})
	_, rule := NewWithRule(Beginner(), Fair+1, 1)
	for cause, err := range map[string]error{
		"off the board":   errorOf(NewLayout(2, 2, []Cell{{2, 0}})),
		"listed twice":    errorOf(NewLayout(2, 2, []Cell{{1, 0}, {1, 0}})),
		"cells a side":    errorOf(NewLayout(256, 2, nil)),
		"not a safe cell": errorOf(must.Get(NewLayout(2, 2, []Cell{{}})).WithStart(Cell{})),
		"only a safe":     errorOf(Scatter(Beginner(), NoGuess, Cell{}, 1)),
		"not a number":    hidden, "2 tiles": short, "empty": empty, "rule 4": rule,
	} {
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want an error about %q", err, cause)
		}
	}
}

func TestUndoWalksBackThroughEveryMove(t *testing.T) {
	for seed := range rounds() {
		random := rand.New(rand.NewPCG(seed, 4))
		g := mustNew(t, randomLevel(random), seed)
		g.SetOptions(Options{QuestionMarks: seed%2 == 0})
		var before []string
		for i := 0; i < 40 && !g.Status().Over(); i++ {
			shown := picture(g)
			in := randomInput(random, g)
			in.Kind = []InputKind{Reveal, Mark}[random.IntN(2)]
			if g.Apply(in) != Nothing {
				before = append(before, shown)
			}
		}
		if g.Status() == Won {
			before = nil
		}
		g = must.Get(Restore(save(t, g)))
		for i := range before {
			if event := play(t, g, "undo"); event != Undone || picture(g) != before[len(before)-1-i] || !g.Helped() {
				t.Fatalf("seed %d: undo %d gave event %d and\n%s", seed, i, event, picture(g))
			}
		}
		if g.CanUndo() || play(t, g, "undo") != Nothing {
			t.Fatalf("seed %d: there is a move too many to undo", seed)
		}
	}
}

func TestHelpMarksOnlyAGameInProgress(t *testing.T) {
	g := drawn("*.... ..... ....* ..... .....")
	play(t, g, "1,0 reveal")
	lost := must.Get(Restore(save(t, g)))
	play(t, g, "help")
	play(t, lost, "0,0 reveal help")
	if !must.Get(Restore(save(t, g))).Helped() || lost.Helped() || g.Retry().Helped() {
		t.Error("the wrong games are marked as helped")
	}
}

func TestPositionOfALostGameIsThatBeforeTheLosingChord(t *testing.T) {
	g := drawn("*.... ..... ....* ..... .....")
	play(t, g, "1,1 reveal 2,2 mark")
	before := g.Position()
	play(t, g, "1,1 reveal")
	if hit, ok := g.Hit(); !ok || hit != (Cell{}) || g.Tile(Cell{1, 0}) != 1 {
		t.Fatalf("hit is %v, %v in\n%s", hit, ok, picture(g))
	}
	for i := range g.Level().cells() {
		if c := g.Level().cellAt(i); g.Position().Tile(c) != before.Tile(c) {
			t.Errorf("%v shows %d, not %d", c, g.Position().Tile(c), before.Tile(c))
		}
	}
}

func FuzzRestore(f *testing.F) {
	g := must.Get(New(Level{5, 5, 4}, 1))
	f.Add(must.Get(g.MarshalBinary()))
	g.Apply(Input{Kind: Reveal})
	f.Add(must.Get(g.MarshalBinary()))
	f.Fuzz(func(t *testing.T, data []byte) {
		g, err := Restore(data)
		if err != nil {
			t.Skip()
		}
		for g.Position(); g.CanUndo(); g.Position() {
			g.Apply(Input{Kind: Undo})
		}
		if saved := save(t, g); !bytes.Equal(saved, save(t, must.Get(Restore(saved)))) {
			t.Error("the game changes when saved again")
		}
	})
}
