//go:build linux

package e2e

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"

	"recess/games/mines"
)

var installLock sync.Mutex

// install builds a program of testdata as Recess is built, once for all tests, and returns its path.
func install(t testing.TB, name string) string {
	t.Helper()
	installLock.Lock()
	defer installLock.Unlock()
	path := filepath.Join(filepath.Dir(program), name)
	if _, err := os.Stat(path); err != nil {
		if output, err := exec.Command("go", "build", "-o", path, "./testdata/"+name).CombinedOutput(); err != nil {
			t.Fatalf("go build: %v\n%s", err, output)
		}
	}
	return path
}

// open starts a command, and waits for its window. It leaves the judging of what that prints to the caller.
func (d *desktop) open(command *exec.Cmd) *window {
	d.t.Helper()
	w := &window{desktop: d, process: command}
	if command.Stderr == nil {
		command.Stderr = &w.log
	}
	w.exited = d.spawn(command)
	w.waitUntil("the window opens", func() bool {
		output, err := w.command("xdotool", "getactivewindow", "getwindowname", "getactivewindow").Output()
		if words := strings.Fields(string(output)); err == nil && len(words) > 0 {
			w.id = words[len(words)-1]
		}
		return w.id != ""
	})
	return w
}

func (w *window) hasExited() bool {
	select {
	case <-w.exited:
		return true
	default:
		return false
	}
}

// crash sends a signal that the program dies of, and returns the crash log.
func (w *window) crash(signal syscall.Signal) string {
	w.t.Helper()
	w.must(w.process.Process.Signal(signal))
	w.waitUntil("the program dies", w.hasExited)
	if w.process.ProcessState.Success() {
		w.t.Error("the crash passed for a clean exit")
	}
	log, err := os.ReadFile(filepath.Join(w.dataDir(), "crash.log"))
	w.must(err)
	return string(log)
}

func TestCrashIsLoggedAndTheGameKept(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		program string
		signal  syscall.Signal
		logged  string
	}{
		"an abort, as of a graphics driver": {program, syscall.SIGABRT, "SIGABRT: abort"},
		"a fault on the UI thread":          {install(t, "faulty"), syscall.SIGUSR1, "panic: a planted fault"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := newDesktop(t)
			w := d.open(d.command(c.program, "--data-dir", d.dataDir(), "--game", "mines"))
			w.findGrid(mines.Beginner())
			w.press("ctrl+2") // which no first click wins
			g := w.findGrid(mines.Intermediate())
			w.click(rightButton, g.middles(mines.Cell{Column: 8, Row: 8})...)
			w.click(leftButton, g.middles(mines.Cell{})...)
			w.waitForCounter(secondsPlayed, "the game has been saved", func(seconds int) bool { return seconds >= 5 })
			if log := w.crash(c.signal); !strings.Contains(log, c.logged) || !strings.Contains(log, "recess/app.Main") {
				t.Errorf("the log holds:\n%s", log)
			}

			w = d.start()
			w.waitForText("Resume")
			w.waitForCounter(minesLeft, "the flag is back", is(mines.Intermediate().Mines-1))
		})
	}
}

func TestCrashLogGrowsOnlyToItsLimit(t *testing.T) {
	t.Parallel()
	d := newDesktop(t)
	nearlyFull := bytes.Repeat([]byte("x"), 256<<10-1)
	d.must(os.Mkdir(d.dataDir(), 0o700))
	d.must(os.WriteFile(filepath.Join(d.dataDir(), "crash.log"), nearlyFull, 0o600))
	full := d.start().crash(syscall.SIGABRT)
	if !strings.HasPrefix(full, string(nearlyFull)+"SIGABRT") {
		t.Error("the report was not added to the earlier ones")
	}

	if log := d.start().crash(syscall.SIGABRT); !strings.HasPrefix(log, "SIGABRT") {
		t.Error("a full log was not begun anew")
	}
	if older, err := os.ReadFile(filepath.Join(d.dataDir(), "crash.old.log")); string(older) != full {
		t.Errorf("the full log was not kept: %v", err)
	}
}

// The deadlock is too rare to wait for, so this looks for the file that its cause would write.
func TestExitSkipsTheSaveOfPreferencesThatCanDeadlockFyne(t *testing.T) {
	t.Parallel()
	d := newDesktop(t)
	d.start().quit()
	if saved, _ := filepath.Glob(filepath.Join(d.home, ".config", "fyne", "*", "preferences.json")); len(saved) > 0 {
		t.Errorf("Fyne wrote %s", saved)
	}
}
