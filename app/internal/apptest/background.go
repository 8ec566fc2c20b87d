package apptest

import (
	"sync"
	"testing"
	"time"

	"recess/app/internal/screen"
	"recess/app/internal/shell"
	"recess/internal/testkit"
	"recess/storage"
	"recess/widgets/clock"
)

// threaded is the test's clock, except that its work runs on other goroutines, as the real app's does.
type threaded struct {
	clock.Clock
	mu    sync.Mutex
	ended []func()
}

func (c *threaded) Work(job, done func()) clock.Cancel {
	cancelled := false
	go func() {
		job()
		c.mu.Lock()
		defer c.mu.Unlock()
		c.ended = append(c.ended, func() {
			if !cancelled {
				done()
			}
		})
	}()
	return func() { cancelled = true }
}

func (c *threaded) finishEnded() {
	c.mu.Lock()
	ended := c.ended
	c.ended = nil
	c.mu.Unlock()
	for _, done := range ended {
		done()
	}
}

// Threaded is a window whose background work takes the time that it takes. The test awaits its outcome.
type Threaded struct {
	*App
	work *threaded
}

// StartThreaded is StartIn for tests of what the window does while work is under way.
func StartThreaded(t *testing.T, dir string, games ...screen.Game) Threaded {
	t.Helper()
	work := &threaded{}
	a := start(t, dir, func(a *App, config *shell.Config) { work.Clock, config.Clock, a.unsettled = config.Clock, work, true }, games...)
	t.Cleanup(a.shell.Close)
	return Threaded{a, work}
}

// Await lets frames go by, and work end, until a condition holds.
func (a Threaded) Await(what string, reached func() bool) {
	a.T.Helper()
	if !testkit.Await(func() bool {
		a.work.finishEnded()
		a.Pass(50 * time.Millisecond)
		return reached()
	}) {
		a.T.Fatalf("waited in vain until %s, among %q", what, a.Texts())
	}
}

// AwaitText awaits some words.
func (a Threaded) AwaitText(words string) {
	a.T.Helper()
	a.Await(words+" shows", func() bool { return a.Shows(words) })
}

// HoldUpStore keeps the store's errands, and the work that follows them, waiting until release is called.
func (a Threaded) HoldUpStore() (release func()) {
	gate := make(chan struct{})
	a.shell.Records().Write(func(*storage.Store) { <-gate })
	release = sync.OnceFunc(func() { close(gate) })
	a.T.Cleanup(release)
	return release
}

// settle has the store answer what it was asked, as it does in the real window before the player's next move.
func (a *App) settle() {
	if !a.unsettled {
		a.shell.Records().Settle()
	}
}
