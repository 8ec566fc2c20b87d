package guess

import (
	"cmp"
	"math"
	"slices"

	"recess/games/mines/solver/internal/grid"
)

// interiorChoices is how many cells are tried that touch no number.
const interiorChoices = 6

type candidate struct {
	spot   grid.Spot
	safety float64
	// rank breaks ties: a cell with fewer unknown neighbours tells more.
	rank int
	// worth is by the look ahead so far.
	worth float64
}

// candidates lists the cells worth trying, safest first, in the memory of list.
func (v *view) candidates(list []candidate) []candidate {
	list = list[:0]
	// Cells far from every number differ only in how many neighbours they have.
	var seenFarCell [9]bool
	for s := range v.grid.Spots() {
		cell := v.grid.Cells[s]
		if cell.State != grid.Unknown || !v.interior(s) {
			continue
		}
		inner, room := v.interiorAround(s), cell.Room()
		if inner < room || !seenFarCell[room] {
			list = append(list, candidate{spot: s, safety: 1 - v.counted.InteriorChance, rank: inner + room})
		}
		seenFarCell[room] = seenFarCell[room] || inner == room
	}
	slices.SortFunc(list, safestFirst)
	list = list[:min(len(list), interiorChoices)]
	for _, s := range v.boxed {
		list = append(list, candidate{spot: s, safety: 1 - v.chance(s), rank: v.grid.Cells[s].Room()})
	}
	slices.SortFunc(list, safestFirst)
	return list
}

func (v *view) interiorAround(s grid.Spot) (count int) {
	for n := range v.grid.UnknownAround(s) {
		if v.interior(n) {
			count++
		}
	}
	return count
}

// moreFirst takes for equal what differs only by the order in which it was added up.
func moreFirst(a, b float64) int {
	if math.Abs(a-b) < rounding {
		return 0
	}
	return cmp.Compare(b, a)
}

func safestFirst(a, b candidate) int {
	return cmp.Or(moreFirst(a.safety, b.safety), cmp.Compare(a.rank, b.rank), cmp.Compare(a.spot, b.spot))
}

func worthiestFirst(a, b candidate) int {
	return cmp.Or(moreFirst(a.worth, b.worth), safestFirst(a, b))
}

// seclusion is near 1 for a cell in a small pocket that shares no number with the rest of the board, and else 0.
func (p *Player) seclusion(from grid.Spot) float64 {
	const largest = 40
	g := p.now.grid
	p.pocket = append(p.pocket[:0], from)
	for i := 0; i < len(p.pocket); i++ {
		if len(p.pocket) >= largest {
			return 0
		}
		p.addToPocket(p.pocket[i])
		for _, step := range g.Steps {
			if number := p.pocket[i] + step; g.Cells[number].State == grid.Open {
				p.addToPocket(number)
			}
		}
	}
	return 1 - float64(len(p.pocket))/float64(g.UnknownCells)
}

func (p *Player) addToPocket(around grid.Spot) {
	for s := range p.now.grid.UnknownAround(around) {
		if !slices.Contains(p.pocket, s) {
			p.pocket = append(p.pocket, s)
		}
	}
}
