//go:build linux

package e2e

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestABadFileAsTheArgumentIsNamedInTheWindow(t *testing.T) {
	t.Parallel()
	d := newDesktop(t)
	path, row := filepath.Join(d.home, "gap.txt"), strings.Repeat(".", 16)+"\n"
	d.must(os.WriteFile(path, []byte(strings.Repeat(row, 5)+".....1>... .....\n"+strings.Repeat(row, 6)), 0o600))
	w := d.launch("--data-dir", d.dataDir(), path)
	w.waitForText("gap.txt")
	w.press("Return")
	w.waitForText("Pick a game")
	w.quit()
	if printed := w.log.String(); !strings.Contains(printed, "gap.txt: Line 6, column 11") {
		t.Errorf("it printed %q", printed)
	}
}

func TestWithoutOpenGLRecessSaysSoAndExits(t *testing.T) {
	t.Parallel()
	d := newXDesktop(t, 640, 480, "-extension", "GLX")
	// There is no terminal, so the words also go to the desktop's program for dialogs, of which this is a mock.
	tools, shown := t.TempDir(), filepath.Join(d.home, "shown")
	d.must(os.WriteFile(filepath.Join(tools, "zenity"), []byte("#!/bin/sh\necho \"$@\" >'"+shown+"'\n"), 0o700))
	d.env = append(d.env, "PATH="+tools)
	w := &window{desktop: d, process: d.command(program, "--data-dir", d.dataDir())}
	w.process.Stderr = &w.log
	w.exited = d.spawn(w.process)
	d.waitUntil("Recess exits", w.hasExited)
	if printed := w.log.String(); w.process.ProcessState.ExitCode() != 1 || !strings.HasPrefix(printed, "recess: Recess needs OpenGL") || strings.Count(printed, "\n") != 1 {
		t.Errorf("%v, after\n%s", w.process.ProcessState, printed)
	}
	d.waitUntil("a dialog says why", func() bool {
		words, _ := os.ReadFile(shown)
		return strings.Contains(string(words), "--text=Recess needs OpenGL")
	})
}

func TestALargeScaleFitsASmallScreen(t *testing.T) {
	t.Parallel()
	whole := image.Rect(0, 0, 1280, 800)
	d := newDesktopOfSize(t, whole.Dx(), whole.Dy())
	d.env = append(d.env, "FYNE_SCALE=1.8")
	w := d.launch("--data-dir", d.dataDir(), "--game", "raiden")
	for _, page := range []struct{ key, title string }{{"F8", "Raiden Lite – Recess"}, {"F7", "Snake – Recess"}, {"F6", "Minesweeper – Recess"}, {"F5", "Recess"}} {
		w.press(page.key)
		w.waitUntil(page.title+" fits", func() bool { return w.title() == page.title && w.area().In(whole) })
	}
}

func TestFullScreenHidesTheMenuBarAndARestingPointer(t *testing.T) {
	t.Parallel()
	d := newXDesktop(t, 800, 600) // which draws its pointer in the frame buffer
	w := d.start("--game", "mines")
	w.press("F11")
	w.waitForNoText("Options")
	rest := image.Pt(20, 300)
	pointerShows := func() bool {
		screen := d.screen()
		for p := range pointsOf(image.Rectangle{rest, rest.Add(image.Pt(12, 12))}) {
			if screen.RGBAAt(p.X, p.Y) != screen.RGBAAt(2, rest.Y) {
				return true
			}
		}
		return false
	}
	for range 2 {
		w.waitUntil("the moving pointer shows", func() bool {
			w.xdotool(append(moveTo(rest.Add(image.Pt(1, 1))), moveTo(rest)...)...)
			return pointerShows()
		})
		w.waitUntil("the resting pointer is gone", func() bool { return !pointerShows() })
	}
	w.xdotool(moveTo(image.Pt(400, 0))...)
	w.clickText("Options", "Full Screen")
	w.waitUntil("the window is small again", func() bool { return w.area().Dx() < 600 })
	w.waitForText("Options")
}
