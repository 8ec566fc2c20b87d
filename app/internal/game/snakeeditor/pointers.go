package snakeeditor

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
)

var (
	_ desktop.Mouseable = (*board)(nil)
	_ desktop.Hoverable = (*board)(nil)
	_ fyne.Scrollable   = (*board)(nil)
	_ mobile.Touchable  = (*board)(nil)
	_ mobile.Movable    = (*board)(nil)
)

// pointers is what holds a board: a button of the mouse, or fingers. One finger draws, and two move and zoom.
type pointers struct {
	button  desktop.MouseButton
	fingers []finger
	// gripped is the place of the board that follows the middle button or two fingers.
	gripped fyne.Position
	// zoomBySpread is the zoom for each unit between two fingers.
	zoomBySpread float32
}

type finger struct {
	id int
	at fyne.Position
}

func (b *board) letGo() {
	held := b.button != 0 || len(b.fingers) > 0
	if b.pointers = (pointers{}); held {
		b.painter.end()
	}
}

func (b *board) land(at fyne.Position, erasing bool) {
	if cell, near := b.cellAt(at); near {
		b.setCursor(cell, true)
		b.painter.begin(cell, erasing)
	}
}

func (b *board) MouseDown(event *desktop.MouseEvent) {
	b.letGo()
	if b.button, b.gripped = event.Button, b.placeOf(event.Position); b.button != desktop.MouseButtonTertiary {
		b.land(event.Position, b.button == desktop.MouseButtonSecondary)
	}
}

func (b *board) MouseUp(*desktop.MouseEvent) { b.letGo() }

// MouseMoved also mends a release that went elsewhere.
func (b *board) MouseMoved(event *desktop.MouseEvent) {
	if event.Button&b.button == 0 {
		b.letGo()
	}
	if b.button == desktop.MouseButtonTertiary {
		b.hold(b.gripped, event.Position, b.zoom)
		return
	}
	cell, near := b.cellAt(event.Position)
	b.setCursor(cell, near || b.button != 0)
}

func (b *board) MouseIn(event *desktop.MouseEvent) { b.MouseMoved(event) }

// MouseOut ends a stroke, since its release will go elsewhere.
func (b *board) MouseOut() {
	b.letGo()
	b.setCursor(b.easel.Cursor, false)
}

func (b *board) Cursor() desktop.Cursor { return desktop.CrosshairCursor }

func (b *board) Scrolled(event *fyne.ScrollEvent) {
	const unitsToDouble = 80
	b.hold(b.placeOf(event.Position), event.Position, b.zoom*float32(math.Exp2(float64(event.Scrolled.DY)/unitsToDouble)))
}

func (b *board) fingerOf(event *mobile.TouchEvent) int {
	return slices.IndexFunc(b.fingers, func(f finger) bool { return f.id == event.ID })
}

func (b *board) pinch() (middle fyne.Position, spread float32) {
	one, other := b.fingers[0].at, b.fingers[1].at
	return fyne.NewPos((one.X+other.X)/2, (one.Y+other.Y)/2), max(float32(math.Hypot(float64(one.X-other.X), float64(one.Y-other.Y))), 1)
}

func (b *board) TouchDown(event *mobile.TouchEvent) {
	if b.fingerOf(event) >= 0 { // its lift was never told
		b.letGo()
	}
	switch b.fingers = append(b.fingers, finger{event.ID, event.Position}); len(b.fingers) {
	case 1:
		b.land(event.Position, false)
	case 2:
		b.painter.cancel()
		middle, spread := b.pinch()
		b.gripped, b.zoomBySpread = b.placeOf(middle), b.zoom/spread
	}
}

func (b *board) TouchMoved(event *mobile.TouchEvent) {
	i := b.fingerOf(event)
	if i < 0 {
		return
	}
	if b.fingers[i].at = event.Position; len(b.fingers) == 1 {
		cell, _ := b.cellAt(event.Position)
		b.setCursor(cell, true)
		return
	}
	middle, spread := b.pinch()
	b.hold(b.gripped, middle, b.zoomBySpread*spread)
}

// TouchUp forgets every finger, as iOS does.
func (b *board) TouchUp(*mobile.TouchEvent) { b.letGo() }

func (b *board) TouchCancel(*mobile.TouchEvent) { b.letGo() }
