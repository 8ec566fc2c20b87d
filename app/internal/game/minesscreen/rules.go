package minesscreen

import (
	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/text"
	"recess/app/internal/screen"
	"recess/games/mines"
	"recess/games/mines/solver"
)

// rules gives each first-click rule its name in the store, in the menu and on a Heroes List.
var rules = [...]struct {
	stored      string
	item, board text.ID
}{
	mines.Safe:    {"safe", "mines.rule-safe", "mines.board-safe"},
	mines.Opening: {"opening", "mines.rule-opening", "mines.board-opening"},
	mines.NoGuess: {"no-guess", "mines.rule-no-guess", "mines.board-no-guess"},
	mines.Fair:    {"fair", "fair.rule", "fair.board"},
}

// grades gives each grade its name, and the reasoning that it takes.
var grades = [...]struct{ name, takes text.ID }{
	mines.Ungraded: {"grade.ungraded", ""},
	mines.Easy:     {"grade.easy", "grade.easy-takes"},
	mines.Medium:   {"grade.medium", "grade.medium-takes"},
	mines.Hard:     {"grade.hard", "grade.hard-takes"},
	mines.Evil:     {"grade.evil", "grade.evil-takes"},
}

// storedRule ends the key of a variant's list.
func (v variant) storedRule() string {
	if v.grade == mines.Ungraded {
		return rules[v.rule].stored
	}
	return rules[v.rule].stored + "-" + v.grade.String()
}

// underRule returns the variant with the rule that a key ends in.
func (v variant) underRule(stored string) (variant, bool) {
	for v.rule = range mines.FirstClick(len(rules)) {
		for v.grade = range mines.Grade(len(grades)) {
			if (v.grade == mines.Ungraded || v.rule == mines.NoGuess) && v.storedRule() == stored {
				return v, true
			}
		}
	}
	return variant{}, false
}

func (v variant) title(level string) string {
	if v.grade == mines.Ungraded {
		return text.Fill(rules[v.rule].board, text.Values{"Level": level})
	}
	return text.Fill("grade.board", text.Values{"Level": level, "Grade": text.Get(grades[v.grade].name)})
}

// on returns the variant's rule and grade on another level.
func (v variant) on(level mines.Level) variant {
	v.Level = level
	return v
}

func variantOf(game *mines.Game) variant {
	return variant{Level: game.Level(), rule: game.FirstClick(), grade: game.Grade()}
}

// ruleCommands are the rules, and the grades of the last of them.
func (s *minesScreen) ruleCommands() (commands []screen.Command) {
	choice := func(label text.ID, v variant) screen.Command {
		return screen.Command{Kind: screen.Choice, Label: text.Get(label), Checked: v == s.variant, Run: func() { s.chooseVariant(v) }}
	}
	for _, rule := range []mines.FirstClick{mines.Safe, mines.Opening, mines.Fair, mines.NoGuess} {
		v := variant{Level: s.variant.Level, rule: rule}
		if rule == s.variant.rule {
			v = s.variant
		}
		commands = append(commands, choice(rules[rule].item, v))
	}
	var graded []screen.Command
	for grade, named := range grades {
		graded = append(graded, choice(named.name, variant{Level: s.variant.Level, rule: mines.NoGuess, grade: mines.Grade(grade)}))
	}
	return []screen.Command{screen.Group(text.Get("phone.rule"), commands...), screen.Submenu(text.Get("grade.menu"), graded...)}
}

// ruleLine says what a graded or a fair game promises, before it starts and in play.
func ruleLine(game *mines.Game) (line string, promises bool) {
	grade, ready := grades[game.Grade()], game.Status() == mines.Ready
	switch {
	case game.FirstClick() == mines.Fair && ready:
		return text.Get("fair.prompt"), true
	case game.FirstClick() == mines.Fair:
		return text.Get("fair.playing"), true
	case game.Grade() == mines.Ungraded:
		return "", false
	case ready:
		return text.Fill("grade.prompt", text.Values{"Grade": text.Get(grade.name), "Takes": text.Get(grade.takes)}), true
	default:
		return text.Fill("grade.playing", text.Values{"Grade": text.Get(grade.name)}), true
	}
}

// offerOtherMines says why a level has no board of a grade, and offers one that has.
func (s *minesScreen) offerOtherMines(failure *solver.GradeError) {
	level := failure.Level
	values := text.Values{
		"Grade": text.Get(grades[failure.Grade].name), "Columns": text.Number(level.Columns), "Rows": text.Number(level.Rows),
		"Mines": text.Count("unit.mines", int64(level.Mines)), "Fewest": text.Number(failure.Fewest), "Most": text.Number(failure.Most),
		"Other": text.Count("unit.mines", int64(failure.Suggested)),
	}
	if !failure.OutOfRange() {
		s.host.Dialogs.Notice(text.Get("grade.none-title"), text.Fill("grade.not-found", values))
		return
	}
	level.Mines = failure.Suggested
	s.host.Dialogs.Ask(modal.Question{Title: "grade.none-title", Says: text.Fill("grade.out-of-range", values), Yes: "grade.change-mines"}, func() {
		s.chooseVariant(variant{Level: level, rule: mines.NoGuess, grade: failure.Grade})
	})
}
