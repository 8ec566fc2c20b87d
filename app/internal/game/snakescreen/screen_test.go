package snakescreen

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"recess/app/internal/apptest"
	"recess/app/internal/game/action"
	"recess/app/internal/kit/input"
	"recess/app/internal/screen"
	"recess/games/replay"
	"recess/games/snake"
	"recess/games/snake/bot"
	"recess/storage"
	"recess/widgets/arena"
	"recess/widgets/snakefield"
)

const frame = time.Second / arena.TicksPerSecond

var turnKeys = [...][4]fyne.KeyName{
	snake.RightHand: {fyne.KeyUp, fyne.KeyRight, fyne.KeyDown, fyne.KeyLeft},
	snake.LeftHand:  {fyne.KeyE, fyne.KeyF, fyne.KeyD, fyne.KeyS},
}

// pilot presses the keys that a bot chooses in a twin of the game on screen. If the
// screen's game were another, or ran at another pace, its snake would soon crash.
type pilot struct {
	app  *apptest.App
	twin *snakefield.Local
	bot  *bot.Bot
}

func newPilot(app *apptest.App, config snake.Config, rivals ...*bot.Bot) pilot {
	config.Seed, config.Rules = app.Seed, snake.LatestRules
	game, err := snake.New(config)
	if err != nil {
		app.T.Fatal(err)
	}
	return pilot{app, snakefield.NewLocal(replay.RecordSnake(game), rivals...), bot.New(0, bot.Hard, 0)}
}

func (p pilot) playUntil(done func(*snake.Game) bool) {
	for game := p.twin.Game(); !done(game); {
		p.app.Pass(frame)
		if _, stepped := p.twin.Tick(); !stepped {
			continue
		}
		for _, turn := range p.bot.Turns(game) {
			game.Steer(turn)
			p.app.Press(turnKeys[turn.Hand][turn.Direction])
		}
	}
}

func cleared(levels int) func(*snake.Game) bool {
	return func(g *snake.Game) bool { return g.LevelsCleared() == levels || g.Finished() }
}

// loseAllLives bites the snake's own body again and again.
func loseAllLives(app *apptest.App) {
	for i := 0; i < 400 && !app.Shows("Game Over") && !app.Shows("Your name"); i++ {
		app.Press(turnKeys[snake.RightHand][i%4])
		app.Pass(200 * time.Millisecond)
	}
}

func heroesOf(app *apptest.App, board string) []storage.Result {
	return app.Store.Heroes(storage.List{Game: "snake", Board: board, Order: storage.ByLevels})
}

func TestEnterPlaysTwoHandsThroughToTheEnding(t *testing.T) {
	app := apptest.Start(t, Game())
	app.Press(fyne.KeyReturn)
	app.Expect("SPLIT AT 200")
	p := newPilot(app, snake.Config{Mode: snake.TwoHands})
	p.playUntil(func(g *snake.Game) bool { return g.Standing(0).Split })
	app.Expect("EACH TO 70")
	p.playUntil(func(g *snake.Game) bool { return g.Level() == 2 })
	app.Expect("SPLIT AT 200")
	p.playUntil((*snake.Game).Finished)
	app.Pass(time.Second)
	app.Press(fyne.KeyEscape)
	app.Expect("All Levels Cleared!")
	game, list := p.twin.Game(), heroesOf(app, "2/two-hands/normal")
	if len(list) != 1 || list[0].Levels != snake.Levels || list[0].Points != int64(game.Standing(0).Score) || list[0].Time != game.Played() {
		t.Errorf("the list is %+v after %+v", list, game.Standing(0))
	}
}

func TestADialogInTheCountdownLeavesOneLoopAtNormalSpeed(t *testing.T) {
	app := apptest.Start(t, Game())
	app.Tap("Classic")
	p := newPilot(app, snake.Config{})
	p.playUntil(func(g *snake.Game) bool { return g.Countdown() == 2 })
	app.Press(fyne.KeyF4)
	app.Pass(time.Second)
	app.Press(fyne.KeyEscape)
	app.Tap("Resume")
	p.playUntil(cleared(1))
	app.Expect("Level 1 cleared")
}

func TestAContinuedGameIsNotRankedAgain(t *testing.T) {
	app := apptest.Start(t, Game())
	app.Tap("Speed")
	app.Tap("Classic")
	newPilot(app, snake.Config{Speed: snake.Relaxed}).playUntil(cleared(1))
	loseAllLives(app)
	app.Press(fyne.KeyEscape)
	app.Expect("Game Over", "Rank 1")
	app.Tap("Continue")
	if app.Shows("Game Over") {
		t.Fatal("the game did not go on")
	}
	loseAllLives(app)
	app.Expect("Game Over")
	if list := heroesOf(app, "2/classic/relaxed"); len(list) != 1 || list[0].Levels != 1 || app.Shows("Rank 1") {
		t.Errorf("the list is %+v, and the panel %q", list, app.Texts())
	}
}

func TestPracticeOffersTheLevelsReachedAlsoAfterARestart(t *testing.T) {
	dir := t.TempDir()
	app := apptest.StartIn(t, dir, Game())
	app.Tap("Practice…")
	app.Press(fyne.KeyDown, fyne.KeyDown, fyne.KeyLeft)
	app.Expect("1: Meadow")
	app.Tap("Start")
	app.Expect("EACH TO 70")
	newPilot(app, snake.Config{Mode: snake.TwoHands, Practice: true}).playUntil(cleared(2))
	loseAllLives(app)
	app.Expect("Game Over", "Continue")
	if list := heroesOf(app, "2/two-hands/normal"); len(list) > 0 {
		t.Errorf("practice was ranked: %+v", list)
	}

	app = apptest.StartIn(t, dir, Game())
	app.Choose("Practice…")
	app.Press(fyne.KeyDown, fyne.KeyDown, fyne.KeyLeft)
	app.Expect("3: Citadel")
	app.Press(fyne.KeyEscape)
	app.Expect("Press Enter to play")
}

func TestAMatchHasAScoreboardAfterEachRound(t *testing.T) {
	app := apptest.Start(t, Game())
	app.Tap("Match…")
	app.Press(fyne.KeyDown, fyne.KeyDown, fyne.KeyLeft, fyne.KeyLeft)
	app.Press(fyne.KeyDown, fyne.KeyDown, fyne.KeyDown, fyne.KeyDown, fyne.KeyDown, fyne.KeyDown, fyne.KeyLeft)
	app.Tap("Start")
	app.Expect("YOU", "BOT 2")
	p := newPilot(app, snake.Config{Mode: snake.TwoHands, Players: 2, Rounds: 2}, bot.New(1, bot.Easy, app.Seed))
	p.playUntil(func(g *snake.Game) bool { return g.Phase() == snake.PhaseRoundOver })
	app.Pass(2 * time.Second)
	app.Expect("You Win the Round", "The first to clear the level", "Round 1 of 2")

	app.Press(fyne.KeyReturn)
	for i := 0; i < 50 && !app.Shows("Round 2 of 2"); i++ {
		app.Pass(5 * time.Second) // with nobody steering
	}
	app.Expect("Round 2 of 2", "Match to Bot 2!", "Level on rounds")
	if app.Shows("Next Round") || app.Shows("Bot 3") {
		t.Errorf("the last scoreboard is %q", app.Texts())
	}
}

func TestTwoPeoplePlayClassicWithUpToTwoBots(t *testing.T) {
	app := apptest.Start(t, Game())
	app.Choose("Match…")
	app.Press(fyne.KeyDown, fyne.KeyRight, fyne.KeyRight, fyne.KeyRight)
	app.Expect("Two, Classic", "PLAYER 1", "PLAYER 2", "BOT 4")
	app.Press(fyne.KeyDown, fyne.KeyRight)
	if app.Shows("BOT 3") {
		t.Errorf("after two bots come none, but the screen has %q", app.Texts())
	}
}

func TestWhateverWasStoredMakesAGame(t *testing.T) {
	wild := matchSetup{Mode: 9, People: 7, Bots: 9, Strength: 9, Level: 99, Rounds: 99}
	for _, s := range []settings{{}, {Mode: 9, Speed: 9, Pack: 9, Endless: endlessSetup{Size: 9, Mode: 9}, PracticeLevel: 99, Match: wild}, {PracticeLevel: -1, Match: matchSetup{Bots: -1, Level: -1}}} {
		d := director{settings: s.mended(), tools: &action.Tools{Host: &screen.Host{Input: new(input.Layer)}}}
		for _, d.page = range []page{mainPage, matchPage, endlessPage} {
			if _, err := snake.New(d.usualSetup().config); err != nil || !slices.Contains(modes[:], d.settings.Mode) {
				t.Errorf("%+v gives %v", s, err)
			}
		}
	}
}
