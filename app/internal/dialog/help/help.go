// Package help shows a game's Help page and the About box.
package help

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/widgets/keys"
	"recess/widgets/picture"
)

// Show opens a game's rules and keys.
func Show(host *screen.Host, game screen.Game) { show(host, game, ui.Column(14)) }

// ShowOverReplay is Show with the viewer's keys first.
func ShowOverReplay(host *screen.Host, game screen.Game, viewerKeys keys.Table) {
	body := ui.Column(14)
	if !ui.OnPhone() {
		var hints []ui.KeyHint
		for _, binding := range viewerKeys {
			hints = append(hints, ui.Hint(screen.ActionText(binding.Action), binding.Action))
		}
		body.Add(section("replay.name", host.Keyboard(viewerKeys).Hints(hints...)))
	}
	show(host, game, body)
}

func show(host *screen.Host, game screen.Game, body *fyne.Container) {
	if ui.OnPhone() {
		body.Add(section("help.touch", ui.Paragraph(text.Get(game.Help.Touch))))
	}
	for _, s := range game.Help.Sections {
		if s.Desktop && ui.OnPhone() {
			continue
		}
		var parts []fyne.CanvasObject
		if s.Body != "" {
			parts = append(parts, ui.Paragraph(text.Get(s.Body)))
		}
		if len(s.Legend) > 0 {
			parts = append(parts, legend(s.Legend))
		}
		body.Add(section(s.Heading, parts...))
	}
	if !ui.OnPhone() {
		body.Add(keySections(host, game))
	}
	host.Dialogs.Show(modal.Dialog{
		Title: text.Fill("help.title", text.Values{"Game": text.Get(game.Name)}), Body: body, Width: 500,
	})
}

func keySections(host *screen.Host, game screen.Game) fyne.CanvasObject {
	keyboard := host.Keyboard(game.AllKeys())
	heading := ui.ByDevice(func() fyne.CanvasObject {
		if ui.OnPad() {
			return ui.Heading(text.Get("pad.name"))
		}
		return ui.Heading(text.Get("help.keys"))
	})
	return ui.Column(14, ui.Column(5, heading, keyboard.Hints(game.Help.Keys...)), section("help.shared-keys", keyboard.Hints(
		ui.Hint("keys.pause", screen.Pause),
		ui.Hint(screen.ActionText(screen.Menu), screen.Menu),
		ui.Hint(screen.ActionText(screen.PageButtons), screen.PageButtons),
		ui.Hint("keys.new", screen.New),
		ui.Hint("keys.colour", screen.Colour),
		ui.Hint("keys.heroes", screen.Heroes),
		ui.Hint("keys.launcher", screen.Launcher),
		ui.Hint("keys.full-screen", screen.FullScreen),
	)))
}

func section(heading text.ID, parts ...fyne.CanvasObject) fyne.CanvasObject {
	return ui.Column(5, append([]fyne.CanvasObject{ui.Heading(text.Get(heading))}, parts...)...)
}

func legend(entries []screen.Legend) fyne.CanvasObject {
	var cells []fyne.CanvasObject
	for _, entry := range entries {
		cells = append(cells, picture.New(fyne.NewSquareSize(32), entry.Picture), ui.Paragraph(text.Get(entry.Says)))
	}
	return ui.Table{Columns: 2, Wide: 1, ColumnGap: 10, RowGap: 4}.Of(cells...)
}

// About opens the About box.
func About(stack *modal.Stack, version string) {
	stack.Show(modal.Dialog{
		Title: text.Get("about.title"),
		Width: 340,
		Body: ui.Column(10,
			container.NewCenter(picture.New(fyne.NewSquareSize(96), picture.Logo)),
			ui.NewText(text.Fill("about.version", text.Values{"Version": version}),
				ui.Style{Size: 16, Bold: true, Align: fyne.TextAlignCenter}),
			ui.Paragraph(text.Get("about.body")),
		),
	})
}
