package racing

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/games/mines/race"
	"recess/widgets/picture"
)

const laneHeight = 32

// lane is one player's name and progress.
type lane struct {
	*fyne.Container
	own   bool
	words string
	shown laneLook

	name, figure, hits *ui.Text
	mine               fyne.CanvasObject
	track, bar         *ui.Box
}

type laneLook struct {
	race.Standing
	stunned bool
	place   int
}

func newLane(name string, own bool, mine picture.Painter) *lane {
	l := &lane{
		own: own, words: name, name: ui.NewText(name, ui.Style{Size: 13, Bold: true}),
		figure: ui.NewText("", ui.Style{Size: 13, Bold: own, Align: fyne.TextAlignTrailing}),
		hits:   ui.NewText("", ui.Style{Size: 11, Bold: true, Colour: theme.ColorNameError}),
		mine:   picture.New(fyne.Size{}, mine), track: ui.NewBox(theme.ColorNameButton, 4), bar: ui.NewBox(ui.Clear, 4),
	}
	if own {
		l.name.SetColour(theme.ColorNamePrimary)
	}
	l.Container = container.New(ui.Arrange(l.arrange), l.name, l.mine, l.hits, l.figure, l.track, l.bar)
	l.draw()
	return l
}

func (l *lane) arrange(_ []fyne.CanvasObject, size fyne.Size) {
	const line, icon, gap, thickness = 19, 15, 4, 8
	figure := figureOf(l.shown.Standing)
	if l.shown.place > 0 && size.Width >= sideWidth {
		figure = text.Fill("race.placed", text.Values{"Place": text.Get(places[l.shown.place-1]), "Time": figure})
	}
	l.figure.SetText(figure)
	right := size.Width - l.figure.MinSize().Width
	ui.Place(l.figure, right, 0, size.Width-right, line)
	if l.mine.Visible() {
		right -= icon + l.hits.MinSize().Width + 2*gap
		ui.Place(l.mine, right, (line-icon)/2, icon, icon)
		ui.Place(l.hits, right+icon+gap/2, 0, l.hits.MinSize().Width, line)
	}
	if size.Width > 0 {
		l.name.SetText(ui.Shorten(l.words, 13, right-gap))
	}
	ui.Place(l.name, 0, 0, right-gap, line)
	ui.Place(l.track, 0, line+1, size.Width, thickness)
	ui.Place(l.bar, 0, line+1, thickness+(size.Width-thickness)*float32(l.shown.Percent)/100, thickness)
}

// set shows one of some standings, at a time of the race.
func (l *lane) set(standings []race.Standing, seat int, now time.Duration) {
	s := standings[seat]
	look := laneLook{Standing: s, stunned: s.State == race.Racing && s.Mines > 0 && now < s.StoppedUntil}
	if s.State == race.Finished {
		look.place = race.Place(standings, seat)
	}
	if look != l.shown {
		l.shown = look
		l.draw()
	}
}

// draw leaves the bar hollow while it stands still, so that this needs no colour.
func (l *lane) draw() {
	s := l.shown
	switch {
	case s.stunned:
		l.bar.SetColours(ui.Clear, theme.ColorNameError, 2)
	case s.State == race.Out:
		l.bar.SetColours(ui.Clear, ui.Muted, 1)
	case l.own:
		l.bar.SetColours(theme.ColorNamePrimary, "", 0)
	default:
		l.bar.SetColours(ui.Muted, "", 0)
	}
	l.hits.SetText(text.Number(s.Mines))
	ui.SetShown(l.mine, s.Mines > 0)
	ui.SetShown(l.hits, s.Mines > 0)
	l.arrange(nil, l.Size())
}

var places = [race.MaxSeats]text.ID{"race.first", "race.second", "race.third", "race.fourth"}

func figureOf(s race.Standing) string {
	percent := text.Values{"Percent": text.Number(s.Percent)}
	switch s.State {
	case race.Finished:
		return text.Seconds(s.Time)
	case race.Out:
		return text.Fill("race.out", percent)
	default:
		return text.Fill("race.percent", percent)
	}
}
