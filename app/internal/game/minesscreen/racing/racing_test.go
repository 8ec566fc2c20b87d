package racing_test

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"recess/app/internal/apptest"
	"recess/app/internal/game/minesscreen"
	"recess/app/internal/kit/ui"
	"recess/games/mines"
	"recess/games/mines/race"
	"recess/games/online"
	"recess/games/online/minesrace"
	"recess/games/online/party"
	"recess/internal/must"
	"recess/internal/testkit"
	"recess/storage"
	"recess/widgets/minefield"
)

type racer struct {
	*apptest.App
	layout mines.Layout
}

// againstBots returns in the countdown.
func againstBots(a *apptest.App) racer {
	if ui.OnPhone() {
		a.Touch(theme.MenuIcon().Name(), "Assist", "Race Against Bots…")
	} else {
		a.Choose("Race Against Bots…")
	}
	a.Pass(time.Second / 10)
	a.Tap("Start")
	a.Pass(time.Second)
	return racer{a, must.Get(race.Deal(a.T.Context(), race.Settings{Level: mines.Beginner(), Grade: mines.Easy}, a.Seed))}
}

func (r racer) cells(mined bool) (cells []mines.Cell) {
	for i := range 9 * 9 {
		if c := (mines.Cell{Column: i % 9, Row: i / 9}); r.layout.Mine(c) == mined {
			cells = append(cells, c)
		}
	}
	return cells
}

func (r racer) open(cells ...mines.Cell) {
	for _, c := range cells {
		r.Press(fyne.KeyHome, fyne.KeyPageUp)
		r.Press(slices.Repeat([]fyne.KeyName{fyne.KeyRight}, c.Column)...)
		r.Press(slices.Repeat([]fyne.KeyName{fyne.KeyDown}, c.Row)...)
		r.Press(fyne.KeySpace)
	}
}

func (r racer) await(words string) {
	r.T.Helper()
	if !testkit.Await(func() bool {
		r.Pass(time.Second / 10)
		return r.Shows(words)
	}) {
		r.T.Fatalf("%q never showed among %q", words, r.Texts())
	}
}

func TestARaceAgainstBotsFromItsCountdownToItsReplay(t *testing.T) {
	r := againstBots(apptest.Start(t, minesscreen.Game()))
	r.open(r.cells(false)...)
	r.Expect("You 0%", "Bot 2 · Easy", "Everyone has the same board")
	r.Pass(race.Countdown)

	r.open(r.cells(true)[0])
	r.open(r.cells(false)...)
	r.Expect("You 1 0%", "A mine!")
	r.Pass(race.Penalty + time.Second/10)
	r.open(r.cells(false)...)
	r.Pass(2 * time.Second)
	r.Expect("You Win", "1  You 1 mine 5.", "2  Bot 3 · Medium", "3  Bot 2 · Easy")
	if played := r.Store.PlayedBoards("mines"); !slices.Equal(played, []string{"race"}) || len(r.Store.Heroes(storage.List{Game: "mines", Board: "race"})) > 0 {
		t.Errorf("the history has %q, or the race has ranked", played)
	}

	r.Tap("Watch Side by Side")
	r.Pass(2 * time.Second)
	r.Expect("You 1 0%")
	r.Press(fyne.KeyEnd)
	r.Expect("You 1 1st · 5.", "2nd", "3rd")
	r.Press(fyne.KeyComma)
	if r.Shows("3rd") {
		t.Error("a step back leaves the last finish")
	}
	r.Tap("Close")
	r.Tap("Rematch")
	r.Pass(time.Second)
	r.Expect("Everyone has the same board")
}

func TestARaceAgainstBotsStandsStillOutOfSight(t *testing.T) {
	r := againstBots(apptest.Start(t, minesscreen.Game()))
	r.Pass(race.Countdown)
	r.LoseFocus()
	r.Clock.Frame(time.Hour)
	r.Pass(time.Second)
	r.GainFocus()
	r.Tap("Resume")
	r.open(r.cells(false)...)
	r.Pass(2 * time.Second)
	r.Expect("You Win", "1  You 0.")
}

func TestGivingUpLetsTheBotsFinishAndTheLineUpIsKept(t *testing.T) {
	a := apptest.Start(t, minesscreen.Game())
	a.Choose("Race Against Bots…")
	a.Pass(time.Second / 10)
	a.Tap("Add Bot")
	a.Tap("Start")
	a.Pass(5 * time.Second)
	a.Press(fyne.KeyTab, fyne.KeyReturn)
	a.Expect("Give up the race?")
	a.Tap("Give Up")
	a.Pass(2 * time.Second)
	a.Expect("Wins", "4  You out at 0%")
	a.Tap("Watch Side by Side")
	if a.Pass(time.Second); a.Shows("out at") {
		t.Error("the player is out before giving up")
	}
	a.Pass(2 * time.Second)
	a.Expect("You out at 0%")
	a.Tap("Close")
	a.Tap("Leave")
	a.Choose("Race Against Bots…")
	a.Pass(time.Second / 10)
	a.Expect("Bot 4")
}

func TestAFingerWinsARace(t *testing.T) {
	r := againstBots(apptest.StartPhone(t, t.TempDir(), fyne.NewSize(390, 844), minesscreen.Game()))
	r.Pass(race.Countdown)
	var places []fyne.Position
	ui.Walk(r.Canvas().Content(), func(object fyne.CanvasObject, _ ui.Spot) {
		if field, ok := object.(*minefield.Field); ok {
			for c, at := range field.InView() {
				if !r.layout.Mine(c) {
					places = append(places, at.Add(fyne.CurrentApp().Driver().AbsolutePositionForObject(field)))
				}
			}
		}
	})
	for _, at := range places {
		r.Finger(0).Down(at).Up()
		r.Pass(time.Second / 10)
	}
	r.Pass(2 * time.Second)
	r.Expect("You Win")
}

func TestTheRoomConfirmsAFinishAndTheRivalSeesIt(t *testing.T) {
	t.Setenv("RECESS_LAN", "off")
	r := racer{App: apptest.Start(t, minesscreen.Game())}
	t.Cleanup(r.Quit)
	r.Choose("Race Online…")
	r.Tap("Host")
	r.await("Copy Address")
	r.Tap("Copy Address")
	guest := online.Join(must.Get(online.ParseAddress(fyne.CurrentApp().Clipboard().Content())), party.Options{Name: "Ann", Games: []party.Game{minesrace.Game()}})
	t.Cleanup(guest.Leave)
	r.await("Ann")
	testkit.Eventually(t, "the guest is welcomed, and so can ask", func() bool { return len(guest.Status().Seats) > 1 })
	guest.SetReady(true)
	r.Tap("Start")
	r.await("Everyone has the same board")
	r.await("Beginner · no guessing")
	view := guest.Status().Match.Follower.(*minesrace.View)
	r.layout = view.State().Layout
	r.open(r.cells(false)...)
	r.await("The others race on")
	testkit.Eventually(t, "the rival sees the finish", func() bool { return view.State().Standings[0].State == race.Finished })
	view.GiveUp()
	r.await("You Win")
	r.Expect("2  Ann out at 0%")
}

func TestPausingLeavesAWindowAsSmallAsThePlayerMadeIt(t *testing.T) {
	r, small := againstBots(apptest.Start(t, minesscreen.Game())), fyne.NewSize(640, 360)
	r.Window.Resize(small)
	r.Press(fyne.KeyP)
	if r.Expect("Resume"); r.Canvas().Size() != small {
		t.Errorf("the window has grown to %v", r.Canvas().Size())
	}
}
