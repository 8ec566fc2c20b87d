// Package rove leads a ring over whatever can be clicked in a page or a dialog. It finds those things by itself,
// so a screen that is built from the kit needs no code for a gamepad.
package rove

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"recess/app/internal/kit/input"
	"recess/app/internal/kit/ui"
	"recess/widgets/keys"
)

// Steerable is a control with a use of its own for the actions of navigation.
type Steerable interface {
	// Steer reports whether it took an action. A direction that it leaves moves the ring on.
	Steer(keys.Action) bool
}

// Scenery is something that takes clicks, but is no place for the ring.
type Scenery interface {
	Scenery()
}

// Rover is the ring in one tree of objects.
type Rover struct {
	canvas fyne.Canvas
	root   *fyne.Container
	ring   *Ring
	shown  bool
	// current is where the ring is unless something has the focus, and last is where it was seen.
	current fyne.CanvasObject
	last    box
	// acting is set during Act. A control may hand a key that it is steered with back to its dialog, and so to the ring.
	acting bool
}

// New makes a hidden ring for a container, whose layout must leave any further object at its corner.
// It starts at first, or if that is nil at the first thing that it finds.
func New(canvas fyne.Canvas, root *fyne.Container, first fyne.CanvasObject) *Rover {
	return &Rover{canvas: canvas, root: root, ring: newRing(), current: first}
}

// Shown reports whether the ring is in use.
func (r *Rover) Shown() bool { return r.shown }

// Current returns what has the ring, or last had it.
func (r *Rover) Current() fyne.CanvasObject { return r.current }

// SetShown shows or hides the ring. With nothing to lie on, it stays hidden.
func (r *Rover) SetShown(shown bool) {
	r.shown = shown
	r.Follow()
}

// Follow brings the ring to its object again, after that may have moved or gone.
func (r *Rover) Follow() {
	var at target
	if r.shown {
		at, r.shown = r.find(targetsIn(r.root))
	}
	if !r.shown {
		r.ring.hide()
		return
	}
	if !slices.Contains(r.root.Objects, r.ring.layer) {
		r.root.Objects = append(r.root.Objects, r.ring.layer)
		r.canvas.Refresh(r.ring.layer) // which the canvas has yet to meet
	}
	r.ring.around(at.inSight())
	r.ring.On = at.object
}

// find returns the ring's target. If its object has gone, the nearest takes its place.
func (r *Rover) find(targets []target) (target, bool) {
	if len(targets) == 0 {
		return target{}, false
	}
	focused, _ := r.canvas.Focused().(fyne.CanvasObject)
	at := slices.MinFunc(targets, func(a, b target) int { return int(a.apartFrom(r.last) - b.apartFrom(r.last)) })
	for _, object := range []fyne.CanvasObject{r.current, focused} {
		if i := slices.IndexFunc(targets, func(t target) bool { return t.object == object }); i >= 0 {
			at = targets[i]
		}
	}
	r.current, r.last = at.object, at.box
	return at, true
}

// Act takes an event of navigation, and reports whether it had a use for it.
func (r *Rover) Act(event input.Event) bool {
	x, y := input.Heading(event.Action)
	once := event.Action == input.Choose || event.Action == input.Second || event.Action == input.Third
	if r.acting || !event.Steps() || once && event.Stroke == input.Repeated {
		return false
	}
	r.acting = true
	defer func() { r.acting = false }()
	targets := targetsIn(r.root)
	at, ok := r.find(targets)
	switch {
	case !ok:
		return false
	case !r.shown && (x != 0 || y != 0 || event.Action == input.Choose):
		r.shown = true // nobody should press what they have not seen
	case !r.shown:
		return false
	case event.Action == input.Next:
		r.moveTo(targets[(at.indexIn(targets)+1)%len(targets)])
	case x != 0 && at.blocksRow(targets):
		r.move(at, targets, x, y)
	case steer(at.object, event.Action):
	case x != 0 || y != 0:
		r.move(at, targets, x, y)
	case !r.scroll(event.Action):
		return false
	}
	r.Follow()
	return true
}

// scrollStep is how far a text scrolls at one press.
const scrollStep = 48

func (r *Rover) move(from target, targets []target, x, y int) {
	to, found := from.neighbour(targets, x, y)
	// What is only to be read is scrolled through before the ring leaves it, or when the ring can go no further.
	if y != 0 && (!found || from.spot.Scroll != nil && to.spot.Scroll == nil) && scrollBy(r.scroller(), float32(y)*scrollStep) {
		return
	}
	if found {
		r.moveTo(to)
	}
}

func (r *Rover) moveTo(to target) {
	r.current = to.object
	if field, ok := to.object.(fyne.Focusable); ok {
		r.canvas.Focus(field)
	} else {
		r.canvas.Unfocus()
	}
	to.reveal()
}

func (r *Rover) scroll(action keys.Action) bool {
	scroller := r.scroller()
	if scroller == nil {
		return false
	}
	page := scroller.Size().Height - scrollStep
	by, ok := map[keys.Action]float32{input.ScrollUp: -scrollStep, input.ScrollDown: scrollStep, input.PageBack: -page, input.PageOn: page}[action]
	return ok && scrollBy(scroller, by)
}

// scroller returns the first scroller of the tree, or nil.
func (r *Rover) scroller() (first *container.Scroll) {
	ui.Walk(r.root, func(object fyne.CanvasObject, _ ui.Spot) {
		if scroller, ok := object.(*container.Scroll); ok && first == nil {
			first = scroller
		}
	})
	return first
}

func scrollBy(scroller *container.Scroll, by float32) (moved bool) {
	if scroller == nil {
		return false
	}
	was := scroller.Offset
	scroller.ScrollToOffset(fyne.NewPos(was.X, max(min(was.Y+by, hiddenOf(scroller)), 0)))
	return scroller.Offset != was
}

func hiddenOf(scroller *container.Scroll) float32 {
	return max(scroller.Content.Size().Height-scroller.Size().Height, 0)
}
