package guess

import (
	"cmp"
	"math/bits"
	"slices"

	"recess/games/mines/solver/internal/census"
	"recess/games/mines/solver/internal/grid"
)

// endgame finds the move that wins in the most layouts, with best play after it.
type endgame struct {
	// around[i] has a bit for each neighbour of cell i.
	around [census.MaxListed]uint64
	// known holds the wins of each set of layouts that has been searched, by a hash of the set.
	known map[uint64]int32
	// layouts and choices are stacks, which grow and shrink with the search.
	layouts []uint64
	choices []choice
	budget  int
}

// choice is a cell, and the number of layouts in which it is safe.
type choice struct {
	cell, safe int32
}

// solve returns the best cell, or false if the budget ran out.
func (e *endgame) solve(g *grid.Grid, listing census.Listing, budget int) (best grid.Spot, ok bool) {
	for i, a := range listing.Cells {
		e.around[i] = 0
		for j, b := range listing.Cells {
			if i != j && g.Touch(a, b) {
				e.around[i] |= 1 << j
			}
		}
	}
	if e.known == nil {
		e.known = map[uint64]int32{}
	}
	clear(e.known)
	e.budget = budget
	cell, _ := e.bestGuess(listing.Layouts, uint64(1)<<len(listing.Cells)-1)
	return listing.Cells[cell], e.budget > 0
}

// wins returns how many of the layouts best play wins. Only the cells in covered can still be opened.
func (e *endgame) wins(layouts []uint64, covered uint64) int32 {
	if len(layouts) == 1 {
		return 1
	}
	e.budget -= len(layouts)
	var ever, hash uint64
	always := ^uint64(0)
	for _, layout := range layouts {
		ever |= layout
		always &= layout
		hash += mix(layout)
	}
	if wins, ok := e.known[hash]; ok {
		return wins
	}
	var wins int32
	if cell, ok := e.freeClue(layouts, covered&^ever, ever&^always); ok {
		// The safe cells below this one told nothing, and will not in fewer layouts.
		wins = e.open(layouts, covered&^(^ever&(1<<cell-1)), cell, int32(len(layouts)), 0)
	} else {
		_, wins = e.bestGuess(layouts, covered&ever&^always)
	}
	e.known[hash] = wins
	return wins
}

// freeClue returns the first safe cell whose number differs between the layouts.
func (e *endgame) freeClue(layouts []uint64, safe, doubtful uint64) (int32, bool) {
	for ; safe != 0; safe &= safe - 1 {
		cell := int32(bits.TrailingZeros64(safe))
		if e.around[cell]&doubtful != 0 && e.tells(layouts, cell) {
			return cell, true
		}
	}
	return 0, false
}

// tells reports whether a cell can show more than one number.
func (e *endgame) tells(layouts []uint64, cell int32) bool {
	first := -1
	for _, layout := range layouts {
		if layout>>cell&1 != 0 {
			continue
		}
		number := bits.OnesCount64(layout & e.around[cell])
		if first >= 0 && number != first {
			return true
		}
		first = number
	}
	return false
}

func (e *endgame) bestGuess(layouts []uint64, covered uint64) (best, wins int32) {
	var mined [census.MaxListed]int32
	for _, layout := range layouts {
		for cells := layout & covered; cells != 0; cells &= cells - 1 {
			mined[bits.TrailingZeros64(cells)&63]++
		}
	}
	e.budget -= 4 * len(layouts)
	base := len(e.choices)
	for cells := covered; cells != 0; cells &= cells - 1 {
		cell := int32(bits.TrailingZeros64(cells))
		e.choices = append(e.choices, choice{cell: cell, safe: int32(len(layouts)) - mined[cell]})
	}
	choices := e.choices[base:]
	slices.SortFunc(choices, func(a, b choice) int { return cmp.Or(cmp.Compare(b.safe, a.safe), cmp.Compare(a.cell, b.cell)) })
	// If no cell can tell anything, only one layout is won, whichever is tried.
	best, wins = choices[0].cell, 1
	for _, c := range choices {
		if c.safe <= wins || e.budget <= 0 {
			break
		}
		if !e.tells(layouts, c.cell) {
			continue
		}
		if won := e.open(layouts, covered, c.cell, c.safe, wins); won > wins {
			best, wins = c.cell, won
		}
	}
	e.choices = e.choices[:base]
	return best, wins
}

// open returns the wins after opening a cell that is safe in so many layouts, or no more than toBeat
// as soon as it is plain that they will not exceed that.
func (e *endgame) open(layouts []uint64, covered uint64, cell, safe, toBeat int32) int32 {
	e.budget -= len(layouts)
	around := e.around[cell]
	var ends [10]int32
	for _, layout := range layouts {
		if layout>>cell&1 == 0 {
			ends[bits.OnesCount64(layout&around)+1]++
		}
	}
	for number := 1; number < len(ends); number++ {
		ends[number] += ends[number-1]
	}
	base := len(e.layouts)
	e.layouts = slices.Grow(e.layouts, int(safe))[:base+int(safe)]
	sorted := e.layouts[base:]
	for _, layout := range layouts {
		if layout>>cell&1 == 0 {
			end := &ends[bits.OnesCount64(layout&around)]
			sorted[*end] = layout
			*end++
		}
	}
	atBest, first := safe, int32(0)
	for _, end := range ends {
		if end > first && atBest > toBeat {
			atBest -= end - first - e.wins(sorted[first:end], covered&^(1<<cell))
		}
		first = end
	}
	e.layouts = e.layouts[:base]
	return atBest
}

// mix spreads the bits of a layout, so that sums of different sets differ.
func mix(layout uint64) uint64 {
	high, low := bits.Mul64(layout^0x9e3779b97f4a7c15, 0xd6e8feb86659fd93)
	high, low = bits.Mul64(high^low, 0xa0761d6478bd642f)
	return high ^ low
}
