package minesscreen

import (
	"context"
	"errors"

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
	// contradicted is called on the UI thread.
	contradicted func(*solver.ContradictionError)
}

func (a *analyst) ask(position mines.Position, study func(*solver.Analysis) (show func())) {
	a.askOfAny(position, study, func(*solver.ContradictionError) {}) // a real game has none
}

func (a *analyst) askOfAny(position mines.Position, study func(*solver.Analysis) (show func()), contradicted func(*solver.ContradictionError)) {
	if a.next = (&question{position, study, contradicted}); a.abort == nil {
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
		var fault *solver.ContradictionError
		if analysis, err := solver.AnalyzeContext(ctx, asked.position); err == nil {
			show = asked.study(analysis)
		} else if errors.As(err, &fault) {
			show = func() { asked.contradicted(fault) }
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
