package guess

import "recess/games/mines/solver/internal/grid"

// A toss is a 50/50 that no number can resolve: two cells, or the two diagonals of a square, with mines
// on every cell that could tell them apart.

// pairWalls are the cells that touch just one of two neighbours. along leads from a to the other, and across is at right angles.
func pairWalls(a, along, across grid.Spot) [6]grid.Spot {
	before, after := a-along, a+2*along
	return [6]grid.Spot{before, before - across, before + across, after, after - across, after + across}
}

// likelyTosses estimates how many pairs beside the numbers will turn out to be tosses.
func (v *view) likelyTosses() (tosses float64) {
	down := v.grid.Steps[6]
	for i := range v.counted.Boxes {
		b := &v.counted.Boxes[i]
		cells, justOne := b.Cells(), 2*b.Chance*(1-b.Chance)
		if len(cells) < 2 {
			continue
		} else if len(cells) == 2 {
			justOne = 2 * min(b.Chance, 1-b.Chance)
		}
		for _, s := range cells {
			for _, way := range [2][2]grid.Spot{{1, down}, {down, 1}} {
				if v.boxOf[s+way[0]] == v.boxOf[s] {
					walls := pairWalls(s, way[0], way[1])
					tosses += justOne * v.allMines(walls[:])
				}
			}
		}
	}
	return tosses
}

// tossesTaken is the chance that a cell is the mine of a pair's toss, and of a square's. That much of its
// risk would have to be taken in any case.
func (p *Player) tossesTaken(s grid.Spot) (pairs, squares float64) {
	down := p.now.grid.Steps[6]
	for _, x := range [2]grid.Spot{1, -1} {
		for _, way := range [2][2]grid.Spot{{x, down}, {x * down, 1}} {
			if other := s + way[0]; p.now.grid.Cells[other].State == grid.Unknown {
				walls := pairWalls(s, way[0], way[1])
				pairs += p.chanceOf(append(walls[:], s), other)
			}
		}
		for _, y := range [2]grid.Spot{down, -down} {
			if p.now.grid.Cells[s+x+y].State == grid.Unknown {
				squares += p.chanceOf([]grid.Spot{s - x - y, s + 2*x - y, s - x + 2*y, s + 2*x + 2*y, s, s + x + y}, s+x, s+y)
			}
		}
	}
	return pairs, squares
}

// chanceOf is that of some cells being mines and some unknown ones safe. It is 0 where that is plainly slight.
func (p *Player) chanceOf(mines []grid.Spot, safe ...grid.Spot) float64 {
	const slight = 0.001
	for _, s := range safe {
		if p.now.grid.Cells[s].State != grid.Unknown {
			return 0
		}
	}
	if p.now.allMines(mines) < slight {
		return 0
	}
	g := p.first.suppose(&p.now)
	for _, s := range mines {
		if g.Cells[s].State == grid.Unknown {
			g.SetMine(s)
		}
	}
	for _, s := range safe {
		g.SetSafe(s)
	}
	return p.first.count(&p.now)
}
