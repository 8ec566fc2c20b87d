//go:build linux

package e2e

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"recess/internal/testkit"
)

// A seed fixes the input but not its timing, so a fault may take several runs to come again.
var (
	monkeySeed   = flag.Uint64("monkey.seed", 1, "the seed of the monkey's input")
	monkeyEvents = flag.Int("monkey.events", 0, "how many events the monkey sends, if not the usual number")
)

// threadWarning is what Fyne prints at a call from the wrong thread.
const threadWarning = "Error in Fyne call thread"

// padBacklog is the bytes of about a second of a pad's changes. It is read once a frame, and only with the focus.
const padBacklog = 3000

// monkey sends random input to a caged program, and starts it again whenever it exits cleanly.
type monkey struct {
	cage  cage
	x     *xClient
	hands hands
	path  string
	pad   fakePad

	// folder is the data folder of the next start.
	folder string

	window  *window
	process *os.Process
	starts  int
	// padEvents counts those of the events that came from the pad.
	events, padEvents int
	// titles counts the bursts of input that ended under each title of the window.
	titles map[string]int
}

func newMonkey(t *testing.T, path string) *monkey {
	t.Helper()
	d := newDesktop(t).withPadPorts()
	m := &monkey{cage: d.newCage(), pad: d.newPad(0), x: d.connect(), path: withThreadChecks(t, path), titles: map[string]int{}}
	m.hands.random = rand.New(rand.NewPCG(*monkeySeed, 0))
	m.folder = m.keptFolder()
	return m
}

// keptFolder is the data folder that lasts through a whole test.
func (m *monkey) keptFolder() string { return filepath.Join(m.cage.den(), "kept") }

func (m *monkey) start(args ...string) {
	m.starts++
	m.window, m.process = m.cage.open(m.path, append(args, "--data-dir", m.folder)...)
	m.hands.window, m.hands.size = m.window.id, m.window.area().Size()
}

// burst sends some events at once, and waits until they have been handled.
func (m *monkey) burst(events int) error {
	id := m.window.id
	script := []string{"windowactivate", id} // a click beside the window may have taken the focus
	for range events {
		if changes := m.hands.padGesture(); m.hands.random.IntN(5) == 0 && m.pad.unread() < padBacklog {
			m.pad.queue(changes...)
			m.padEvents++
		} else {
			script = append(script, m.hands.gesture()...)
		}
	}
	script = append(script, "getwindowname", id, "getwindowgeometry", "--shell", id)
	output, sendErr := m.window.command("xdotool", script...).Output() // which fails if the window closes meanwhile
	if !m.x.answers(m.window) {
		if err := m.end(); err != nil {
			return err
		}
		m.start()
		return nil
	}
	if sendErr != nil {
		return fmt.Errorf("xdotool %v: %w", script, sendErr)
	}
	title, geometry, _ := strings.Cut(string(output), "\n")
	m.titles[title]++
	_, size, _ := strings.Cut(geometry, "WIDTH=")
	_, err := fmt.Sscanf(size, "%d\nHEIGHT=%d", &m.hands.size.X, &m.hands.size.Y)
	return err
}

// send sends events in bursts, and waits until the pad's have been read too.
func (m *monkey) send(events int) (err error) {
	for events > 0 {
		const longestBurst = 30
		burst := min(1+m.hands.random.IntN(longestBurst), events)
		if err := m.burst(burst); err != nil {
			return err
		}
		events, m.events = events-burst, m.events+burst
	}
	m.window.waitUntil("the pad is read", func() bool {
		starts := m.starts // a program that has only just started may not yet heed a signal
		err = m.burst(0)
		return err != nil || m.starts == starts && m.pad.unread() == 0
	})
	return err
}

// end judges a program that no longer answers.
func (m *monkey) end() error {
	w := m.window
	if !w.hasExited() {
		screen := keep(w.screen())
		w.must(m.process.Signal(syscall.SIGQUIT)) // to have it print its stacks
		w.waitUntil("the hung program dies", w.hasExited)
		return fmt.Errorf("it hung; the screen is in %s, and it printed:\n%s", screen, &w.log)
	}
	if !w.process.ProcessState.Success() {
		return fmt.Errorf("it crashed with %v:\n%s", w.process.ProcessState, &w.log)
	}
	if strings.Contains(w.log.String(), threadWarning) {
		return fmt.Errorf("it called Fyne from the wrong thread:\n%s", &w.log)
	}
	return nil
}

// stop has the program exit as at the end of a desktop session, and judges it.
func (m *monkey) stop() error {
	_ = m.process.Signal(syscall.SIGTERM) // it may just have exited
	m.window.waitUntil("the program exits", m.window.hasExited)
	return m.end()
}

func TestMonkeySeesPlantedFaults(t *testing.T) {
	t.Parallel()
	m := newMonkey(t, install(t, "faulty"))
	m.start()
	m.window.must(m.process.Signal(syscall.SIGUSR1))
	m.window.waitUntil("the program dies", m.window.hasExited)
	if err := m.burst(0); err == nil || !strings.Contains(err.Error(), "a planted fault") {
		t.Errorf("a panic was taken as: %v", err)
	}

	m.start()
	m.window.must(m.process.Signal(syscall.SIGUSR2))
	m.window.waitUntil("the program has drawn from another goroutine", func() bool { return m.window.title() == "Drawn" })
	if err := m.stop(); err == nil || !strings.Contains(err.Error(), "wrong thread") {
		t.Errorf("a call from the wrong thread was taken as: %v", err)
	}
}

func TestMonkeySeesAPlantedHang(t *testing.T) {
	testkit.OnlyWhenProving(t, "waits a minute for an answer")
	t.Parallel()
	m := newMonkey(t, install(t, "faulty"))
	m.start()
	m.window.must(m.process.Signal(syscall.SIGHUP))
	m.window.waitUntil("the program hangs", func() bool { return m.window.title() == "Hung" })
	if err := m.burst(0); err == nil || !strings.Contains(err.Error(), "select (no cases)") {
		t.Errorf("a hang was taken as: %v", err)
	}
}
