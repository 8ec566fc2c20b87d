package action

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
)

// KeyHints is the foot of one of the game's panels.
func (s *Stage) KeyHints(hints ...ui.KeyHint) []fyne.CanvasObject {
	return s.Host.PanelFoot(s.kind.Game.AllKeys(), s.kind.Game.Help.Touch, hints...)
}

func (s *Stage) startScreenOption() ui.Option {
	return ui.Option{Label: text.Get("panel.start-screen"), Run: s.ShowStart}
}

func (s *Stage) pausePanel() ui.Panel {
	panel := screen.PausePanel(s, s.startScreenOption())
	panel.Below = s.KeyHints(s.run.Hints...)
	return panel
}

func (s *Stage) resultPanel() ui.Panel {
	again := ui.Option{Label: text.Get("panel.play-again"), Run: s.NewGame}
	if s.outcome.Interlude {
		again.Label = text.Get("panel.new-game") // it is not the round that starts again
	}
	panel := ui.Panel{
		Title: s.outcome.Title, Above: s.outcome.Summary, Back: s.ShowStart,
		Options: slices.Concat(s.outcome.First, []ui.Option{again}, s.outcome.More),
	}
	if s.run.Tape != nil && !s.outcome.Interlude {
		panel.Options = append(panel.Options, ui.Option{Label: text.Get("replay.watch"), Run: func() {
			s.Host.WatchReplay(s.Host.Heroes.Replay(s.run.Tape, s.Host.Clock.Now()))
		}})
	}
	if s.run.Board != "" && !s.run.Unranked {
		panel.Options = append(panel.Options, ui.Option{Label: text.Get("heroes.title"), Run: s.ShowHeroes})
	}
	panel.Options = append(panel.Options, s.startScreenOption())
	if panel.Above != nil {
		return panel
	}
	figures := container.NewGridWithRows(1)
	for _, column := range s.kind.Columns {
		figures.Add(ui.Column(0,
			ui.NewText(column.Value(s.outcome.Result), ui.Style{Size: 22, Bold: true, Align: fyne.TextAlignCenter}),
			ui.NewText(text.Get(column.Title), ui.Style{Size: 12, Colour: ui.Muted, Align: fyne.TextAlignCenter}),
		))
	}
	panel.Above = []fyne.CanvasObject{figures, ui.NewText(s.standing.String(), ui.Style{Align: fyne.TextAlignCenter})}
	return panel
}
