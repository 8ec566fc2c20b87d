package snakescreen

import (
	"testing"

	"fyne.io/fyne/v2"

	"recess/app/internal/apptest"
	"recess/app/internal/game/action"
	"recess/app/internal/platform/gamepad"
	"recess/app/internal/screen"
	"recess/games/replay"
	"recess/games/snake"
	"recess/widgets/keys"
)

// watchedDirector notes the game that was last started.
type watchedDirector struct {
	*director
	game *snake.Game
}

func (d *watchedDirector) Answer(request screen.Request) action.Answer {
	answer := d.director.Answer(request)
	if run, ok := answer.(action.Run); ok {
		d.game = run.Recorder.(*replay.SnakeRecorder).Game()
	}
	return answer
}

func startWatched(t *testing.T) (a *apptest.App, game func() *snake.Game) {
	t.Helper()
	d, watched := &watchedDirector{}, kind()
	watched.Direct = func(tools *action.Tools) action.Director {
		d.director = newDirector(tools)
		return d
	}
	return apptest.Start(t, action.Register(watched)), func() *snake.Game { return d.game }
}

func TestEachStickHasItsHalf(t *testing.T) {
	a, game := startWatched(t)
	pad := a.Plug(gamepad.Xbox)
	pad.Press(keys.DpadDown, keys.DpadDown, keys.DpadDown, keys.DpadDown, keys.South)
	a.Expect("Practice")
	pad.Press(keys.South)
	pad.LeftStick.Y, pad.RightStick.Y = -1, 1
	a.Pass(frame)
	for s := range game().Snakes() {
		if want := [...]snake.Direction{snake.LeftHand: snake.North, snake.RightHand: snake.South}[s.Hand()]; s.NextHeading() != want {
			t.Errorf("hand %d heads %d, want %d", s.Hand(), s.NextHeading(), want)
		}
	}
	if !game().Standing(0).Split {
		t.Error("the snake is whole")
	}
}

func TestPadsAndTheKeyboardSeatFourPlayers(t *testing.T) {
	for _, c := range []struct {
		pads   int
		lineUp string
		// keys steer the players who have no pad north.
		keys []fyne.KeyName
	}{
		{4, "Four, Two Hands", nil},
		{3, "Four, Two Hands", []fyne.KeyName{fyne.KeyE}},
		{2, "Four, Classic", []fyne.KeyName{fyne.KeyE, fyne.KeyUp}},
		{2, "Four, Two Hands", []fyne.KeyName{fyne.KeyI, fyne.Key8}},
		{1, "Four, Classic", []fyne.KeyName{fyne.KeyE, fyne.KeyI, fyne.KeyUp}},
		{0, "Four, Classic", []fyne.KeyName{fyne.KeyE, fyne.KeyI, fyne.KeyUp, fyne.Key8}},
	} {
		a, game := startWatched(t)
		a.Choose("Match…")
		var steers []func()
		for range c.pads {
			pad := a.Plug(gamepad.Xbox)
			steers = append(steers, func() { pad.Press(keys.DpadUp) })
		}
		for _, key := range c.keys {
			steers = append(steers, func() { a.Press(key) })
		}
		a.Press(fyne.KeyDown)
		for range 8 {
			if !a.Shows(c.lineUp) {
				a.Press(fyne.KeyRight)
			}
		}
		if a.Expect(c.lineUp); c.pads >= 2 {
			a.Expect("Player 2 Gamepad 2")
		}
		a.Press(fyne.KeyUp, fyne.KeyReturn)
		for seat, steer := range steers {
			steer()
			for s := range game().Snakes() {
				if (s.NextHeading() == snake.North) != (s.Player() <= seat) {
					t.Errorf("%d pads: after seat %d has steered, player %d heads %d", c.pads, seat, s.Player(), s.NextHeading())
				}
			}
		}
	}
}

func TestALineUpShrinksToThePadsThatAreLeft(t *testing.T) {
	a, _ := startWatched(t)
	a.Choose("Match…")
	pad := a.Plug(gamepad.Xbox)
	a.Press(fyne.KeyDown, fyne.KeyLeft, fyne.KeyLeft, fyne.KeyLeft)
	a.Expect("Three, Two Hands")
	pad.Unplug()
	a.Expect("Three, Classic")
}
