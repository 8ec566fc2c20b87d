package action

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"recess/app/internal/screen"
	"recess/app/internal/text"
	"recess/app/internal/ui"
)

func (s *actionScreen) keyHints() []fyne.CanvasObject {
	hints := append(slices.Clone(s.kind.Game.Help.Keys), ui.Hint("keys.pause", screen.Pause))
	return []fyne.CanvasObject{widget.NewSeparator(), s.host.Keyboard(s.kind.Game.Keys).Hints(hints...)}
}

func (s *actionScreen) startPanel() ui.Panel {
	panel := ui.Panel{
		Title: text.Get(s.kind.Game.Name),
		Above: []fyne.CanvasObject{ui.NewText(text.Get("panel.start-prompt"), ui.Style{Size: 13, Colour: ui.Muted, Align: fyne.TextAlignCenter})},
		Below: s.keyHints(),
	}
	for i, mode := range s.kind.Modes {
		option := ui.Option{Label: text.Get(mode.Name), Run: func() {
			s.setMode(mode)
			s.NewGame()
		}}
		if best, ok := s.host.Heroes.Best(s.kind.board(mode).List); ok {
			option.Note = s.kind.Feat(best)
		}
		if mode.Board == s.mode.Board {
			panel.Default = i
		}
		panel.Options = append(panel.Options, option)
	}
	return panel
}

func (s *actionScreen) pausePanel() ui.Panel {
	panel := screen.PausePanel(s, ui.Option{Label: text.Get("panel.start-screen"), Run: s.showStart})
	panel.Below = s.keyHints()
	return panel
}

func (s *actionScreen) resultPanel() ui.Panel {
	figures := container.NewGridWithRows(1)
	for _, column := range s.kind.Columns {
		figures.Add(ui.Column(0,
			ui.NewText(column.Value(s.outcome.Result), ui.Style{Size: 22, Bold: true, Align: fyne.TextAlignCenter}),
			ui.NewText(text.Get(column.Title), ui.Style{Size: 12, Colour: ui.Muted, Align: fyne.TextAlignCenter}),
		))
	}
	return ui.Panel{
		Title: text.Get(s.outcome.Title),
		Above: []fyne.CanvasObject{figures, ui.NewText(s.standing.String(), ui.Style{Align: fyne.TextAlignCenter})},
		Options: []ui.Option{
			{Label: text.Get("panel.play-again"), Run: s.NewGame},
			{Label: text.Get("heroes.title"), Run: s.ShowHeroes},
			{Label: text.Get("panel.start-screen"), Run: s.showStart},
		},
	}
}
