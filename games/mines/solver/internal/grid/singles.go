package grid

// PlaySingles is Play with one number at a time. It reports false if it stopped for having opened the most cells.
func (g *Grid) PlaySingles(numberAt func(Spot) int, most int) (stuck bool) {
	for len(g.safe) > 0 || len(g.singles) > 0 {
		for ; len(g.safe) > 0; most-- {
			if most == 0 {
				return false
			}
			s := pop(&g.safe)
			g.Open(s, numberAt(s))
		}
		if len(g.singles) > 0 {
			g.trySingle(pop(&g.singles))
		}
	}
	return true
}

// StepPair draws the conclusion of one pair of numbers after PlaySingles, and reports whether there was any.
func (g *Grid) StepPair() bool {
	for before := g.UnknownCells; len(g.pairs) > 0; {
		if g.tryPairs(pop(&g.pairs)); g.UnknownCells < before {
			return true
		}
	}
	return false
}

// SkipPairs lets Frontier follow PlaySingles.
func (g *Grid) SkipPairs() {
	for len(g.pairs) > 0 {
		s := pop(&g.pairs)
		if g.Cells[s].queues &^= inPairs; g.Cells[s].Unknown != 0 {
			g.enqueue(&g.stalled, inStalled, s)
		}
	}
}

// PeekSafe returns the cell that NextSafe would.
func (g *Grid) PeekSafe() (Spot, bool) {
	if len(g.safe) == 0 {
		return 0, false
	}
	return g.safe[len(g.safe)-1], true
}

// Waiting is at least the number of numbers that have unknown neighbours.
func (g *Grid) Waiting() int { return len(g.singles) + len(g.pairs) + len(g.Frontier()) }
