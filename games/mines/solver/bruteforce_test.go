package solver_test

import (
	"math/bits"

	"recess/games/mines"
)

// bruteForce tries every layout of a small position.
type bruteForce struct {
	position mines.Position
	bit      map[mines.Cell]uint64
	numbers  []mines.Cell
}

func newBruteForce(position mines.Position) bruteForce {
	b := bruteForce{position: position, bit: map[mines.Cell]uint64{}}
	for c := range cellsOf(position.Level()) {
		if _, open := position.Tile(c).Count(); open {
			b.numbers = append(b.numbers, c)
		} else {
			b.bit[c] = 1 << len(b.bit)
		}
	}
	return b
}

func (b bruteForce) mask(cells []mines.Cell) (mask uint64) {
	for _, c := range cells {
		mask |= b.bit[c]
	}
	return mask
}

// layouts returns those that have the given mines and meet the numbers, and the total too if it counts.
func (b bruteForce) layouts(numbers []mines.Cell, given uint64, totalCounts bool) (found []uint64) {
	around, shown := make([]uint64, len(numbers)), make([]int, len(numbers))
	for i, c := range numbers {
		around[i], shown[i] = b.mask(neighbours(b.position.Level(), c)), int(b.position.Tile(c))
	}
	total := b.position.Level().Mines
next:
	for layout := range uint64(1) << len(b.bit) {
		if layout&given != given || totalCounts && bits.OnesCount64(layout) != total {
			continue
		}
		for i := range numbers {
			if bits.OnesCount64(layout&around[i]) != shown[i] {
				continue next
			}
		}
		found = append(found, layout)
	}
	return found
}

// settled returns the cells that are safe in all the layouts, and those that are mines in all.
func (b bruteForce) settled(layouts []uint64) (safe, mine uint64) {
	safe = 1<<len(b.bit) - 1
	mine = safe
	for _, layout := range layouts {
		safe, mine = safe&^layout, mine&layout
	}
	return safe, mine
}

// bestWins returns how many of the layouts perfect play wins after opening a cell, with those in opened open.
func (b bruteForce) bestWins(layouts []uint64, opened uint64, c mines.Cell) (wins int) {
	var byNumber [9][]uint64
	around := b.mask(neighbours(b.position.Level(), c))
	for _, layout := range layouts {
		if layout&b.bit[c] == 0 {
			number := bits.OnesCount64(layout & around)
			byNumber[number] = append(byNumber[number], layout)
		}
	}
	opened |= b.bit[c]
	for _, rest := range byNumber {
		best := min(len(rest), 1)
		for next, bit := range b.bit {
			if opened&bit == 0 && best < len(rest) {
				best = max(best, b.bestWins(rest, opened, next))
			}
		}
		wins += best
	}
	return wins
}
