package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// overGame is the part of a layout that lies over a game: it keeps off the counters, and hides under a dialog.
type overGame struct {
	// counters is nil, or a sibling of the layer that is laid out.
	counters    Counters
	underDialog bool
}

func (*overGame) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (o *overGame) setUnderDialog(under bool) (changed bool) {
	changed, o.underDialog = o.underDialog != under, under
	return changed
}

// room is what the counters leave of a layer.
func (o *overGame) room(layer Area) Area {
	whole := Area{Width: layer.Width, Height: layer.Height}
	if o.counters == nil {
		return whole
	}
	return whole.clearOf(o.counters, o.counters.Position().SubtractXY(layer.X, layer.Y))
}

// field is where the game's field lies among its counters, or Empty.
func (o *overGame) field() Area {
	if view, ok := o.counters.(interface {
		FieldArea() (fyne.Position, fyne.Size)
	}); ok {
		return AreaAt(view.FieldArea())
	}
	return Area{}
}

// HideCards takes the panels and notices of a page out of sight while a dialog is open, and brings them back.
func HideCards(page fyne.CanvasObject, hidden bool) {
	Walk(page, func(object fyne.CanvasObject, _ Spot) {
		if layer, ok := object.(*fyne.Container); ok {
			if over, ok := layer.Layout.(interface{ setUnderDialog(bool) bool }); ok && over.setUnderDialog(hidden) {
				layer.Refresh()
			}
		}
	})
}

// Beside gives a layer of notices the part of its sibling's field that the counters leave, and like a panel hides it under a dialog.
func Beside(counters Counters, notices fyne.CanvasObject) fyne.CanvasObject {
	return container.New(&besideLayout{overGame{counters: counters}}, container.NewStack(notices))
}

type besideLayout struct{ overGame }

func (b *besideLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	SetShown(objects[0], !b.underDialog)
	room := b.room(AreaAt(b.counters.Position(), size))
	if field := b.field(); !field.Empty() {
		room.X, room.Width = field.X, field.Width
	}
	room.Place(objects[0])
}
