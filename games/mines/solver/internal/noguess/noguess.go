// Package noguess turns a random board into one that logic alone can clear.
//
// It plays the board, and wherever it is stuck it adds or removes a mine or two, so that one number
// can be read, and plays on. Changes stay where the trouble is, so mines are not swept towards the far side;
// additions and removals are chosen to cancel out. Since a change may spoil an earlier step, the board is
// played again until one pass needs none. That last pass is the proof.
package noguess

import (
	"math/rand/v2"

	"recess/games/mines"
	"recess/games/mines/solver/internal/grid"
)

// Mender holds a board while it is being mended.
type Mender struct {
	level mines.Level
	start grid.Spot
	// opening is whether the start is a zero.
	opening bool
	random  *rand.Rand
	mine    []bool
	number  []int8
	// surplus is how many mines the board has over the level's.
	surplus     int
	blank, seen *grid.Grid
	movable     []grid.Spot
	// opened counts the cells that the pass has opened, and last is the latest of them.
	opened int
	last   grid.Spot
	// trouble is where the latest change was needed.
	trouble grid.Spot
	work    int
	// judge is nil for a board of no particular grade.
	judge *judge
}

// New begins with a layout that has a start cell. If that is a zero, it stays one.
func New(layout mines.Layout, seed uint64) *Mender {
	const stream = 0x6e6f6775657373 // "noguess"
	blank := grid.New(layout.Level())
	start, _ := layout.Start()
	m := &Mender{
		level:   layout.Level(),
		start:   blank.Spot(start),
		random:  rand.New(rand.NewPCG(seed, stream)),
		mine:    make([]bool, len(blank.Cells)),
		number:  make([]int8, len(blank.Cells)),
		surplus: -layout.Level().Mines,
		blank:   blank,
		seen:    new(grid.Grid),
		movable: make([]grid.Spot, 0, blank.UnknownCells),
	}
	for row := range m.level.Rows {
		for column := range m.level.Columns {
			c := mines.Cell{Column: column, Row: row}
			if layout.Mine(c) {
				m.toggle(blank.Spot(c))
			}
		}
	}
	m.opening = m.number[m.start] == 0
	for s := range blank.Spots() {
		if m.mayMove(s) {
			m.movable = append(m.movable, s)
		}
	}
	return m
}

func (m *Mender) mayMove(s grid.Spot) bool {
	return s != m.start && (!m.opening || !m.blank.Touch(s, m.start))
}

// Layout returns the board as it stands.
func (m *Mender) Layout() (mines.Layout, error) {
	cells := make([]mines.Cell, 0, m.level.Mines)
	for _, s := range m.movable {
		if m.mine[s] {
			cells = append(cells, m.blank.Place(s))
		}
	}
	layout, err := mines.NewLayout(m.level.Columns, m.level.Rows, cells)
	if err != nil {
		return layout, err
	}
	return layout.WithStart(m.blank.Place(m.start))
}

// Mend changes the board until logic clears it, and reports whether it got that far. It stops when
// carryOn, which is told how many cells have been looked at so far, returns false.
func (m *Mender) Mend(carryOn func(work int) bool) bool {
	const patience = 16
	for passes := 1; carryOn(m.work); passes++ {
		if m.pass(carryOn) {
			return true
		}
		if passes%patience == 0 {
			m.clearTrouble()
		}
	}
	return false
}

// clearTrouble removes the mines around the latest change. Behind a thick wall, small changes can undo
// each other for ever.
func (m *Mender) clearTrouble() {
	for _, step := range m.blank.Steps {
		if s := m.trouble + step; m.trouble != 0 && m.mine[s] {
			m.toggle(s)
		}
	}
}

// pass plays the board from its start, and reports whether it was cleared without a change.
func (m *Mender) pass(carryOn func(work int) bool) bool {
	m.balance()
	m.seen.CopyFrom(m.blank)
	m.seen.SetSafe(m.start)
	m.work += m.blank.UnknownCells
	m.opened = 0
	if m.judge != nil {
		m.judge.begin()
	}
	for untouched := true; ; untouched = false {
		frontier := m.play()
		if m.cleared() {
			return untouched
		}
		if !carryOn(m.work) {
			return false
		}
		if len(frontier) > 0 {
			m.work += 1 + len(frontier)/16
			m.mendNumber(frontier)
		} else {
			m.breachWalls()
		}
	}
}

// play goes on until the board is cleared or it is stuck, and returns the numbers that it is stuck at.
func (m *Mender) play() (frontier []grid.Spot) {
	if m.judge != nil {
		return m.playByGrade()
	}
	m.seen.Play(m.open)
	return m.seen.Frontier()
}

func (m *Mender) open(s grid.Spot) (number int) {
	m.opened, m.last = m.opened+1, s
	return int(m.number[s])
}

func (m *Mender) cleared() bool { return m.opened+m.level.Mines+m.surplus == m.blank.UnknownCells }

// toggle adds or removes a mine, and returns the change in the numbers around.
func (m *Mender) toggle(s grid.Spot) int8 {
	by := int8(1)
	if m.mine[s] {
		by = -1
	}
	m.mine[s] = !m.mine[s]
	m.surplus += int(by)
	for _, step := range &m.blank.Steps {
		m.number[s+step] += by
	}
	return by
}

func (m *Mender) pick(spots []grid.Spot) grid.Spot {
	return spots[m.random.Uint32N(uint32(len(spots)))]
}

// balance brings the number of mines back to the level's.
func (m *Mender) balance() {
	for m.surplus != 0 {
		m.work++
		if s := m.pick(m.movable); m.mine[s] == (m.surplus > 0) {
			m.toggle(s)
		}
	}
}

// mendNumber makes the unknown cells around one number all safe or all mines.
func (m *Mender) mendNumber(frontier []grid.Spot) {
	// Without noise, the cheapest change could rebuild a breached wall in every pass.
	const tries, noise = 6, 6
	var best grid.Spot
	var bestFills bool
	leastCost := 0
	for range tries {
		s := m.pick(frontier)
		c := m.seen.Cells[s]
		for _, added := range [2]int{-int(c.Need), c.Room() - int(c.Need)} {
			cost := 2*abs(added) + abs(m.surplus+added) + int(m.random.Uint32N(noise))
			if best == 0 || cost < leastCost {
				best, bestFills, leastCost = s, added > 0, cost
			}
		}
	}
	m.trouble = best
	for s := range m.seen.UnknownAround(best) {
		if m.mine[s] != bestFills {
			m.seen.Renumber(s, m.toggle(s))
		}
	}
}

// breachWalls deals with safe cells that mines have cut off from every number.
func (m *Mender) breachWalls() {
	m.work += len(m.movable) / 4
	var walls []grid.Spot
	for _, s := range m.movable {
		if c := m.seen.Cells[s]; c.State == grid.Mine && c.Unknown != 0 {
			walls = append(walls, s)
		}
	}
	m.trouble = m.pick(walls)
	m.toggle(m.trouble)
	m.seen.Defuse(m.trouble)
}

func abs(n int) int { return max(n, -n) }
