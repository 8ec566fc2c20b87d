package app

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"

	"recess/app/internal/apptest"
	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/ui"
	"recess/app/internal/platform/gamepad"
	"recess/app/internal/screen"
	"recess/widgets/keys"
)

func TestEveryMenuFitsTheSmallestWindow(t *testing.T) {
	a := apptest.Start(t, games()...)
	for _, page := range []fyne.KeyName{fyne.KeyF5, fyne.KeyF6, fyne.KeyF7, fyne.KeyF8} {
		a.Press(page, fyne.KeyF10)
		a.Window.Resize(a.Window.Content().MinSize())
		for _, menu := range a.Window.MainMenu().Items {
			for _, fault := range a.Overflows() {
				t.Errorf("%s, with the %s menu open: %s", a.Window.Title(), menu.Label, fault)
			}
			a.Press(fyne.KeyRight)
		}
		a.Press(fyne.KeyEscape)
	}
}

func TestAPadsPromptsFitBesideALowBoard(t *testing.T) {
	a := apptest.Start(t, games()...)
	a.Press(fyne.KeyF6)
	a.Window.Resize(fyne.NewSize(430, 290))
	a.Plug(gamepad.Xbox).Press(keys.RightStickClick)
	a.Expect("Flag", "Hint")
	for _, fault := range a.Overflows() {
		t.Error(fault)
	}
}

func TestADialogGrowsToItsWordsAndScrollsWhereTheWindowEnds(t *testing.T) {
	var dialogs *modal.Stack
	game := games()[0]
	open := game.Open
	game.Open = func(host *screen.Host) screen.Screen {
		dialogs = host.Dialogs
		return open(host)
	}
	a := apptest.Start(t, game)
	a.Window.Resize(fyne.NewSize(640, 296))
	line := func(words int) fyne.CanvasObject { return ui.NewText(strings.Repeat("word ", words), ui.Style{}) }

	dialogs.Show(modal.Dialog{Title: "Wider than it asks", Body: line(14), Width: 200})
	if faults := a.Overflows(); len(faults) > 0 {
		t.Error(faults)
	}
	dialogs.Dismiss()
	dialogs.Dismiss() // as a key may that comes up late

	dialogs.Show(modal.Dialog{Title: "Larger than the window", Head: ui.Column(0, line(40), ui.Strut(400)), Body: line(1), Width: 200})
	test.Scroll(a.Canvas(), fyne.NewPos(320, 150), -5000, -5000)
	for _, object := range test.LaidOutObjects(a.Canvas().Overlays().Top()) {
		if _, ok := object.(*container.Scroll); ok && object.Size().Height < 30 {
			t.Errorf("a scroller is squeezed to %v", object.Size())
		}
		if _, ok := object.(*modal.Button); ok {
			test.TapCanvas(a.Canvas(), fyne.CurrentApp().Driver().AbsolutePositionForObject(object).AddXY(4, 4))
		}
	}
	if dialogs.Open() {
		t.Error("its Close button cannot be scrolled to")
	}
}

func TestMinesweepersPagesFitTheSmallestWindow(t *testing.T) {
	a := apptest.Start(t, games()...)
	fits := func(words string) {
		t.Helper()
		a.Window.Resize(a.Window.Content().MinSize())
		a.Expect(words)
		for _, fault := range a.Overflows() {
			t.Errorf("%s: %s", a.Window.Title(), fault)
		}
	}
	a.Press(fyne.KeyF6)
	fyne.CurrentApp().Clipboard().SetContent("*.*..\n.....\n....S")
	a.Choose("Paste Board Code")
	a.Press(fyne.KeyHome, fyne.KeyPageUp, fyne.KeyRight, fyne.KeySpace, fyne.KeyP)
	a.Expect("Move the cursor")
	fits("Resume")
	mustNotShow(t, a, "Move the cursor")
	a.Press(fyne.KeyP, fyne.KeyLeft, fyne.KeySpace)
	a.Pass(time.Second)
	fits("Retry")
	a.Choose("Review This Game")
	a.Pass(time.Second)
	fits("Play On from Here")
	a.Press(fyne.KeyEscape)
	a.Choose("Analyse a Position…")
	a.Pass(time.Second)
	fits("Paste")
}
