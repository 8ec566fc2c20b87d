package minefield

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"recess/games/mines"
)

var (
	_ desktop.Mouseable = (*Field)(nil)
	_ desktop.Hoverable = (*Field)(nil)
)

// target is a part of the field that acts as a button.
type target uint8

const (
	noTarget target = iota
	faceTarget
	hiddenBoard
)

var mouseButtons = [...]struct {
	button   desktop.MouseButton
	down, up mines.InputKind
}{
	{desktop.MouseButtonPrimary, mines.LeftDown, mines.LeftUp},
	{desktop.MouseButtonSecondary, mines.RightDown, mines.RightUp},
	{desktop.MouseButtonTertiary, mines.MiddleDown, mines.MiddleUp},
}

func (f *Field) targetAt(p image.Point) target {
	switch g := f.geometry(); {
	case f.recorder == nil:
		return noTarget
	case p.In(g.face):
		return faceTarget
	case f.Paused() && p.In(g.view):
		return hiddenBoard
	default:
		return noTarget
	}
}

// MouseDown implements desktop.Mouseable.
func (f *Field) MouseDown(event *desktop.MouseEvent) {
	f.releaseOutside(event.Button)
	f.pointer = f.geometry().point(event.Position)
	f.cursorShown = false
	if event.Button == desktop.MouseButtonPrimary && f.held == 0 {
		if f.pushed = f.targetAt(f.pointer); f.pushed != noTarget || f.grabThumb(f.pointer) {
			f.Refresh()
			return
		}
	}
	if f.Paused() {
		return
	}
	for _, b := range mouseButtons {
		if b.button != event.Button {
			continue
		}
		if b.down == mines.LeftDown && event.Modifier&fyne.KeyModifierShift != 0 {
			b.down = mines.ShiftLeftDown
		}
		f.held |= b.button
		f.buttonDown(b.down, f.geometry().cellAt(f.pointer))
	}
}

// buttonDown holds back a right press that NoFlags forbids. With the left button it still makes a chord, or calls a click off.
func (f *Field) buttonDown(kind mines.InputKind, c mines.Cell) {
	const both = desktop.MouseButtonPrimary | desktop.MouseButtonSecondary
	switch {
	case f.preferences.NoFlags && f.sketch == nil && f.held&both == both && kind != mines.MiddleDown:
		f.Apply(mines.BothDown, c)
	case kind != mines.RightDown || f.mayMark(c):
		f.Apply(kind, c)
	}
}

// MouseUp implements desktop.Mouseable.
func (f *Field) MouseUp(event *desktop.MouseEvent) {
	f.pointer = f.geometry().point(event.Position)
	f.release(event.Button, f.pointer)
}

// release lets go of those of the buttons that are down, with the pointer at p.
func (f *Field) release(buttons desktop.MouseButton, p image.Point) {
	for _, b := range mouseButtons {
		if buttons&f.held&b.button != 0 {
			f.held &^= b.button
			f.Apply(b.up, f.geometry().cellAt(p))
		}
	}
	if buttons&desktop.MouseButtonPrimary == 0 {
		return
	}
	pushed := f.pushed
	f.pushed, f.drag = noTarget, nil
	if pushed == noTarget {
		return
	}
	f.Refresh()
	if pushed == f.targetAt(p) {
		f.activate(pushed)
	}
}

func (f *Field) activate(pushed target) {
	if pushed == faceTarget {
		f.OnFace()
	} else {
		f.OnResume()
	}
}

var outside = image.Pt(-1, -1)

// releaseOutside makes up for releases that happened off the widget, which Fyne does not deliver.
func (f *Field) releaseOutside(buttons desktop.MouseButton) {
	f.release(buttons, outside)
}

// MouseIn implements desktop.Hoverable.
func (f *Field) MouseIn(event *desktop.MouseEvent) {
	f.releaseOutside(^event.Button)
	f.MouseMoved(event)
}

// MouseMoved implements desktop.Hoverable.
func (f *Field) MouseMoved(event *desktop.MouseEvent) {
	f.moveTo(f.geometry().point(event.Position))
}

// MouseOut implements desktop.Hoverable.
func (f *Field) MouseOut() {
	if f.drag == nil {
		f.moveTo(outside)
	}
}

func (f *Field) moveTo(p image.Point) {
	g, from := f.geometry(), f.pointer
	f.pointer = p
	switch {
	case f.drag != nil:
		f.dragThumb(p)
	case f.pushed == faceTarget:
		f.Refresh()
	case f.held != 0 && g.cellAt(p) != g.cellAt(from):
		f.Apply(mines.Move, g.cellAt(p))
	case f.recorder != nil && !f.Paused() && !f.game.Status().Over():
		f.record(mines.Move, g.cellAt(p)) // for the replay alone: nothing on screen changes
	}
}
