package solver

import (
	"slices"

	"recess/games/mines"
	"recess/games/mines/solver/internal/grid"
)

// Instead returns what could have been opened in the place of a cell: the route to the nearest cell that is
// certainly safe, which comes first in the last step, or else one step with the best guess.
// It is nil if every safe cell is open.
func (a *Analysis) Instead(c mines.Cell) []Hint {
	var nearest grid.Spot
	least, doubtful := 0, false
	for s := range a.grid.Spots() {
		state := a.grid.Cells[s].State
		if doubtful = doubtful || a.chances[s] > 0 && a.chances[s] < 1; state == grid.Open || a.chances[s] != 0 {
			continue
		}
		safe := a.grid.Place(s)
		across, down := safe.Column-c.Column, safe.Row-c.Row
		distance := 2 * (across*across + down*down)
		if state != grid.Safe {
			distance++ // of two as near, this one takes more than two numbers at a time to see
		}
		if nearest == 0 || distance < least {
			nearest, least = s, distance
		}
	}
	switch {
	case nearest != 0:
		goal := a.grid.Place(nearest)
		route := a.RouteTo(goal)
		cells := route[len(route)-1].Cells
		cells[slices.Index(cells, goal)], cells[0] = cells[0], goal
		return route
	case doubtful:
		return []Hint{a.guess()}
	default:
		return nil
	}
}
