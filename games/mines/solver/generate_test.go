package solver_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"recess/games/mines"
	"recess/games/mines/formats"
	"recess/games/mines/solver"
	"recess/internal/must"
	"recess/internal/testkit"
)

var dense = mines.Level{Columns: 30, Rows: 16, Mines: 170}

// noGuess generates a board from a random start.
func noGuess(tb testing.TB, level mines.Level, seed uint64) mines.Layout {
	tb.Helper()
	layout, err := solver.Generate(tb.Context(), level, randomCell(rand.New(rand.NewPCG(seed, 7)), level), seed, nil)
	if err != nil {
		tb.Fatalf("seed %d: %v", seed, err)
	}
	return layout
}

func TestCheckerTellsGuessingBoardsApart(t *testing.T) {
	cleared := 0
	for seed := range uint64(100) {
		if clearsWithoutGuessing(must.Get(mines.Scatter(mines.Expert(), mines.Opening, mines.Cell{Column: 9, Row: 9}, seed))) {
			cleared++
		}
	}
	if cleared == 0 || cleared > 25 {
		t.Errorf("the checker cleared %d of 100 ordinary Expert boards", cleared)
	}
}

func TestGeneratedBoardsNeedNoGuess(t *testing.T) {
	for level, boards := range map[mines.Level]uint64{
		mines.Beginner(): 1000, mines.Intermediate(): testkit.Rounds[uint64](200, 1000), mines.Expert(): testkit.Rounds[uint64](200, 1000), dense: testkit.Rounds[uint64](50, 1000),
		{Columns: 5, Rows: 255, Mines: 300}: testkit.Rounds[uint64](3, 50), {Columns: 255, Rows: 255, Mines: 14_000}: testkit.Rounds[uint64](0, 2),
	} {
		for seed := range boards {
			layout := noGuess(t, level, seed)
			start, _ := layout.Start()
			if layout.Level() != level || numberAt(layout, start) != 0 || !clearsWithoutGuessing(layout) {
				t.Fatalf("%+v, seed %d: the board is not as promised", level, seed)
			}
		}
	}
}

// lineShares returns, for each row and column, its mines away from the start over its share of them.
func lineShares(layouts []mines.Layout) []float64 {
	level := layouts[0].Level()
	held, cells := make([]float64, level.Rows+level.Columns), make([]float64, level.Rows+level.Columns)
	allCells := 0
	for _, layout := range layouts {
		start, _ := layout.Start()
		for c := range cellsOf(level) {
			if max(c.Row-start.Row, start.Row-c.Row, c.Column-start.Column, start.Column-c.Column) <= 1 {
				continue
			}
			allCells++
			for _, line := range []int{c.Row, level.Rows + c.Column} {
				cells[line]++
				if layout.Mine(c) {
					held[line]++
				}
			}
		}
	}
	for line := range held {
		held[line] /= cells[line] * float64(level.Mines*len(layouts)) / float64(allCells)
	}
	return held
}

func TestGeneratedBoardsAreLikeOrdinaryOnes(t *testing.T) {
	for _, level := range []mines.Level{mines.Beginner(), mines.Intermediate(), mines.Expert(), dense} {
		for _, start := range at(0, 0, level.Columns/2, level.Rows/2) {
			var layouts []mines.Layout
			clicks, ordinaryClicks := 0, 0
			for seed := range testkit.Rounds[uint64](300, 1000) {
				layout := must.Get(solver.Generate(t.Context(), level, start, seed, nil))
				layouts = append(layouts, layout)
				clicks += threeBV(layout)
				ordinaryClicks += threeBV(must.Get(mines.Scatter(level, mines.Opening, start, ^seed)))
			}
			shares, ratio := lineShares(layouts), float64(clicks)/float64(ordinaryClicks)
			t.Logf("%+v from %v: lines hold %.2f to %.2f of their share; 3BV is %.3f of the ordinary",
				level, start, slices.Min(shares), slices.Max(shares), ratio)
			// So dense a board owes more of its solution to openings, which cost few clicks.
			leastRatio := 0.9
			if level == dense {
				leastRatio = 0.8
			}
			if slices.Min(shares) < 0.7 || slices.Max(shares) > 1.3 || ratio < leastRatio || ratio > 1.1 {
				t.Error("the boards are biased")
			}
		}
	}
}

func TestLargeBoardsLeaveNoLineFreeOfMines(t *testing.T) {
	var layouts []mines.Layout
	for seed := range testkit.Rounds[uint64](20, 100) {
		layouts = append(layouts, noGuess(t, mines.Level{Columns: 255, Rows: 200, Mines: 11_000}, seed))
	}
	if shares := lineShares(layouts); slices.Min(shares) < 0.7 || slices.Max(shares) > 1.3 {
		t.Errorf("lines hold %.2f to %.2f of their share", slices.Min(shares), slices.Max(shares))
	}
}

func TestAnyDensityGivesASolvableBoardOrASuggestionThatWorks(t *testing.T) {
	refused := 0
	for seed := range testkit.Rounds[uint64](80, 1500) {
		random := rand.New(rand.NewPCG(seed, 8))
		level := mines.Level{Columns: 5 + random.IntN(6), Rows: 5 + random.IntN(6)}
		level.Mines = 1 + random.IntN(level.MaxMines())
		if seed < 9 {
			level = mines.Level{Columns: 5, Rows: 5, Mines: 16 + int(seed)}
		}
		start := randomCell(random, level)
		layout, err := solver.Generate(t.Context(), level, start, seed, nil)
		if tooDense := new(solver.TooDenseError); errors.As(err, &tooDense) && tooDense.Suggested < level.Mines {
			refused++
			level.Mines = tooDense.Suggested
			layout, err = solver.Generate(t.Context(), level, start, seed, nil)
		}
		if got, _ := layout.Start(); err != nil || got != start || layout.Level() != level || !clearsWithoutGuessing(layout) {
			t.Fatalf("seed %d, %+v: error %v, or the board is not as promised", seed, level, err)
		}
	}
	if refused == 0 {
		t.Error("no density was refused")
	}
}

func TestGeneratorIsNeverTrappedOnDenseBoards(t *testing.T) {
	// Small changes alone went round in circles on these two.
	noGuess(t, dense, 4)
	noGuess(t, dense, 4793)
	for seed := range testkit.Rounds[uint64](0, 100_000) {
		noGuess(t, dense, seed)
	}
}

func TestGenerateReportsProgressAndCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var told []int
	_, err := solver.Generate(ctx, mines.Level{Columns: 255, Rows: 255, Mines: 50_000}, mines.Cell{}, 1, func(percent int) {
		if told = append(told, percent); percent >= 3 {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) || !slices.Equal(told, []int{1, 2, 3}) {
		t.Errorf("got %v after progress %v", err, told)
	}
}

// The code was made on amd64; every other processor must give the same.
func TestSeedGivesOneBoardEverywhere(t *testing.T) {
	const want = "MINES1-1G60E0R1805P0H00E4781XSM21BH01G1727PMFPMBG"
	if got := must.Get(formats.Code(noGuess(t, mines.Level{Columns: 12, Rows: 12, Mines: 45}, 1))); got != want {
		t.Errorf("got %s", got)
	}
}

func TestSolverNeverGuessesOnAGeneratedBoard(t *testing.T) {
	for seed := range testkit.Rounds[uint64](10, 300) {
		game := must.Get(mines.NewOnLayout(noGuess(t, dense, seed)))
		watch(t, game, func(_ *solver.Analysis, move solver.Move) {
			if move.Why.Kind == solver.Guess || move.Why.Reason > solver.Overlap {
				t.Fatalf("seed %d: it takes %+v", seed, move.Why)
			}
		})
	}
}
