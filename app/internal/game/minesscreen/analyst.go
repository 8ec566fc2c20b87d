package minesscreen

import (
	"context"

	"recess/games/mines"
	"recess/games/mines/solver"
	"recess/widgets/clock"
)

// analyst works on one position at a time, off the UI thread, since a large one takes a hundred megabytes.
// Of the positions that come meanwhile, only the latest is kept.
type analyst struct {
	clock clock.Clock
	// abort is set while an analysis is under way.
	abort context.CancelFunc
	next  *question
}

type question struct {
	position mines.Position
	// study is called off the UI thread. What it returns is called on that thread.
	study func(*solver.Analysis) (show func())
}

func (a *analyst) ask(position mines.Position, study func(*solver.Analysis) (show func())) {
	if a.next = (&question{position, study}); a.abort == nil {
		a.begin()
	}
}

// cancel stops the work, and shows nothing of what was asked so far.
func (a *analyst) cancel() {
	if a.next = nil; a.abort != nil {
		a.abort()
	}
}

func (a *analyst) begin() {
	asked := a.next
	ctx, abort := context.WithCancel(context.Background())
	a.next, a.abort = nil, abort
	var show func()
	a.clock.Work(func() {
		// The position of a real game has no contradiction, so an error is a cancel.
		if analysis, err := solver.AnalyzeContext(ctx, asked.position); err == nil {
			show = asked.study(analysis)
		}
	}, func() {
		if show != nil && ctx.Err() == nil {
			show()
		}
		abort()
		if a.abort = nil; a.next != nil {
			a.begin()
		}
	})
}
