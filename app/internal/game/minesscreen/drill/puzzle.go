package drill

import (
	"slices"
	"time"

	"recess/games/mines"
	"recess/games/mines/solver"
	"recess/internal/must"
)

// Puzzle is a position in which to open one cell. It never changes.
type Puzzle struct {
	topic  Topic
	layout mines.Layout
	// moves lead from the covered board to the position.
	moves    []mines.Input
	position mines.Position
	analysis *solver.Analysis
	route    []solver.Hint
}

// Game returns a game at the position, with so much time on its clock.
func (p Puzzle) Game(elapsed time.Duration) *mines.Game {
	game := must.Get(mines.NewOnLayout(p.layout))
	game.SetOptions(mines.Options{ClickChords: true})
	for _, move := range p.moves {
		game.Apply(move)
	}
	game.Apply(mines.Input{Kind: mines.Cancel, At: elapsed})
	return game
}

// Position is what the player is shown.
func (p Puzzle) Position() mines.Position { return p.position }

// Chance is that of a mine in a cell, and whether it is covered.
func (p Puzzle) Chance(c mines.Cell) (chance float64, covered bool) { return p.analysis.Chance(c) }

// Solution is the way to an answer.
func (p Puzzle) Solution() []solver.Hint {
	if p.topic == Guessing {
		return []solver.Hint{{Kind: solver.Guess, Cells: p.safest(), Chance: p.leastChance()}}
	}
	return p.route
}

// Verdict is what an answer was worth.
type Verdict uint8

// The verdicts.
const (
	Right Verdict = iota
	// Unchorded is a safe cell that was opened by itself, where a chord was asked for.
	Unchorded
	// Risky is a cell that was not the safest there was, whether or not it held a mine.
	Risky
	// Mined is a cell that was sure to hold a mine.
	Mined
)

// Judge rates a click on a cell, which chords if the cell is a number. game is as the click has left it.
// Any cell that is certainly safe is right, however the player came to it, and luck counts for nothing.
func (p Puzzle) Judge(game *mines.Game, clicked mines.Cell) Verdict {
	opened := []mines.Cell{clicked}
	_, chords := p.position.Tile(clicked).Count()
	if chords {
		opened = p.cellsWhere(func(c mines.Cell) bool {
			_, covered := p.Chance(c)
			// The end of a game flags or shows the mines by itself, so only what has opened tells of the chord.
			_, open := game.Tile(c).Count()
			near := max(c.Column-clicked.Column, clicked.Column-c.Column, c.Row-clicked.Row, clicked.Row-c.Row) == 1
			return covered && near && (open || game.Tile(c) == mines.HitMine)
		})
	}
	safest := p.safest()
	switch {
	case slices.ContainsFunc(opened, func(c mines.Cell) bool { return p.chance(c) == 1 }):
		return Mined
	case slices.ContainsFunc(opened, func(c mines.Cell) bool { return !slices.Contains(safest, c) }):
		return Risky
	case p.topic == Chording && !chords:
		return Unchorded
	default:
		return Right
	}
}

func (p Puzzle) cellsWhere(wanted func(mines.Cell) bool) (cells []mines.Cell) {
	for i := range level.Columns * level.Rows {
		if c := (mines.Cell{Column: i % level.Columns, Row: i / level.Columns}); wanted(c) {
			cells = append(cells, c)
		}
	}
	return cells
}

func (p Puzzle) chance(c mines.Cell) float64 {
	chance, _ := p.Chance(c)
	return chance
}

func (p Puzzle) leastChance() float64 {
	start, _ := p.layout.Start()
	return p.analysis.Verdict(start).LeastChance
}

func (p Puzzle) safest() []mines.Cell {
	const rounding = 1 + 1e-9
	least := p.leastChance()
	return p.cellsWhere(func(c mines.Cell) bool {
		chance, covered := p.Chance(c)
		return covered && chance <= least*rounding
	})
}
