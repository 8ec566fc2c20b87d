package mines

import (
	"bytes"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"recess/internal/testkit"
)

func rounds() uint64 { return testkit.Rounds[uint64](500, 50_000) }

func randomLevel(random *rand.Rand) Level {
	level := Level{Columns: MinSide + random.IntN(8), Rows: MinSide + random.IntN(8)}
	level.Mines = 1 + random.IntN(1+random.IntN(level.MaxMines()))
	return level
}

func randomInput(random *rand.Rand, g *Game) Input {
	return Input{
		Kind: InputKind(random.IntN(int(Help) + 1)),
		Cell: Cell{Column: random.IntN(g.Level().Columns+2) - 1, Row: random.IntN(g.Level().Rows+2) - 1},
		At:   g.Clock() + time.Duration(random.IntN(1e9)),
	}
}

func TestFirstClickIsSafeAndEveryBoardCanBeWon(t *testing.T) {
	for seed := range rounds() {
		random := rand.New(rand.NewPCG(seed, 0))
		level := randomLevel(random)
		g := mustNew(t, level, seed)
		if g.Apply(Input{Kind: Reveal, Cell: level.cellAt(random.IntN(level.cells()))}) == Exploded {
			t.Fatalf("seed %d: the first click hit a mine", seed)
		}
		for i, s := range g.board.squares {
			if !s.mine {
				g.Apply(Input{Kind: Reveal, Cell: level.cellAt(i)})
			}
		}
		if flags := strings.Count(picture(g), "F"); g.Status() != Won || flags != level.Mines {
			t.Fatalf("seed %d: status %d with %d of %d mines flagged", seed, g.Status(), flags, level.Mines)
		}
	}
}

func TestMinesFallEvenly(t *testing.T) {
	const boards = 4000
	level := Beginner()
	hits := make([]int, level.cells())
	for seed := range uint64(boards) {
		layout := scatter(level, Safe, Cell{}, seed)
		for i := range hits {
			if layout.mineAt(i) {
				hits[i]++
			}
		}
	}
	share := boards * level.Mines / (level.cells() - 1)
	for i, n := range hits[1:] {
		if n < share*8/10 || n > share*12/10 {
			t.Errorf("%+v held a mine %d times, and its share is %d", level.cellAt(i+1), n, share)
		}
	}
}

func TestAnyInputKeepsTheBoardTrue(t *testing.T) {
	for seed := range rounds() {
		random := rand.New(rand.NewPCG(seed, 1))
		g := mustNew(t, randomLevel(random), seed)
		g.SetOptions(Options{QuestionMarks: seed%2 == 0, ClickChords: seed%3 == 0})
		for range 200 {
			if g.Apply(randomInput(random, g)); g.Status().Over() {
				break
			}
			shown := picture(g)
			if strings.ContainsAny(shown, "*!x") || g.MinesLeft() != g.Level().Mines-strings.Count(shown, "F") {
				t.Fatalf("seed %d: %d mines left on\n%s", seed, g.MinesLeft(), shown)
			}
		}
		expectTrueCounts(t, g)
	}
}

func expectTrueCounts(t *testing.T, g *Game) {
	t.Helper()
	level := g.Level()
	for i := range level.cells() {
		shown, open := g.Tile(level.cellAt(i)).Count()
		mines := 0
		for j, s := range g.board.squares {
			a, b := level.cellAt(i), level.cellAt(j)
			if s.mine && max(a.Row-b.Row, b.Row-a.Row, a.Column-b.Column, b.Column-a.Column) == 1 {
				mines++
			}
		}
		if open && shown != mines {
			t.Fatalf("%+v shows %d beside %d mines", level.cellAt(i), shown, mines)
		}
	}
}

func TestRestoredGameGoesOnTheSame(t *testing.T) {
	for seed := range rounds() {
		random := rand.New(rand.NewPCG(seed, 2))
		g := mustNew(t, randomLevel(random), seed)
		g.SetOptions(Options{QuestionMarks: seed%2 == 0, ClickChords: seed%3 == 0})
		for range random.IntN(30) {
			g.Apply(randomInput(random, g))
		}
		g.Apply(Input{Kind: Cancel})
		restored, err := Restore(save(t, g))
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		for range 30 {
			in := randomInput(random, g)
			if g.Apply(in) != restored.Apply(in) {
				t.Fatalf("seed %d: the games part at %+v", seed, in)
			}
		}
		if picture(g) != picture(restored) || g.MinesLeft() != restored.MinesLeft() || !bytes.Equal(save(t, g), save(t, restored)) {
			t.Fatalf("seed %d: the restored game shows\n%s\nnot\n%s", seed, picture(restored), picture(g))
		}
	}
}

func TestDamagedSnapshotNamesTheCause(t *testing.T) {
	g := mustNew(t, Beginner(), 1)
	play(t, g, "4,4 reveal")
	good := string(save(t, g))
	for cause, damaged := range map[string]string{
		"damaged":          good[:len(good)/2],
		"version 2":        strings.Replace(good, `"version":1`, `"version":2`, 1),
		"cells a side":     strings.Replace(good, `"rows":9`, `"rows":900`, 1),
		"81 cells, not 72": strings.Replace(good, `"rows":9`, `"rows":8`, 1),
		"10 mines, not 11": strings.Replace(good, `"mines":10`, `"mines":11`, 1),
		"before it starts": strings.Replace(good, `"start_ns":1`, `"start_ns":9`, 1),
	} {
		if _, err := Restore([]byte(damaged)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want an error about %q", err, cause)
		}
	}
}

func save(t *testing.T, g *Game) []byte {
	t.Helper()
	data, err := g.MarshalBinary()
	if err != nil {
		t.Fatal(err)
	}
	return data
}
