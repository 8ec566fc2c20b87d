package action

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
)

func (g *localGame) startScreenOption() ui.Option {
	return ui.Option{Label: text.Get("panel.start-screen"), Run: func() { g.Tell(Left{}) }}
}

func (g *localGame) pausePanel() ui.Panel {
	panel := screen.PausePanel(func() { g.SetPaused(false) }, g.New, g.startScreenOption())
	if g.run.PauseOptions != nil {
		panel.Options = append(panel.Options, g.run.PauseOptions()...)
	}
	var hints []ui.KeyHint
	if g.run.Hints != nil {
		hints = g.run.Hints()
	}
	panel.Below = g.KeyHints(hints...)
	if date, isDaily := g.day(); isDaily {
		return g.dailyPause(panel, date)
	}
	return panel
}

func (g *localGame) resultPanel() ui.Panel {
	panel := ui.Panel{Title: g.outcome.Title, Above: g.outcome.Summary, Options: g.waysOn(), Back: func() { g.Tell(ToStart{}) }}
	if g.run.Recorder != nil && !g.outcome.Interlude {
		panel.Options = append(panel.Options, ui.Option{Label: text.Get("replay.watch"), Run: func() {
			g.Host.Tell(screen.Watch{Replay: g.Host.Heroes.Replay(g.run.Recorder, g.Host.Clock.Now())})
		}})
	}
	if g.run.List != "" && !g.run.Unranked {
		panel.Options = append(panel.Options, ui.Option{Label: text.Get("heroes.title"), Run: g.showHeroes})
	}
	panel.Options = append(panel.Options, g.startScreenOption())
	if panel.Above == nil {
		panel.Above = g.figures()
	}
	if g.outcome.Debrief != nil {
		panel.Below = g.outcome.Debrief(func(request screen.Request) {
			g.sequelDeclined = true
			g.Host.Tell(request)
		})
	}
	if date, isDaily := g.day(); isDaily {
		return g.dailyResult(panel, date)
	}
	return panel
}

// waysOn are the result's options that play, the likeliest first.
func (g *localGame) waysOn() []ui.Option {
	sequel := ui.Option{Label: g.outcome.Sequel.Label, Note: g.outcome.Sequel.Note, Run: g.playSequel}
	again := ui.Option{Label: text.Get("panel.play-again"), Run: func() {
		g.sequelDeclined = true
		g.New()
	}}
	switch {
	case g.outcome.Interlude:
		return []ui.Option{sequel, {Label: text.Get("panel.new-game"), Run: g.New}}
	case g.outcome.Sequel.Run != nil:
		return []ui.Option{again, sequel}
	default:
		return append(slices.Clone(g.outcome.Onward), again)
	}
}

func (g *localGame) figures() []fyne.CanvasObject {
	figures := container.NewGridWithRows(1)
	for _, column := range g.kind.ranking(g.run.List).Columns {
		figures.Add(ui.Column(0,
			ui.NewText(column.Value(g.outcome.Result), ui.Style{Size: 22, Bold: true, Align: fyne.TextAlignCenter}),
			ui.NewText(text.Get(column.Title), ui.Style{Size: 12, Colour: ui.Muted, Align: fyne.TextAlignCenter}),
		))
	}
	if _, isDaily := g.day(); isDaily { // whose subtitle says whether it counts
		return []fyne.CanvasObject{figures}
	}
	standing := g.standing
	rank := ui.NewText(standing.String(), ui.Style{Align: fyne.TextAlignCenter})
	line := container.NewCenter(ui.Row(10, rank, g.Host.Heroes.NameButton(standing)))
	standing.WhenKnown(func() {
		rank.SetText(standing.String())
		line.Refresh()
	})
	return []fyne.CanvasObject{figures, line}
}
