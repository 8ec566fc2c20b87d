package app

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"recess/app/internal/apptest"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/app/internal/shell"
	"recess/games/daily"
	"recess/games/mines"
	"recess/games/mines/race"
	"recess/storage"
	"recess/widgets/clock"
)

// addRaceAndDaily gives the tours the pages that take some play to reach.
func addRaceAndDaily(all map[string]func(*apptest.App)) {
	racing := func(a *apptest.App) {
		a.Press(fyne.KeyF6)
		choose(a, "menu.assist", "race.bots")
		a.Pass(time.Second / 10)
		a.Tap(text.Get("online.add-bot"))
		a.Tap(text.Get("shared.start"))
		a.Pass(5 * time.Second)
	}
	raced := func(a *apptest.App) {
		racing(a)
		a.Tap(text.Get("panel.give-up"))
		a.Tap(text.Get("panel.give-up"))
		a.Pass(2 * time.Second)
	}
	all["racing"], all["result of a race"] = racing, raced
	all["race side by side"] = func(a *apptest.App) {
		raced(a)
		a.Tap(text.Get("race.watch"))
		a.Press(fyne.KeyEnd)
	}
	all["daily snake"] = func(a *apptest.App) { openDaily(a, "snake.name") }
	all["result of daily snake"] = func(a *apptest.App) {
		openDaily(a, "snake.name")
		a.Press(fyne.KeyReturn)
		for i := 0; !a.Shows(text.Get("shared.practise")); i++ { // round and round, into itself
			a.Press([]fyne.KeyName{fyne.KeyUp, fyne.KeyRight, fyne.KeyDown, fyne.KeyLeft}[i%4])
			a.Pass(time.Second / 10)
		}
	}
}

// choose takes an item of the menus, which a phone has under a tile of its sheet.
func choose(a *apptest.App, tile, item text.ID) {
	if !ui.OnPhone() {
		a.Choose(text.Get(item))
		return
	}
	a.Touch(theme.MenuIcon().Name())
	a.Tap(text.Get(tile))
	a.Tap(text.Get(item))
}

func openDaily(a *apptest.App, game text.ID) {
	choose(a, "phone.more", "daily.item")
	a.Tap(text.Get(game))
	a.Pass(time.Second / 10)
}

// shifted is a clock that the player can set.
type shifted struct {
	clock.Clock
	by *time.Duration
}

func (s shifted) Now() time.Time { return s.Clock.Now().Add(*s.by) }

// dailyApp starts at noon on Monday, 4 January 2027, wherever the test runs.
type dailyApp struct {
	*apptest.App
	shift *time.Duration
}

const aDay = 24 * time.Hour

func startDaily(t *testing.T, dir string) dailyApp {
	shift := time.Date(2027, time.January, 4, 12, 0, 0, 0, time.Local).Sub(new(clock.Manual).Now())
	return dailyApp{shift: &shift, App: apptest.StartWith(t, dir, func(config *shell.Config) {
		config.Clock, config.First = shifted{config.Clock, &shift}, ""
	}, games()...)}
}

// sweep plays a day's board by keyboard, from its first click. It stops after so many of the bot's moves.
func (a dailyApp) sweep(written string, most int) {
	date, _ := daily.ParseDate(written)
	layout, _ := daily.Of(date).Mines.Board()
	moves, err := race.Plan(layout, race.Hard, 0)
	if err != nil {
		a.T.Fatal(err)
	}
	a.Press(fyne.KeySpace)
	moves = slices.DeleteFunc(moves, func(m race.Move) bool { return layout.Mine(m.Cell) })
	for _, m := range moves[:min(most, len(moves))] {
		a.open(m.Cell)
	}
}

func (a dailyApp) open(c mines.Cell) {
	a.Press(fyne.KeyHome, fyne.KeyHome, fyne.KeyHome, fyne.KeyPageUp, fyne.KeyPageUp)
	a.Press(slices.Repeat([]fyne.KeyName{fyne.KeyRight}, c.Column)...)
	a.Press(slices.Repeat([]fyne.KeyName{fyne.KeyDown}, c.Row)...)
	a.Press(fyne.KeySpace)
}

const allMoves = 1000

// giveUpMines ends today's first try at Minesweeper.
func (a dailyApp) giveUpMines() {
	openDaily(a.App, "mines.name")
	a.Press(fyne.KeySpace)
	a.Choose("Retry This Board")
	a.Expect("This is your first try")
	a.Tap("Give Up")
	a.Press(fyne.KeyF5)
}

func (a dailyApp) copied() string {
	a.Choose("Daily Challenge…")
	a.Tap("Copy")
	a.Press(fyne.KeyEscape)
	return fyne.CurrentApp().Clipboard().Content()
}

func TestTheFirstTryCountsAndLaterOnesArePractice(t *testing.T) {
	a := startDaily(t, t.TempDir())
	a.Expect("Daily Challenge", "New every day", "Easy · 18×12, 38 mines")
	a.Press(fyne.KeyLeft, fyne.KeyReturn, fyne.KeyReturn)
	a.Expect("Daily 2027-01-04 · first try")
	a.sweep("2027-01-04", 1)
	a.Clock.Frame(42 * time.Second)
	a.sweep("2027-01-04", allMoves)
	a.Expect("Cleared in 42.000 s", "first try")

	a.Tap("Daily")
	a.Tap("Minesweeper")
	a.sweep("2027-01-04", allMoves)
	a.Expect("Cleared in 0.000 s", "practice")
	a.Press(fyne.KeyF5)
	a.Expect("1-day streak", "42.000 s", "No best yet")
	if want := "Recess Daily Challenge, 2027-01-04\n✅ Minesweeper · 42.000 s\n⬜ Snake\n⬜ Raiden Lite"; a.copied() != want {
		t.Errorf("Copy gave %q", a.copied())
	}
	if a.Press(fyne.KeyF6); !a.Item("Beginner").Checked || a.Shows("Daily") {
		t.Errorf("Minesweeper itself now shows %q", a.Texts())
	}
}

func TestADailyGameNeverCostsTheRunInProgress(t *testing.T) {
	for _, game := range []struct {
		name        text.ID
		open, start fyne.KeyName
	}{{"mines.name", fyne.KeyF6, fyne.KeySpace}, {"snake.name", fyne.KeyF7, fyne.KeyReturn}, {"raiden.name", fyne.KeyF8, fyne.KeyReturn}} {
		dir := t.TempDir()
		a := startDaily(t, dir)
		a.Press(game.open, game.start)
		a.Pass(3 * time.Second)
		openDaily(a.App, game.name)
		a.Press(game.start)
		a.Pass(3 * time.Second)
		a.Press(fyne.KeyF5, game.open)
		if a.Expect("Paused"); a.Shows("first try") {
			t.Errorf("%s: the launcher leads to the daily game", game.name)
		}
		a.Quit()

		a = startDaily(t, dir)
		a.Press(game.open)
		a.Expect("Paused")
		a.Choose("Daily Challenge…")
		a.Tap("Resume")
		a.Pass(time.Second / 10)
		a.Expect("Paused", "Daily 2027-01-04 · first try")
		a.Quit()
	}
}

func TestAGameThatCrossesMidnightBelongsToTheDayItBegan(t *testing.T) {
	a := startDaily(t, t.TempDir())
	openDaily(a.App, "mines.name")
	a.sweep("2027-01-04", 3)
	*a.shift += aDay
	a.sweep("2027-01-04", allMoves)
	a.Expect("Cleared in", "Daily 2027-01-04 · first try")
	a.Press(fyne.KeyF5)
	a.Expect("1-day streak", "Easy · 20×12, 44 mines")
	if !strings.Contains(a.copied(), "2027-01-05\n⬜ Minesweeper") {
		t.Errorf("the new day has %q", a.copied())
	}
}

func TestAChangedClockLosesNothingAndTheCalendarMendsAStreak(t *testing.T) {
	a := startDaily(t, t.TempDir())
	setClock := func(by time.Duration) {
		a.LoseFocus()
		*a.shift += by
		a.GainFocus()
	}
	a.giveUpMines()
	setClock(2 * aDay)
	a.Expect("New every day")
	a.giveUpMines()
	a.Expect("1-day streak")

	a.Choose("Daily Challenge…")
	a.Tap("7")
	a.Expect("Wednesday 6 January")
	a.Tap("5")
	a.Expect("Tuesday 5 January")
	a.Press(fyne.KeyReturn)
	a.sweep("2027-01-05", allMoves)
	a.Press(fyne.KeyF5)
	a.Expect("3-day streak")

	setClock(400 * aDay)
	setClock(-402 * aDay)
	a.Expect("3-day streak")
	a.Choose("Daily Challenge…")
	a.Tap("6")
	a.Expect("Wednesday 6 January", "% open")
}

func TestStartingAgainCountsAFirstTryAsItStands(t *testing.T) {
	a := startDaily(t, t.TempDir())
	openDaily(a.App, "raiden.name")
	a.Press(fyne.KeyF5)
	openDaily(a.App, "raiden.name")
	a.Expect("Daily Challenge", "first try")
	a.Press(fyne.KeyReturn)
	a.Pass(4 * time.Second)
	if a.Shows("Rewind") {
		t.Error("the daily game has the aids of a practice")
	}
	a.Press(fyne.KeyF2)
	a.Tap("Give Up")
	a.Expect("Daily 2027-01-04 · practice")
	if !strings.Contains(a.copied(), "❌ Raiden Lite · ") || len(a.Store.Heroes(storage.List{Game: "raiden", Board: screen.DailyList, Order: storage.ByPoints})) > 0 {
		t.Errorf("Copy gave %q, or the game has ranked", a.copied())
	}
}

func TestStoredFirstTriesAreRead(t *testing.T) {
	dir := t.TempDir()
	store := storage.Open(dir)
	for key, data := range map[string]string{
		"2027-01-03/snake":  `{"ended":true,"points":1}`,
		"2027-01-04/mines":  `{"ended":true,"helped":true,"ms":9000,"percent":37}`,
		"2027-01-04/snake":  `{"ended":true,"cleared":true,"ms":61000,"points":412}`,
		"2027-01-04/raiden": `{"ended":false}`, "x": "damaged",
	} {
		store.PutItem("daily", storage.Item{Key: key, Data: []byte(data)})
	}
	if err := store.Close(); err != nil {
		t.Fatal(err)
	}
	want := "Recess Daily Challenge, 2027-01-04\n❌ Minesweeper · 37% open, with help\n✅ Snake · 61.000 s\n⬜ Raiden Lite\n🔥 2-day streak"
	if got := startDaily(t, dir).copied(); got != want {
		t.Errorf("Copy gave %q", got)
	}
}

func TestTheLaunchersArrowsGoAsItsCardsLie(t *testing.T) {
	a := startDaily(t, t.TempDir())
	a.Press(fyne.KeyRight, fyne.KeyDown, fyne.KeyReturn)
	a.Expect("January 2027")
	a.Press(fyne.KeyEscape, fyne.KeyUp, fyne.KeyReturn)
	if title := a.Window.Title(); !strings.Contains(title, "Snake") {
		t.Errorf("Up did not lead back to Snake, but to %q", title)
	}
}
