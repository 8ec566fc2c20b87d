package mines_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"recess/games/mines"
	"recess/games/mines/solver"
	"recess/internal/must"
	"recess/internal/testkit"
)

func cellsOf(level mines.Level) (cells []mines.Cell) {
	for i := range level.Columns * level.Rows {
		cells = append(cells, mines.Cell{Column: i % level.Columns, Row: i / level.Columns})
	}
	return cells
}

func reveal(g *mines.Game, c mines.Cell) mines.Event {
	return g.Apply(mines.Input{Kind: mines.Reveal, Cell: c})
}

func layoutOf(g *mines.Game) mines.Layout {
	layout, _ := g.Layout()
	return layout
}

// sortCells asks the solver, which shares no code with the rule, what each covered cell can be.
func sortCells(g *mines.Game) (safe, doubtful, mined []mines.Cell) {
	analysis := must.Get(solver.Analyze(g.Position()))
	for _, c := range cellsOf(g.Level()) {
		switch chance, covered := analysis.Chance(c); {
		case !covered:
		case chance == 0:
			safe = append(safe, c)
		case chance == 1:
			mined = append(mined, c)
		default:
			doubtful = append(doubtful, c)
		}
	}
	return safe, doubtful, mined
}

func TestFairSparesEveryForcedGuessAndNoOther(t *testing.T) {
	spared, punished := 0, 0
	for seed := range testkit.Rounds[uint64](80, 10_000) {
		random := rand.New(rand.NewPCG(seed, 3))
		level := mines.Level{Columns: 5 + random.IntN(6), Rows: 5 + random.IntN(5)}
		level.Mines = level.Columns * level.Rows * (15 + random.IntN(35)) / 100
		g := must.Get(mines.NewWithRule(level, mines.Fair, seed))
		for reveal(g, mines.Cell{Column: random.IntN(5), Row: random.IntN(5)}); g.Status() != mines.Won; {
			safe, doubtful, mined := sortCells(g)
			before := layoutOf(g)
			for _, c := range slices.Concat(doubtful, mined) {
				if !before.Mine(c) || random.IntN(4) > 0 {
					continue
				}
				trial, forced := g.Clone(), len(safe) == 0 && slices.Contains(doubtful, c)
				if lost := reveal(trial, c) == mines.Exploded; lost == forced || lost && layoutOf(trial) != before {
					t.Fatalf("seed %d: the mine at %v, with %d cells certainly safe: lost is %v", seed, c, len(safe), lost)
				}
				if expectSameNumbers(t, g, trial); forced {
					spared++
				} else {
					punished++
				}
			}
			if len(safe) == 0 {
				safe = doubtful
			}
			if reveal(g, safe[random.IntN(len(safe))]) == mines.Exploded {
				t.Fatalf("seed %d: careful play lost", seed)
			}
		}
	}
	if spared < 100 || punished < 100 {
		t.Errorf("only %d guesses were spared and %d not", spared, punished)
	}
}

func expectSameNumbers(t *testing.T, before, after *mines.Game) {
	t.Helper()
	fresh, mined := must.Get(mines.NewOnLayout(layoutOf(after))), 0
	for _, c := range cellsOf(before.Level()) {
		if layoutOf(after).Mine(c) {
			mined++
		}
		if _, open := before.Tile(c).Count(); open {
			if reveal(fresh, c); after.Tile(c) != before.Tile(c) || fresh.Tile(c) != before.Tile(c) {
				t.Fatalf("the number at %v changed", c)
			}
		}
	}
	if mined != before.Level().Mines {
		t.Fatalf("%d mines became %d", before.Level().Mines, mined)
	}
}

// fairOn returns a game under the rule Fair from rows of '*' for a mine, 'o' for an open cell and 'F' for a
// flag on a safe one.
func fairOn(picture string, seed uint64) *mines.Game {
	rows := strings.Fields(picture)
	signs, level := strings.Join(rows, ""), mines.Level{Columns: len(rows[0]), Rows: len(rows)}
	var mined []mines.Cell
	for i, c := range cellsOf(level) {
		if signs[i] == '*' {
			mined = append(mined, c)
		}
	}
	g := must.Get(mines.NewOnLayout(must.Get(mines.NewLayout(level.Columns, level.Rows, mined))))
	for i, c := range cellsOf(level) {
		if kind, ok := map[byte]mines.InputKind{'o': mines.Reveal, 'F': mines.Mark}[signs[i]]; ok && g.Tile(c) == mines.Covered {
			g.Apply(mines.Input{Kind: kind, Cell: c})
		}
	}
	return mines.UnderFair(g, seed)
}

func TestFairLaysTheMinesEvenly(t *testing.T) {
	// Two parts that can hold one mine or two, and an interior.
	const picture = "*..*... o.o.... ....... ....... ...*.o. ...o.*."
	draws := testkit.Rounds(8000, 400_000)
	seen := map[mines.Layout]int{}
	for seed := range draws {
		g := fairOn(picture, uint64(seed))
		if reveal(g, mines.Cell{}) == mines.Exploded {
			t.Fatal("the guess was not spared")
		}
		seen[layoutOf(g)]++
	}
	// Every way to lay four mines, tried one by one.
	g, fitting := fairOn(picture, 0), 0
	cells := cellsOf(g.Level())[1:]
	var choose func(mined []mines.Cell, from int)
	choose = func(mined []mines.Cell, from int) {
		for i := from; len(mined) < 4 && i < len(cells); i++ {
			choose(append(mined, cells[i]), i+1)
		}
		if len(mined) == 4 && !slices.ContainsFunc(cells, func(c mines.Cell) bool { return contradicts(g, c, mined) }) {
			fitting++
		}
	}
	choose(nil, 0)
	expected := float64(draws) / float64(fitting)
	chiSquared := expected * float64(fitting-len(seen))
	for _, times := range seen {
		chiSquared += (float64(times) - expected) * (float64(times) - expected) / expected
	}
	if deviations := (chiSquared - float64(fitting-1)) / math.Sqrt(2*float64(fitting-1)); len(seen) > fitting || math.Abs(deviations) > 4 {
		t.Errorf("%d of %d layouts came up, with chi squared %.1f deviations from even", len(seen), fitting, deviations)
	}
}

func contradicts(g *mines.Game, c mines.Cell, mined []mines.Cell) bool {
	shown, open := g.Tile(c).Count()
	for _, mine := range mined {
		if across, down := mine.Column-c.Column, mine.Row-c.Row; max(across, -across, down, -down) <= 1 {
			shown--
		}
	}
	return open && (shown != 0 || slices.Contains(mined, c))
}

func TestFairTakesAChordAsOneGuess(t *testing.T) {
	g := fairOn("oF... *.... ..... ..... ....*", 1)
	if reveal(g, mines.Cell{}) == mines.Exploded || !layoutOf(g).Mine(mines.Cell{Column: 1}) {
		t.Error("the flag did not come true")
	}
	// The 1 at the right needs one of the two cells that the chord on the left one opens.
	g = fairOn("F*o o.o .oo", 1)
	if safe, _, _ := sortCells(g); len(safe) == 0 || reveal(g, mines.Cell{Row: 1}) != mines.Exploded {
		t.Error("a chord on a provably wrong flag was spared")
	}
}

func TestFairGameGoesOnTheSameAfterASave(t *testing.T) {
	moved := 0
	for seed := range uint64(20) {
		g := must.Get(mines.NewWithRule(mines.Level{Columns: 9, Rows: 9, Mines: 25}, mines.Fair, seed))
		for reveal(g, mines.Cell{}); g.Status() != mines.Won; {
			safe, doubtful, _ := sortCells(g)
			before, restored, next := layoutOf(g), must.Get(mines.Restore(must.Get(g.MarshalBinary()))), append(safe, doubtful...)[0]
			reveal(g, next)
			if reveal(restored, next); layoutOf(restored) != layoutOf(g) || restored.FirstClick() != mines.Fair {
				t.Fatalf("seed %d: the restored game went another way", seed)
			}
			if layoutOf(g) != before {
				moved++
			}
		}
	}
	if moved == 0 {
		t.Error("the mines never moved")
	}
}

func TestFairSparesAGuessInATangleTooLargeToCount(t *testing.T) {
	const side = 61
	random := rand.New(rand.NewPCG(1, 1))
	rows := make([][]byte, side)
	for row := range rows {
		rows[row] = []byte(strings.Repeat(".", side))
	}
	for row := 1; row < side; row += 2 {
		for column := 1; column < side; column += 2 {
			// A mine and a safe cell beside each number keep it from proving anything.
			rows[row][column], rows[row-1][column] = 'o', '*'
			if random.IntN(2) == 0 {
				rows[row-1][column-1] = '*'
			}
		}
	}
	var picture strings.Builder
	for _, row := range rows {
		picture.WriteString(string(row) + " ")
	}
	before := fairOn(picture.String(), 1)
	after := before.Clone()
	if reveal(after, mines.Cell{Column: 31, Row: 30}) == mines.Exploded {
		t.Fatal("the guess was not spared")
	}
	expectSameNumbers(t, before, after)
}

func TestGradeIsKeptAndChecked(t *testing.T) {
	g := must.Get(mines.NewGraded(mines.Beginner(), mines.Hard, 1))
	if restored := must.Get(mines.Restore(must.Get(g.MarshalBinary()))); restored.Grade() != mines.Hard || restored.Retry().Grade() != mines.Hard {
		t.Error("the grade is lost")
	}
	if _, err := mines.NewGraded(mines.Beginner(), mines.Evil+1, 1); err == nil {
		t.Error("an unknown grade is taken")
	}
}
