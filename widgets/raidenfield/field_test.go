package raidenfield

import (
	"bytes"
	"image"
	"testing"

	"recess/games/raiden"
	"recess/games/raiden/bot"
	"recess/widgets/look"
)

var monochrome = look.Look{Monochrome: true}

func newFrame(width int) *image.RGBA {
	return image.NewRGBA(image.Rect(0, 0, width, width*raiden.Height/raiden.Width))
}

// flown returns a field that the bot flies.
func flown(practice raiden.Practice) *Field {
	f, pilot := New(raiden.New(raiden.Config{Seed: 1, Difficulty: raiden.Normal, Practice: practice}), nil), new(bot.Pilot)
	f.SetSource(func(int) raiden.Input { return pilot.Input(f.game) })
	return f
}

func (f *Field) after(ticks int) *Field {
	for range ticks {
		f.Tick()
	}
	return f
}

func painted(f *Field, width int, l look.Look) *image.RGBA {
	frame := newFrame(width)
	f.Paint(frame, l)
	return frame
}

func checkCovered(t *testing.T, frame *image.RGBA, l look.Look) {
	t.Helper()
	coloured := false
	for i := 0; i < len(frame.Pix); i += 4 {
		if frame.Pix[i+3] != 0xff {
			t.Fatalf("pixel %d of %v is not covered", i/4, frame.Rect)
		}
		coloured = coloured || frame.Pix[i] != frame.Pix[i+1] || frame.Pix[i] != frame.Pix[i+2]
	}
	if coloured == l.Monochrome {
		t.Fatalf("%+v, but coloured = %v", l, coloured)
	}
}

func TestAWholeGameIsGreyInMonochrome(t *testing.T) {
	f, seen := flown(raiden.Practice{}), map[raiden.Phase]bool{}
	for ; f.game.Status().Mission <= raiden.Missions && !f.game.Status().Over; f.after(131) {
		seen[f.game.Status().Phase] = true
		checkCovered(t, painted(f, 60, monochrome), monochrome)
	}
	if !seen[raiden.BossFalling] || !seen[raiden.Ending] {
		t.Errorf("the bot saw only the phases %v", seen)
	}
}

func TestPaintCoversAnyFrameAndDependsOnNoEarlierOne(t *testing.T) {
	for mission := 1; mission <= raiden.Missions; mission++ {
		f := flown(raiden.Practice{Mission: mission})
		var scrolled *image.RGBA
		for range 20 {
			scrolled = painted(f.after(17), 151, look.Look{})
		}
		f.Paint(new(image.RGBA), look.Look{})
		for _, width := range []int{1, 7} {
			checkCovered(t, painted(f, width, monochrome), monochrome)
		}
		if !bytes.Equal(painted(f, 151, look.Look{}).Pix, scrolled.Pix) {
			t.Errorf("mission %d: a picture made afresh differs from the one that was scrolled to", mission)
		}
	}
}

func TestAResizeIsStretchedUntilTheFieldIsSharpened(t *testing.T) {
	f, resizes := flown(raiden.Practice{}).after(200), 0
	exact := painted(f, 150, look.Look{})
	painted(f, 90, look.Look{})
	f.OnResize(func() { resizes++ })
	for _, width := range []int{120, 150, 150} {
		draft := painted(f, width, look.Look{})
		if checkCovered(t, draft, look.Look{}); f.scene.size.X != 90 {
			t.Fatalf("a draft of width %d made new sprites", width)
		}
	}
	if f.Sharpen(); resizes != 2 || !bytes.Equal(painted(f, 150, look.Look{}).Pix, exact.Pix) {
		t.Errorf("%d resizes were reported, or the sharpened picture is not exact", resizes)
	}
}

func TestShakeAndFlashesCanBeSwitchedOff(t *testing.T) {
	f := New(raiden.New(raiden.Config{}), nil)
	f.Press(Solo.Bomb)
	f.after(2)
	pictures := map[string]bool{}
	for _, on := range [][2]bool{{true, true}, {true, false}, {false, true}, {false, false}} {
		f.SetShake(on[0])
		f.SetFlashes(on[1])
		pictures[string(painted(f, 240, look.Look{}).Pix)] = true
	}
	calm := painted(f, 240, look.Look{})
	f.SetShake(true)
	f.SetFlashes(true)
	if len(pictures) != 4 || !bytes.Equal(painted(f, 240, look.Look{ReducedMotion: true}).Pix, calm.Pix) {
		t.Errorf("the four choices give %d pictures, or reduced motion is not the calmest", len(pictures))
	}
}

func TestBulletsAreWhiteWithADarkEdgeOverEverything(t *testing.T) {
	const scale = 2
	for _, l := range []look.Look{{}, monochrome} {
		f, checked := flown(raiden.Practice{Mission: 1, BossOnly: true}).after(300), 0
		for range 12 {
			var last raiden.Bullet // no other bullet lies over it
			for bullet := range f.after(9).game.Bullets() {
				last = bullet
			}
			if last.Kind != raiden.Pellet || last.Pos.Y == 0 {
				continue
			}
			f.effects.explode(spotOf(last.Pos), spot{30, 30}, spot{})
			frame := painted(f, scale*raiden.Width, l)
			at := f.scene.point(spotOf(last.Pos))
			if core, edge := frame.RGBAAt(at.X, at.Y), frame.RGBAAt(at.X+6*scale, at.Y); core.G < 250 || edge.G > 30 {
				t.Errorf("%+v: core %v, edge %v", l, core, edge)
			}
			checked++
		}
		if checked == 0 {
			t.Error("no bullet was in view")
		}
	}
}

func TestTheLastExplosionPlaysAndAContinueGoesOn(t *testing.T) {
	events := map[raiden.EventKind]int{}
	f := New(raiden.New(raiden.Config{Difficulty: raiden.Hard}), func(event raiden.Event) { events[event.Kind]++ })
	for events[raiden.GameOver] == 0 {
		f.Tick()
	}
	burning := len(f.effects.blasts.Live())
	if left := len(f.after(raiden.StepsPerSecond).effects.blasts.Live()); burning == 0 || left > 0 {
		t.Errorf("%d particles at the end and %d a second later", burning, left)
	}
	if f.Continue(); f.after(1).game.Status().Over || events[raiden.Continued] != 1 || f.PlayerInput(0) != (raiden.Input{}) {
		t.Errorf("after a continue: %+v", f.game.Status())
	}
}

func TestRecordedInputsGiveTheSameGameAgain(t *testing.T) {
	config := raiden.Config{Seed: 5, Fighters: 2}
	played, replayed := New(raiden.New(config), nil), New(raiden.New(config), nil)
	var inputs []raiden.Input
	played.SetSource(func(player int) raiden.Input {
		inputs = append(inputs, played.PlayerInput(player))
		return inputs[len(inputs)-1]
	})
	replayed.SetSource(func(int) (input raiden.Input) {
		input, inputs = inputs[0], inputs[1:]
		return input
	})
	played.Press(Duo[1].Fire)
	played.after(30).Press(Duo[0].Left)
	if played.after(600).game.Checksum() != replayed.after(630).game.Checksum() || played.game.Fighter(1).Score == 0 {
		t.Errorf("played %+v, replayed %+v", played.game.Status(), replayed.game.Status())
	}
}

func TestPosterCoversAnyFrame(t *testing.T) {
	Poster(new(image.RGBA), look.Look{})
	for _, size := range []image.Point{{3, 2}, {320, 240}, {320, 180}, {600, 100}, {100, 300}} {
		for _, l := range []look.Look{{}, monochrome} {
			frame := image.NewRGBA(image.Rectangle{Max: size})
			Poster(frame, l)
			checkCovered(t, frame, l)
		}
	}
}
