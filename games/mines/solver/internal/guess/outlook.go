package guess

import "recess/games/mines/solver/internal/grid"

// The weights of what a position offers, in which one with safe cells is worth about 1. They are a least-squares
// fit to how much more often one guess won than another on the same board: see docs/reference/solver.md.
const (
	stuckWorth = 0.802
	// safeWorth is added for a safe cell that can tell something, and manyWorth for three.
	safeWorth, manyWorth = 0.192, 0.01
	// clearingWorth goes with the chance that one of the safe cells settles all around it.
	clearingWorth = 0.027
	// With no safe cell, the risks of the two safest boxes count, and the promise of the best next guess.
	safestCost, runnerUpCost, promiseWorth = 0.52, 0.125, 0.23
	// fallbackCost goes with the least risk, where there is just one safe cell.
	fallbackCost = 0.244
	// tossCost goes with each 50/50 that is likely to be left, and doubtCost with the doubt beside the numbers.
	tossCost, doubtCost = 0.18, 0.031
	// topWorth is about the most that a position is worth.
	topWorth = 1.06
)

// outlook is what a position offers, at a glance.
type outlook struct {
	worth float64
	// safeCells counts those that can tell something, and clearest is the likeliest of them to settle all around it.
	safeCells int
	clearest  grid.Spot
}

// outlook rates the position. doubtBefore is the doubt of the one in which the guess is made.
func (v *view) outlook(doubtBefore float64) outlook {
	o := outlook{worth: stuckWorth - tossCost*v.likelyTosses() - doubtCost*(v.doubt()-doubtBefore)}
	noneClears, most := 1.0, 0.0
	for s := range v.safeCells() {
		if clearing := v.clearing(s); clearing > 0 {
			o.safeCells++
			if noneClears *= 1 - clearing; clearing > most+rounding || clearing > most-rounding && s < o.clearest {
				most, o.clearest = clearing, s
			}
		}
	}
	if v.counted.InteriorChance == 0 {
		o.safeCells += v.counted.InteriorCells
	}
	safest, runnerUp := v.leastRisks()
	switch {
	case safest == 0 || o.safeCells > 2:
		o.worth += safeWorth + manyWorth
	case o.safeCells == 2:
		o.worth += safeWorth
	case o.safeCells == 1:
		o.worth += safeWorth - fallbackCost*safest
	default:
		o.worth += promiseWorth*v.bestPromise(safest) - safestCost*safest - runnerUpCost*runnerUp
	}
	o.worth += clearingWorth * (1 - noneClears)
	return o
}

// leastRisks are those of the two safest boxes in doubt, with the interior as one. They are 0 if nothing is in doubt.
func (v *view) leastRisks() (safest, runnerUp float64) {
	safest, runnerUp = 1, 0.5
	note := func(chance float64) {
		if chance > 0 && chance < 1 {
			safest, runnerUp = min(safest, chance), min(runnerUp, max(safest, chance))
		}
	}
	for i := range v.counted.Boxes {
		note(v.counted.Boxes[i].Chance)
	}
	if v.counted.InteriorCells > 0 {
		note(v.counted.InteriorChance)
	}
	if safest == 1 {
		return 0, 0
	}
	return safest, runnerUp
}

// blindShare is the promise of a guess that is safe and settles nothing.
const blindShare = 0.85

// promise rates a guess with no look ahead.
func promise(risk, clearing float64) float64 {
	return (1 - risk) * (blindShare + (1-blindShare)*clearing)
}

func (v *view) bestPromise(safest float64) float64 {
	const near = 0.06
	best := promise(safest, 0)
	for _, s := range v.boxed {
		if risk := v.chance(s); risk > 0 && risk < safest+near {
			best = max(best, promise(risk, v.clearing(s)))
		}
	}
	return best
}

// doubt adds up the variance of the cells beside the numbers.
func (v *view) doubt() (sum float64) {
	for i := range v.counted.Boxes {
		b := &v.counted.Boxes[i]
		sum += float64(len(b.Cells())) * b.Chance * (1 - b.Chance)
	}
	return sum
}
