package arena

import (
	"image"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"recess/widgets/clock"
	"recess/widgets/keys"
	"recess/widgets/look"
	"recess/widgets/picture"
)

// slowField is in a view, and takes a time for each frame that goes by its pixels.
type slowField struct {
	clock clock.Manual
	view  *View
	// sharpCost is the time for a frame at the screen's resolution, and least that for any frame.
	sharpCost, least time.Duration
	painted          image.Point
}

func (*slowField) Shape() image.Point                     { return image.Pt(1, 1) }
func (*slowField) Press(keys.Action)                      {}
func (*slowField) Release(keys.Action)                    {}
func (*slowField) Tick()                                  {}
func (f *slowField) Paint(frame *image.RGBA, _ look.Look) { f.painted = frame.Rect.Size() }

func newSlowField(t *testing.T, width float32, sharpCost time.Duration) *slowField {
	test.NewTempApp(t)
	f := &slowField{sharpCost: sharpCost, least: tickLength}
	f.view = NewView(f, Status{{Caption: "Score", Size: 3, Value: func() int { return 0 }}})
	f.view.Resize(SizeFor(f.Shape(), width))
	f.view.KeepPace(&f.clock)
	NewLoop(&f.clock, f.Tick, f.view.Draw).Start()
	return f
}

// paint does what OpenGL's painter does, and returns the width that it is given.
func paint(p *picture.Picture) int {
	return test.WidgetRenderer(p).Objects()[0].(*canvas.Raster).Generator(int(p.Size().Width), int(p.Size().Height)).Bounds().Dx()
}

// play returns the widths that frames had, each once in a row, and the share of the frames that were late.
func (f *slowField) play(length time.Duration) (widths []int, late float64) {
	frames, side := 0.0, time.Duration(f.view.picture.Size().Width)
	for end := f.clock.Now().Add(length); f.clock.Now().Before(end); frames++ {
		widths = append(widths, paint(f.view.picture))
		cost := max(f.sharpCost*time.Duration(f.painted.X*f.painted.Y)/side/side, f.least)
		if cost > lateFrame {
			late++
		}
		f.clock.Frame(cost)
	}
	return slices.Compact(widths), late / frames
}

func TestLateFramesAreComposedSmallerUntilTheyRecover(t *testing.T) {
	f := newSlowField(t, 1000, 60*time.Millisecond)
	counter := f.view.status.gauges[0].picture
	sharp := paint(counter)
	if widths, _ := f.play(7 * time.Second); !slices.Equal(widths, []int{1000, 700, 500}) {
		t.Fatalf("slow frames were %v wide", widths)
	}
	if paint(counter) != sharp {
		t.Error("the readouts lost their resolution too")
	}
	if _, late := f.play(2 * time.Minute); late > 0.05 {
		t.Errorf("tries at a sharper picture made %.0f%% of the frames late", 100*late)
	}
	f.sharpCost = 10 * time.Millisecond
	if widths, _ := f.play(4 * time.Minute); !slices.Equal(widths, []int{500, 700, 1000}) {
		t.Errorf("quick frames were %v wide", widths)
	}
}

func TestAHitchOrAPauseCostsNoResolution(t *testing.T) {
	f := newSlowField(t, 1000, 10*time.Millisecond)
	for _, stall := range []time.Duration{300 * time.Millisecond, time.Minute, 900 * time.Millisecond} {
		f.clock.Frame(stall)
		if widths, _ := f.play(3 * time.Second); !slices.Equal(widths, []int{1000}) {
			t.Errorf("after %v, frames were %v wide", stall, widths)
		}
	}
}

func TestResolutionIsKeptWhereLessWouldNotHelp(t *testing.T) {
	if widths, _ := newSlowField(t, 540, time.Second/20).play(10 * time.Second); !slices.Equal(widths, []int{540}) {
		t.Errorf("a small field was %v wide", widths)
	}
	f := newSlowField(t, 1000, 0)
	f.least = time.Second / 30
	if widths, _ := f.play(time.Minute); !slices.Equal(widths, []int{1000, 700, 500, 1000}) {
		t.Errorf("on a screen of 30 Hz, frames were %v wide", widths)
	}
}
