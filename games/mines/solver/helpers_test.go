package solver_test

import (
	"iter"
	"math/rand/v2"
	"strings"
	"testing"

	"recess/games/mines"
	"recess/games/mines/formats"
	"recess/games/mines/solver"
	"recess/internal/must"
)

// drawn reads a position whose rows are set apart by white space.
func drawn(picture string, total int) mines.Position {
	return must.Get(formats.ReadPosition(strings.NewReader(strings.Join(strings.Fields(picture), "\n")), total))
}

func picture(position mines.Position) string {
	var text strings.Builder
	if err := formats.WritePosition(&text, position); err != nil {
		panic(err)
	}
	return text.String()
}

func cellsOf(level mines.Level) iter.Seq[mines.Cell] {
	return func(yield func(mines.Cell) bool) {
		for i := range level.Columns * level.Rows {
			if !yield(mines.Cell{Column: i % level.Columns, Row: i / level.Columns}) {
				return
			}
		}
	}
}

func neighbours(level mines.Level, c mines.Cell) []mines.Cell {
	cells := make([]mines.Cell, 0, 8)
	for i := range 9 {
		if n := (mines.Cell{Column: c.Column + i%3 - 1, Row: c.Row + i/3 - 1}); n != c && level.Contains(n) {
			cells = append(cells, n)
		}
	}
	return cells
}

func numberAt(layout mines.Layout, c mines.Cell) (number int) {
	for _, n := range neighbours(layout.Level(), c) {
		if layout.Mine(n) {
			number++
		}
	}
	return number
}

func randomCell(random *rand.Rand, level mines.Level) mines.Cell {
	return mines.Cell{Column: random.IntN(level.Columns), Row: random.IntN(level.Rows)}
}

func randomLayout(random *rand.Rand, level mines.Level) mines.Layout {
	var mined []mines.Cell
	for _, i := range random.Perm(level.Columns * level.Rows)[:level.Mines] {
		mined = append(mined, mines.Cell{Column: i % level.Columns, Row: i / level.Columns})
	}
	return must.Get(mines.NewLayout(level.Columns, level.Rows, mined))
}

// strewn opens each safe cell with one chance, and flags each other cell, rightly or not, with another.
func strewn(random *rand.Rand, layout mines.Layout, open, flag float64) mines.Position {
	var tiles []mines.Tile
	for c := range cellsOf(layout.Level()) {
		switch {
		case !layout.Mine(c) && random.Float64() < open:
			tiles = append(tiles, mines.Tile(numberAt(layout, c)))
		case random.Float64() < flag:
			tiles = append(tiles, mines.Flag)
		default:
			tiles = append(tiles, mines.Covered)
		}
	}
	return must.Get(mines.NewPosition(layout.Level(), tiles))
}

// smallPosition has few enough covered cells for brute force.
func smallPosition(seed uint64) (mines.Position, mines.Layout) {
	random := rand.New(rand.NewPCG(seed, 1))
	for {
		level := mines.Level{Columns: 1 + random.IntN(8), Rows: 1 + random.IntN(6)}
		level.Mines = random.IntN(1 + level.Columns*level.Rows/2)
		layout := randomLayout(random, level)
		position := strewn(random, layout, 0.1+0.7*random.Float64(), 0.15*float64(random.IntN(3)))
		if text := picture(position); strings.Count(text, ".")+strings.Count(text, "F") <= 20 {
			return position, layout
		}
	}
}

// watch lets the solver play a game to its end, and shows each analysis and move before it is made.
func watch(tb testing.TB, game *mines.Game, see func(*solver.Analysis, solver.Move)) {
	tb.Helper()
	for !game.Status().Over() {
		analysis := must.Get(solver.Analyze(game.Position()))
		move, ok := analysis.NextMove()
		if see(analysis, move); !ok || game.Apply(mines.Input{Kind: move.Kind, Cell: move.Cell}) == mines.Nothing {
			tb.Fatalf("the move %+v does nothing in\n%s", move, picture(game.Position()))
		}
	}
}
