package snakescreen

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"recess/app/internal/apptest"
	"recess/app/internal/kit/ui"
	"recess/games/replay"
	"recess/games/snake"
	"recess/internal/must"
)

// expectWhole fails for a card that scrolls.
func expectWhole(app *apptest.App, card string) {
	app.T.Helper()
	ui.Walk(app.Window.Content(), func(object fyne.CanvasObject, _ ui.Spot) {
		if s, ok := object.(*container.Scroll); ok && s.Content.MinSize().Height > s.Size().Height {
			app.T.Errorf("%s: in %v, %v has to hold %v", card, app.Canvas().Size(), s.Size(), s.Content.MinSize())
		}
	})
}

func TestNoCardScrollsOnASmallScreen(t *testing.T) {
	upright, sideways := fyne.NewSize(360, 640), fyne.NewSize(640, 360)
	for name, start := range map[string]func(*testing.T) *apptest.App{
		"upright":  func(t *testing.T) *apptest.App { return apptest.StartPhone(t, t.TempDir(), upright, Game()) },
		"sideways": func(t *testing.T) *apptest.App { return apptest.StartPhone(t, t.TempDir(), sideways, Game()) },
		"desktop":  func(t *testing.T) *apptest.App { return apptest.Start(t, Game()) },
	} {
		t.Run(name, func(t *testing.T) {
			app := start(t)
			check := func(card string) {
				t.Helper()
				if !ui.OnPhone() {
					app.Window.Resize(sideways)
				}
				expectWhole(app, card)
			}
			for _, card := range []string{"Endless…", "Levels…", "Practice…", "Match…"} {
				app.Tap(card)
				check(card)
				app.Tap("Back")
			}
			app.Store.SetSetting("snake.reached", "12")
			app.Tap("Levels…")
			app.Tap("10")
			check("the map, with every level to choose from")
			app.Tap("Back")
			app.Tap("Match…")
			app.Tap("Each round")
			app.Tap("Start")
			for !app.Shows("Next Round") {
				if app.Pass(time.Second); app.Shows("Skip to the Result") {
					app.Tap("Skip to the Result")
				}
			}
			app.Expect("Next is level 2: Lagoon")
			check("a round's result")
			app.Tap("Start Screen")
			app.Tap("Back")
			app.Expect("Resume")
			check("the start, with a game to resume")
		})
	}
}

func TestAReplayShowsAllFourPlayersOnAPhoneOnItsSide(t *testing.T) {
	game := must.Get(snake.New(snake.Config{Rules: snake.LatestRules, Players: snake.MaxPlayers, Rounds: 3}))
	recorder, path := replay.RecordSnake(game), filepath.Join(t.TempDir(), "match.recess")
	recorder.Step()
	must.Succeed(t, os.WriteFile(path, must.Get(recorder.Replay("", time.Time{}).Encode()), 0o600))
	app := apptest.StartPhone(t, t.TempDir(), fyne.NewSize(680, 360), Game()) // 640 wide between its system bars
	app.Drop(path)
	app.Pass(time.Second / 10)
	app.Expect("ROUND", "PLAYER 1", "PLAYER 4")
}

func TestALowLevelsNameKeepsOffTheCounters(t *testing.T) {
	app := apptest.Start(t, Game())
	app.Drop(must.Get(filepath.Abs("../mylevels/testdata/crossing.snake")))
	app.Pass(time.Second / 10)
	app.Window.Resize(fyne.NewSize(800, 680))
	app.Tap("Classic")
	app.Expect("Crossing")
	if faults := app.Faults(); len(faults) > 0 {
		t.Error(faults)
	}
}

func TestATallyHasAPhonesBoardToItself(t *testing.T) {
	app := apptest.StartPhone(t, t.TempDir(), fyne.NewSize(360, 640), Game())
	app.Tap("Classic")
	newPilot(app, snake.Config{Rules: snake.LatestRules}).playUntil(cleared(1))
	app.Expect("Level 1 cleared")
	if faults := app.Faults(); len(faults) > 0 || app.Shows("Swipe anywhere") {
		t.Errorf("%q, with %q", faults, app.Texts())
	}
}
