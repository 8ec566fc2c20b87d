package census

import (
	"math"
	"math/rand/v2"
	"testing"

	"recess/games/mines"
	"recess/games/mines/solver/internal/grid"
)

// strewn returns a deduced 16×12 grid with about a third of its safe cells open.
func strewn(t *testing.T, seed uint64) *grid.Grid {
	t.Helper()
	level := mines.Level{Columns: 16, Rows: 12, Mines: 55}
	layout, err := mines.Scatter(level, mines.Safe, mines.Cell{}, seed)
	if err != nil {
		t.Fatal(err)
	}
	g, random := grid.New(level), rand.New(rand.NewPCG(seed, 0))
	for s := range g.Spots() {
		if c := g.Place(s); !layout.Mine(c) && random.IntN(3) == 0 {
			number := 0
			for i := range 9 {
				if layout.Mine(mines.Cell{Column: c.Column + i%3 - 1, Row: c.Row + i/3 - 1}) {
					number++
				}
			}
			g.Open(s, number)
		}
	}
	g.Deduce()
	return g
}

func chancesOf(c *Counter) map[grid.Spot]float64 {
	chances := map[grid.Spot]float64{}
	for i := range c.Boxes {
		for _, s := range c.Boxes[i].Cells() {
			chances[s] = c.Boxes[i].Chance
		}
	}
	return chances
}

func TestTightLimitLosesExactnessButNeverTruth(t *testing.T) {
	partial := 0
	for seed := range uint64(150) {
		g := strewn(t, seed)
		ample := Counter{Limit: 10_000_000}
		if ample.Count(g, g.Frontier()) != Exact {
			t.Fatalf("seed %d: the ample count is not exact", seed)
		}
		want := chancesOf(&ample)
		// Between the two ends, a part is counted in its second or third order.
		for _, limit := range []int{0, ample.Work, 2 * ample.Work} {
			tight := Counter{Limit: limit}
			outcome := tight.Count(g, g.Frontier())
			if outcome == Partial {
				partial++
			}
			for s, got := range chancesOf(&tight) {
				if !outcome.Possible() || (outcome == Exact || got == 0 || got == 1) && !(math.Abs(got-want[s]) < 1e-12) {
					t.Fatalf("seed %d, limit %d, outcome %d: %v has chance %v, not %v", seed, limit, outcome, g.Place(s), got, want[s])
				}
			}
		}
	}
	if partial == 0 {
		t.Error("no count was cut short")
	}
}

func TestEachChoiceVisitsEverySubsetOnce(t *testing.T) {
	for size, want := range map[[2]int]int{{0, 0}: 1, {5, 0}: 1, {5, 2}: 10, {64, 1}: 64, {64, 63}: 64, {64, 64}: 1} {
		seen, visits := map[uint64]bool{}, 0
		eachChoice(size[0], size[1], func(choice uint64) { seen[choice], visits = true, visits+1 })
		if len(seen) != want || visits != want {
			t.Errorf("%d of %d: %d visits to %d subsets, want %d", size[1], size[0], visits, len(seen), want)
		}
	}
}
