package settings

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
)

// phonePage is Settings on a phone: one page of labelled switches and choices.
type phonePage struct {
	*dialog
	options func() []screen.Command
	// inner is a page with the options alone: those of a submenu.
	inner bool
}

// ShowPage opens a phone's Settings. In a game, games is that one alone, and options gives the switches
// and choices that a desktop has in its menus.
func ShowPage(host *screen.Host, games []screen.Game, options func() []screen.Command) {
	p := phonePage{dialog: &dialog{host: host, games: games, body: container.NewStack()}, options: options}
	p.reopen = func() { ShowPage(host, games, options) }
	p.show(text.Get("settings.title"))
}

func (p phonePage) show(title string) {
	p.fill()
	p.host.Dialogs.Show(modal.Dialog{Title: title, Body: p.body, Page: true, Uncovered: p.fill})
}

func (p phonePage) open(submenu screen.Command) {
	phonePage{dialog: &dialog{host: p.host, body: container.NewStack()}, inner: true, options: func() []screen.Command {
		now := p.options()
		if i := slices.IndexFunc(now, func(c screen.Command) bool { return c.Label == submenu.Label }); i >= 0 {
			return now[i].Items
		}
		return nil
	}}.show(submenu.Label)
}

func (p phonePage) fill() {
	var page *fyne.Container
	if p.inner {
		page = ui.Column(2, p.commandRows(p.options())...)
	} else {
		page = ui.Column(20, p.sections()...)
	}
	// Its lines wrap before the scroller sees it, which would otherwise lose its place.
	page.Resize(fyne.NewSize(p.body.Size().Width, ui.HeightAt(page, p.body.Size().Width)))
	p.body.Objects = []fyne.CanvasObject{page}
	p.host.Dialogs.Refresh()
}

func (p phonePage) sections() (sections []fyne.CanvasObject) {
	for _, game := range p.games {
		rows := p.commandRows(p.options())
		if game.Settings != nil {
			rows = append(rows, p.settingRows(game.Settings(p.host))...)
		}
		if len(rows) > 0 {
			sections = append(sections, section(text.Get(game.Name), rows))
		}
	}
	general := p.generalRows()
	general = slices.Insert(general, 2, screen.Setting{Label: "menu.colour", Control: p.host.Dialogs.NewCheck(!Monochrome.Get(p.host.Settings), func(on bool) {
		Monochrome.Set(p.host.Settings, !on)
		p.host.Tell(screen.SettingsChanged{})
	})})
	general = append(general, screen.Toggle(p.host, "touch.vibrate", screen.Vibration))
	at := 0
	if len(p.games) == 1 {
		at = len(sections)
	}
	return slices.Insert(sections, at, section(text.Get("settings.general"), p.settingRows(general)))
}

func section(title string, rows []fyne.CanvasObject) fyne.CanvasObject {
	return ui.Column(2, append([]fyne.CanvasObject{ui.Heading(title)}, rows...)...)
}

func labelled(label string, control fyne.CanvasObject) fyne.CanvasObject {
	if label == "" {
		return ui.Pad(0, 6, control)
	}
	return ui.Pad(0, 6, ui.Column(6, ui.Paragraph(label), control))
}

func (p phonePage) run(command screen.Command) {
	command.Run()
	p.host.Tell(screen.MenuChanged{})
	p.fill()
}

func (p phonePage) choices(label string, choices []screen.Command) fyne.CanvasObject {
	chips := ui.Flow(6)
	for _, choice := range choices {
		chip := ui.NewChip(choice.Label, choice.Note, func() { p.run(choice) })
		chip.SetOn(choice.Checked)
		chips.Add(chip)
	}
	return labelled(label, chips)
}

func (p phonePage) commandRows(commands []screen.Command) (rows []fyne.CanvasObject) {
	for len(commands) > 0 {
		command, taken := commands[0], 1
		switch command.Kind {
		case screen.OnOff:
			rows = append(rows, ui.NewListRow(command.Label, command.Note, ui.NewSwitch(command.Checked), func() { p.run(command) }))
		case screen.Choice:
			for taken < len(commands) && commands[taken].Kind == screen.Choice {
				taken++
			}
			rows = append(rows, p.choices("", commands[:taken]))
		case screen.GroupKind, screen.SubmenuKind:
			if slices.ContainsFunc(command.Items, func(item screen.Command) bool { return item.Kind != screen.Choice }) {
				rows = append(rows, ui.NewListRow(command.Label, command.Note, ui.Chevron(), func() { p.open(command) }))
			} else {
				rows = append(rows, p.choices(command.Label, command.Items))
			}
		case screen.Once:
			if !command.IsSeparator() {
				rows = append(rows, ui.NewListRow(command.Label, command.Note, nil, func() { p.run(command) }))
			}
		}
		commands = commands[taken:]
	}
	return rows
}

func (p phonePage) settingRows(settings []screen.Setting) (rows []fyne.CanvasObject) {
	for _, setting := range settings {
		label := text.Get(setting.Label)
		switch control := setting.Control.(type) {
		case *modal.Check:
			control.Text = label
			rows = append(rows, control)
		case *modal.Select:
			var choices []screen.Command
			for i, option := range control.Options {
				choices = append(choices, screen.Command{Label: option, Checked: option == control.Selected, Run: func() { control.SetSelectedIndex(i) }})
			}
			rows = append(rows, p.choices(label, choices))
		case *modal.Slider:
			rows = append(rows, container.NewGridWithColumns(2, ui.RowFace(label, "", nil), control))
		default:
			rows = append(rows, labelled(label, control))
		}
	}
	return rows
}
