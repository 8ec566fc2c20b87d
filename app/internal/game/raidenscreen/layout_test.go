package raidenscreen

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"recess/app/internal/apptest"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/raiden"
)

func TestNoCardCoversAFigureInAWideWindow(t *testing.T) {
	c := start(t)
	check := func(scene string) {
		t.Helper()
		for _, size := range []fyne.Size{{Width: 640, Height: 360}, {Width: 900, Height: 500}, {Width: 1280, Height: 600}, {Width: 1000, Height: 720}, {Width: 1280, Height: 680}} {
			c.Window.Resize(size)
			for _, fault := range c.Faults() {
				t.Errorf("%s, at %v: %s", scene, size, fault)
			}
		}
	}
	check("the start")
	c.Tap("Practice…")
	check("the choice of a practice")
	c.Tap("Start")
	c.Press(fyne.KeyP)
	check("the pause")
	c.Press(fyne.KeyF1)
	check("the help")
}

func TestADialogStandsAloneOnlyWhileItLacksRoom(t *testing.T) {
	c := start(t)
	c.play(raiden.Practice{})
	c.Pass(12 * time.Second)
	c.Press(fyne.KeyF2)
	c.Expect("Give up this game?")
	ground := c.Canvas().Overlays().Top()
	hidesThePage := func() (hides bool) {
		ui.Walk(ground, func(object fyne.CanvasObject, _ ui.Spot) {
			_, isBox := object.(*ui.Box)
			hides = hides || isBox && object.Visible() && object.Size() == c.Canvas().Size()
		})
		return hides
	}
	c.Window.Resize(fyne.NewSize(1280, 600))
	upright := fyne.NewSize(540, 800)
	// The real driver lays a dialog out before the page under it, and so beside the figures as they were.
	if ground.Resize(upright); !hidesThePage() {
		t.Fatal("the dialog found room")
	}
	if c.Window.Resize(upright); hidesThePage() {
		t.Error("the game stays out of sight")
	}
}

func TestTheWaysOnFromAResultAreInSightOnASmallPhone(t *testing.T) {
	small := fyne.NewSize(640, 360)
	a := apptest.StartPhone(t, t.TempDir(), small, Game())
	a.Touch("Play")
	for !a.Shows("Your name") {
		a.Pass(time.Second)
	}
	a.Back()
	a.Expect("1: Harvest Country")
	for _, way := range []string{"Play Again", "Continue"} {
		if at := a.Where(way); at.Y > small.Height-ui.FingerSize/2 {
			t.Errorf("%s is at %v", way, at)
		}
	}
}

func TestTheSmallestWindowShowsAWholeTallyAndAWayOn(t *testing.T) {
	c, smallest := start(t), fyne.NewSize(430, 290)
	c.Window.Resize(smallest)
	f := c.play(raiden.Practice{})
	f.handToBot(func(s raiden.Status) bool { return s.Phase == raiden.Tallying })
	c.Pass(time.Second / 10)
	if title, readout := c.Where("Mission 1 cleared"), c.Where("CHAIN"); title.Y < readout.Y+50 || c.Where("Bonus").Y > smallest.Height-20 {
		t.Errorf("the tally runs from %v to %v, under a readout at %v", title, c.Where("Bonus"), readout)
	}
	f.SetSource(func(int) raiden.Input { return raiden.Input{} })
	c.passUntil("Your name")
	c.Press(fyne.KeyEscape)
	if at := c.Where("Play Again"); at.Y > smallest.Height-20 {
		t.Errorf("Play Again is at %v", at)
	}
}

func TestATallyWithNoRoomShowsItsSumAlone(t *testing.T) {
	c := start(t)
	c.Drop("../../../../games/replay/testdata/raiden-format1-rules2-pair.recess")
	c.passUntil("Take Over")
	c.Press(fyne.KeyEnd)
	c.passUntil("Bombs kept")
	c.Window.Resize(fyne.NewSize(430, 290))
	if title, readout := c.Where("Mission 8 cleared"), c.Where("CHAIN"); title.Y < readout.Y+50 || c.Shows("Bombs kept") || !c.Shows("43768") {
		t.Errorf("the tally begins at %v, under a readout at %v: %q", title, readout, c.Texts())
	}
}

func TestAReplaysNoticeStandsOverTheFieldOfAWideWindow(t *testing.T) {
	c := start(t)
	f := c.play(raiden.Practice{})
	c.Pass(time.Second)
	c.tools.Host.Tell(screen.Watch{Replay: f.Replay("Ann", c.Clock.Now())})
	c.Pass(time.Second / 2)
	c.Expect("Take Over")
	c.Window.Resize(fyne.NewSize(960, 540))
	c.Pass(time.Second / 10)
	if at := c.Where("Harvest Country"); at.X < 470 || at.X > 490 {
		t.Errorf("the mission's name is at %v", at)
	}
}
