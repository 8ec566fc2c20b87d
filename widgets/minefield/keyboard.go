package minefield

import (
	"fyne.io/fyne/v2"

	"recess/games/mines"
	"recess/widgets/keys"
)

// The player's actions.
const (
	ZoomIn      keys.Action = "mines.zoom-in"
	ZoomOut     keys.Action = "mines.zoom-out"
	ZoomFit     keys.Action = "mines.zoom-fit"
	CursorUp    keys.Action = "mines.up"
	CursorDown  keys.Action = "mines.down"
	CursorLeft  keys.Action = "mines.left"
	CursorRight keys.Action = "mines.right"
	LeapUp      keys.Action = "mines.leap-up"
	LeapDown    keys.Action = "mines.leap-down"
	LeapLeft    keys.Action = "mines.leap-left"
	LeapRight   keys.Action = "mines.leap-right"
	Reveal      keys.Action = "mines.reveal"
	Mark        keys.Action = "mines.mark"
)

// leap is how many cells a leap of the cursor covers.
const leap = 8

var cursorSteps = map[keys.Action]mines.Cell{
	CursorUp: {Row: -1}, CursorDown: {Row: 1}, CursorLeft: {Column: -1}, CursorRight: {Column: 1},
	LeapUp: {Row: -leap}, LeapDown: {Row: leap}, LeapLeft: {Column: -leap}, LeapRight: {Column: leap},
}

// Keys returns the field's actions with their standard keys and buttons.
func Keys() keys.Table {
	return keys.Table{
		keys.Bind(CursorUp, fyne.KeyUp).On(keys.LeftStickUp, keys.DpadUp),
		keys.Bind(CursorLeft, fyne.KeyLeft).On(keys.LeftStickLeft, keys.DpadLeft),
		keys.Bind(CursorDown, fyne.KeyDown).On(keys.LeftStickDown, keys.DpadDown),
		keys.Bind(CursorRight, fyne.KeyRight).On(keys.LeftStickRight, keys.DpadRight),
		keys.Bind(LeapUp, fyne.KeyPageUp).On(keys.RightStickUp),
		keys.Bind(LeapLeft, fyne.KeyHome).On(keys.RightStickLeft),
		keys.Bind(LeapDown, fyne.KeyPageDown).On(keys.RightStickDown),
		keys.Bind(LeapRight, fyne.KeyEnd).On(keys.RightStickRight),
		keys.Bind(Reveal, fyne.KeySpace, fyne.KeyReturn).On(keys.South, keys.RightTrigger),
		keys.Bind(Mark, fyne.KeyF).On(keys.West, keys.LeftTrigger),
		keys.Bind(ZoomIn, fyne.KeyPlus, fyne.KeyEqual).On(keys.RightBumper),
		keys.Bind(ZoomOut, fyne.KeyMinus).On(keys.LeftBumper),
		keys.Bind(ZoomFit, fyne.Key0).On(keys.RightStickClick),
	}
}

// Press does one of the actions of Keys.
func (f *Field) Press(action keys.Action) {
	switch action {
	case Reveal:
		f.applyAtCursor(mines.Reveal)
	case Mark:
		if f.mayMark(f.cursor) {
			f.applyAtCursor(mines.Mark)
		}
	case ZoomFit:
		f.camera.Zoom = 0
		f.Refresh()
	default:
		f.Repeat(action)
	}
}

// Repeat is Press for a key that is held down, which goes on moving and zooming but opens and marks nothing.
func (f *Field) Repeat(action keys.Action) {
	if step, ok := cursorSteps[action]; ok && !f.Paused() {
		f.moveCursor(step)
	}
	switch action {
	case ZoomIn:
		f.zoom(zoomStep)
	case ZoomOut:
		f.zoom(1 / zoomStep)
	}
}

func (f *Field) moveCursor(step mines.Cell) {
	f.showCursor()
	level := f.game.Level()
	f.cursor.Column = min(max(f.cursor.Column+step.Column, 0), level.Columns-1)
	f.cursor.Row = min(max(f.cursor.Row+step.Row, 0), level.Rows-1)
	f.scrollTo(f.cursor)
}

// applyAtCursor only shows a hidden cursor in mid-game: nobody should lose on a cell that they did not choose.
func (f *Field) applyAtCursor(kind mines.InputKind) {
	if f.Paused() {
		return
	}
	if wasShown := f.showCursor(); wasShown || f.game.Status() == mines.Ready {
		f.Apply(kind, f.cursor)
	}
}

// ShowCursor shows the cursor before any key has asked for it, for a player who has no pointer.
func (f *Field) ShowCursor() { f.showCursor() }

// showCursor brings the cursor into sight, in the middle of the view if it was scrolled away.
func (f *Field) showCursor() (wasShown bool) {
	g := f.geometry()
	inView := g.cellArea(f.cursor).Overlaps(g.view)
	if !inView && !g.view.Empty() {
		f.cursor = g.cellAt(g.view.Min.Add(g.view.Size().Div(2)))
	}
	wasShown, f.cursorShown = f.cursorShown && inView, true
	f.Refresh()
	return wasShown
}
