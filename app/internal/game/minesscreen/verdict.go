package minesscreen

import (
	"recess/app/internal/game/minesscreen/advice"
	"recess/app/internal/kit/text"
	"recess/games/mines"
	"recess/games/mines/solver"
	"recess/widgets/minefield"
)

// verdict is what the board and its line say of a loss: first of the cell that was clicked, then of the
// nearest safe one. The review has room for both proofs.
type verdict struct {
	sentence      text.ID
	chance, least float64
	marks         minefield.Advice
}

// judgeLoss takes the analysis of the position before the mine was hit.
func judgeLoss(analysis *solver.Analysis, position mines.Position, hit mines.Cell) verdict {
	odds, proof := analysis.Verdict(hit), analysis.RouteTo(hit)
	v := verdict{sentence: "verdict.unlucky", chance: odds.Chance, least: odds.LeastChance}
	if odds.Avoidable {
		route := analysis.Instead(hit)
		v.marks = minefield.Advice{Sign: minefield.SafeSign, Cells: route[len(route)-1].Cells[:1], Numbers: advice.Marks(route, position).Numbers}
	}
	if proof != nil {
		v.marks.Numbers = advice.Marks(proof, position).Numbers
	}
	switch {
	case odds.Avoidable && proof != nil && proof[len(proof)-1].Reason == solver.MineCount:
		v.sentence = "verdict.counted-then-safe"
	case odds.Avoidable && proof != nil:
		v.sentence = "verdict.mine-then-safe"
	case odds.Avoidable:
		v.sentence = "verdict.avoidable"
	case !analysis.Exact():
		v.sentence = "verdict.unknown"
	case proof != nil:
		v.sentence = "verdict.mine"
	case minefield.Percent(odds.Chance) > minefield.Percent(odds.LeastChance):
		v.sentence = "verdict.risky"
	}
	return v
}

func (v verdict) line() string {
	return text.Fill(v.sentence, text.Values{"Percent": advice.Percent(v.chance), "Least": advice.Percent(v.least)})
}
