package minefield

import (
	"image"
	"math"
	"time"

	"fyne.io/fyne/v2/driver/mobile"

	"recess/games/mines"
	"recess/widgets/clock"
	"recess/widgets/internal/sprite"
	"recess/widgets/look"
)

var (
	_ mobile.Touchable = (*Field)(nil)
	_ mobile.Movable   = (*Field)(nil)
)

const (
	// slop is how far a finger may stray, in Fyne's units, and still tap.
	slop = 10
	// holdRing is wider than a fingertip, so that it shows around one.
	holdRing = 42
)

// gesture is the fingers on the field. One finger taps, holds or pans, and two pinch.
type gesture struct {
	fingers map[int]image.Point
	start   image.Point
	// tapping lasts until the finger moves, a second one comes or the hold acts.
	tapping bool
	cell    mines.Cell
	since   time.Time
	// stopHold is set while a hold is timed.
	stopHold clock.Cancel
}

func (g *gesture) presses(c mines.Cell) bool { return g.stopHold != nil && g.cell == c }

func (g *gesture) endTap() {
	g.tapping = false
	if g.stopHold != nil {
		g.stopHold()
		g.stopHold = nil
	}
}

// TouchDown implements mobile.Touchable.
func (f *Field) TouchDown(event *mobile.TouchEvent) {
	t, g := &f.touch, f.geometry()
	if _, lost := t.fingers[event.ID]; lost || t.fingers == nil { // Android may never end a touch
		t.fingers = map[int]image.Point{}
	}
	p := g.point(event.Position)
	t.fingers[event.ID] = p
	t.endTap()
	f.cursorShown = false
	if len(t.fingers) == 1 {
		t.start, t.tapping, t.cell, t.since = p, true, g.cellAt(p), f.watch.clock.Now()
		f.pointer, f.pushed = p, f.targetAt(p)
		if t.cell != offBoard && f.tape != nil && !f.Paused() && !f.game.Status().Over() && f.tileAt(t.cell).covered() {
			t.stopHold = f.watch.clock.EachFrame(f.timeHold)
		}
	}
	f.Refresh()
}

func (f *Field) holdProgress() float64 {
	return float64(f.watch.clock.Now().Sub(f.touch.since)) / float64(f.preferences.HoldDelay)
}

func (f *Field) timeHold() {
	f.Refresh()
	if f.holdProgress() >= 1 {
		f.touch.endTap()
		f.touchCell(!f.TapMarks)
	}
}

func (f *Field) touchCell(marks bool) {
	kind := mines.Reveal
	if marks && f.tileAt(f.touch.cell).covered() {
		kind = mines.Mark
	}
	f.Apply(kind, f.touch.cell)
}

// TouchMoved implements mobile.Movable.
func (f *Field) TouchMoved(event *mobile.TouchEvent) {
	t, g := &f.touch, f.geometry()
	from, known := t.fingers[event.ID]
	to := g.point(event.Position)
	if !known || t.tapping && distance(t.start, to) < slop*g.scale {
		return
	}
	t.endTap()
	f.pushed = noTarget
	t.fingers[event.ID] = to
	for id, other := range t.fingers {
		if id != event.ID && len(t.fingers) == 2 {
			f.zoomAt(other.Add(from).Div(2), max(distance(other, to), 1)/max(distance(other, from), 1))
		}
	}
	f.scrollBy(from.Sub(to).Div(len(t.fingers)))
}

// TouchUp implements mobile.Touchable.
func (f *Field) TouchUp(event *mobile.TouchEvent) {
	tapped, pushed := f.touch.tapping, f.pushed
	f.TouchCancel(event)
	switch {
	case !tapped:
	case pushed != noTarget:
		f.activate(pushed)
	case f.touch.cell != offBoard && !f.Paused():
		f.touchCell(f.TapMarks)
	}
}

// TouchCancel implements mobile.Touchable. It ends the whole gesture, since iOS renumbers the fingers that stay.
func (f *Field) TouchCancel(*mobile.TouchEvent) {
	f.touch.endTap()
	f.touch.fingers, f.pushed = nil, noTarget
	f.Refresh()
}

func distance(a, b image.Point) float64 { return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)) }

// paintHold draws a ring of dots around the finger, which is complete when the hold acts.
func (f *Field) paintHold(frame *image.RGBA, g geometry, l look.Look) {
	const dots, unseenShare = 16, 0.25 // a tap is over before the ring shows
	if f.touch.stopHold == nil || f.holdProgress() < unseenShare {
		return
	}
	area := g.cellArea(f.touch.cell)
	middle, radius := area.Min.Add(area.Size().Div(2)), pixels(6, g.scale)
	for i := range int(min(f.holdProgress(), 1)*dots) + 1 {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / dots)
		dot := image.Rect(-radius, -radius, radius, radius).Add(middle).Add(image.Pt(pixels(holdRing*sin, g.scale), pixels(-holdRing*cos, g.scale)))
		sprite.FillRounded(frame, dot, radius, l.Colour(look.Ink))
		sprite.FillRounded(frame, dot.Inset(radius/3), radius, l.Either(look.Yellow, look.White))
	}
}
