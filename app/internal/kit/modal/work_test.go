package modal_test

import (
	"context"
	"sync/atomic"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"recess/app/internal/apptest"
	"recess/app/internal/game/minesscreen"
	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/internal/progress"
)

func startWithDialogs(t *testing.T) (a apptest.Threaded, dialogs *modal.Stack) {
	game := minesscreen.Game()
	open := game.Open
	game.Open = func(host *screen.Host) screen.Screen {
		dialogs = host.Dialogs
		return open(host)
	}
	a = apptest.StartThreaded(t, t.TempDir(), game)
	return a, dialogs
}

// endless is work that gets a quarter of the way, and then goes on until it is cancelled.
type endless struct {
	clearedUp atomic.Bool
	cancelled bool
}

func (e *endless) start(a apptest.Threaded, dialogs *modal.Stack) {
	dialogs.Work(modal.Work{
		Title: "Counting", Says: "One moment", Writes: true, Done: func(cancelled bool) { e.cancelled = cancelled },
		Run: func(ctx context.Context) {
			_ = progress.Report(ctx, 1, 4)
			<-ctx.Done()
			e.clearedUp.Store(true)
		},
	})
	a.AwaitText("One moment")
}

func TestLongWorkShowsItsProgressAndStopsAtCancel(t *testing.T) {
	a, dialogs := startWithDialogs(t)
	var work endless
	work.start(a, dialogs)
	a.Await("the bar is at a quarter", func() (quarter bool) {
		ui.Walk(a.Canvas().Overlays().Top(), func(object fyne.CanvasObject, _ ui.Spot) {
			if bar, ok := object.(*widget.ProgressBar); ok {
				quarter = bar.Value == bar.Max/4
			}
		})
		return quarter
	})
	a.Tap("Cancel")
	a.Await("the work has ended", func() bool { return work.cancelled })
	if a.Pass(time.Second); dialogs.Open() {
		t.Errorf("a dialog shows %q", a.Texts())
	}
}

func TestQuickWorkShowsNoDialog(t *testing.T) {
	game := minesscreen.Game()
	a := apptest.Start(t, game)
	dialogs, done := modal.NewStack(a.Canvas(), &a.Clock), false
	dialogs.OnOpen = func() { t.Error("a dialog opened") }
	dialogs.Work(modal.Work{Run: func(context.Context) {}, Done: func(cancelled bool) { done = !cancelled }})
	if a.Pass(time.Second); !done {
		t.Error("the work was not done")
	}
}

func TestExitAsksDuringWorkAndWaitsForItToClearUp(t *testing.T) {
	a, dialogs := startWithDialogs(t)
	closed := false
	a.Window.SetOnClosed(func() { closed = true })
	var work endless
	work.start(a, dialogs)
	a.Choose("Exit")
	a.Choose("Exit")
	a.Expect("“Counting” has not finished")
	a.Press(fyne.KeyReturn) // on Cancel
	if a.Expect("One moment"); closed || work.clearedUp.Load() {
		t.Fatal("the window closed, or the work stopped")
	}
	a.Choose("Exit")
	a.Tap("Stop and Exit")
	if a.Quit(); !closed || !work.clearedUp.Load() {
		t.Error("the window stayed, or the app ended before its work")
	}
}
