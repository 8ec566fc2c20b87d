package clock

import (
	"sync/atomic"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

// driver is like Fyne's: it queues calls while it runs, and otherwise makes them on the spot.
type driver struct {
	fyne.Driver
	running atomic.Bool
	queue   chan func()
	// spotCalls tells of the end of each call that was made on the spot.
	spotCalls chan struct{}
}

func (d *driver) DoFromGoroutine(call func(), _ bool) {
	if d.running.Load() {
		d.queue <- call
		return
	}
	call()
	d.spotCalls <- struct{}{}
}

type appWithDriver struct {
	fyne.App
	driver *driver
}

func (a appWithDriver) Driver() fyne.Driver { return a.driver }

func TestCallsWaitWhileThereIsNoUIThread(t *testing.T) {
	for name, ask := range map[string]func(call func()){
		"After": func(call func()) { Real{}.After(0, call) },
		"Work":  func(call func()) { Real{}.Work(func() {}, call) },
	} {
		d := &driver{queue: make(chan func(), 4), spotCalls: make(chan struct{}, 1000)}
		fyne.SetCurrentApp(appWithDriver{test.NewApp(), d})
		called := make(chan struct{}, 1)
		ask(func() { called <- struct{}{} })
		if <-d.spotCalls; len(called) > 0 {
			t.Fatal(name, "made its call on another goroutine")
		}
		<-d.spotCalls // the first was the one within this
		d.running.Store(true)
		for waiting := true; waiting; {
			select {
			case call := <-d.queue:
				call()
			case <-called:
				waiting = false
			}
		}
	}
}
