package minefield

import (
	"cmp"
	"image"
	"math"
	"time"

	"fyne.io/fyne/v2/driver/mobile"

	"recess/games/mines"
)

var (
	_ mobile.Touchable = (*Field)(nil)
	_ mobile.Movable   = (*Field)(nil)
)

// Gesture is a way in which fingers change the view.
type Gesture uint8

// The gestures.
const (
	Panned Gesture = iota
	Zoomed
)

// Lengths in Fyne's units.
const (
	// slop is how far a finger may stray and still tap.
	slop = 10
	// A touch on cells under smallestTouched, which it could not tell apart, zooms in and plays nothing.
	smallestTouched = 18
	// doubleTapReach is less than the way to the next cell, which a quick player taps as fast.
	doubleTapReach = 20
)

const doubleTapTime = 350 * time.Millisecond

// fingers is what touches the field. One finger taps, holds or pans, and two pinch.
type fingers struct {
	at map[int]image.Point
	// stray is whether the finger stayed behind from a pinch. Its end may never be told.
	stray bool
	start image.Point
	// tapping lasts until the finger moves, a second one comes or the hold acts.
	tapping bool
	cell    mines.Cell
	hold    hold
	trail   trail
	pinch   pinch
	// idle is the last tap, if it did nothing. Only such a one starts a double tap, so that no tap has to wait.
	idle tap
}

type tap struct {
	at   image.Point
	cell mines.Cell
	when time.Time
}

// pinch is how things stood when the second finger came.
type pinch struct {
	held       grip
	span, side float64
}

func (t *fingers) endTap() {
	t.tapping = false
	t.hold.end()
}

// pair returns the middle between two fingers, and how far apart they are.
func (t *fingers) pair() (middle image.Point, span float64) {
	var both []image.Point
	for _, p := range t.at {
		both = append(both, p)
	}
	return both[0].Add(both[1]).Div(2), max(distance(both[0], both[1]), 1)
}

func distance(a, b image.Point) float64 { return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)) }

// TouchDown implements mobile.Touchable.
func (f *Field) TouchDown(event *mobile.TouchEvent) {
	t, g := &f.touch, f.geometry()
	if _, lost := t.at[event.ID]; lost || t.stray || t.at == nil { // Android may never end a touch
		t.at, t.stray = map[int]image.Point{}, false
	}
	p := g.point(event.Position)
	t.endTap()
	f.cursorShown = false
	caught := f.motion.stop != nil
	if !f.motion.zooms || len(t.at) > 0 { // the second half of a double tap lets the zoom finish
		f.endMotion()
	}
	if f.addFinger(event.ID, p); len(t.at) == 1 && !caught {
		t.start, t.tapping, t.cell = p, true, g.cellAt(p)
		f.pointer, f.pushed = p, f.targetAt(p)
		f.startHold(g)
	}
	f.Refresh()
}

func (f *Field) addFinger(id int, p image.Point) {
	t, g := &f.touch, f.geometry()
	t.at[id] = p
	t.trail = trail{{p, f.watch.clock.Now()}}
	if len(t.at) == 2 {
		middle, span := t.pair()
		t.pinch, f.pushed = pinch{held: g.gripAt(middle), span: span, side: g.cellUnits()}, noTarget
	}
}

// TouchMoved implements mobile.Movable.
func (f *Field) TouchMoved(event *mobile.TouchEvent) {
	t, g := &f.touch, f.geometry()
	from, known := t.at[event.ID]
	to := g.point(event.Position)
	switch {
	case !known && len(t.at) == 0:
		t.at, t.stray = map[int]image.Point{}, true
		f.addFinger(event.ID, to)
		return
	case !known, (t.tapping || f.motion.zooms) && distance(from, to) < slop*g.scale, to == from:
		return
	}
	t.endTap()
	f.endMotion()
	f.pushed, t.at[event.ID] = noTarget, to
	switch len(t.at) {
	case 1:
		t.trail.add(to, f.watch.clock.Now())
		f.scrollBy(from.Sub(to))
		f.OnGesture(Panned)
	case 2:
		middle, span := t.pair()
		f.zoomTo(t.pinch.side*span/t.pinch.span, t.pinch.held, middle)
		f.OnGesture(Zoomed)
	}
}

// TouchUp implements mobile.Touchable.
func (f *Field) TouchUp(*mobile.TouchEvent) {
	t, pushed := f.touch, f.pushed
	f.dropFingers()
	switch {
	case !t.tapping:
		f.glideOn(t)
	case pushed != noTarget:
		f.activate(pushed)
	case f.Paused():
	case t.hold.waitsForLift:
		f.touchCell(t.cell, true)
	default:
		f.tapped(tap{at: t.start, cell: t.cell, when: f.watch.clock.Now()})
	}
}

// TouchCancel implements mobile.Touchable. Fyne sends it when a finger leaves the field, as a flick often does.
func (f *Field) TouchCancel(*mobile.TouchEvent) {
	t := f.touch
	f.dropFingers()
	f.glideOn(t)
}

// dropFingers ends the whole gesture, since iOS renumbers the fingers that stay.
func (f *Field) dropFingers() {
	f.touch.endTap()
	f.touch.at, f.pushed = nil, noTarget
	f.Refresh()
}

func (f *Field) glideOn(t fingers) {
	if len(t.at) == 1 && !t.stray {
		f.glide(t.trail.speed(f.watch.clock.Now()))
	}
}

// tooSmall reports whether the player has zoomed out past what a finger can play on.
func (f *Field) tooSmall(g geometry) bool {
	return f.camera.Zoom > 0 && g.cell < pixels(float64(min(smallestTouched, cmp.Or(f.preferences.CellSize, fingerCell))), g.scale)
}

func (f *Field) tapped(now tap) {
	g, before := f.geometry(), f.touch.idle
	f.touch.idle = tap{}
	second := now.when.Sub(before.when) < doubleTapTime && distance(before.at, now.at) < doubleTapReach*g.scale
	switch {
	case now.cell != offBoard && f.tooSmall(g), second && now.cell == before.cell:
		f.toggleZoom(now.at)
	case f.touchCell(now.cell, false):
	case second:
		f.toggleZoom(now.at)
	default:
		f.touch.idle = now
	}
}

// meaning is what a tap or a long press on a cell of the board asks of the game, if anything.
func (f *Field) meaning(c mines.Cell, long bool) (kind mines.InputKind, ok bool) {
	switch status := f.game.Status(); {
	case f.sketch != nil && c != offBoard && long:
		return mines.Mark, true
	case f.sketch != nil && c != offBoard:
		return mines.Reveal, true
	case f.recorder == nil || c == offBoard || status.Over():
		return 0, false
	case !f.tileAt(c).covered():
		return mines.Reveal, long != f.game.Options().ClickChords
	case long != f.TapMarks && (long || status != mines.Ready):
		return mines.Mark, f.mayMark(c)
	default:
		return mines.Reveal, true
	}
}

// touchCell plays a tap or a long press, and reports whether that changed the board.
func (f *Field) touchCell(c mines.Cell, long bool) bool {
	kind, ok := f.meaning(c, long)
	if !ok {
		return false
	}
	if f.sketch != nil {
		f.sketch.apply(kind, c)
		return true
	}
	event := f.record(kind, c)
	f.report(event)
	return event != mines.Nothing
}
