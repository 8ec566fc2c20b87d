// Package solver reasons about Minesweeper positions, makes boards that need no guess, and plays.
//
// Its reasoning takes a mines.Position, so it sees only what a player sees, and it believes no flag.
// Work and memory are bounded: of a position too tangled to count it says so, and it still calls no
// cell safe without proof.
package solver

import (
	"context"
	"fmt"

	"recess/games/mines"
	"recess/games/mines/solver/internal/census"
	"recess/games/mines/solver/internal/grid"
)

// Analysis is the chance of a mine in each covered cell of a position, and what follows from that.
// It never changes, so its methods may be called from any goroutine.
type Analysis struct {
	position mines.Position
	// grid has all that one or two numbers prove; chances, by spot, has the rest.
	grid    *grid.Grid
	chances []float64
	exact   bool
}

// Analyze works out a position. Its error is a *ContradictionError.
func Analyze(position mines.Position) (*Analysis, error) {
	return AnalyzeContext(context.Background(), position)
}

// AnalyzeContext is Analyze, but stops with the context's error once that has ended.
func AnalyzeContext(ctx context.Context, position mines.Position) (*Analysis, error) {
	g := grid.FromPosition(position)
	// A number that is wrong by itself is named before any that it would bring into conflict.
	for s := range g.Spots() {
		if c := g.Cells[s]; c.State == grid.Open && int(c.Need) > c.Room() {
			return nil, &ContradictionError{Cause: NumberTooLarge, Cell: g.Place(s)}
		}
	}
	if start, ok := position.Start(); ok {
		g.SetSafe(g.Spot(start))
	}
	if !g.Deduce() {
		culprit, _ := g.Conflict()
		return nil, &ContradictionError{Cause: NumbersDisagree, Cell: g.Place(culprit)}
	}
	counter := census.Counter{Limit: countLimit, Stop: ctx.Done()}
	outcome := counter.Count(g, g.Frontier())
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	switch outcome {
	case census.NumbersDisagree:
		return nil, &ContradictionError{Cause: NumbersDisagree, Cell: g.Place(counter.Culprit)}
	case census.WrongTotal:
		total := position.Level().Mines
		found := total - g.MinesLeft
		return nil, &ContradictionError{Cause: WrongTotal, Total: total, Fewest: found + counter.Fewest, Most: found + counter.Most}
	default:
	}
	chances, culprit := spreadChances(g, &counter)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if culprit != 0 {
		return nil, &ContradictionError{Cause: NumbersDisagree, Cell: g.Place(culprit)}
	}
	return &Analysis{position: position, grid: g, chances: chances, exact: outcome == census.Exact}, nil
}

// Exact reports whether every layout was counted. If not, the chances are estimates, and there may be
// certain cells that were not found.
func (a *Analysis) Exact() bool { return a.exact }

// Chance returns the chance of a mine in a cell of the board, and whether the cell is covered.
// It is 0 or 1 only where that is proved.
func (a *Analysis) Chance(c mines.Cell) (chance float64, covered bool) {
	s := a.grid.Spot(c)
	return a.chances[s], a.grid.Cells[s].State != grid.Open
}

// Contradiction is a way in which a position can be impossible.
type Contradiction uint8

// The contradictions.
const (
	// NumberTooLarge is a number with fewer covered neighbours than it shows.
	NumberTooLarge Contradiction = iota + 1
	// NumbersDisagree is a number that cannot be met along with those near it.
	NumbersDisagree
	// WrongTotal is numbers that can be met, but not with the board's total of mines.
	WrongTotal
)

// ContradictionError says why no board fits a position. The position of a game never has one.
type ContradictionError struct {
	Cause Contradiction
	// Cell is the number at fault, but for WrongTotal.
	Cell mines.Cell
	// For WrongTotal, the numbers allow no fewer mines than Fewest and no more than Most.
	Total, Fewest, Most int
}

// Error gives the place and the cause in English.
func (e *ContradictionError) Error() string {
	switch {
	case e.Cause == NumberTooLarge:
		return fmt.Sprintf("%v: the number is larger than its count of covered neighbours", e.Cell)
	case e.Cause == NumbersDisagree:
		return fmt.Sprintf("%v: the number contradicts the numbers near it", e.Cell)
	case e.Total < e.Fewest:
		return fmt.Sprintf("too few mines: the numbers need at least %d, not %d", e.Fewest, e.Total)
	case e.Total > e.Most:
		return fmt.Sprintf("too many mines: the position has room for at most %d, not %d", e.Most, e.Total)
	default:
		return fmt.Sprintf("the numbers cannot be met with a total of exactly %d mines", e.Total)
	}
}
