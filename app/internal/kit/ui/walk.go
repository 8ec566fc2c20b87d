package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Spot is where Walk has found an object.
type Spot struct {
	// At counts from the root's corner.
	At fyne.Position
	// Scroll is the scroller around the object, if there is one, and ScrollAt where that lies.
	Scroll   *container.Scroll
	ScrollAt fyne.Position
}

// Walk visits all that is visible in a tree of containers. Fyne does not let it look into other widgets.
func Walk(root fyne.CanvasObject, visit func(fyne.CanvasObject, Spot)) { walk(root, Spot{}, visit) }

func walk(object fyne.CanvasObject, spot Spot, visit func(fyne.CanvasObject, Spot)) {
	if object == nil || !object.Visible() {
		return
	}
	visit(object, spot)
	var children []fyne.CanvasObject
	switch parent := object.(type) {
	case *fyne.Container:
		children = parent.Objects
	case *container.Scroll:
		children, spot.Scroll, spot.ScrollAt = []fyne.CanvasObject{parent.Content}, parent, spot.At
	case *container.Clip:
		children = []fyne.CanvasObject{parent.Content}
	case *container.ThemeOverride:
		children = []fyne.CanvasObject{parent.Content}
	}
	for _, child := range children {
		inner := spot
		inner.At = spot.At.Add(child.Position())
		walk(child, inner, visit)
	}
}
