package minefield

import (
	"image"
	"image/color"
	"math"
	"sort"
	"time"

	"recess/games/mines"
	"recess/games/replay"
	"recess/widgets/internal/sprite"
	"recess/widgets/look"
)

const (
	// rivalTrail is short, so that it does not hide the cells that the player is about to read.
	rivalTrail = 400 * time.Millisecond
	// mostTraces bounds the work of a frame.
	mostTraces = 10_000
)

// rival is the replay of an earlier try, which runs by the clock of the game in play.
type rival struct {
	*replay.MinesPlayer
	// start is the position at which its own clock started.
	start time.Duration
}

// Race shows the pointer of a replay over the game, until SetGame or a call with nil. The two clocks start together.
// The field moves the player from now on.
func (f *Field) Race(earlier *replay.MinesPlayer) {
	defer f.redrawEachSecond()
	if f.rival = nil; earlier == nil {
		return
	}
	for earlier.Seek(0); earlier.Game().Status() == mines.Ready && !earlier.Done(); {
		earlier.Step()
	}
	f.rival = &rival{MinesPlayer: earlier, start: earlier.Position()}
}

// keepUp moves the rival to the game's time, and reports whether it has further to go.
func (r *rival) keepUp(played time.Duration) (moving bool) {
	if r == nil {
		return false
	}
	if by := r.start + played - r.Position(); by < 0 {
		r.Seek(r.start + played)
	} else {
		r.Advance(by)
	}
	return !r.Done()
}

// paintPointer draws the pointer of a replay or of a rival, with where it has been.
func (f *Field) paintPointer(frame *image.RGBA, g geometry, l look.Look) {
	player, span, colour := f.player, f.preferences.Trail, l.Either(look.Yellow, look.White)
	if f.rival != nil && !f.Paused() {
		player, span, colour = f.rival.MinesPlayer, rivalTrail, l.Either(look.Violet, look.Mist)
	}
	if player == nil {
		return
	}
	if view, ok := frame.SubImage(g.view).(*image.RGBA); ok && span > 0 {
		paintTrail(view, g, player, span, l)
	}
	if at, shown := player.Pointer(); shown {
		side := pixels(26, g.scale)
		if f.preferences.Bare {
			side = min(side, max(g.cell, side/2))
		}
		drawArt(frame, image.Rect(0, 0, side, side).Add(g.pointOf(at)), "pointer", colour, l)
	}
}

// paintTrail draws a line that thins out with age. On it a left click is a dot, a right click a square, and a chord a ring.
func paintTrail(view *image.RGBA, g geometry, player *replay.MinesPlayer, span time.Duration, l look.Look) {
	traces, now := player.Traces(), player.Position()
	first := sort.Search(len(traces), func(i int) bool { return now-traces[i].At < span })
	traces = traces[max(first-1, len(traces)-mostTraces, 0):] // from the one before, where the first stretch begins
	freshness := func(t replay.Trace) float64 {
		const fades = 2 * time.Second
		return max(1-float64(now-t.At)/float64(min(span, fades)), 0)
	}
	unit := min(max(float64(g.cell)/32, 0.6*g.scale), 1.5*g.scale)
	ink := l.Either(look.RGB(0xe0369b), l.Themed(look.Black, look.White))
	for i := 1; i < len(traces); i++ {
		if from, to := traces[i-1], traces[i]; from.Pointer != to.Pointer && g.shows(from.Pointer) && g.shows(to.Pointer) {
			sprite.Line(view, g.pointOf(from.Pointer), g.pointOf(to.Pointer), unit*(1.2+2.3*freshness(to)), ink)
		}
	}
	for _, t := range traces {
		if t.Click != replay.NoClick && now-t.At < span {
			paintClick(view, g.pointOf(t.Pointer), t.Click, int(math.Round(unit*(3+4*freshness(t)))), l)
		}
	}
}

// shows is false off the board, for which some formats keep one far corner.
func (g geometry) shows(at replay.Pointer) bool { return g.pointOf(at).In(g.board) }

func paintClick(view *image.RGBA, at image.Point, click replay.Click, radius int, l look.Look) {
	dab := func(radius, rounding int, c color.NRGBA) {
		if area := image.Rect(-radius, -radius, radius, radius).Add(at); area.Overlaps(view.Rect) {
			sprite.FillRounded(view, area, rounding, c)
		}
	}
	edge, rim := l.Colour(look.Ink), max(radius/4, 1)
	switch click {
	case replay.RightClick:
		dab(radius, 0, edge)
		dab(radius-rim, 0, l.Either(look.Red, look.White))
	case replay.DoubleClick:
		dab(radius+rim, radius+rim, edge)
		dab(radius, radius, l.Either(look.RGB(0x5fe08a), look.White))
		dab(radius/2, radius, edge)
	default:
		dab(radius, radius, edge)
		dab(radius-rim, radius, l.Either(look.Yellow, look.White))
	}
}
