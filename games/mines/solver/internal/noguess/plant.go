package noguess

import (
	"iter"

	"recess/games/mines"
	"recess/games/mines/solver/internal/grid"
)

// planting is the memory for plant.
type planting struct {
	before grid.Grid
	// hidden holds the cells that no open number touches, and near those of them that are dealt anew.
	hidden, near []grid.Spot
	toggled      []grid.Spot
}

// plant makes the hard steps that chance seldom brings. A pass comes here when single numbers have run out,
// and a harder step has just proved a cell safe. The cells behind that one are dealt again and again, until
// the way through them needs a step that is owed. No open number changes, so the pass so far stays a proof.
func (m *Mender) plant() {
	const leastDeals, ending = 30, 40
	j, g := m.judge, m.seen
	wanted := mines.Hard
	switch {
	case j.owed[mines.Evil] > 0 && g.UnknownCells <= ending:
		wanted = mines.Evil
	case j.owed[mines.Hard] == 0, m.opened < j.calm:
		return
	case j.felt[mines.Hard]+j.owed[mines.Hard] < j.wanted[mines.Hard]:
		return // a new deal would spoil the hard steps that lie ahead
	}
	if !m.findHidden(wanted) {
		return
	}
	j.before.CopyFrom(g)
	opened := m.opened
	// A larger board has fewer such places, and a deal costs it less beside a pass.
	for range max(leastDeals, len(m.movable)/64) {
		m.deal()
		found := m.leadsTo(wanted)
		reached := m.opened
		g.CopyFrom(&j.before)
		m.opened, m.work = opened, m.work+reached-opened+len(g.Cells)/64
		if found {
			j.owed[wanted], j.calm = j.owed[wanted]-1, reached
			return
		}
		for _, s := range j.toggled {
			m.toggle(s)
		}
	}
}

// findHidden reports whether there is enough to deal behind the cell that opens next.
func (m *Mender) findHidden(wanted mines.Grade) bool {
	const nearReach, farReach, fewestNear, fewestAtEnd = 2, 15, 13, 4
	j, g := m.judge, m.seen
	next, found := g.PeekSafe()
	if !found || g.Waiting() > widestCount {
		return false
	}
	hidden := func(cells []grid.Spot, reach int) []grid.Spot {
		m.work += reach * reach
		for s := range m.square(next, reach) {
			if g.Cells[s].State == grid.Unknown && !touchesNumber(g, s) && m.mayMove(s) {
				cells = append(cells, s)
			}
		}
		return cells
	}
	reach, fewest := nearReach, fewestNear
	if wanted == mines.Evil {
		reach, fewest = farReach, fewestAtEnd
	}
	if j.near = hidden(j.near[:0], reach); len(j.near) < fewest {
		return false
	}
	j.hidden = hidden(j.hidden[:0], farReach)
	return true
}

// square yields the cells of the board within reach of one.
func (m *Mender) square(centre grid.Spot, reach int) iter.Seq[grid.Spot] {
	return func(yield func(grid.Spot) bool) {
		c := m.blank.Place(centre)
		for row := max(c.Row-reach, 0); row <= min(c.Row+reach, m.level.Rows-1); row++ {
			for column := max(c.Column-reach, 0); column <= min(c.Column+reach, m.level.Columns-1); column++ {
				if !yield(m.blank.Spot(mines.Cell{Column: column, Row: row})) {
					return
				}
			}
		}
	}
}

func touchesNumber(g *grid.Grid, s grid.Spot) bool {
	for _, step := range &g.Steps {
		if g.Cells[s+step].State == grid.Open {
			return true
		}
	}
	return false
}

// deal swaps each near cell with a hidden one. It favours mines, since an opening would go round a hard step.
func (m *Mender) deal() {
	j := m.judge
	j.toggled = j.toggled[:0]
	for _, s := range j.near {
		other := m.pick(j.hidden)
		if !m.mine[other] {
			other = m.pick(j.hidden)
		}
		if m.mine[s] != m.mine[other] {
			m.toggle(s)
			m.toggle(other)
			j.toggled = append(j.toggled, s, other)
		}
	}
}

// leadsTo reports whether a little more play takes a step of a grade, and gets on after it.
func (m *Mender) leadsTo(wanted mines.Grade) bool {
	const ahead, beyond = 20, 10
	found := false
	for end := m.opened + ahead; m.opened < end; {
		needed, felt := m.step(end - m.opened)
		if needed == mines.Ungraded {
			return found && m.cleared()
		}
		if needed == wanted && felt && !found {
			found, end = true, m.opened+beyond
		}
	}
	return found
}

// stir lays the mines of one patch anew, at least as thickly as on Expert. The count of mines matters only
// at the end of a game, so a board that lacks only that is mostly stirred where it ended. A few mines make
// trouble only where they cannot be walked round, so a sparse board is stirred in its corners too.
func (m *Mender) stir() {
	const reach, leastPercent, sparsePercent = 2, 24, 8
	centre, percent := m.pick(m.movable), 100*m.level.Mines/len(m.movable)
	switch roll := int(m.random.Uint32N(8)); {
	case roll < 4 && percent < sparsePercent:
		centre = m.blank.Spot(mines.Cell{Column: 1 + roll%2*(m.level.Columns-3), Row: 1 + roll/2*(m.level.Rows-3)})
	case roll < 6 && m.judge.lacking() == steps{mines.Evil: 1}:
		centre = m.last
	}
	for s := range m.square(centre, reach) {
		if m.mayMove(s) && m.mine[s] != (int(m.random.Uint32N(100)) < max(percent, leastPercent)) {
			m.toggle(s)
		}
	}
}
