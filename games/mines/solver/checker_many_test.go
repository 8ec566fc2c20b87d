package solver_test

import (
	"slices"

	"recess/games/mines"
)

// tangle is clues that share cells, and what their layouts have been seen to hold.
type tangle struct {
	cells []mines.Cell
	clues []clue
	// seen[k][i] has bit 0 if a layout with k mines leaves cell i safe, and bit 1 if one mines it.
	seen map[int][]uint8
}

const canBeSafe, canBeMined = 1, 2

// useMany tries every layout of each tangle, and with counting keeps those that the mines left allow.
func (k checker) useMany(counting bool) (progress bool) {
	tangles := k.tangles()
	var rest []mines.Cell
	for c := range cellsOf(k.game.Level()) {
		if k.game.Tile(c) == mines.Covered && !slices.ContainsFunc(tangles, func(t *tangle) bool { return slices.Contains(t.cells, c) }) {
			rest = append(rest, c)
		}
	}
	verdicts, left := map[mines.Cell]uint8{}, k.game.MinesLeft()
	for i, t := range tangles {
		others := totals(slices.Concat(tangles[:i], tangles[i+1:]))
		for mined, seen := range t.seen {
			fits := func(other int) bool { return left-mined-other >= 0 && left-mined-other <= len(rest) }
			for j, c := range t.cells {
				if !counting || slices.ContainsFunc(others, fits) {
					verdicts[c] |= seen[j]
				}
			}
		}
	}
	for _, total := range totals(tangles) {
		for _, c := range rest {
			if inRest := left - total; counting && inRest >= 0 && inRest <= len(rest) {
				verdicts[c] |= uint8(canBeSafe*min(len(rest)-inRest, 1) + canBeMined*min(inRest, 1))
			}
		}
	}
	for c, verdict := range verdicts {
		if kind, certain := map[uint8]mines.InputKind{canBeSafe: mines.Reveal, canBeMined: mines.Mark}[verdict]; certain {
			progress = k.apply(kind, []mines.Cell{c})
		}
	}
	return progress
}

// totals lists the numbers of mines that some tangles can hold together.
func totals(tangles []*tangle) []int {
	sums := []int{0}
	for _, t := range tangles {
		var next []int
		for _, sum := range sums {
			for mined := range t.seen {
				next = append(next, sum+mined)
			}
		}
		slices.Sort(next)
		sums = slices.Compact(next)
	}
	return sums
}

func (k checker) tangles() (tangles []*tangle) {
	var clues []clue
	for c := range cellsOf(k.game.Level()) {
		if found := k.clueAt(c); len(found.cells) > 0 {
			clues = append(clues, found)
		}
	}
	for len(clues) > 0 {
		t := &tangle{seen: map[int][]uint8{}}
		linked := func(c clue) bool { return len(without(c.cells, t.cells)) < len(c.cells) }
		for next := 0; next >= 0; next = slices.IndexFunc(clues, linked) {
			t.clues, t.cells = append(t.clues, clues[next]), append(t.cells, without(clues[next].cells, t.cells)...)
			clues = slices.Delete(clues, next, next+1)
		}
		t.enumerate()
		tangles = append(tangles, t)
	}
	return tangles
}

func (t *tangle) enumerate() {
	cluesOf := make([][]int, len(t.cells))
	lacking, undecided := make([]int, len(t.clues)), make([]int, len(t.clues))
	for i, c := range t.clues {
		lacking[i], undecided[i] = c.mines, len(c.cells)
		for _, cell := range c.cells {
			at := slices.Index(t.cells, cell)
			cluesOf[at] = append(cluesOf[at], i)
		}
	}
	layout := make([]int, len(t.cells))
	var lay func(next, mined int)
	lay = func(next, mined int) {
		if next == len(layout) {
			if t.seen[mined] == nil {
				t.seen[mined] = make([]uint8, len(layout))
			}
			for i, mine := range layout {
				t.seen[mined][i] |= 1 << mine
			}
			return
		}
		for mine := range 2 {
			allowed := true
			for _, i := range cluesOf[next] {
				lacking[i], undecided[i] = lacking[i]-mine, undecided[i]-1
				allowed = allowed && lacking[i] >= 0 && lacking[i] <= undecided[i]
			}
			if layout[next] = mine; allowed {
				lay(next+1, mined+mine)
			}
			for _, i := range cluesOf[next] {
				lacking[i], undecided[i] = lacking[i]+mine, undecided[i]+1
			}
		}
	}
	lay(0, 0)
}
