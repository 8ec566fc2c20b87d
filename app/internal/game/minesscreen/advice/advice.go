// Package advice shows the solver's reasoning: as marks on the board, and as a sentence.
package advice

import (
	"slices"

	"recess/app/internal/game/minesscreen/drill"
	"recess/app/internal/kit/text"
	"recess/games/mines"
	"recess/games/mines/solver"
	"recess/widgets/minefield"
)

var signs = map[solver.HintKind]minefield.Sign{
	solver.Safe: minefield.SafeSign, solver.Mine: minefield.MineSign, solver.Guess: minefield.GuessSign,
	solver.WrongFlag: minefield.WrongSign, solver.TooManyFlags: minefield.WrongSign,
}

// Marks points out where a route ends and the mines on its way, and lights the numbers of its hardest step.
func Marks(route []solver.Hint, position mines.Position) minefield.Advice {
	last, crux := route[len(route)-1], drill.Crux(route)
	marks := minefield.Advice{Sign: signs[last.Kind], Cells: last.Cells, Numbers: crux.Numbers}
	for _, step := range route[:len(route)-1] {
		marks.Mines = append(marks.Mines, step.Cells...)
	}
	if last.Kind == solver.Safe && last.Pattern >= solver.OneTwoOne {
		// A long pattern settles every cell around it.
		for _, number := range last.Numbers {
			for i := range 9 {
				c := mines.Cell{Column: number.Column + i%3 - 1, Row: number.Row + i/3 - 1}
				if position.Level().Contains(c) && position.Tile(c) == mines.Covered && !slices.Contains(last.Cells, c) {
					marks.Mines = append(marks.Mines, c)
				}
			}
		}
	}
	return marks
}

// Line says why a route holds. exact is that of its analysis.
func Line(route []solver.Hint, position mines.Position, exact bool) string {
	last, crux := route[len(route)-1], drill.Crux(route)
	why := text.Values{"Why": stepLine(crux, position, exact)}
	switch {
	case len(route) == 1 || crux.Pattern != solver.NoPattern && crux.Kind == last.Kind:
		return why["Why"]
	case crux.Kind != last.Kind:
		return text.Fill("hint.then-safe", why)
	case last.Kind == solver.Mine:
		return why["Why"]
	default:
		return text.Fill("hint.given-mines", why)
	}
}

// Percent words a chance as the board shows it.
func Percent(chance float64) string { return text.Number(minefield.Percent(chance)) }

type sentences map[solver.HintKind]text.ID

// reasons has a sentence for each proof: of safe cells, of mines, and of a wrong flag.
var reasons = map[solver.Reason]sentences{
	solver.OneNumber: {solver.Safe: "hint.one-safe", solver.Mine: "hint.one-mine", solver.WrongFlag: "hint.one-wrong"},
	solver.Overlap:   {solver.Safe: "hint.overlap-safe", solver.Mine: "hint.overlap-mine", solver.WrongFlag: "hint.overlap-wrong"},
	solver.Chain:     {solver.Safe: "hint.chain-safe", solver.Mine: "hint.chain-mine", solver.WrongFlag: "hint.chain-wrong"},
	solver.MineCount: {solver.Safe: "hint.count-safe", solver.Mine: "hint.count-mine", solver.WrongFlag: "hint.count-wrong"},
}

var patterns = map[solver.Pattern]struct {
	name string
	sentences
}{
	solver.OneOne:       {"1-1", sentences{solver.Safe: "hint.one-one"}},
	solver.OneTwo:       {"1-2", sentences{solver.Safe: "hint.one-two-safe", solver.Mine: "hint.one-two-mine"}},
	solver.OneTwoOne:    {"1-2-1", sentences{solver.Safe: "hint.one-two-one", solver.Mine: "hint.one-two-one"}},
	solver.OneTwoTwoOne: {"1-2-2-1", sentences{solver.Safe: "hint.one-two-two-one", solver.Mine: "hint.one-two-two-one"}},
}

func stepLine(step solver.Hint, position mines.Position, exact bool) string {
	if pattern := patterns[step.Pattern]; pattern.sentences[step.Kind] != "" {
		frame := text.ID("hint.pattern")
		if step.Reduced {
			frame = "hint.pattern-reduced"
		}
		return text.Fill(frame, text.Values{"Pattern": pattern.name, "Why": text.Get(pattern.sentences[step.Kind])})
	}
	values := text.Values{
		"Numbers": text.Number(len(step.Numbers)), "Percent": Percent(step.Chance),
		"Mines": text.Count("unit.mines", int64(step.MinesLeft)),
	}
	for i, gap := range []string{"First", "Second"} {
		if i < len(step.Numbers) {
			count, _ := position.Tile(step.Numbers[i]).Count()
			values[gap] = text.Number(count)
		}
	}
	sentence := reasons[step.Reason][step.Kind]
	switch {
	case step.Kind == solver.Guess && exact:
		sentence = "hint.guess"
	case step.Kind == solver.Guess:
		sentence = "hint.guess-estimated"
	case step.Kind == solver.TooManyFlags:
		sentence = "hint.too-many-flags"
	case step.Reason == solver.FirstClick:
		sentence = "hint.first-click"
	case sentence == "":
		return ""
	}
	return text.Fill(sentence, values)
}
