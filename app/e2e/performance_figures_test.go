//go:build linux

package e2e

import (
	"image"
	"math/rand/v2"
	"testing"
	"time"

	"recess/games/mines"
)

// flagger sets and takes away one flag on Expert, while the clock runs.
type flagger struct {
	stopwatch
	w *window
}

func newFlagger(b *testing.B, panel bool) flagger {
	d := newDesktop(b)
	w := d.start("--game", "mines", "--seed", "1")
	if panel {
		w.press("i")
		w.waitForText("ZiNi")
	}
	w.press("ctrl+3")
	g := w.findGrid(mines.Expert())
	w.click(leftButton, g.middles(mines.Cell{})...)
	target := g.middles(mines.Cell{Column: 20, Row: 10})[0]
	w.xdotool(moveTo(target)...)
	return flagger{stopwatch{glass: d.glass(), x: d.connect(), area: image.Rectangle{Min: target, Max: target}.Inset(-g.cell / 3)}, w}
}

// flag waits for no rest, since the panel allows none.
func (f flagger) flag() time.Duration {
	time.Sleep(100*time.Millisecond + rand.N(100*time.Millisecond))
	changed, start := f.watch(f.area), time.Now()
	f.x.tap(xButtonPress, rightButtonCode)
	return f.timeUntil("the flag shows", start, changed)
}

func (f flagger) megabytes() float64 { return f.w.residentMB(f.w.process.Process.Pid) }

func BenchmarkFiguresPanel(b *testing.B) {
	const samples, settled = 150, 30
	with, without := newFlagger(b, true), newFlagger(b, false)
	var on, off []time.Duration
	figures := map[string]float64{}
	for i := range samples {
		if on, off = append(on, with.flag()), append(off, without.flag()); i == settled {
			figures["on-MB-early"], figures["off-MB-early"] = with.megabytes(), without.megabytes()
		}
	}
	figures["on-MB-late"], figures["off-MB-late"] = with.megabytes(), without.megabytes()
	for name, times := range map[string][]time.Duration{"on": on, "off": off} {
		figures[name+"-p50-ms"], figures[name+"-p95-ms"] = milliseconds(percentile(times, 50)), milliseconds(percentile(times, 95))
	}
	report(b, figures)
}
