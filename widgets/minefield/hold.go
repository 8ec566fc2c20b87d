package minefield

import (
	"image"
	"image/color"
	"math"
	"time"

	"recess/games/mines"
	"recess/widgets/clock"
	"recess/widgets/internal/sprite"
	"recess/widgets/look"
)

// Lengths in Fyne's units.
const (
	// backSwipeZone is the strip at each side where Android may take a touch for its Back gesture. The touch then
	// just falls silent, so there a long press acts when the finger lifts.
	backSwipeZone = 32
	// The dial of a long press stands clear of the fingertip.
	dialRadius, dialRim, dialDistance = 27, 6, 66
)

// longestSilence is how long a press that waits for its lift is believed to be there still.
const longestSilence = 3 * time.Second

// hold is a press on its way to being a long one.
type hold struct {
	cell  mines.Cell
	kind  mines.InputKind
	since time.Time
	// stop is set while the press is timed.
	stop         clock.Cancel
	waitsForLift bool
}

func (h *hold) under() bool               { return h.stop != nil }
func (h *hold) presses(c mines.Cell) bool { return h.under() && h.cell == c }

func (h *hold) end() {
	if h.under() {
		h.stop()
	}
	*h = hold{}
}

func (f *Field) startHold(g geometry) {
	cell := f.touch.cell
	if kind, ok := f.meaning(cell, true); ok && !f.Paused() && !f.tooSmall(g) {
		f.touch.hold = hold{cell: cell, kind: kind, since: f.watch.clock.Now(), stop: f.watch.clock.EachFrame(f.timeHold)}
	}
}

func (f *Field) holdProgress() float64 {
	return min(float64(f.watch.clock.Now().Sub(f.touch.hold.since))/float64(f.preferences.HoldDelay), 1)
}

func (f *Field) timeHold() {
	t := &f.touch
	if f.Refresh(); f.holdProgress() < 1 {
		return
	}
	if x := float64(t.start.X) / f.scale; min(x, float64(f.Size().Width)-x) < backSwipeZone {
		t.hold.stop()
		t.hold.waitsForLift, t.hold.stop = true, f.watch.clock.After(longestSilence, f.dropFingers)
		return
	}
	t.endTap()
	f.touchCell(t.cell, true)
}

// dialMiddle is above the finger, or beside it where there is no room above.
func dialMiddle(finger image.Point, frame image.Rectangle, scale float64) image.Point {
	away, within := pixels(dialDistance, scale), frame.Inset(pixels(dialRadius, scale))
	at := finger.Sub(image.Pt(0, away))
	if at.Y < within.Min.Y {
		if at = finger.Sub(image.Pt(away, 0)); at.X < within.Min.X {
			at.X = finger.X + away
		}
	}
	return image.Pt(min(max(at.X, within.Min.X), within.Max.X), at.Y)
}

// paintHold draws a dial that shows what the long press will do, and is full when it acts.
func (f *Field) paintHold(frame *image.RGBA, g geometry, l look.Look) {
	const unseenShare = 0.25 // a tap is over before the dial shows
	if !f.touch.hold.under() || f.holdProgress() < unseenShare {
		return
	}
	middle, radius, rim := dialMiddle(f.touch.start, frame.Rect, g.scale), pixels(dialRadius, g.scale), pixels(dialRim, g.scale)
	disc := image.Rect(-radius, -radius, radius, radius).Add(middle)
	sprite.FillRounded(frame, disc, radius, l.Either(look.Ink, look.Black))
	paintArc(frame, disc.Inset(rim/3), rim*2/3+1, f.holdProgress(), l.Either(look.Yellow, look.White))
	inner := disc.Inset(rim * 4 / 3)
	sprite.FillRounded(frame, inner, inner.Dx()/2, l.Colour(look.White))
	art := "spade"
	if f.touch.hold.kind == mines.Mark {
		art = flagArt(l)
	}
	drawArt(frame, inner.Inset(rim/3), art, look.Ink, l)
	if art != "spade" && f.tile(f.touch.hold.cell) == mines.Flag {
		drawArt(frame, inner.Inset(rim/3), "cross", look.Ink, l)
	}
}

// paintArc draws a share of the ring that fills a square, clockwise from the top, as a row of round dabs.
func paintArc(frame *image.RGBA, square image.Rectangle, width int, share float64, c color.NRGBA) {
	radius := float64(square.Dx()-width) / 2
	for angle := 0.0; angle <= 2*math.Pi*share; angle += 1 / max(radius, 1) {
		sin, cos := math.Sincos(angle)
		corner := square.Min.Add(image.Pt(pixels(1+sin, radius), pixels(1-cos, radius)))
		sprite.FillRounded(frame, image.Rect(0, 0, width, width).Add(corner), width/2, c)
	}
}
