// Package ui holds the small parts that the launcher, the panels over a game and the dialogs are built from.
//
// Outside dialogs nothing takes the keyboard's focus. So every key reaches the window's own handler,
// and a focused object means that a menu or a dialog is open.
package ui

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Clear is the fill of a Box that is only an edge.
const Clear fyne.ThemeColorName = ""

// Box is a rounded rectangle in the theme's colours.
type Box struct {
	widget.BaseWidget
	fill, edge fyne.ThemeColorName
	rectangle  canvas.Rectangle
}

// NewBox makes a box with no edge.
func NewBox(fill fyne.ThemeColorName, radius float32) *Box {
	b := &Box{fill: fill}
	b.rectangle.CornerRadius = radius
	b.ExtendBaseWidget(b)
	return b
}

// SetColours changes the fill, and draws an edge of the given width.
func (b *Box) SetColours(fill, edge fyne.ThemeColorName, width float32) {
	b.fill, b.edge, b.rectangle.StrokeWidth = fill, edge, width
	b.Refresh()
}

func (b *Box) recolour() {
	if b.rectangle.FillColor = nil; b.fill != Clear {
		b.rectangle.FillColor = theme.Color(b.fill)
	}
	if b.rectangle.StrokeWidth > 0 {
		b.rectangle.StrokeColor = theme.Color(b.edge)
	}
}

// Refresh implements fyne.Widget.
func (b *Box) Refresh() {
	b.recolour()
	b.BaseWidget.Refresh()
}

// CreateRenderer implements fyne.Widget.
func (b *Box) CreateRenderer() fyne.WidgetRenderer {
	b.recolour()
	return widget.NewSimpleRenderer(&b.rectangle)
}

// Card sets content on a raised sheet.
func Card(content fyne.CanvasObject) fyne.CanvasObject {
	sheet := NewBox(theme.ColorNameOverlayBackground, 14)
	sheet.SetColours(theme.ColorNameOverlayBackground, theme.ColorNameSeparator, 1)
	return container.New(cardLayout{layout.NewStackLayout()}, sheet, Pad(CardPadding, CardPadding, content))
}

type cardLayout struct{ stack }

type stack = fyne.Layout

// IsCard reports whether Card made an object.
func IsCard(object fyne.CanvasObject) bool {
	box, ok := object.(*fyne.Container)
	if ok {
		_, ok = box.Layout.(cardLayout)
	}
	return ok
}

// CardPadding is the room between a card's edge and its content.
const CardPadding = 12

// Pad leaves room at the sides of content, and above and below it.
func Pad(sides, ends float32, content fyne.CanvasObject) fyne.CanvasObject {
	return container.New(layout.NewCustomPaddedLayout(ends, ends, sides, sides), content)
}

// Column stacks objects with a gap between them.
func Column(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedVBoxLayout(gap), objects...)
}

// Row sets objects side by side with a gap between them.
func Row(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedHBoxLayout(gap), objects...)
}

// Strut is an empty object of a given height.
func Strut(height float32) fyne.CanvasObject {
	return container.NewGridWrap(fyne.NewSize(0, height), layout.NewSpacer())
}

// Arrange is a layout that is just a function, for containers that adapt to any size they are given.
type Arrange func(objects []fyne.CanvasObject, size fyne.Size)

// Layout implements fyne.Layout.
func (a Arrange) Layout(objects []fyne.CanvasObject, size fyne.Size) { a(objects, size) }

// MinSize implements fyne.Layout.
func (Arrange) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

// Place puts an object on whole units, where text and pictures are sharp.
func Place(object fyne.CanvasObject, x, y, width, height float32) {
	whole := func(length float32) float32 { return float32(math.Floor(float64(length) + 0.5)) }
	object.Resize(fyne.NewSize(whole(width), whole(height)))
	object.Move(fyne.NewPos(whole(x), whole(y)))
}

// HeightAt returns the height that content needs at a width, which depends on it where text wraps.
func HeightAt(content fyne.CanvasObject, width float32) float32 {
	if was := content.Size(); was.Width != width {
		// A column places its lines before they wrap, so it takes a second layout.
		content.Resize(fyne.NewSize(width, was.Height+1))
		content.Resize(fyne.NewSize(width, was.Height))
	}
	return content.MinSize().Height
}

// SetShown shows or hides an object.
func SetShown(object fyne.CanvasObject, shown bool) {
	if shown {
		object.Show()
	} else {
		object.Hide()
	}
}
