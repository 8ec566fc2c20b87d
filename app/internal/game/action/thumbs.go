package action

import (
	"fyne.io/fyne/v2"

	"recess/app/internal/kit/ui"
	"recess/widgets/arena"
)

// Thumbs is what a game lays over a phone's screen while fingers play its field: controls and lessons.
type Thumbs interface {
	// Layer covers the safe area. Touches pass through it.
	Layer() fyne.CanvasObject
	// Room returns the bands of a safe area that the field must leave free.
	Room(safe fyne.Size) arena.Insets
	// Touch sees each touch first, with At in the layer, and reports whether to keep it from the field.
	Touch(arena.Touch) (taken bool)
	// Tick follows each tick of the field, which is at an area of the layer.
	Tick(field ui.Area)
	// Rest is called when the field stops taking touches.
	Rest()
}

// touched is the view's OnTouch.
func (d *Display) touched(touch arena.Touch) bool {
	field := d.fieldArea()
	touch.At = touch.At.AddXY(field.X, field.Y)
	return d.run.Thumbs != nil && d.run.Thumbs.Touch(touch)
}

func (d *Display) showThumbs(show bool) {
	switch thumbs := d.run.Thumbs; {
	case thumbs == nil:
	case show:
		thumbs.Layer().Show()
		thumbs.Layer().Refresh() // its settings may have changed meanwhile
		d.arrange(d.content.Objects, d.content.Size())
	default:
		thumbs.Rest()
		thumbs.Layer().Hide()
	}
}

func (d *Display) tickThumbs() {
	if d.run.Thumbs != nil && !d.Covered() {
		d.run.Thumbs.Tick(d.fieldArea())
	}
}

// fieldArea is where the field is in the safe area.
func (d *Display) fieldArea() ui.Area {
	return ui.AreaAt(d.view.FieldArea()).Moved(-d.safe.Left, -d.safe.Top)
}

// fieldInsets are the bands of a screen that the phone's bar and the thumbs take.
func (d *Display) fieldInsets(screen fyne.Size) arena.Insets {
	if d.run.Thumbs == nil {
		return d.room
	}
	safe := d.safe
	wanted := d.run.Thumbs.Room(screen.SubtractWidthHeight(safe.Left+safe.Right, safe.Top+safe.Bottom))
	return arena.Insets{
		Top: d.room.Top, Bottom: max(d.room.Bottom, safe.Bottom+wanted.Bottom),
		Left: max(d.room.Left, safe.Left+wanted.Left), Right: max(d.room.Right, safe.Right+wanted.Right),
	}
}
