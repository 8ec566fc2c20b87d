package handset_test

import (
	"errors"
	"io"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"recess/app/internal/platform/handset"
	"recess/app/internal/platform/handset/handsettest"
	"recess/widgets/clock"
)

type phone struct {
	*handset.Handset
	system handsettest.System
	clock  clock.Manual
}

func newPhone() *phone {
	p := &phone{}
	p.Handset = handset.New(&p.system, &p.clock)
	return p
}

func (p *phone) passASecond() {
	for range 60 {
		p.clock.Frame(time.Second / 60)
	}
}

func TestALockIsHeldWhileAnyoneClaimsItAndTheScreenOnlyInFront(t *testing.T) {
	p := newPhone()
	expect := func(when string, awake, multicast bool) {
		t.Helper()
		if p.passASecond(); p.system.Held != [...]bool{handset.Awake: awake, handset.Multicast: multicast} {
			t.Errorf("%s, the locks are %v", when, p.system.Held)
		}
	}
	lobby, replay, hosting := p.Claim(handset.Awake), p.Claim(handset.Awake), p.Claim(handset.Multicast)
	expect("at first", true, true)
	lobby()
	lobby()
	expect("with one claim left", true, true)
	p.SetAway(true)
	expect("behind another app", false, true)
	p.SetAway(false)
	replay() // while the system is still being told to stay awake
	hosting()
	expect("at last", false, false)
}

func TestTheFocusIsAskedForOnlyInPlayAndUntilItIsBack(t *testing.T) {
	p, playing := newPhone(), false
	var told []bool
	p.WatchFocus(func() bool { return playing }, func(has bool) { told, playing = append(told, has), false })
	if p.passASecond(); p.system.Calls != 0 {
		t.Fatalf("%d calls with no game running", p.system.Calls)
	}
	playing, p.system.Shaded = true, true
	p.passASecond()
	p.system.Shaded = false
	if p.passASecond(); !slices.Equal(told, []bool{false, true}) {
		t.Errorf("told %v", told)
	}
}

func TestASystemThatFailsPausesNothingAndIsNotPestered(t *testing.T) {
	for err, most := range map[error]int{errors.New("no JVM"): 8, errors.ErrUnsupported: 3} {
		p := newPhone()
		p.system.Err = err
		p.WatchFocus(func() bool { return true }, func(bool) { t.Errorf("%v counted as a lost focus", err) })
		p.Claim(handset.Awake)
		p.Vibrate(handset.Crash)
		if p.passASecond(); p.system.Calls < 3 || p.system.Calls > most {
			t.Errorf("%v: %d calls in a second", err, p.system.Calls)
		}
	}
}

func TestWithNoSystemNothingWaits(t *testing.T) {
	var c clock.Manual
	h := handset.New(nil, &c)
	h.WatchFocus(nil, nil)
	h.Claim(handset.Awake)
	if h.Vibrate(handset.Hit); c.Waiting() != 0 {
		t.Errorf("%d calls wait", c.Waiting())
	}
}

// uiThread is as much of an app as fyne.Do needs. The test's goroutine takes its calls.
type uiThread struct {
	fyne.App
	driver queue
}

type queue struct {
	fyne.Driver
	calls chan func()
}

func (u uiThread) Driver() fyne.Driver              { return u.driver }
func (q queue) DoFromGoroutine(call func(), _ bool) { q.calls <- call }

// The race detector sees it too if an answer comes on the picker's own goroutine.
func TestAPickerThatAnswersOnItsOwnThreadIsHeardOnTheUIThread(t *testing.T) {
	ui := uiThread{driver: queue{calls: make(chan func(), 1)}}
	fyne.SetCurrentApp(ui)
	refused := errors.New("refused")
	for want, answer := range map[string]func(*handsettest.System){
		"old.recess":     func(s *handsettest.System) { s.Read(&handsettest.Stream{Scheme: "content", Name: "old.recess"}, nil) },
		"offered.recess": func(s *handsettest.System) { s.Write(&handsettest.Stream{Scheme: "content", Name: "msf%3A1042"}, nil) },
		"filename":       func(s *handsettest.System) { s.Write(&handsettest.Stream{Scheme: "file", Name: "filename"}, nil) },
		"refused":        func(s *handsettest.System) { s.Read(nil, refused) },
		"nothing":        func(s *handsettest.System) { s.Write(nil, nil) },
	} {
		p, shown := newPhone(), ""
		show := func(name string, err error) {
			if shown = name; err != nil {
				shown = err.Error()
			}
		}
		p.PickToRead(func(name string, _ io.ReadCloser, err error) { show(name, err) })
		p.PickToWrite("offered.recess", func(name string, _ fyne.URIWriteCloser, err error) { show(name, err) })
		answered := make(chan struct{})
		go func() {
			answer(&p.system)
			close(answered)
		}()
		shown = "nothing" // as a frame would, meanwhile
		if <-answered; shown != "nothing" {
			t.Errorf("%q showed before the UI thread had its turn", shown)
		}
		if len(ui.driver.calls) > 0 {
			(<-ui.driver.calls)()
		}
		if shown != want {
			t.Errorf("%q shows, want %q", shown, want)
		}
	}
}
