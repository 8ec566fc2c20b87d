package arena

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

var (
	_ desktop.Mouseable  = (*View)(nil)
	_ desktop.Hoverable  = (*View)(nil)
	_ desktop.Cursorable = (*View)(nil)
)

// Pointable is a Field that can be played by mouse.
type Pointable interface {
	Point(Pointer)
	// FollowsPointer reports whether the field shows where the mouse is, so that its arrow would be in the way.
	FollowsPointer() bool
}

// Pointer is the mouse as it now stands.
type Pointer struct {
	// At is 0 at the field's left and top edges, and 1 at its right and bottom. It may lie outside.
	At   fyne.Position
	Held desktop.MouseButton
}

func (v *View) point(event *desktop.MouseEvent, held desktop.MouseButton) {
	v.stir()
	size := v.picture.Size()
	if !v.takesTouch || size.IsZero() {
		return
	}
	at := event.Position.Subtract(v.picture.Position())
	v.setPointer(Pointer{At: fyne.NewPos(at.X/size.Width, at.Y/size.Height), Held: held})
}

func (v *View) stir() {
	if v.OnStir != nil {
		v.OnStir()
	}
}

func (v *View) setPointer(pointer Pointer) {
	if field, ok := v.field.(Pointable); ok && pointer != v.pointer {
		field.Point(pointer)
	}
	v.pointer = pointer
}

// MouseDown implements desktop.Mouseable.
func (v *View) MouseDown(event *desktop.MouseEvent) { v.point(event, v.pointer.Held|event.Button) }

// MouseUp implements desktop.Mouseable.
func (v *View) MouseUp(event *desktop.MouseEvent) { v.point(event, v.pointer.Held&^event.Button) }

// MouseMoved implements desktop.Hoverable. Its buttons mend a release that went elsewhere.
func (v *View) MouseMoved(event *desktop.MouseEvent) { v.point(event, v.pointer.Held&event.Button) }

// MouseIn implements desktop.Hoverable.
func (v *View) MouseIn(event *desktop.MouseEvent) { v.MouseMoved(event) }

// MouseOut implements desktop.Hoverable. The buttons stay held, since a hand strays over the edge in a fight.
func (*View) MouseOut() {}

// Cursor implements desktop.Cursorable.
func (v *View) Cursor() desktop.Cursor {
	if field, ok := v.field.(Pointable); ok && v.takesTouch && field.FollowsPointer() {
		return desktop.HiddenCursor
	}
	return desktop.DefaultCursor
}
