package solver

import (
	"slices"

	"recess/games/mines/solver/internal/grid"
)

// Pattern is a run of numbers that players know by sight.
type Pattern uint8

// The patterns.
const (
	NoPattern Pattern = iota
	// OneOne is a 1 whose covered neighbours all touch another 1, whose other neighbours are safe.
	OneOne
	// OneTwo is a 2 with one covered neighbour out of a 1's reach, which is a mine.
	OneTwo
	// OneTwoOne lies along a wall of covered cells, with mines beside its 1s.
	OneTwoOne
	// OneTwoTwoOne lies along a wall of covered cells, with mines beside its 2s.
	OneTwoTwoOne
)

// needs gives the mines that each number of a pattern lacks, in the order of a hint's numbers.
var needs = [...][]int8{OneOne: {1, 1}, OneTwo: {2, 1}, OneTwoOne: {1, 2, 1}, OneTwoTwoOne: {1, 2, 2, 1}}

func (p *prover) lack(numbers []grid.Spot, pattern Pattern) bool {
	return slices.EqualFunc(numbers, needs[pattern], func(s grid.Spot, need int8) bool {
		return p.grid.Cells[s].Live() && p.grid.Cells[s].Need == need
	})
}

func (p *prover) patternOf(numbers []grid.Spot) (pattern Pattern, reduced bool) {
	for pattern := OneOne; pattern <= OneTwoTwoOne; pattern++ {
		if p.lack(numbers, pattern) {
			return pattern, slices.ContainsFunc(numbers, func(s grid.Spot) bool {
				shown, _ := p.position.Tile(p.grid.Place(s)).Count()
				return shown != int(p.grid.Cells[s].Need)
			})
		}
	}
	return NoPattern, false
}

// alongWall is the rule of the long patterns, which begin at the number and run to the right or down.
func (p *prover) alongWall(kind HintKind, number grid.Spot) (Hint, bool) {
	right, down := p.grid.Steps[4], p.grid.Steps[6]
	for _, way := range [...][2]grid.Spot{{right, down}, {right, -down}, {down, right}, {down, -right}} {
		along, wall := way[0], way[1]
		for _, pattern := range [...]Pattern{OneTwoOne, OneTwoTwoOne} {
			run := []grid.Spot{number, number + along, number + 2*along, number + 3*along}[:len(needs[pattern])]
			if !p.lack(run, pattern) || slices.ContainsFunc(run[1:len(run)-1], func(two grid.Spot) bool {
				return !slices.Equal(slices.Collect(p.grid.UnknownAround(two)), []grid.Spot{two + wall - along, two + wall, two + wall + along})
			}) {
				continue
			}
			if hint, ok := p.offer(kind, Overlap, p.certainFrom(run), run...); ok {
				return hint, true
			}
		}
	}
	return Hint{}, false
}
