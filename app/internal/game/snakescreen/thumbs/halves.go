package thumbs

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/widgets/look"
)

// halves shows which half of the screen is which thumb's: a dotted line down the middle, and a zone at each side of it.
type halves struct {
	layer   *fyne.Container
	divider *fyne.Container
	zones   [len(hands)]*fyne.Container
	names   [len(hands)]*canvas.Text
	shown   halvesShown
}

type halvesShown struct {
	field  ui.Area
	screen fyne.Size
	split  bool
	// fresh is just after the split, when the line shows, and the zones do even where they lie over the board.
	fresh bool
	// teaching is whether a lesson takes their place there.
	teaching bool
}

var thumbNames = [len(hands)]text.ID{"touch.left-thumb", "touch.right-thumb"}

const zoneMargin, leastZone = 8, 44

func newHalves() *halves {
	h := &halves{divider: newDottedLine()}
	h.layer = container.NewWithoutLayout(h.divider)
	for i, hand := range hands {
		h.names[i] = &canvas.Text{Color: look.White, TextSize: 13, TextStyle: fyne.TextStyle{Bold: true}, Alignment: fyne.TextAlignCenter}
		pane := &canvas.Rectangle{FillColor: look.Faded(look.Black, 0x78), StrokeColor: look.Faded(look.White, 0xb0), StrokeWidth: 2, CornerRadius: 18}
		tag := container.NewCenter(container.NewGridWrap(fyne.NewSize(36, 44), newTag(hand)))
		h.zones[i] = container.NewStack(pane, ui.Column(0, container.NewCenter(ui.Row(0, tag, h.names[i]))))
		h.layer.Add(h.zones[i])
	}
	for _, object := range h.layer.Objects {
		object.Hide()
	}
	return h
}

// newDottedLine runs down the middle of its room. A solid one would pass for a wall.
func newDottedLine() *fyne.Container {
	const dots, side = 32, 6
	line := container.New(ui.Arrange(func(objects []fyne.CanvasObject, size fyne.Size) {
		for i, dot := range objects {
			ui.Place(dot, (size.Width-side)/2, (float32(i)+0.5)*size.Height/dots, side, side)
		}
	}))
	for range dots {
		line.Objects = append(line.Objects, &canvas.Circle{FillColor: look.White, StrokeColor: look.Faded(look.Black, 0xa0), StrokeWidth: 1})
	}
	return line
}

func (h *halves) show(now halvesShown) {
	if now == h.shown {
		return
	}
	h.shown = now
	ui.Place(h.divider, 0, now.field.Y, now.screen.Width, now.screen.Height-now.field.Y)
	setShown(h.divider, now.split && (now.fresh || now.teaching))
	areas, apart := zoneAreas(now.screen, now.field)
	for i, zone := range h.zones {
		h.names[i].Text = text.Get(thumbNames[i])
		look.ChooseFont(h.names[i])
		ui.Place(zone, areas[i].X, areas[i].Y, areas[i].Width, areas[i].Height)
		setShown(zone, now.split && (apart || now.fresh && !now.teaching))
	}
}

// zoneAreas puts the zones under the field or beside it, and reports whether there was room for that.
func zoneAreas(screen fyne.Size, field ui.Area) (areas [len(hands)]ui.Area, apart bool) {
	const leastWidth, tallest = 120, 220
	below, beside := screen.Height-field.Bottom(), min(field.X, screen.Width-field.Right())
	size := fyne.NewSize(screen.Width/2, min(max(below, leastZone+2*zoneMargin), tallest))
	if screen.Width > screen.Height {
		size = fyne.NewSize(max(beside, leastWidth+2*zoneMargin), min(screen.Height*0.4, tallest))
	}
	for i, x := range [...]float32{0, screen.Width - size.Width} {
		areas[i] = ui.Area{X: x, Y: screen.Height - size.Height, Width: size.Width, Height: size.Height}.Inset(zoneMargin)
	}
	return areas, size.Height <= below || size.Width <= beside
}
