package mines

import "time"

// Statistics are the figures by which players compare games.
type Statistics struct {
	// Time runs from the first opened cell to the last input.
	Time time.Duration
	// BBBV, written 3BV, is the fewest left clicks that clear the board: one for each opening and
	// one for each cell of an island. SolvedBBBV counts those that are wholly open.
	BBBV, SolvedBBBV int
	// Openings are the connected groups of zeros, and Islands those of numbers that touch no zero.
	Openings, Islands int
	Clicks            Clicks
}

// Total is the clicks of every kind.
func (c Clicks) Total() int { return c.Left + c.Right + c.Double }

// Speed is the solved 3BV per second. A game that took no time has none.
func (s Statistics) Speed() (perSecond float64, defined bool) {
	if s.Time <= 0 {
		return 0, false
	}
	return float64(s.SolvedBBBV) / s.Time.Seconds(), true
}

// Efficiency (IOE) is the solved 3BV per click, which chords can take above 1. A game with no click has none.
func (s Statistics) Efficiency() (perClick float64, defined bool) {
	return ratio(float64(s.SolvedBBBV), s.Clicks.Total())
}

// OpenCells returns the number of safe cells that are open.
func (g *Game) OpenCells() int { return g.board.safeOpen }

// Statistics returns the figures so far. Those of the board are 0 until its mines are laid.
func (g *Game) Statistics() Statistics {
	stats := Statistics{Time: g.Elapsed(g.latest), Clicks: g.clicks}
	if !g.laid() {
		return stats
	}
	s := survey{board: &g.board, counted: make([]bool, len(g.board.squares))}
	for i, square := range g.board.squares {
		if !s.counted[i] && square.zero() {
			stats.Openings++
			if s.opening(i) {
				stats.SolvedBBBV++
			}
		}
	}
	stats.BBBV = stats.Openings
	for i, square := range g.board.squares {
		if !s.counted[i] && !square.mine {
			cells, open := s.island(i)
			stats.Islands++
			stats.BBBV += cells
			stats.SolvedBBBV += open
		}
	}
	return stats
}

func (s square) zero() bool { return !s.mine && s.around == 0 }

// survey visits each safe cell once: first the openings with their borders, then what is left.
type survey struct {
	board   *board
	counted []bool
	pending []int
}

func (s *survey) opening(start int) (solved bool) {
	solved = true
	s.spread(start, func(at square) bool {
		solved = solved && (!at.zero() || at.cover == opened)
		return at.zero()
	})
	return solved
}

func (s *survey) island(start int) (cells, open int) {
	s.spread(start, func(at square) bool {
		cells++
		if at.cover == opened {
			open++
		}
		return true
	})
	return cells, open
}

// spread visits uncounted safe cells outward from start, and goes on from those that visit is true of.
func (s *survey) spread(start int, visit func(square) bool) {
	s.counted[start] = true
	for s.pending = append(s.pending, start); len(s.pending) > 0; {
		i := s.pending[len(s.pending)-1]
		s.pending = s.pending[:len(s.pending)-1]
		if !visit(s.board.squares[i]) {
			continue
		}
		for n := range s.board.level.neighbours(i) {
			if !s.counted[n] && !s.board.squares[n].mine {
				s.counted[n] = true
				s.pending = append(s.pending, n)
			}
		}
	}
}
