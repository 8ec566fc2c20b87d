package snakescreen

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"recess/app/internal/apptest"
	"recess/app/internal/game/action"
	"recess/games/snake"
)

func startMatch(t *testing.T, m matchSetup) (*apptest.App, func() *snake.Game) {
	t.Helper()
	d, watched := &watchedDirector{}, kind()
	watched.Direct = func(tools *action.Tools) action.Director {
		stored.Set(tools.Host.Settings, settings{Match: m})
		d.director = newDirector(tools)
		return d
	}
	a := apptest.Start(t, action.Register(watched))
	a.Choose("Match…")
	a.Tap("Start")
	return a, func() *snake.Game { return d.game }
}

func goOut(a *apptest.App) {
	for i := 0; i < 400 && !a.Shows("Skip to the Result"); i++ {
		a.Press(turnKeys[snake.RightHand][i%4])
		a.Pass(200 * time.Millisecond)
	}
}

func TestOneWhoIsOutSkipsToTheNextLevelAndTheReplayHasTheNames(t *testing.T) {
	a, game := startMatch(t, matchSetup{People: 1, Bots: 2, Level: snake.Levels, Rounds: 2, Tour: true})
	a.Expect("ROUND", "YOU", "BOT 3")
	goOut(a)
	a.Press(fyne.KeySpace)
	a.Pass(2 * time.Second)
	a.Expect("Round 1 of 2", "Next is level 1: Meadow")
	a.Tap("Next Round")
	if a.Shows("Skip") || game().Level() != 1 {
		t.Errorf("the second round is on level %d, under %q", game().Level(), a.Texts())
	}
	goOut(a)
	a.Tap("Skip to the Result")
	a.Pass(5 * time.Second)
	a.Expect("Round 2 of 2", "Match to Bot")
	a.Tap("Watch Replay")
	a.Pass(time.Second)
	a.Expect("PLAYER 1", "BOT 2", "BOT 3")
}
