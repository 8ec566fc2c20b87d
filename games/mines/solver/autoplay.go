package solver

import (
	"recess/games/mines"
	"recess/games/mines/solver/internal/census"
	"recess/games/mines/solver/internal/grid"
	"recess/games/mines/solver/internal/guess"
)

// Autoplayer plays whole games, with the moves of NextMove but far faster, since it keeps what it has
// worked out. The zero value is ready. It serves one goroutine, and no game affects the next.
type Autoplayer struct {
	counter census.Counter
	player  guess.Player
}

// Wins plays a board from its start cell, or else from a corner, and reports whether it cleared it.
func (a *Autoplayer) Wins(layout mines.Layout) bool {
	start, _ := layout.Start()
	return a.play(layout.Level(), start, func(c mines.Cell) (number int, safe bool) {
		for row := c.Row - 1; row <= c.Row+1; row++ {
			for column := c.Column - 1; column <= c.Column+1; column++ {
				if layout.Mine(mines.Cell{Column: column, Row: row}) {
					number++
				}
			}
		}
		return number, !layout.Mine(c)
	})
}

// play learns of the board only by opening cells.
func (a *Autoplayer) play(level mines.Level, start mines.Cell, open func(mines.Cell) (number int, safe bool)) bool {
	a.counter.Limit = countLimit
	g := grid.New(level)
	g.SetSafe(g.Spot(start))
	alive := true
	numberAt := func(s grid.Spot) int {
		number, safe := open(g.Place(s))
		alive = alive && safe
		return number
	}
	for {
		s, _ := g.NextSafe()
		if g.Open(s, numberAt(s)); !alive {
			return false
		}
		if g.Play(numberAt); !alive || g.UnknownCells == g.MinesLeft {
			return alive
		}
		a.decide(g)
	}
}

// decide marks at least one more cell as safe: those that are, or else a guess.
func (a *Autoplayer) decide(g *grid.Grid) {
	for {
		outcome := a.counter.Count(g, g.Frontier())
		learnt := settleCertain(g, &a.counter)
		if learnt {
			g.Deduce()
		}
		switch {
		case g.SafeCells() > 0:
			return
		case learnt:
		case outcome == census.Exact:
			g.SetSafe(a.player.Choose(g, &a.counter))
			return
		default:
			chances, _ := spreadChances(g, &a.counter)
			g.SetSafe(safest(g, chances))
			return
		}
	}
}
