package modal

import (
	"context"
	"slices"
	"sync/atomic"
	"time"

	"fyne.io/fyne/v2/widget"

	"recess/app/internal/kit/ui"
	"recess/internal/progress"
	"recess/widgets/clock"
)

// progressInterval is also how long work may take before it shows at all.
const progressInterval = 150 * time.Millisecond

// Work is something that may take long.
type Work struct {
	Title, Says string
	// Run is called off the UI thread, and returns soon after ctx ends. What it tells package progress is shown.
	Run func(ctx context.Context)
	// Done is called on the UI thread once Run has returned, also after a cancel.
	Done func(cancelled bool)
	// Writes marks work that the player would miss if Exit cut it short.
	Writes bool
}

// Work does work in the background. If that takes more than a moment, a dialog shows its progress,
// and closing the dialog cancels it, as does the function returned.
func (s *Stack) Work(work Work) clock.Cancel {
	var (
		part       atomic.Int32
		shown      *sheet
		stopReport clock.Cancel
		stopWork   clock.Cancel
		report     func()
	)
	forget := func() {
		stopReport()
		s.writing = slices.DeleteFunc(s.writing, func(other *Work) bool { return other == &work })
	}
	cancel := func() {
		forget()
		stopWork()
	}
	bar := &widget.ProgressBar{Max: progress.Whole, TextFormatter: func() string { return "" }}
	report = func() {
		if done := float64(part.Load()); done != bar.Value {
			bar.SetValue(done)
		}
		if shown == nil {
			s.Show(Dialog{Title: work.Title, Body: ui.Column(8, ui.Paragraph(work.Says), bar), Width: 380, Confirm: "button.cancel"})
			shown = s.top()
			shown.afterClosing = cancel
		}
		stopReport = s.clock.After(progressInterval, report)
	}
	if work.Writes {
		s.writing = append(s.writing, &work)
	}
	stopReport = s.clock.After(progressInterval, report)
	stopWork = s.chores.Start(func(ctx context.Context) {
		work.Run(progress.With(ctx, func(done int) { part.Store(int32(done)) }))
	}, func(cancelled bool) {
		forget()
		s.close(shown)
		work.Done(cancelled)
	})
	return cancel
}

// Writing returns the title of work that Writes, if any is under way.
func (s *Stack) Writing() (title string, underWay bool) {
	if len(s.writing) == 0 {
		return "", false
	}
	return s.writing[0].Title, true
}

// StopWork cancels all work, and waits until it has cleared up. It is for when the window has gone.
func (s *Stack) StopWork() { s.chores.Stop() }
