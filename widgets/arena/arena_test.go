package arena

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/software"
	"fyne.io/fyne/v2/test"

	"recess/widgets/clock"
	"recess/widgets/keys"
	"recess/widgets/look"
)

func TestSixtyTicksASecondAtAnyFrameRate(t *testing.T) {
	for _, rate := range []int{20, 30, 59, 60, 75, 144, 240} {
		var c clock.Manual
		ticks := 0
		NewLoop(&c, func() { ticks++ }, func() {}).Start()
		for range 10 * rate {
			c.Frame(time.Second / time.Duration(rate))
		}
		if ticks < 599 || ticks > 601 {
			t.Errorf("%d ticks in 10 s at %d frames a second", ticks, rate)
		}
	}
}

func TestUnevenFramesAtTheTickRateGetOneTickEach(t *testing.T) {
	var c clock.Manual
	ticks := 0
	NewLoop(&c, func() { ticks++ }, func() {}).Start()
	random, late := rand.New(rand.NewPCG(1, 1)), time.Duration(0)
	for frame := 1; frame <= 1000; frame++ {
		next := time.Duration(random.Int64N(int64(12 * time.Millisecond)))
		c.Frame(tickLength + next - late)
		if late = next; ticks != frame {
			t.Fatalf("%d ticks after %d frames", ticks, frame)
		}
	}
}

func TestLoopNeitherRacesAfterAStallNorRunsTwice(t *testing.T) {
	var c clock.Manual
	ticks := 0
	loop := NewLoop(&c, func() { ticks++ }, func() {})
	loop.Start()
	loop.Start()
	c.Frame(time.Minute)
	c.Frame(tickLength)
	if ticks != maxCatchUp+1 {
		t.Errorf("%d ticks after a stall and a frame", ticks)
	}
	loop.Stop()
	if c.Waiting() != 0 {
		t.Error("a stopped loop still asks for frames")
	}
	c.Frame(time.Minute)
	loop.Start()
	c.Frame(tickLength)
	if ticks != maxCatchUp+2 {
		t.Errorf("%d ticks after a pause and one more frame", ticks)
	}
}

type recorder struct {
	calls   []string
	painted image.Point
}

func (*recorder) Shape() image.Point         { return image.Pt(3, 4) }
func (*recorder) Tick()                      {}
func (r *recorder) Press(action keys.Action) { r.calls = append(r.calls, "+"+string(action)) }

func (r *recorder) Release(action keys.Action)           { r.calls = append(r.calls, "-"+string(action)) }
func (r *recorder) Paint(frame *image.RGBA, _ look.Look) { r.painted = frame.Rect.Size() }

func TestActionLastsUntilItsLastKeyIsUp(t *testing.T) {
	var field recorder
	controls := NewControls(&field, keys.Table{keys.Bind("fire", fyne.KeySpace, fyne.KeyZ), keys.Bind("left", fyne.KeyLeft)})
	space, z, left := keys.Key{Name: fyne.KeySpace}, keys.Key{Name: fyne.KeyZ}, keys.Key{Name: fyne.KeyLeft}
	controls.Down(space)
	controls.Down(z)
	controls.Down(keys.Key{Name: fyne.KeyQ})
	controls.Up(space)
	controls.Down(left)
	controls.ReleaseAll()
	controls.Up(left)
	if want := []string{"+fire", "+fire", "+left", "-fire", "-left"}; !slices.Equal(field.calls, want) || controls.Holding() {
		t.Errorf("the field got %v, want %v", field.calls, want)
	}
}

func TestFieldKeepsItsShapeAndHasTheScreensPixels(t *testing.T) {
	test.NewTempApp(t)
	for _, c := range []struct {
		window fyne.Size
		scale  float32
		frame  image.Point
	}{
		{fyne.NewSize(300, 400+statusHeight), 1, image.Pt(300, 400)},
		{fyne.NewSize(900, 400+statusHeight), 1, image.Pt(300, 400)},
		{fyne.NewSize(300, 900), 2, image.Pt(600, 800)},
	} {
		var field recorder
		canvas := software.NewCanvas()
		canvas.SetPadded(false)
		canvas.SetScale(c.scale)
		canvas.SetContent(NewView(&field, Status{{Caption: "score", Size: 3, Value: func() int { return 7 }}}))
		canvas.Resize(c.window)
		canvas.Capture()
		if field.painted != c.frame {
			t.Errorf("a frame of %v in a window of %v at scale %v, want %v", field.painted, c.window, c.scale, c.frame)
		}
	}
}
