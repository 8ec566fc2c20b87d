package minesscreen

import (
	"fyne.io/fyne/v2"

	"recess/app/internal/kit/text"
	"recess/app/internal/screen"
	"recess/games/mines"
	"recess/widgets/keys"
	"recess/widgets/minefield"
)

// The screen's own actions, beside those of the field.
const (
	hintAction    keys.Action = "mines.hint"
	chancesAction keys.Action = "mines.chances"
	watchAction   keys.Action = "mines.watch"
	undoAction    keys.Action = "mines.undo"
	retryAction   keys.Action = "mines.retry"
	copyAction    keys.Action = "mines.copy"
	pasteAction   keys.Action = "mines.paste"
	reviewAction  keys.Action = "mines.review"
	figuresAction keys.Action = "mines.figures"
)

var hintBinding = keys.Bind(hintAction, fyne.KeyH).On(keys.North)

func allKeys() keys.Table {
	return append(minefield.Keys(),
		hintBinding, keys.Bind(chancesAction, fyne.KeyO), keys.BindControl(watchAction, fyne.KeyG),
		keys.BindControl(undoAction, fyne.KeyZ), keys.BindControl(retryAction, fyne.KeyR),
		keys.BindControl(copyAction, fyne.KeyC), keys.BindControl(pasteAction, fyne.KeyV), keys.Bind(figuresAction, fyne.KeyI),
		keys.Bind(reviewAction, fyne.KeyR),
	)
}

func (s *minesScreen) Modes() (commands []screen.Command) {
	custom := true
	for _, standard := range s.levels() {
		custom = custom && standard.Level != s.variant.Level
		commands = append(commands, screen.Command{
			Kind: screen.Choice, Label: text.Get(standard.name), Note: sizeOf(standard.Level), Checked: standard.Level == s.variant.Level,
			Run: func() { s.chooseLevel(standard.Level) },
		})
	}
	own := screen.Command{
		Kind: screen.Choice, Label: text.Get("mines.custom-item"), Checked: custom,
		Run: func() { askCustom(s.host.Dialogs, s.variant.Level, s.chooseLevel) },
	}
	if custom {
		own.Note = sizeOf(s.variant.Level)
	}
	return append(commands, own)
}

func sizeOf(level mines.Level) string {
	return text.Fill("mines.custom-board", text.Values{
		"Columns": text.Number(level.Columns), "Rows": text.Number(level.Rows), "Mines": text.Count("unit.mines", int64(level.Mines)),
	})
}

func (s *minesScreen) Options() []screen.Command {
	zoom := func(label text.ID, action keys.Action) screen.Command {
		return screen.Command{Label: text.Get(label), Action: action, DesktopOnly: true, Run: func() {
			s.SetPaused(false)
			s.field.Press(action)
		}}
	}
	return append(s.ruleCommands(), screen.Command{},
		screen.ToggleCommand("mines.question-marks", questionMarks, s.host.Settings, s.applyOptions),
		screen.ToggleCommand("mines.click-chords", clickChords, s.host.Settings, s.applyOptions),
		s.speedMenu(), screen.Command{},
		zoom("mines.zoom-in", minefield.ZoomIn), zoom("mines.zoom-out", minefield.ZoomOut), zoom("mines.zoom-fit", minefield.ZoomFit),
	)
}

func (s *minesScreen) FileCommands() []screen.Command {
	return []screen.Command{
		{Label: text.Get("mines.save-board"), Run: s.saveBoard},
		{Label: text.Get("mines.copy-code"), Action: copyAction, Run: s.copyCode},
		s.copyMenu(),
		{Label: text.Get("mines.paste-code"), Action: pasteAction, Run: s.paste},
	}
}

func (s *minesScreen) AssistCommands() []screen.Command {
	commands := []screen.Command{
		{Label: text.Get("mines.hint"), Action: hintAction, Run: s.warnFirst(s.hint)},
		{Label: text.Get("mines.chances"), Kind: screen.OnOff, Action: chancesAction, Checked: s.coach.showsChances, Run: s.warnFirst(s.toggleChances)},
		{Label: text.Get("mines.watch"), Kind: screen.OnOff, Action: watchAction, Checked: s.coach.watching, Run: s.toggleWatching},
		{Label: text.Get("mines.autopilot"), Kind: screen.OnOff, Checked: s.coach.piloting, Run: s.toggleAutopilot},
		{},
		{Label: text.Get("mines.undo"), Action: undoAction, Run: s.undo},
		{Label: text.Get("mines.retry-board"), Action: retryAction, Run: s.retry},
	}
	if s.game.Status().Over() {
		commands = append(commands,
			screen.Command{Label: text.Get("review.item"), Action: reviewAction, Run: s.review},
			screen.Command{Label: text.Get("replay.watch"), Run: s.watchReplay},
		)
	}
	commands = append(commands, screen.Command{},
		lessonsCommand(s.host), s.practiceCommand(), screen.Command{Label: text.Get("study.item"), Run: s.openStudy}, screen.Command{},
	)
	return append(commands, racer().Commands(s.host)...)
}
