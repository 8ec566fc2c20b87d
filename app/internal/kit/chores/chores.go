// Package chores runs long work off the UI thread, and ends it before the process ends.
package chores

import (
	"context"
	"slices"
	"sync"

	"recess/widgets/clock"
)

// Group is some work under way. It is used on the UI thread.
type Group struct {
	Clock    clock.Clock
	underWay []*chore
}

type chore struct {
	cancel context.CancelFunc
	// run does the job, or waits for whoever is doing it.
	run func()
}

// Start runs a job, which returns soon after its context ends. Then done is called on the UI thread, also after a cancel.
func (g *Group) Start(job func(context.Context), done func(cancelled bool)) clock.Cancel {
	ctx, cancel := context.WithCancel(context.Background())
	c := &chore{cancel: cancel, run: sync.OnceFunc(func() { job(ctx) })}
	g.underWay = append(g.underWay, c)
	g.Clock.Work(c.run, func() {
		cancelled := ctx.Err() != nil
		cancel()
		g.underWay = slices.DeleteFunc(g.underWay, func(other *chore) bool { return other == c })
		done(cancelled)
	})
	return clock.Cancel(cancel)
}

// Stop cancels all work, and waits until it has cleared up. It is for when the window has gone.
func (g *Group) Stop() {
	for _, c := range g.underWay {
		c.cancel()
	}
	for _, c := range g.underWay {
		c.run()
	}
}
