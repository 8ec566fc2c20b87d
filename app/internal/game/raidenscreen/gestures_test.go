package raidenscreen

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"recess/app/internal/apptest"
	"recess/app/internal/platform/handset"
)

func TestTheFirstFlightTeachesItsGesturesAndHitsVibrate(t *testing.T) {
	a := apptest.StartPhone(t, t.TempDir(), fyne.NewSize(360, 640), Game())
	a.Touch("Play")
	a.Expect("Drag anywhere to fly")
	a.Finger(0).Down(fyne.NewPos(200, 600)).MoveTo(fyne.NewPos(200, 400)).Up()
	a.Pass(time.Second / 10)
	a.Expect("Tap here for a bomb")
	a.Finger(0).Down(fyne.NewPos(50, 590)).Up()
	a.Pass(time.Second / 10)
	if at := a.Where("Hold a second finger to charge"); at.Y < 560 {
		t.Errorf("the words are at %v, in the fighter's way", at)
	}
	for _, fault := range a.Faults() {
		t.Error(fault)
	}
	for seconds := 0; !slices.Contains(a.Handset.Pulses, handset.Crash); seconds++ {
		if a.Pass(time.Second); seconds > 200 {
			t.Fatal("a fighter that stands still is never lost")
		}
	}
	if a.Pass(8 * time.Second); a.Shows("Tap here for a bomb") || a.Handset.Pulses[0] != handset.Hit {
		t.Errorf("the screen shows %q, after the pulses %v", a.Texts(), a.Handset.Pulses)
	}
}

func TestALessonKeepsOffAPracticesButton(t *testing.T) {
	a := apptest.StartPhone(t, t.TempDir(), fyne.NewSize(360, 640), Game())
	a.Touch("Practice…", "Start")
	a.Expect("Drag anywhere to fly", "Rewind")
	for _, size := range []fyne.Size{{Width: 360, Height: 640}, {Width: 640, Height: 360}} {
		a.SetScreen(size)
		a.Pass(time.Second / 10)
		for _, fault := range a.Faults() {
			t.Errorf("at %v: %s", size, fault)
		}
	}
}
