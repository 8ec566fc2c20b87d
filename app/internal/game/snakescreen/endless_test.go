package snakescreen

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"recess/app/internal/apptest"
	"recess/games/snake"
	"recess/storage"
)

var smallWalled = snake.Config{Endless: snake.Small, Walls: true, Speed: snake.Fast}

// startSmallWalled starts that game from the start screen.
func startSmallWalled(app *apptest.App) {
	app.Choose("Endless…")
	app.Press(fyne.KeyDown, fyne.KeyLeft, fyne.KeyDown, fyne.KeyRight, fyne.KeyDown, fyne.KeyDown, fyne.KeyRight)
	app.Expect("Small, 10×8", "Walls", "Fast", "GROW TO 80")
	app.Tap("Start")
}

func endlessHeroes(app *apptest.App) []storage.Result {
	return app.Store.Heroes(storage.List{Game: "snake", Board: "2/endless/small/walls/classic/fast", Order: storage.ByPoints})
}

func TestAFilledBoardIsAWinThatRanksByPoints(t *testing.T) {
	app := apptest.Start(t, Game())
	startSmallWalled(app)
	p := newPilot(app, smallWalled)
	p.playUntil((*snake.Game).Finished)
	app.Pass(time.Second)
	app.Press(fyne.KeyEscape)
	app.Expect("You Filled the Board!", "Length", "Rank 1")
	if list := endlessHeroes(app); len(list) != 1 || list[0].Levels != 80 || list[0].Points != int64(p.twin.Game().Standing(0).Score) || !list[0].Won() {
		t.Errorf("the list is %+v", list)
	}
	app.Press(fyne.KeyF4)
	if app.Expect("Endless, Small, Walls, Fast", "Length"); app.Shows("Levels") {
		t.Errorf("the Heroes List has %q", app.Texts())
	}
}

func TestOneKeyRestartsEndlessAndKeepsTheScore(t *testing.T) {
	app := apptest.Start(t, Game())
	startSmallWalled(app)
	newPilot(app, smallWalled).playUntil(func(g *snake.Game) bool { return g.Played() > 40*time.Second })
	app.Press(fyne.KeyF2)
	// With no key, the new game ends at the wall. A key on that very step starts a third.
	p := newPilot(app, smallWalled)
	for !p.twin.Game().Finished() {
		app.Pass(frame)
		p.twin.Tick()
	}
	app.Press(fyne.KeyF2)
	newPilot(app, smallWalled).playUntil(func(g *snake.Game) bool { return g.Played() > 5*time.Second })
	if list := endlessHeroes(app); len(list) == 0 || list[0].Time < 40*time.Second || app.Shows("Game Over") {
		t.Errorf("the list is %+v, and the screen has %q", list, app.Texts())
	}
}

func TestEndlessLeavesARunToBeResumed(t *testing.T) {
	dir := t.TempDir()
	app := apptest.StartIn(t, dir, Game())
	app.Tap("Classic")
	newPilot(app, snake.Config{}).playUntil(func(g *snake.Game) bool { return g.Played() > 40*time.Second })
	startSmallWalled(app)
	newPilot(app, smallWalled).playUntil(func(g *snake.Game) bool { return g.Played() > 40*time.Second })
	app.Quit()

	app = apptest.StartIn(t, dir, Game())
	app.Expect("TO 200 POINTS")
	app.Tap("Start Screen")
	app.Tap("Resume Endless")
	app.Expect("STREAK")
}
