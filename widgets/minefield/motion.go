package minefield

import (
	"cmp"
	"image"
	"math"
	"time"

	"recess/widgets/clock"
	"recess/widgets/look"
)

const (
	// trailTime is how much of a drag's end gives the speed of its glide.
	trailTime = 100 * time.Millisecond
	// glideFade is the time in which a glide loses all but 1/e of its speed.
	glideFade = 300 * time.Millisecond
	// Speeds in Fyne's units a second.
	slowestFlick, slowestGlide, fastestGlide = 150, 40, 5000

	zoomTime = 180 * time.Millisecond
)

// trail is where a finger has lately been.
type trail []footprint

type footprint struct {
	at   image.Point
	when time.Time
}

func (t *trail) add(p image.Point, now time.Time) { *t = append(t.since(now), footprint{p, now}) }

func (t trail) since(now time.Time) trail {
	for len(t) > 0 && now.Sub(t[0].when) > trailTime {
		t = t[1:]
	}
	return t
}

// speed is in pixels a second. A finger that came to rest before it lifted has none.
func (t trail) speed(now time.Time) (x, y float64) {
	if t = t.since(now); len(t) < 2 {
		return 0, 0
	}
	// Touches come in bursts, so the time of a single step means little.
	way, seconds := t[len(t)-1].at.Sub(t[0].at), max(now.Sub(t[0].when), time.Second/60).Seconds()
	return float64(way.X) / seconds, float64(way.Y) / seconds
}

// motion is a glide or a zoom that the view makes by itself. A finger that comes down meanwhile plays nothing.
type motion struct {
	// stop is nil while the view rests.
	stop  clock.Cancel
	zooms bool
}

func (f *Field) endMotion() {
	if f.motion.stop != nil {
		f.motion.stop()
	}
	f.motion = motion{}
}

// move calls step in each frame, with the time since the start, for as long as that returns true.
func (f *Field) move(step func(passed time.Duration) bool) {
	f.endMotion()
	start := f.watch.clock.Now()
	f.motion.stop = f.watch.clock.EachFrame(func() {
		if !step(f.watch.clock.Now().Sub(start)) {
			f.endMotion()
		}
	})
}

// glide lets the board slide on at a finger's speed, in pixels a second, until it slows down or meets its edges.
func (f *Field) glide(x, y float64) {
	speed := math.Hypot(x, y) / f.scale
	if speed < slowestFlick || !f.Scrolls() {
		return
	}
	reach := min(fastestGlide/speed, 1) * glideFade.Seconds()
	var gone image.Point
	f.move(func(passed time.Duration) bool {
		left := math.Exp(-float64(passed) / float64(glideFade))
		step := image.Pt(pixels(x, reach*(1-left)), pixels(y, reach*(1-left))).Sub(gone)
		gone = gone.Add(step)
		before := f.geometry().board
		f.scrollBy(step.Mul(-1))
		atEdge := step != image.Point{} && f.geometry().board == before
		return !atEdge && min(speed, fastestGlide)*left > slowestGlide
	})
}

// toggleZoom goes from cells that a finger can hit to the whole board, or back, about a point.
func (f *Field) toggleZoom(p image.Point) {
	const closer = 1.5
	g := f.geometry()
	from, whole := g.cellUnits(), max(float64(g.fits)/g.scale, minZoom)
	to := max(float64(cmp.Or(f.preferences.CellSize, fingerCell)), whole*closer)
	if g.scrolls() && !f.tooSmall(g) {
		to = whole
	}
	held, duration := g.gripAt(p), zoomTime
	if look.Current().ReducedMotion {
		duration = 1
	}
	f.move(func(passed time.Duration) bool {
		left := 1 - min(float64(passed)/float64(duration), 1)
		f.zoomTo(to*math.Pow(from/to, left*left), held, p)
		return passed < doubleTapTime // so that a second tap, if one follows, opens nothing
	})
	f.motion.zooms = true
	f.OnGesture(Zoomed)
}
