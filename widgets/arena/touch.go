package arena

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
)

var (
	_ mobile.Touchable = (*View)(nil)
	_ mobile.Movable   = (*View)(nil)
)

// Touchable is a Field that can be played by touch.
type Touchable interface {
	Touch(Touch)
}

// Turnable is a Field that can show its board turned a quarter, to fill an upright screen.
// Its Shape stays that of the board as it lies.
type Turnable interface {
	SetTurned(bool)
}

// TouchPhase is the part of a finger's stay on the screen.
type TouchPhase uint8

// The phases.
const (
	FingerDown TouchPhase = iota
	FingerMoved
	FingerUp
)

// Touch is news of one finger, anywhere on the view.
type Touch struct {
	Phase TouchPhase
	// Finger is below MaxFingers, and stays the same from down to up.
	Finger int
	// Moved is the way since the finger's last Touch, and Field the size of the field, both in Fyne's units.
	Moved fyne.Delta
	Field fyne.Size
	// At is the finger's place, from the field's upper left corner. It may lie outside.
	At fyne.Position
	// LeftHalf is whether the finger came down on the left half of the view.
	LeftHalf bool
}

// MaxFingers is how many fingers are followed at once.
const MaxFingers = 2

type finger struct {
	id             int
	down, leftHalf bool
	at             fyne.Position
}

// nearest returns the finger that is down nearest to a place, or -1. Fingers are told apart by place,
// because iOS renumbers them whenever one lifts.
func (v *View) nearest(p fyne.Position) int {
	best, least := -1, float32(0)
	for i, f := range v.fingers {
		way := p.Subtract(f.at)
		if distance := way.X*way.X + way.Y*way.Y; f.down && (best < 0 || distance < least) {
			best, least = i, distance
		}
	}
	return best
}

func (v *View) tell(phase TouchPhase, index int, p fyne.Position) {
	f := &v.fingers[index]
	moved := fyne.Delta{DX: p.X - f.at.X, DY: p.Y - f.at.Y}
	f.at, f.down = p, phase != FingerUp
	touch := Touch{
		Phase: phase, Finger: index, Moved: moved, Field: v.picture.Size(), At: p.Subtract(v.picture.Position()), LeftHalf: f.leftHalf,
	}
	if field, ok := v.field.(Touchable); ok && (v.OnTouch == nil || !v.OnTouch(touch)) {
		field.Touch(touch)
	}
}

// TouchDown implements mobile.Touchable.
func (v *View) TouchDown(event *mobile.TouchEvent) {
	v.stir()
	if !v.takesTouch {
		return
	}
	leftHalf := event.Position.X < v.Size().Width/2
	// A finger's lift may never be told. Its number coming down again on the same half shows that it is gone.
	index := slices.IndexFunc(v.fingers[:], func(f finger) bool { return f.down && f.id == event.ID && f.leftHalf == leftHalf })
	if index < 0 {
		index = slices.IndexFunc(v.fingers[:], func(f finger) bool { return !f.down })
	}
	if index < 0 {
		index = v.nearest(event.Position)
	}
	if f := v.fingers[index]; f.down {
		v.tell(FingerUp, index, f.at)
	}
	v.fingers[index] = finger{id: event.ID, leftHalf: leftHalf, at: event.Position}
	v.tell(FingerDown, index, event.Position)
}

// TouchMoved implements mobile.Movable.
func (v *View) TouchMoved(event *mobile.TouchEvent) {
	if index := v.nearest(event.Position); index >= 0 {
		v.tell(FingerMoved, index, event.Position)
	}
}

// TouchUp implements mobile.Touchable.
func (v *View) TouchUp(event *mobile.TouchEvent) {
	if index := v.nearest(event.Position); index >= 0 {
		v.tell(FingerUp, index, v.fingers[index].at)
	}
}

// TouchCancel implements mobile.Touchable. Fyne sends it when a finger strays off the view, and the finger may
// come back, so it is left down.
func (*View) TouchCancel(*mobile.TouchEvent) {}

// TakeTouch starts or stops passing touches and the mouse to the field. Stopping lifts every finger and button.
func (v *View) TakeTouch(take bool) {
	if v.takesTouch = take; !take {
		v.setPointer(Pointer{At: v.pointer.At})
	}
	for i, f := range v.fingers {
		if f.down && !take {
			v.tell(FingerUp, i, f.at)
		}
	}
}
