package raidenscreen

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"recess/app/internal/platform/gamepad"
	"recess/games/raiden"
	"recess/widgets/keys"
)

// flown returns how far a fighter gets in a tenth of a second.
func (c *cockpit) flown(player int) raiden.Point {
	from := c.flight.game.Fighter(player).Pos
	c.Pass(time.Second / 10)
	to := c.flight.game.Fighter(player).Pos
	return raiden.Point{X: to.X - from.X, Y: to.Y - from.Y}
}

func TestAStickFliesAsFarAsItLeansAndTheDpadAsAKey(t *testing.T) {
	c := start(t)
	pad := c.Plug(gamepad.Xbox)
	pad.Press(keys.South)
	c.Pass(2 * time.Second)
	c.Hold(fyne.KeyLeft)
	byKey := -c.flown(0).X
	c.LetGo(fyne.KeyLeft)

	for lean, want := range map[float64]int32{0.2: 0, 0.57: byKey / 2, -0.57: -byKey / 2, 1: byKey} {
		if pad.LeftStick.X = lean; c.flown(0) != (raiden.Point{X: want}) {
			t.Errorf("a lean of %v flies %v, want %d", lean, c.flown(0), want)
		}
	}
	pad.LeftStick.X = 0
	if pad.Hold(keys.DpadLeft); byKey == 0 || c.flown(0).X != -byKey {
		t.Errorf("the D-pad flies %v, and a key %d", c.flown(0), byKey)
	}
}

func TestEachPadHasItsFighterAndKeepsItWhenTheOtherGoes(t *testing.T) {
	c := start(t)
	playersSetting.Set(c.tools.Host.Settings, 2)
	first, second := c.Plug(gamepad.Xbox), c.Plug(gamepad.PlayStation)
	game := c.play(raiden.Practice{}).game
	c.Pass(2 * time.Second)
	bombs := game.Fighter(0).Bombs
	first.LeftStick.X = -1
	if second.Press(keys.East); c.flown(0).X >= 0 || c.flown(1).X != 0 || game.Fighter(0).Bombs != bombs || game.Fighter(1).Bombs != bombs-1 {
		t.Fatalf("the fighters are %+v and %+v", game.Fighter(0), game.Fighter(1))
	}

	first.Unplug()
	c.Pass(time.Second)
	second.Press(keys.East) // which resumes, and must drop no bomb
	c.Pass(3 * time.Second)
	if second.LeftStick.Y = -1; c.flown(0) != (raiden.Point{}) || c.flown(1).Y >= 0 || game.Fighter(1).Bombs != bombs-1 {
		t.Errorf("with the first pad gone they are %+v and %+v", game.Fighter(0), game.Fighter(1))
	}
}

// loseWhile taps on to the end of a game, and for two seconds more.
func (c *cockpit) loseWhile(tap func()) {
	c.Choose("Hard")
	c.Press(fyne.KeyReturn)
	c.flight.handToBot(func(s raiden.Status) bool { return s.Score > 0 })
	c.flight.SetSource(func(int) raiden.Input { return raiden.Input{} })
	for !c.flight.game.Status().Over {
		c.flight.Field.Tick()
	}
	for range 5 * 8 {
		tap()
		c.Pass(time.Second / 8)
	}
}

func TestPlayKeysNeverReachTheNameNorDismissTheResult(t *testing.T) {
	c := start(t)
	c.loseWhile(func() {
		c.Hold(fyne.KeyZ)
		if entry := c.Window.Canvas().Focused(); entry != nil {
			entry.TypedRune('z')
		}
		c.LetGo(fyne.KeyZ)
	})
	c.Expect("Your name")
	if c.Shows("z") {
		t.Fatalf("the dialog shows %q", c.Texts())
	}
	c.Pass(time.Second)
	c.Hold(fyne.KeyZ)
	c.Window.Canvas().Focused().TypedRune('Z')
	c.LetGo(fyne.KeyZ)
	c.Type("oe")
	c.Expect("Zoe")
}

func TestAPadsFireNeverAnswersTheDialog(t *testing.T) {
	c := start(t)
	pad := c.Plug(gamepad.Xbox)
	c.loseWhile(func() { pad.Press(keys.South, keys.East) })
	c.Expect("Your name")
	c.Pass(time.Second)
	pad.Press(keys.East)
	c.Expect("Game Over")
}
