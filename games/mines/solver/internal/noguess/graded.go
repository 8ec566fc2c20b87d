package noguess

import (
	"slices"

	"recess/games/mines"
	"recess/games/mines/solver/internal/census"
	"recess/games/mines/solver/internal/grid"
)

const (
	// widestCount is the most numbers that are counted together. A wider frontier is mended, since a large
	// board would otherwise be counted thousands of times in a pass.
	widestCount = 120
	countLimit  = 20_000
	// After so many boards one will do in which the grade is felt only once, and then one that is barely of it.
	boardsForQuota, boardsForFeel = 8, 200
)

// steps counts, by grade, the times that a pass needed that grade's reasoning to go on.
type steps [mines.Evil + 1]int

// quota is how often a grade should show on a level, so that it is felt.
func quota(grade mines.Grade, level mines.Level) (wanted steps) {
	mined := min(level.Mines, mines.Expert().Mines)
	switch grade {
	case mines.Medium:
		wanted[mines.Medium] = 1 + mined/20
	case mines.Hard:
		wanted[mines.Hard] = 1 + mined/50
	case mines.Evil:
		wanted[mines.Hard], wanted[mines.Evil] = mined/50, 1
	default:
	}
	return wanted
}

// judge is what a pass needs to keep to a grade.
type judge struct {
	grade mines.Grade
	// felt leaves out of taken a count of mines that only finds none left.
	taken, felt, wanted steps
	// owed is what the pass before fell short by, less what this one has planted.
	owed steps
	// calm is how many cells the pass opens before it plants again.
	calm    int
	counter census.Counter
	// safe and mined are what the latest count proved.
	safe, mined []grid.Spot
	planting
}

// MendTo is Mend for a board that needs the reasoning of a grade, and nothing harder. One that comes out
// too easy is stirred in one place, and mended again.
func (m *Mender) MendTo(grade mines.Grade, carryOn func(work int) bool) bool {
	if grade == mines.Ungraded {
		return m.Mend(carryOn)
	}
	j := &judge{grade: grade, wanted: quota(grade, m.level), counter: census.Counter{Limit: countLimit}}
	m.judge = j
	for boards := 1; m.Mend(carryOn); boards++ {
		if j.lacking() == (steps{}) || boards >= boardsForQuota && j.felt[grade] > 0 || boards >= boardsForFeel && j.taken[grade] > 0 {
			return true
		}
		m.stir()
	}
	return false
}

func (j *judge) lacking() (short steps) {
	for grade := range short {
		short[grade] = max(j.wanted[grade]-j.felt[grade], 0)
	}
	return short
}

func (j *judge) begin() { j.owed, j.taken, j.felt, j.calm = j.lacking(), steps{}, steps{}, 0 }

// playByGrade takes the simplest step first, so each harder one that it counts was needed.
func (m *Mender) playByGrade() (frontier []grid.Spot) {
	for j := m.judge; ; {
		m.plant()
		needed, felt := m.step(len(m.mine))
		if needed == mines.Ungraded {
			return m.seen.Frontier()
		}
		if j.taken[needed]++; felt {
			j.felt[needed]++
		}
	}
}

// step plays what single numbers prove, up to the most cells, and then the simplest other step that the
// grade allows. It returns the hardest that it took, or Ungraded if the board is cleared or it is stuck.
func (m *Mender) step(most int) (needed mines.Grade, felt bool) {
	switch g := m.seen; {
	case !g.PlaySingles(m.open, most):
		return mines.Easy, true
	case m.cleared():
		return mines.Ungraded, false
	case m.judge.grade == mines.Easy:
		g.SkipPairs()
		return mines.Ungraded, false
	case g.StepPair():
		return mines.Medium, true
	default:
		anyLeft := g.MinesLeft > 0
		return m.countStep(g.Frontier()), anyLeft
	}
}

// countStep settles what many numbers prove together, or else along with the mines left, as far as the
// grade allows. It returns the grade of that step, or Ungraded. It asks of a count only whether a chance is
// 0 or 1, which no rounding touches.
func (m *Mender) countStep(frontier []grid.Spot) mines.Grade {
	j, g := m.judge, m.seen
	if j.grade < mines.Hard || len(frontier) > widestCount {
		return mines.Ungraded
	}
	m.work += 16 * len(frontier)
	outcome := j.counter.CountLocally(g, frontier, 1)
	if j.settleBoxes(g) {
		return mines.Hard
	}
	// The count of mines can matter only once it is all but spent, or all but fills the cells.
	if j.grade < mines.Evil || outcome != census.Exact || !j.totalMayMatter(g) {
		return mines.Ungraded
	}
	j.counter.Count(g, frontier)
	switch chance := j.counter.InteriorChance; {
	case j.settleBoxes(g):
	case j.counter.InteriorCells > 0 && (chance == 0 || chance == 1):
		j.settleInterior(g, chance == 1)
	default:
		return mines.Ungraded
	}
	return mines.Evil
}

func (j *judge) totalMayMatter(g *grid.Grid) bool {
	touched := 0
	for i := range j.counter.Boxes {
		touched += len(j.counter.Boxes[i].Cells())
	}
	return g.MinesLeft <= touched || g.UnknownCells-g.MinesLeft <= touched
}

// settleBoxes goes in reading order, so that no board depends on the order of a count.
func (j *judge) settleBoxes(g *grid.Grid) bool {
	j.safe, j.mined = j.safe[:0], j.mined[:0]
	for i := range j.counter.Boxes {
		switch b := &j.counter.Boxes[i]; b.Chance {
		case 0:
			j.safe = append(j.safe, b.Cells()...)
		case 1:
			j.mined = append(j.mined, b.Cells()...)
		}
	}
	slices.Sort(j.safe)
	slices.Sort(j.mined)
	for _, s := range j.safe {
		g.SetSafe(s)
	}
	for _, s := range j.mined {
		g.SetMine(s)
	}
	return len(j.safe)+len(j.mined) > 0
}

func (j *judge) settleInterior(g *grid.Grid, mined bool) {
	for s := range g.Spots() {
		switch {
		case g.Cells[s].State != grid.Unknown || touchesNumber(g, s):
		case mined:
			g.SetMine(s)
		default:
			g.SetSafe(s)
		}
	}
}
