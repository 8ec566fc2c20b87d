package figures

import (
	"time"

	"recess/games/mines"
)

// Moment is a game's figures at one time.
type Moment struct {
	mines.Figures
	ZiNi int
	Path float64
	// Secret is true while a game can still rank. The moment then holds only what the player can see.
	Secret bool
}

// Gauge takes the moments of a game. It works out what follows from the board only when that has changed.
type Gauge struct {
	moment Moment
	// zini is that of layout.
	layout mines.Layout
	zini   int
}

// Survey reads a game whose board has changed.
func (g *Gauge) Survey(game *mines.Game, secret bool) {
	g.moment = Moment{Figures: game.Figures(), Secret: secret}
	if secret {
		g.moment.Statistics = mines.Statistics{SolvedBBBV: seenBBBV(game)}
		return
	}
	if layout, laid := game.Layout(); laid && layout != g.layout {
		g.layout, g.zini = layout, layout.ZiNi()
	}
	g.moment.ZiNi = g.zini
}

// At returns the moment of the surveyed game, with what changes between moves brought up to date.
func (g *Gauge) At(played time.Duration, clicks mines.Clicks, path float64) Moment {
	g.moment.Time, g.moment.Clicks, g.moment.Path = played, clicks, path
	return g.moment
}

// seenBBBV is the solved 3BV as far as it shows. The true count leaves out a number that borders a covered zero,
// and so would give that zero away. This one counts the number until the zero opens, and is the same once all is open.
func seenBBBV(game *mines.Game) (solved int) {
	level := game.Level()
	counted := make([]bool, level.Columns*level.Rows)
	cellAt := func(i int) mines.Cell { return mines.Cell{Column: i % level.Columns, Row: i / level.Columns} }
	for start := range counted {
		if counted[start] || game.Tile(cellAt(start)) != 0 {
			continue
		}
		solved, counted[start] = solved+1, true
		for zeros := []mines.Cell{cellAt(start)}; len(zeros) > 0; zeros = zeros[1:] {
			for around := range 9 {
				c := mines.Cell{Column: zeros[0].Column + around%3 - 1, Row: zeros[0].Row + around/3 - 1}
				if i := c.Row*level.Columns + c.Column; level.Contains(c) && !counted[i] {
					if counted[i] = true; game.Tile(c) == 0 {
						zeros = append(zeros, c)
					}
				}
			}
		}
	}
	for i := range counted {
		if _, open := game.Tile(cellAt(i)).Count(); open && !counted[i] {
			solved++
		}
	}
	return solved
}
