package modal

import (
	"context"
	"math"
	"sync/atomic"
	"time"

	"fyne.io/fyne/v2/widget"

	"recess/app/internal/kit/ui"
	"recess/widgets/clock"
)

// progressInterval is also how long work may take before it shows at all.
const progressInterval = 150 * time.Millisecond

// Work is something that may take long.
type Work struct {
	Title, Says string
	// Run is called off the UI thread, and returns soon after ctx ends. It may report the part done, from 0 to 1.
	Run func(ctx context.Context, report func(part float64))
	// Done is called on the UI thread once Run has returned, also after a cancel.
	Done func(cancelled bool)
}

// Work does work in the background. If that takes more than a moment, a dialog shows its progress,
// and closing the dialog cancels it, as does the function returned.
func (s *Stack) Work(work Work) clock.Cancel {
	ctx, cancel := context.WithCancel(context.Background())
	var (
		part       atomic.Uint64
		shown      *sheet
		stopReport clock.Cancel
		report     func()
	)
	bar := widget.NewProgressBar()
	bar.TextFormatter = func() string { return "" }
	report = func() {
		if ctx.Err() != nil {
			return
		}
		bar.SetValue(math.Float64frombits(part.Load()))
		if shown == nil {
			s.Show(Dialog{Title: work.Title, Body: ui.Column(8, ui.Paragraph(work.Says), bar), Width: 380, Confirm: "button.cancel"})
			shown = s.top()
			shown.afterClosing = cancel
		}
		stopReport = s.clock.After(progressInterval, report)
	}
	stopReport = s.clock.After(progressInterval, report)
	s.clock.Work(func() { work.Run(ctx, func(done float64) { part.Store(math.Float64bits(done)) }) }, func() {
		cancelled := ctx.Err() != nil
		cancel()
		stopReport()
		s.close(shown)
		work.Done(cancelled)
	})
	return clock.Cancel(cancel)
}
