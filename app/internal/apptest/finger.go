package apptest

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"

	"recess/app/internal/kit/ui"
)

// Finger touches a phone. Its events go where Fyne's phone driver sends them, with all that driver's faults:
// a move or a lift reaches whatever is under the finger by then, and no lift is told while something is dragged.
// It leaves out a drag's inertia.
type Finger struct {
	app *App
	id  int
	// at is where the finger is, and counted where it last was for a drag.
	at, counted fyne.Position
	since       time.Time
	touched     mobile.Touchable
}

// drag is the phone's one drag.
type drag struct {
	move func(*fyne.DragEvent)
	end  func()
}

// Finger returns a phone's finger with a number. Only number 0 drags.
func (a *App) Finger(id int) *Finger { return &Finger{app: a, id: id} }

// Where returns the middle of the words, or of the icon with a name, that are in sight. Of several, it takes the largest.
func (a *App) Where(label string) fyne.Position {
	a.T.Helper()
	var found ui.Area
	for _, p := range a.parts() {
		line, _ := p.CanvasObject.(*canvas.Text)
		icon, _ := p.CanvasObject.(*widget.Icon)
		if seen := p.inSight(); !seen.Empty() && seen.Height >= found.Height && (line != nil && wordsOf(line) == label || icon != nil && icon.Resource != nil && icon.Resource.Name() == label) {
			found = seen
		}
	}
	if found.Empty() {
		a.T.Fatalf("%q is not in sight among %q", label, a.Texts())
	}
	return fyne.NewPos(found.X+found.Width/2, found.Y+found.Height/2)
}

func is[T any](object fyne.CanvasObject) bool {
	_, ok := object.(T)
	return ok
}

// under returns the topmost object under the finger that is of one of some kinds, and the event for it.
func (f *Finger) under(kinds ...func(fyne.CanvasObject) bool) (found fyne.CanvasObject, event *mobile.TouchEvent) {
	event = &mobile.TouchEvent{ID: f.id, PointEvent: fyne.PointEvent{AbsolutePosition: f.at}}
	for _, p := range f.app.parts() {
		for _, kind := range kinds {
			if kind(p.CanvasObject) && p.inSight().Has(f.at) {
				found, event.Position = p.CanvasObject, f.at.Subtract(p.area.Position)
			}
		}
	}
	return found, event
}

// Down lands the finger.
func (f *Finger) Down(at fyne.Position) *Finger {
	phone := f.app.phone
	phone.settle()
	f.at, f.counted, f.since, phone.drag = at, at, f.app.Clock.Now(), nil
	object, event := f.under(is[mobile.Touchable], is[fyne.Focusable])
	if f.touched, _ = object.(mobile.Touchable); f.touched != nil {
		f.touched.TouchDown(event)
	}
	if focusable, _ := object.(fyne.Focusable); focusable != phone.Focused() {
		phone.Unfocus()
	}
	phone.settle()
	return f
}

// MoveTo slides the finger, in steps of at most ten units.
func (f *Finger) MoveTo(to fyne.Position) *Finger {
	from, way := f.at, to.Subtract(f.at)
	steps := float32(int(max(way.X, -way.X, way.Y, -way.Y)/10) + 1)
	for step := float32(1); step <= steps; step++ {
		f.at = from.AddXY(way.X*step/steps, way.Y*step/steps)
		if object, event := f.under(is[mobile.Movable]); object != nil {
			event.AbsolutePosition = fyne.Position{}
			object.(mobile.Movable).TouchMoved(event)
		}
		if f.id == 0 {
			f.drag()
		}
	}
	return f
}

func (f *Finger) drag() {
	const threshold = 4
	phone, way := f.app.phone, f.at.Subtract(f.counted)
	if phone.drag == nil && max(way.X, -way.X, way.Y, -way.Y) < threshold {
		return
	}
	f.counted = f.at
	object, event := f.under(is[fyne.Draggable], is[mobile.Touchable], is[*container.Scroll])
	if touchable, _ := object.(mobile.Touchable); f.touched != nil && touchable != f.touched {
		f.touched.TouchCancel(event)
		f.touched = nil
	}
	if phone.drag == nil {
		switch object := object.(type) {
		case fyne.Draggable:
			phone.drag = &drag{object.Dragged, object.DragEnd}
		case *container.Scroll: // which can be dragged only in a phone's build
			phone.drag = &drag{func(e *fyne.DragEvent) { object.Scrolled(&fyne.ScrollEvent{Scrolled: e.Dragged}) }, func() {}}
		default:
			return
		}
	}
	phone.drag.move(&fyne.DragEvent{PointEvent: event.PointEvent, Dragged: fyne.NewDelta(way.X, way.Y)})
}

// Up lifts the finger.
func (f *Finger) Up() {
	const longPress = 300 * time.Millisecond
	phone := f.app.phone
	defer phone.settle()
	if dragged := phone.drag; dragged != nil {
		phone.drag = nil
		dragged.end()
		return
	}
	object, event := f.under(is[fyne.Tappable], is[fyne.SecondaryTappable], is[mobile.Touchable])
	if touchable, ok := object.(mobile.Touchable); ok {
		touchable.TouchUp(event)
	}
	long := f.app.Clock.Now().Sub(f.since) >= longPress
	if tappable, ok := object.(fyne.Tappable); ok && !long {
		tappable.Tapped(&event.PointEvent)
	} else if tappable, ok := object.(fyne.SecondaryTappable); ok && long {
		tappable.TappedSecondary(&event.PointEvent)
	}
}

// Touch lands a finger on each of some words or icons in turn, and lifts it.
func (a *App) Touch(labels ...string) {
	a.T.Helper()
	for _, label := range labels {
		a.Finger(0).Down(a.Where(label)).Up()
		a.Pass(50 * time.Millisecond)
	}
}
