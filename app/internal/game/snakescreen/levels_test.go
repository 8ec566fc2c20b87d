package snakescreen

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"recess/app/internal/apptest"
	"recess/app/internal/kit/text"
	"recess/app/internal/shell"
	"recess/games/snake"
)

func TestALevelFromTheMapWinsStarsAndOpensTheNext(t *testing.T) {
	dir := t.TempDir()
	app := apptest.StartIn(t, dir, Game())
	app.Tap("Levels…")
	app.Press(fyne.KeyDown, fyne.KeyRight, fyne.KeyDown, fyne.KeyDown, fyne.KeyRight)
	app.Expect("Portals", "0 of 36 stars", "Classic")
	app.Tap("Start")
	app.Expect("1: Threshold", "In at one portal")
	p := newPilot(app, snake.Config{Pack: snake.PortalPack, Single: true})
	if p.playUntil(func(g *snake.Game) bool { return g.Played() > 0 }); app.Shows("Threshold") {
		t.Error("the name covers the board in play")
	}
	p.playUntil((*snake.Game).Finished)
	app.Pass(time.Second)
	best := tenths(p.twin.Game().Played()) + " s"
	app.Expect("Level Cleared!", "Cleared in "+best, "A new best!")
	app.Press(fyne.KeyReturn)
	app.Expect("2: Fault")
	app.Quit()

	app = apptest.StartIn(t, dir, Game())
	app.Choose("Levels…")
	app.Expect("3 of 36 stars", "2: Fault")
	app.Tap("1")
	app.Expect("1: Threshold", "Best "+best)
	app.Tap("Speed")
	if app.Expect("3 of 36 stars"); app.Shows("Best ") {
		t.Error("a best time counts at another speed")
	}
	app.Tap("Mode")
	app.Expect("0 of 36 stars")
	app.Press(fyne.KeyUp, fyne.KeyLeft)
	app.Expect("2: Fault") // the last that is open
}

func TestAWholePackHasATallyAndAListOfItsOwn(t *testing.T) {
	app := apptest.Start(t, Game())
	app.Tap("Levels…")
	app.Tap("Pack") // at its left, which steps back
	app.Tap("Mode")
	app.Tap("Play All 12")
	p := newPilot(app, snake.Config{Pack: snake.GatePack})
	p.playUntil(cleared(1))
	game := p.twin.Game()
	app.Expect("Level 1 cleared", "3 lives kept", "+75", "+"+text.Number(game.Tally().TimeBonus))
	p.playUntil(func(g *snake.Game) bool { return g.Level() == 2 })
	app.Expect("2: Bridges")
	loseAllLives(app)
	if list := heroesOf(app, "2/gates/classic/normal"); len(list) != 1 || list[0].Points < int64(game.Standing(0).Score) || list[0].Points < 375 {
		t.Errorf("the list is %+v", list)
	}
}

func TestTheMapHasTheLevelsReachedInTheFirstRelease(t *testing.T) {
	app := apptest.StartWith(t, t.TempDir(), func(config *shell.Config) { config.Store.SetSetting("snake.reached", "7") }, Game())
	app.Tap("Levels…")
	app.Tap("7")
	app.Expect("7: Harbour", "Play All 12")
	if app.Tap("7"); app.Shows("Play All 12") || !app.Shows("7: Harbour") {
		t.Errorf("a second click did not start it: %q", app.Texts())
	}
}

func TestEveryBuiltInLevelHasTheNameInItsFile(t *testing.T) {
	apptest.Start(t, Game())
	for pack := range snake.Pack(snake.Packs) {
		for level := 1; level <= snake.Levels; level++ {
			if got, want := builtInName(pack, level), pack.Level(level).Name; got != want {
				t.Errorf("%q is called %q", want, got)
			}
		}
	}
}

func TestTheListsOfTheFirstReleaseKeepTheirKeys(t *testing.T) {
	keys := map[string]int{}
	for _, list := range allLists() {
		keys[list.Key]++
	}
	for _, key := range []string{"two-hands/normal", "two-hands/relaxed", "classic/normal", "classic/relaxed", "match"} {
		if keys[key] != 1 || len(keys) != len(allLists()) {
			t.Errorf("%s is there %d times, among %d keys of %d lists", key, keys[key], len(keys), len(allLists()))
		}
	}
}

func TestTheMapDoesNotScrollOnALowScreen(t *testing.T) {
	app := apptest.Start(t, Game())
	app.Tap("Levels…")
	for _, height := range []float32{360, 300} {
		app.Window.Resize(fyne.NewSize(640, height))
		expectWhole(app, "the map")
	}
	app.Quit()
	app = apptest.StartPhone(t, t.TempDir(), fyne.NewSize(740, 390), Game())
	app.Tap("Levels…")
	expectWhole(app, "the map")
}
