package raidenscreen

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"recess/app/internal/kit/ui"
	"recess/app/internal/platform/gamepad"
	"recess/games/raiden"
	"recess/widgets/arena"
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

func TestAutofireShootsUnlessFireIsHeld(t *testing.T) {
	c := start(t)
	c.Press(fyne.KeyReturn)
	fires := func() bool { return c.flight.PlayerInput(0).Buttons&raiden.Fire != 0 }
	if fires() {
		t.Fatal("the guns fire by themselves without the setting")
	}
	c.Choose("Autofire")
	if c.Pass(4 * time.Second); !fires() {
		t.Error("the guns are silent")
	}
	if c.Hold(fyne.KeySpace); fires() {
		t.Error("the guns fire while the key is held")
	}
	c.Press(fyne.KeyP)
	c.Expect("Hold your fire")
}

func TestResumingCountsDownAndTakesWhatIsHeldByThen(t *testing.T) {
	c := start(t)
	c.Press(fyne.KeyReturn)
	c.Pass(3 * time.Second)
	steps := c.flight.game.Status().Steps
	c.Press(fyne.KeyP, fyne.KeyP)
	c.Pass(time.Second / 2)
	c.Expect("2")
	c.LoseFocus()
	c.Pass(3 * time.Second)
	c.Expect("Paused")

	c.Press(fyne.KeyP)
	c.Hold(fyne.KeyLeft)
	for _, number := range []string{"3", "2", "1"} {
		if !slices.Contains(c.Texts(), number) || c.flight.game.Status().Steps != steps {
			t.Fatalf("at %s the game is %d steps on, under %q", number, c.flight.game.Status().Steps-steps, c.Texts())
		}
		c.Pass(450 * time.Millisecond)
	}
	if c.flown(0).X >= 0 || slices.Contains(c.Texts(), "1") {
		t.Errorf("after the countdown the fighter flies %v, under %q", c.flown(0), c.Texts())
	}
}

func TestTheFiguresFlankAWideFieldAndTheStartCardKeepsOffTheFighter(t *testing.T) {
	c := start(t)
	areaOf := func(wanted func(fyne.CanvasObject) bool) (area ui.Area) {
		ui.Walk(c.Window.Content(), func(object fyne.CanvasObject, spot ui.Spot) {
			if !wanted(object) {
				return
			}
			area = ui.AreaAt(spot.At, object.Size())
			if view, ok := object.(*arena.View); ok {
				area = ui.AreaAt(view.FieldArea()).Moved(spot.At.X, spot.At.Y)
			}
		})
		return area
	}
	field := func() ui.Area {
		return areaOf(func(o fyne.CanvasObject) bool { _, is := o.(*arena.View); return is })
	}
	card := func() ui.Area {
		return areaOf(func(o fyne.CanvasObject) bool { _, is := o.(*container.Scroll); return is })
	}
	upright := field()
	if hidden := card().Shared(upright); card().Empty() || hidden.Bottom() > upright.Y+upright.Height*0.56 {
		t.Errorf("the card hides %v of the field %v", hidden, upright)
	}
	c.Window.Resize(fyne.NewSize(1300, c.Window.Canvas().Size().Height))
	if wide := field(); wide.Height <= upright.Height || !card().Shared(wide).Empty() {
		t.Errorf("in a wide window the field is %v, and the card %v", wide, card())
	}
	if counters := ui.CountersIn(c.Window.Content()); counters.Empty() || counters.Right() > field().X {
		t.Errorf("the figures are at %v, and the field at %v", counters, field())
	}
}
