//go:build linux

package e2e

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"recess/games/mines"
	"recess/internal/testkit"
)

// situation is a way to bring a window that shows the launcher to some state.
type situation struct {
	name  string
	reach func(*window)
}

// loseFocus opens a small window over the middle of this one.
func (w *window) loseFocus() {
	w.spawn(w.emptyWindow(image.Pt(100, 100)))
	w.waitUntil("the focus is gone", func() bool { return w.xdotool("getwindowfocus", "-f") != w.id })
}

func (w *window) startRaiden() {
	w.press("F8")
	w.waitForText("Normal")
	w.press("Return")
	w.waitForNoText("Normal")
}

func (w *window) pause() {
	w.press("p")
	w.waitForText("Resume")
}

// rests are the situations in which Recess has nothing to do. Each can follow the one before.
var rests = []situation{
	{"launcher", func(w *window) { w.waitForText("Pick a game") }},
	{"mines-before-first-click", func(w *window) {
		w.press("F6")
		w.findGrid(mines.Beginner())
	}},
	{"mines-paused", func(w *window) {
		w.press("F6")
		w.findGrid(mines.Beginner())
		w.press("ctrl+3")
		w.click(leftButton, w.findGrid(mines.Expert()).middles(mines.Cell{})...)
		w.pause()
	}},
	{"snake-start", func(w *window) {
		w.press("F7")
		w.waitForText("Left half")
	}},
	{"raiden-start-out-of-focus", func(w *window) {
		w.press("F8")
		w.waitForText("Normal")
		w.waitForMotion()
		w.loseFocus()
	}},
	{"raiden-paused", func(w *window) {
		w.xdotool("windowactivate", "--sync", w.id)
		w.startRaiden()
		w.pause()
	}},
}

func TestWindowAtRestDrawsNothing(t *testing.T) {
	t.Parallel()
	d := newDesktop(t)
	w, g := d.start(), d.glass()
	for _, rest := range rests {
		t.Log(rest.name)
		rest.reach(w)
		g.waitForRest(w.area(), moreThanASecond)
	}
}

// moreThanASecond is enough looks for a ticking clock to show.
const moreThanASecond = 45

func TestEveryStillPlaceDrawsNothing(t *testing.T) {
	testkit.OnlyWhenProving(t, "starts once for every screen")
	t.Parallel()
	for _, p := range stillPlaces(t) {
		t.Run(p.name, func(t *testing.T) {
			t.Parallel()
			d := newDesktop(t)
			d.glass().waitForRest(d.startAt(p).area(), moreThanASecond)
		})
	}
}

func stillPlaces(t testing.TB) []place {
	return slices.DeleteFunc(places(t), func(p place) bool { return p.motion == moving })
}

func (d *desktop) startAt(p place) *window {
	d.t.Helper()
	w := d.launch(append(p.arguments(d, d.home), "--data-dir", d.dataDir())...)
	w.guide().reach(p)
	return w
}

// processorTime adds up the threads' run times, which are finer than the process's own count.
func (w *window) processorTime() (total time.Duration) {
	threads, err := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", w.process.Process.Pid))
	w.must(err)
	for _, thread := range threads {
		var ran time.Duration
		stat, _ := os.ReadFile(thread) // a thread may just have ended
		_, _ = fmt.Sscan(string(stat), &ran)
		total += ran
	}
	return total
}

// besideEmpty opens an empty window of the same size, on a desktop of its own.
func (w *window) besideEmpty() *window {
	d := newDesktop(w.t)
	empty, g := d.open(d.emptyWindow(w.area().Size())), d.glass()
	g.waitUntil("the empty window shows", g.showsPicture)
	g.waitForRest(empty.area(), 20)
	return empty
}

// restingPlaces are measured beside the rests: one still screen of each kind.
var restingPlaces = []string{
	"daily-calendar", "statistics", "mines-review", "mines-lesson", "mines-position", "mines-figures", "viewer-at-the-end",
	"snake-map", "my-levels", "editor", "room-raiden",
}

func BenchmarkAtRest(b *testing.B) {
	for _, rest := range rests {
		b.Run(rest.name, func(b *testing.B) {
			measureRest(b, func(d *desktop) *window {
				w := d.start()
				rest.reach(w)
				return w
			})
		})
	}
	for _, p := range placesNamed(b, restingPlaces...) {
		b.Run(p.name, func(b *testing.B) { measureRest(b, func(d *desktop) *window { return d.startAt(p) }) })
	}
}

func measureRest(b *testing.B, open func(*desktop) *window) {
	d := newDesktop(b)
	card, g := d.addSoundCard(), d.glass()
	w := open(d)
	card.waitForStop()
	empty, corner := w.besideEmpty(), w.area().Min

	const span = 10 * time.Second
	frames, samples, drawnOver := 0, 0, g.smudge(corner)
	own, baseline := w.processorTime(), empty.processorTime()
	for start := time.Now(); time.Since(start) < span; time.Sleep(10 * time.Millisecond) {
		samples += len(card.take())
		if drawnOver() {
			frames, drawnOver = frames+1, g.smudge(corner)
		}
	}
	percent := func(d time.Duration) float64 { return 100 * d.Seconds() / span.Seconds() }
	report(b, map[string]float64{
		"cpu-%": percent(w.processorTime() - own), "empty-cpu-%": percent(empty.processorTime() - baseline),
		"frames": float64(frames), "sound-samples": float64(samples),
	})
}

// mostResidentMB is the most that a window holds at any look, four times a second.
func (w *window) mostResidentMB(span time.Duration) (most float64) {
	for start := time.Now(); time.Since(start) < span; time.Sleep(time.Second / 4) {
		most = max(most, w.residentMB(w.process.Process.Pid))
	}
	return most
}

func BenchmarkResidentMemory(b *testing.B) {
	compare := func(b *testing.B, w *window, span time.Duration) {
		own, empty := w.mostResidentMB(span), w.besideEmpty().mostResidentMB(time.Second)
		report(b, map[string]float64{"MB": own, "empty-MB": empty, "MB-over-empty": own - empty})
	}
	for _, play := range []struct {
		name       string
		args, keys []string
		span       time.Duration
	}{
		{"launcher", nil, nil, 2 * time.Second},
		{"mines-expert-solver", []string{"--game", "mines"}, []string{"ctrl+3", "ctrl+g"}, 20 * time.Second},
		{"snake", []string{"--game", "snake"}, []string{"Return"}, 20 * time.Second},
		{"raiden-demo", []string{"--game", "raiden"}, nil, 40 * time.Second},
	} {
		b.Run(play.name, func(b *testing.B) {
			w := newDesktop(b).start(append(play.args, "--seed", "1")...)
			for _, key := range play.keys {
				w.press(key)
			}
			compare(b, w, play.span)
		})
	}
	for _, peer := range gnomeGames {
		b.Run(peer, func(b *testing.B) {
			d := newDesktop(b)
			compare(b, d.open(d.gnomeGame(peer)), 2*time.Second)
		})
	}
}
