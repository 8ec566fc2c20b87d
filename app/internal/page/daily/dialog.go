package daily

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/daily"
	"recess/widgets/look"
)

// dialog is one day's games, and the calendar that chooses the day.
type dialog struct {
	Challenge
	date daily.Date
	rows *fyne.Container
	copy *modal.Button
}

// Show opens a date's games. Enter plays the next of them.
func (c Challenge) Show(date daily.Date) {
	d := &dialog{Challenge: c, rows: ui.Column(6)}
	d.copy = c.host.Dialogs.NewButton("daily.copy", func() {
		fyne.CurrentApp().Clipboard().SetContent(c.shared(d.date))
		d.copy.SetText(text.Get("shared.copied"))
	})
	d.show(date)
	days := newCalendar(c, date, func(date daily.Date) {
		d.show(date)
		c.host.Dialogs.Refresh()
	})
	shown := modal.Dialog{Title: text.Get("daily.title"), Width: 640, Page: true, Aside: d.copy, Body: container.New(&pair{}, d.rows, days.content)}
	if _, found := c.next(date); found {
		shown.Confirm, shown.Dismiss = "shared.play", "button.close"
		shown.OnConfirm = func() bool {
			game, _ := c.next(d.date)
			c.host.Dialogs.AfterClosing(func() { c.play(d.date, game) })
			return true
		}
	}
	c.host.Dialogs.Show(shown)
}

func (d *dialog) show(date daily.Date) {
	d.date = date
	d.copy.SetText(text.Get("daily.copy"))
	rule := ui.NewProse(text.Get("daily.rule"), fyne.TextAlignLeading, look.SizeNameSmallText)
	d.rows.Objects = []fyne.CanvasObject{container.NewBorder(nil, nil, nil,
		ui.NewText(d.streakLine(), ui.Style{Size: 12, Bold: true, Colour: theme.ColorNamePrimary}), ui.Fitted(dayName(date), ui.Style{Size: 15, Bold: true}),
	)}
	for _, game := range d.games {
		d.rows.Objects = append(d.rows.Objects, d.row(game))
	}
	d.rows.Add(ui.Unpadded(rule))
}

func (d *dialog) row(game screen.Game) fyne.CanvasObject {
	date := d.date
	state, feat := d.standing(date, game)
	if state == begun {
		feat = text.Get("panel.resume")
	}
	name := container.NewBorder(nil, nil, nil,
		ui.NewText(feat, ui.Style{Size: 13, Bold: true, Colour: theme.ColorNamePrimary}), ui.Fitted(text.Get(game.Name), ui.Style{Size: 15, Bold: true}),
	)
	face := entry(state, 30, name, ui.Fitted(game.Daily.Describe(daily.Of(date)), ui.Style{Size: 12, Colour: ui.Muted}))
	return ui.NewTappable(container.NewStack(ui.Strut(52), face), cornerRadius, func() { d.play(date, game) })
}

// pair sets two objects side by side where there is room, and otherwise one under the other.
type pair struct{ width float32 }

const pairGap = 16

func (p *pair) beside() bool {
	const least = 7*ui.FingerSize + 240
	return p.width == 0 || p.width >= least
}

func (p *pair) MinSize(objects []fyne.CanvasObject) fyne.Size {
	first, second := objects[0].MinSize().Height, objects[1].MinSize().Height
	if p.beside() {
		return fyne.NewSize(0, max(first, second))
	}
	return fyne.NewSize(0, first+pairGap/2+second)
}

func (p *pair) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	first, second := size.Width, size.Width
	if p.width = size.Width; p.beside() {
		if second = 252; ui.OnPhone() {
			second = daysAWeek * ui.FingerSize
		}
		first = size.Width - second - pairGap
	}
	height := ui.HeightAt(objects[0], first)
	ui.Place(objects[0], 0, 0, first, height)
	if p.beside() {
		ui.Place(objects[1], size.Width-second, 0, second, objects[1].MinSize().Height)
	} else {
		ui.Place(objects[1], 0, height+pairGap/2, second, objects[1].MinSize().Height)
	}
}
