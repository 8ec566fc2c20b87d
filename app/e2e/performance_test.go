//go:build linux

package e2e

import (
	"image"
	"math/rand/v2"
	"os/exec"
	"strconv"
	"testing"
	"time"

	"recess/games/mines"
)

// The benchmarks print the figures of docs/reference/performance.md. Each takes its own samples, and so leaves b.N unused.

// report prints figures, given by their units, in the place of the time that the benchmark took.
func report(b *testing.B, figures map[string]float64) {
	b.ReportMetric(0, "ns/op")
	for unit, figure := range figures {
		b.ReportMetric(figure, unit)
	}
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// emptyWindow is the baseline for a window of some size.
func (d *desktop) emptyWindow(size image.Point, flags ...string) *exec.Cmd {
	return d.command(install(d.t, "empty"), append(flags, "-width", strconv.Itoa(size.X), "-height", strconv.Itoa(size.Y))...)
}

// timeToPicture runs a command from its start to its first picture.
func (g glass) timeToPicture(command *exec.Cmd) time.Duration {
	g.waitUntil("the screen is empty", func() bool { return !g.showsPicture() })
	start := time.Now()
	exited := g.spawn(command)
	took := g.timeUntil(command.Path+" shows a picture", start, g.showsPicture)
	g.must(command.Process.Kill())
	<-exited
	return took
}

// starts is how often each program is timed, in turn with its baseline, after one start that warms the caches.
const starts = 15

func (g glass) compareStarts(b *testing.B, size image.Point, command func() *exec.Cmd) {
	var own, empty []time.Duration
	for range 1 + starts {
		own, empty = append(own, g.timeToPicture(command())), append(empty, g.timeToPicture(g.emptyWindow(size)))
	}
	ms, emptyMs := milliseconds(percentile(own[1:], 50)), milliseconds(percentile(empty[1:], 50))
	report(b, map[string]float64{"ms": ms, "empty-ms": emptyMs, "x-empty": ms / emptyMs})
}

func BenchmarkFirstPicture(b *testing.B) {
	for _, page := range []struct {
		name string
		args []string
	}{
		{"launcher", nil},
		{"mines", []string{"--game", "mines"}},
		{"snake", []string{"--game", "snake"}},
		{"raiden", []string{"--game", "raiden"}},
	} {
		b.Run(page.name, func(b *testing.B) {
			d := newDesktop(b)
			w := d.start(page.args...)
			size := w.area().Size()
			w.quit()
			d.glass().compareStarts(b, size, func() *exec.Cmd { return d.command(program, append(page.args, "--data-dir", d.dataDir())...) })
		})
	}
	for _, peer := range gnomeGames {
		b.Run(peer, func(b *testing.B) {
			d := newDesktop(b)
			w := d.open(d.gnomeGame(peer))
			size := w.area().Size()
			d.must(w.process.Process.Kill())
			d.glass().compareStarts(b, size, func() *exec.Cmd { return d.gnomeGame(peer) })
		})
	}
}

var gnomeGames = []string{"gnome-mines", "gnome-nibbles"}

// gnomeGame skips the benchmark if the game is not installed.
func (d *desktop) gnomeGame(name string) *exec.Cmd {
	for _, path := range []string{name, "/usr/games/" + name} {
		if _, err := exec.LookPath(path); err == nil {
			return d.command(path)
		}
	}
	d.t.Skip(name, "is not installed")
	return nil
}

// The X keycodes of the arrow keys, and the numbers of the mouse buttons.
const (
	leftKeyCode, rightKeyCode       = 113, 114
	leftButtonCode, rightButtonCode = 1, 3
)

// stopwatch times the way from an input to the first changed pixel in an area of a window.
type stopwatch struct {
	glass
	x            *xClient
	window, area image.Rectangle
}

func newBaselineStopwatch(b *testing.B, size image.Point, flags ...string) stopwatch {
	d := newDesktop(b)
	w, g := d.open(d.emptyWindow(size, flags...)), d.glass()
	g.waitUntil("the baseline shows", g.showsPicture)
	return stopwatch{glass: g, x: d.connect(), window: w.area(), area: w.area()}
}

func (s stopwatch) time(press, code byte) time.Duration {
	const frame = time.Second / 60
	s.waitForRest(s.window, 3)
	time.Sleep(rand.N(frame)) // a player's input falls anywhere between two frames
	changed, start := s.watch(s.area), time.Now()
	s.x.tap(press, code)
	return s.timeUntil("the input shows", start, changed)
}

func (s stopwatch) timeArrowKey(nth int) time.Duration {
	return s.time(xKeyPress, []byte{rightKeyCode, leftKeyCode}[nth%2])
}

func BenchmarkInputToPixels(b *testing.B) {
	for _, board := range []struct {
		name   string
		choose func(*window)
	}{
		{"expert", func(w *window) {
			w.press("ctrl+3")
			w.findGrid(mines.Expert())
		}},
		{"255x255", func(w *window) {
			w.press("ctrl+4")
			w.waitForText("Custom Board")
			w.typeText("255\t255\t9999")
			w.press("Return")
			w.waitForCounter(minesLeft, "the board shows", is(9999))
		}},
	} {
		b.Run(board.name, func(b *testing.B) {
			d := newDesktop(b)
			w := d.start("--game", "mines", "--seed", "1")
			board.choose(w)
			own := stopwatch{glass: d.glass(), x: d.connect()}
			own.waitForRest(w.area(), 20)
			const beyondCounters = 120
			own.window, own.area = w.area(), w.area().Inset(beyondCounters)
			w.xdotool(moveTo(own.area.Min.Add(own.area.Size().Div(2)).Add(image.Pt(5, 5)))...)

			empty, raster := newBaselineStopwatch(b, own.window.Size()), newBaselineStopwatch(b, own.window.Size(), "-raster")

			const samples = 60
			times := map[string][]time.Duration{}
			for i := range samples {
				times["empty"] = append(times["empty"], empty.timeArrowKey(i))
				times["raster"] = append(times["raster"], raster.timeArrowKey(i))
				w.press("F2")
				times["flag"] = append(times["flag"], own.time(xButtonPress, rightButtonCode))
				w.press("F2")
				times["open"] = append(times["open"], own.time(xButtonPress, leftButtonCode)) // which also lays the mines
				times["key"] = append(times["key"], own.timeArrowKey(i))
			}
			figures := map[string]float64{}
			for input, all := range times {
				figures[input+"-p95-ms"] = milliseconds(percentile(all, 95))
			}
			report(b, figures)
		})
	}
}
