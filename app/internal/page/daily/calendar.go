package daily

import (
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/games/daily"
)

const daysAWeek, weeksShown = 7, 6

// day is a key of the calendar, with the holder of its face.
type day struct {
	key  *ui.Tappable
	face *fyne.Container
}

// calendar is one month. Its keys stay the same from month to month, so that a pad's ring keeps its place.
type calendar struct {
	Challenge
	// month is its first day, and last the latest day that can be opened.
	month, chosen, last daily.Date
	picked              func(daily.Date)

	name    *ui.Text
	later   *ui.Button
	days    [weeksShown * daysAWeek]day
	content fyne.CanvasObject
}

func newCalendar(c Challenge, chosen daily.Date, picked func(daily.Date)) *calendar {
	k := &calendar{
		Challenge: c, chosen: chosen, last: c.host.Diary().Latest(max(c.host.Today(), chosen)), picked: picked,
		month: chosen - daily.Date(chosen.Time().Day()-1), name: ui.NewText("", ui.Style{Size: 15, Bold: true, Align: fyne.TextAlignCenter}),
	}
	k.later = ui.NewIconButton(theme.NavigateNextIcon(), func() { k.turn(1) })
	earlier := ui.NewIconButton(theme.NavigateBackIcon(), func() { k.turn(-1) })
	weekdays := container.NewGridWithColumns(daysAWeek)
	for _, name := range strings.Fields(text.Get("daily.weekdays-short")) {
		weekdays.Add(ui.NewText(name, ui.Style{Size: 11, Colour: ui.Muted, Align: fyne.TextAlignCenter}))
	}
	var keys []fyne.CanvasObject
	for i := range k.days {
		face := container.NewStack()
		k.days[i] = day{ui.NewTappable(face, cornerRadius, func() { k.pick(k.dateAt(i)) }), face}
		keys = append(keys, k.days[i].key)
	}
	height := float32(32)
	if ui.OnPhone() {
		height = ui.FingerSize
	}
	grid := container.New(ui.Arrange(func(_ []fyne.CanvasObject, size fyne.Size) {
		width := size.Width / daysAWeek
		for i, day := range k.days {
			ui.Place(day.key, width*float32(i%daysAWeek), height*float32(i/daysAWeek), width, height)
		}
	}), keys...)
	k.content = ui.Column(2,
		container.NewBorder(nil, nil, earlier, k.later, k.name), weekdays, container.NewStack(ui.Strut(weeksShown*height), grid),
	)
	k.draw()
	return k
}

func (k *calendar) dateAt(i int) daily.Date { return k.month + daily.Date(i-k.month.OfWeek()) }

func (k *calendar) turn(months int) {
	if month := daily.DateOf(k.month.Time().AddDate(0, months, 0)); month <= k.last {
		k.month = month
		k.draw()
	}
}

func (k *calendar) pick(date daily.Date) {
	if date <= k.last {
		k.chosen = date
		k.draw()
		k.picked(date)
	}
}

func monthName(month time.Month) string { return strings.Fields(text.Get("daily.months"))[month-1] }

func dayName(date daily.Date) string {
	return text.Fill("daily.date", text.Values{
		"Weekday": strings.Fields(text.Get("daily.weekdays"))[date.OfWeek()], "Day": text.Number(date.Time().Day()), "Month": monthName(date.Time().Month()),
	})
}

func (k *calendar) draw() {
	year, month, _ := k.month.Time().Date()
	k.name.SetText(text.Fill("daily.month", text.Values{"Month": monthName(month), "Year": text.Number(year)}))
	k.later.SetIcon(theme.NavigateNextIcon())
	if daily.DateOf(k.month.Time().AddDate(0, 1, 0)) > k.last {
		k.later.SetIcon(theme.NewDisabledResource(theme.NavigateNextIcon()))
	}
	for i, day := range k.days {
		date := k.dateAt(i)
		if ui.SetShown(day.key, date.Time().Month() == month); day.key.Visible() {
			day.face.Objects = []fyne.CanvasObject{k.face(date)}
			day.face.Refresh()
		}
	}
}

// face has a day's number, and under that a dot for each game: full if it was cleared, and hollow if it was only tried.
func (k *calendar) face(date daily.Date) fyne.CanvasObject {
	const dot = 7
	ground, ink, mark := ui.Clear, theme.ColorNameForeground, theme.ColorNamePrimary
	switch {
	case date == k.chosen:
		ground, ink, mark = theme.ColorNamePrimary, theme.ColorNameForegroundOnPrimary, theme.ColorNameForegroundOnPrimary
	case date > k.last:
		ink = theme.ColorNameInputBorder
	case k.host.Diary().Played(date, k.ids):
		ground = theme.ColorNameInputBackground
	}
	box, dots := ui.NewBox(ground, 8), ui.Row(2, ui.Strut(dot))
	if date == k.host.Today() {
		box.SetColours(ground, theme.ColorNamePrimary, 1.5)
	}
	for _, game := range k.games {
		spot := ui.NewBox(ui.Clear, dot/2.0)
		switch state, _ := k.standing(date, game); state {
		case untried:
			continue
		case cleared:
			spot.SetColours(mark, "", 0)
		default:
			spot.SetColours(ui.Clear, mark, 1.2)
		}
		dots.Add(container.NewGridWrap(fyne.NewSquareSize(dot), spot))
	}
	number := ui.NewText(text.Number(date.Time().Day()), ui.Style{Size: 13, Bold: date <= k.last, Colour: ink, Align: fyne.TextAlignCenter})
	return ui.Pad(1, 1, container.NewStack(box, middle(ui.Column(-1, number, container.NewCenter(dots)))))
}
