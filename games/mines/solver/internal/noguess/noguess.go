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

// Workshop holds a board while it is being mended.
type Workshop struct {
	level  mines.Level
	start  grid.Spot
	random *rand.Rand
	mine   []bool
	number []int8
	// surplus is how many mines the board has over the level's.
	surplus     int
	blank, seen *grid.Grid
	movable     []grid.Spot
	// trouble is where the latest change was needed.
	trouble grid.Spot
	work    int
}

// New begins with a layout that has a start cell. If that is a zero, it stays one.
func New(layout mines.Layout, seed uint64) *Workshop {
	const stream = 0x6e6f6775657373 // "noguess"
	blank := grid.New(layout.Level())
	start, _ := layout.Start()
	w := &Workshop{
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
	for row := range w.level.Rows {
		for column := range w.level.Columns {
			c := mines.Cell{Column: column, Row: row}
			if layout.Mine(c) {
				w.toggle(blank.Spot(c))
			}
		}
	}
	for s := range blank.Spots() {
		if s != w.start && (w.number[w.start] > 0 || !blank.Touch(s, w.start)) {
			w.movable = append(w.movable, s)
		}
	}
	return w
}

// Layout returns the board as it stands.
func (w *Workshop) Layout() (mines.Layout, error) {
	cells := make([]mines.Cell, 0, w.level.Mines)
	for _, s := range w.movable {
		if w.mine[s] {
			cells = append(cells, w.blank.Place(s))
		}
	}
	layout, err := mines.NewLayout(w.level.Columns, w.level.Rows, cells)
	if err != nil {
		return layout, err
	}
	return layout.WithStart(w.blank.Place(w.start))
}

// Mend changes the board until logic clears it, and reports whether it got that far. It stops when
// carryOn, which is told how many cells have been looked at so far, returns false.
func (w *Workshop) Mend(carryOn func(work int) bool) bool {
	const patience = 16
	for passes := 1; carryOn(w.work); passes++ {
		if w.pass(carryOn) {
			return true
		}
		if passes%patience == 0 {
			w.clearTrouble()
		}
	}
	return false
}

// clearTrouble removes the mines around the latest change. Behind a thick wall, small changes can undo
// each other for ever.
func (w *Workshop) clearTrouble() {
	for _, step := range w.blank.Steps {
		if s := w.trouble + step; w.trouble != 0 && w.mine[s] {
			w.toggle(s)
		}
	}
}

// pass plays the board from its start, and reports whether it was cleared without a change.
func (w *Workshop) pass(carryOn func(work int) bool) bool {
	w.balance()
	w.seen.CopyFrom(w.blank)
	w.seen.SetSafe(w.start)
	w.work += w.blank.UnknownCells
	opened := 0
	numberAt := func(s grid.Spot) int {
		opened++
		return int(w.number[s])
	}
	for untouched := true; ; untouched = false {
		w.seen.Play(numberAt)
		if opened+w.level.Mines+w.surplus == w.blank.UnknownCells {
			return untouched
		}
		if !carryOn(w.work) {
			return false
		}
		if frontier := w.seen.Frontier(); len(frontier) > 0 {
			w.work += 1 + len(frontier)/16
			w.mendNumber(frontier)
		} else {
			w.breachWalls()
		}
	}
}

// toggle adds or removes a mine, and returns the change in the numbers around.
func (w *Workshop) toggle(s grid.Spot) int8 {
	by := int8(1)
	if w.mine[s] {
		by = -1
	}
	w.mine[s] = !w.mine[s]
	w.surplus += int(by)
	for _, step := range &w.blank.Steps {
		w.number[s+step] += by
	}
	return by
}

func (w *Workshop) pick(spots []grid.Spot) grid.Spot {
	return spots[w.random.Uint32N(uint32(len(spots)))]
}

// balance brings the number of mines back to the level's.
func (w *Workshop) balance() {
	for w.surplus != 0 {
		w.work++
		if s := w.pick(w.movable); w.mine[s] == (w.surplus > 0) {
			w.toggle(s)
		}
	}
}

// mendNumber makes the unknown cells around one number all safe or all mines.
func (w *Workshop) mendNumber(frontier []grid.Spot) {
	// Without noise, the cheapest change could rebuild a breached wall in every pass.
	const tries, noise = 6, 6
	var best grid.Spot
	var bestFills bool
	leastCost := 0
	for range tries {
		s := w.pick(frontier)
		c := w.seen.Cells[s]
		for _, added := range [2]int{-int(c.Need), c.Room() - int(c.Need)} {
			cost := 2*abs(added) + abs(w.surplus+added) + int(w.random.Uint32N(noise))
			if best == 0 || cost < leastCost {
				best, bestFills, leastCost = s, added > 0, cost
			}
		}
	}
	w.trouble = best
	for s := range w.seen.UnknownAround(best) {
		if w.mine[s] != bestFills {
			w.seen.Renumber(s, w.toggle(s))
		}
	}
}

// breachWalls deals with safe cells that mines have cut off from every number.
func (w *Workshop) breachWalls() {
	w.work += len(w.movable) / 4
	var walls []grid.Spot
	for _, s := range w.movable {
		if c := w.seen.Cells[s]; c.State == grid.Mine && c.Unknown != 0 {
			walls = append(walls, s)
		}
	}
	w.trouble = w.pick(walls)
	w.toggle(w.trouble)
	w.seen.Defuse(w.trouble)
}

func abs(n int) int { return max(n, -n) }
