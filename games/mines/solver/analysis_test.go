package solver_test

import (
	"context"
	"errors"
	"math"
	"math/big"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"recess/games/mines"
	"recess/games/mines/formats"
	"recess/games/mines/solver"
	"recess/internal/must"
	"recess/internal/testkit"
)

func expectBruteForce(t *testing.T, position mines.Position) {
	t.Helper()
	brute := newBruteForce(position)
	layouts := brute.layouts(brute.numbers, 0, true)
	analysis, err := solver.Analyze(position)
	if (err != nil) != (len(layouts) == 0) || err == nil && !analysis.Exact() {
		t.Fatalf("error %v with %d layouts of %d mines in\n%s", err, len(layouts), position.Level().Mines, picture(position))
	}
	if err != nil {
		return
	}
	for c := range cellsOf(position.Level()) {
		mined, bit := 0, brute.bit[c]
		for _, layout := range layouts {
			if layout&bit != 0 {
				mined++
			}
		}
		want := float64(mined) / float64(len(layouts))
		got, covered := analysis.Chance(c)
		if covered != (bit != 0) || !(math.Abs(got-want) < 1e-12) || (got == 0) != (want == 0) || (got == 1) != (want == 1) {
			t.Fatalf("%v has chance %v, not %v, with %d mines in\n%s", c, got, want, position.Level().Mines, picture(position))
		}
	}
}

func TestChancesEqualBruteForce(t *testing.T) {
	for seed := range testkit.Rounds[uint64](3000, 50_000) {
		position, _ := smallPosition(seed)
		expectBruteForce(t, position)
	}
}

func TestContradictionsAreThoseOfBruteForce(t *testing.T) {
	for seed := range testkit.Rounds[uint64](1500, 20_000) {
		position, _ := smallPosition(seed)
		random := rand.New(rand.NewPCG(seed, 2))
		level := position.Level()
		var tiles []mines.Tile
		for c := range cellsOf(level) {
			tiles = append(tiles, position.Tile(c))
		}
		if i := random.IntN(len(tiles)); tiles[i] < mines.Covered {
			tiles[i] = mines.Tile(min(max(int(tiles[i])+2*random.IntN(2)-1, 0), 8))
		} else {
			level.Mines = random.IntN(len(tiles))
		}
		expectBruteForce(t, must.Get(mines.NewPosition(level, tiles)))
	}
}

func TestContradictionNamesItsPlace(t *testing.T) {
	for text, want := range map[string]solver.ContradictionError{
		"0... ...4":         {Cause: solver.NumberTooLarge, Cell: mines.Cell{Column: 3, Row: 1}},
		"000 000 001 ...":   {Cause: solver.NumbersDisagree, Cell: mines.Cell{Column: 2, Row: 2}},
		"1...1...1":         {Cause: solver.WrongTotal, Total: 2, Fewest: 3, Most: 5},
		"1.. ... ... ..3":   {Cause: solver.WrongTotal, Total: 2, Fewest: 4, Most: 8},
		"..... .1.6. .....": {Cause: solver.WrongTotal, Total: 2, Fewest: 6, Most: 6},
	} {
		_, err := solver.Analyze(drawn(text, 2))
		var got *solver.ContradictionError
		if !errors.As(err, &got) {
			t.Fatalf("%s: got %v", text, err)
		}
		// Any of the numbers that disagree may be named.
		if got.Cause == solver.NumbersDisagree && got.Cell.Row == want.Cell.Row {
			got.Cell = want.Cell
		}
		if *got != want {
			t.Errorf("%s: got %+v, want %+v", text, *got, want)
		}
	}
}

// TestChancesOnTheLargestBoard tiles 255×255 with copies of one part, whose chances have a closed form.
// Two 1s a cell apart share three cells and have five each of their own: 3 layouts of one mine, 25 of two.
func TestChancesOnTheLargestBoard(t *testing.T) {
	const side, across, down = mines.MaxSide, mines.MaxSide / 5, 20
	const parts, interior = across * down, side*side - across*down*15
	blank := strings.Repeat(".", side) + "\n"
	text := strings.Repeat(blank+strings.Repeat(".1.1.", across)+"\n"+blank, down) + strings.Repeat(blank, side-3*down)
	for _, total := range []int{parts, parts + 1, 13_000, 2*parts + interior - 1} {
		// With k parts of two mines, there are C(parts, k) 25^k 3^(parts-k) C(interior, total-parts-k) layouts.
		all, doubles := new(big.Int), new(big.Int)
		first := int64(max(total-parts-interior, 0))
		inside := int64(total-parts) - first
		term := new(big.Int).Binomial(parts, first)
		term.Mul(term, new(big.Int).Binomial(interior, inside))
		term.Mul(term, new(big.Int).Exp(big.NewInt(25), big.NewInt(first), nil))
		term.Mul(term, new(big.Int).Exp(big.NewInt(3), big.NewInt(parts-first), nil))
		for k := first; term.Sign() > 0; k, inside = k+1, inside-1 {
			all.Add(all, term)
			doubles.Add(doubles, new(big.Int).Mul(term, big.NewInt(k)))
			term.Mul(term, big.NewInt((parts-k)*25*inside)).Quo(term, big.NewInt((k+1)*3*(interior-inside+1)))
		}
		double, _ := new(big.Rat).SetFrac(doubles, all.Mul(all, big.NewInt(parts))).Float64()

		analysis := must.Get(solver.Analyze(drawn(text, total)))
		for c, want := range map[mines.Cell]float64{
			{Column: 0, Row: 0}:     double / 5,
			{Column: 252, Row: 58}:  (1 - double) / 3,
			{Column: 254, Row: 254}: (float64(total) - parts*(1+double)) / interior,
		} {
			if got, _ := analysis.Chance(c); !analysis.Exact() || !(math.Abs(got-want) < 1e-10) || (got == 0) != (want == 0) {
				t.Errorf("%d mines: %v has chance %v, not %v", total, c, got, want)
			}
		}
	}
}

// expectSound checks an analysis against the true board, and returns the mines that it expects.
func expectSound(t *testing.T, analysis *solver.Analysis, layout mines.Layout) (sum float64) {
	t.Helper()
	for c := range cellsOf(layout.Level()) {
		chance, _ := analysis.Chance(c)
		if !(chance >= 0 && chance <= 1) || chance == 0 && layout.Mine(c) || chance == 1 && !layout.Mine(c) {
			t.Fatalf("%v has chance %v, and mine is %v", c, chance, layout.Mine(c))
		}
		sum += chance
	}
	expectTrueHint(t, analysis.Hint(), layout)
	return sum
}

func TestLargePositionsAddUpToTheTotal(t *testing.T) {
	largest := mines.Level{Columns: mines.MaxSide, Rows: mines.MaxSide, Mines: 13_000}
	for _, c := range []struct {
		level mines.Level
		open  float64
	}{{largest, 0}, {largest, 0.03}, {largest, 0.7}, {mines.Expert(), 0.2}, {mines.Expert(), 0.4}} {
		for seed := range testkit.Rounds[uint64](1, 10) {
			random := rand.New(rand.NewPCG(seed, 3))
			layout := randomLayout(random, c.level)
			analysis := must.Get(solver.Analyze(strewn(random, layout, c.open, 0)))
			if sum := expectSound(t, analysis, layout); !analysis.Exact() || math.Abs(sum-float64(c.level.Mines)) > 1e-6 {
				t.Errorf("%+v, seed %d: exact is %v and the chances add up to %v", c, seed, analysis.Exact(), sum)
			}
		}
	}
}

// lattice opens every other cell of every other row, which ties the whole board into one wide part.
func lattice(side int) (mines.Position, mines.Layout) {
	random := rand.New(rand.NewPCG(1, 4))
	level := mines.Level{Columns: side, Rows: side}
	var mined []mines.Cell
	for c := range cellsOf(level) {
		if c.Row%2*(c.Column%2) == 0 && random.IntN(10) < 4 {
			mined = append(mined, c)
		}
	}
	layout := must.Get(mines.NewLayout(side, side, mined))
	var tiles []mines.Tile
	for c := range cellsOf(level) {
		tile := mines.Covered
		if c.Row%2*(c.Column%2) == 1 {
			tile = mines.Tile(numberAt(layout, c))
		}
		tiles = append(tiles, tile)
	}
	return must.Get(mines.NewPosition(layout.Level(), tiles)), layout
}

func TestTangledPositionSaysSoAndStaysSound(t *testing.T) {
	position, layout := lattice(int(testkit.Rounds[uint64](61, mines.MaxSide)))
	analysis := must.Get(solver.Analyze(position))
	sum, total := expectSound(t, analysis, layout), float64(layout.Level().Mines)
	if analysis.Exact() || math.Abs(sum-total) > 1e-3 {
		t.Errorf("exact is %v, and the chances add up to %v of %v", analysis.Exact(), sum, total)
	}
}

func TestACancelledAnalysisSpendsNoMemoryOnCounting(t *testing.T) {
	position, _ := lattice(61)
	ctx, cancel := context.WithCancel(t.Context())
	allocated := func() (bytes uint64, err error) {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err = solver.AnalyzeContext(ctx, position)
		runtime.ReadMemStats(&after)
		return after.TotalAlloc - before.TotalAlloc, err
	}
	whole := must.Get(allocated())
	cancel()
	if stopped, err := allocated(); !errors.Is(err, context.Canceled) || stopped > whole/10 {
		t.Errorf("%v after %d bytes, where the whole takes %d", err, stopped, whole)
	}
}

func FuzzAnalyze(f *testing.F) {
	f.Add("1.F\n...", 2)
	f.Add(".2.\n2.2\n.2.", 3)
	f.Fuzz(func(t *testing.T, text string, total int) {
		position, err := formats.ReadPosition(strings.NewReader(text), total)
		if err != nil || len(newBruteForce(position).bit) > 16 {
			t.Skip()
		}
		expectBruteForce(t, position)
	})
}
