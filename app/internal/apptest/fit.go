package apptest

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/rove"
	"recess/app/internal/kit/ui"
	"recess/app/internal/platform/desk"
)

type smallDesktop struct {
	desk.Desktop
	room fyne.Size
}

func (d smallDesktop) Fit(size fyne.Size) { d.Desktop.Fit(desk.Within(size, d.room)) }

// Within is a desktop whose screen has only so much room for the window.
func Within(desktop desk.Desktop, room fyne.Size) desk.Desktop { return smallDesktop{desktop, room} }

// area is a part of the window.
type area struct {
	fyne.Position
	fyne.Size
}

// part is a visible object, with what lies around it.
type part struct {
	fyne.CanvasObject
	area area
	// bounds is where it can be seen: the window, or the content of a scroller as wide as that shows it.
	bounds area
	// target is the nearest object around it that can be tapped.
	target fyne.Tappable
	// scroller is the nearest one around it, or nil.
	scroller *container.Scroll
	inList   bool
	// clip is what the window and the scrollers around it now show.
	clip ui.Area
	// parent is nil for a root.
	parent *part
}

// parts lists what is visible in the top dialog, or else on the page, in the order drawn.
func (a *App) parts() []*part { return a.partsOf(a.front()) }

func (p *part) box() ui.Area     { return ui.AreaAt(p.area.Position, p.area.Size) }
func (p *part) inSight() ui.Area { return p.box().Shared(p.clip) }

func (a *App) partsOf(root fyne.CanvasObject) (all []*part) {
	var add func(object fyne.CanvasObject, p part)
	add = func(object fyne.CanvasObject, p part) {
		if !object.Visible() {
			return
		}
		p.CanvasObject, p.area = object, area{p.area.Position.Add(object.Position()), object.Size()}
		if tappable, ok := object.(fyne.Tappable); ok {
			p.target = tappable
		}
		added := p
		all, p.parent = append(all, &added), &added
		var children []fyne.CanvasObject
		switch object := object.(type) {
		case *fyne.Container:
			children = object.Objects
		case *container.Scroll:
			children, p.scroller, p.clip = []fyne.CanvasObject{object.Content}, object, p.inSight()
			p.bounds = area{p.area.AddXY(0, object.Content.Position().Y), fyne.NewSize(p.area.Width, object.Content.Size().Height)}
		case *modal.Entry, *widget.Entry: // which moves its own text
		case fyne.Widget:
			children = test.WidgetRenderer(object).Objects()
			if _, list := object.(interface{ UnselectAll() }); list {
				p.inList, p.clip = true, p.inSight()
			}
		}
		for _, child := range children {
			add(child, p)
		}
	}
	corner := fyne.CurrentApp().Driver().AbsolutePositionForObject(root).Subtract(root.Position())
	add(root, part{area: area{Position: corner}, bounds: area{Size: a.keys.Size()}, clip: ui.AreaAt(fyne.Position{}, a.keys.Size())})
	return all
}

// inkOf is where the letters of a line are, which is not bounded by the line's own size.
func inkOf(line *canvas.Text, box area) area {
	size := line.MinSize()
	switch line.Alignment {
	case fyne.TextAlignCenter:
		box.X += (box.Width - size.Width) / 2
	case fyne.TextAlignTrailing:
		box.X += box.Width - size.Width
	case fyne.TextAlignLeading:
	}
	box.Y += max(box.Height-size.Height, 0) / 2
	return area{box.Position, size}
}

func (r area) holds(inner area) bool {
	const slack = 2.5 // a line's box is taller than its letters
	return inner.X >= r.X-slack && inner.Y >= r.Y-slack &&
		inner.X+inner.Width <= r.X+r.Width+slack && inner.Y+inner.Height <= r.Y+r.Height+slack
}

// crosses reports whether the letters of two lines run into each other.
func (r area) crosses(other area) bool {
	across := min(r.X+r.Width, other.X+other.Width) - max(r.X, other.X)
	down := min(r.Y+r.Height, other.Y+other.Height) - max(r.Y, other.Y)
	return across > 2 && down > min(r.Height, other.Height)/3
}

// Overflows describes each text and control of the top dialog, or else the page, that is cut off
// where scrolling up and down does not reveal it, each text that has no size or runs into another,
// and each scroller that is too low to be used.
func (a *App) Overflows() (faults []string) {
	const lowestScroller = 60
	// A panel lies over its page's words, but in a scroller of its own.
	lines := map[*container.Scroll][]area{}
	for _, p := range a.parts() {
		box, name := p.area, fmt.Sprintf("a %T", p.CanvasObject)
		switch object := p.CanvasObject.(type) {
		case *canvas.Text:
			if box, name = inkOf(object, box), fmt.Sprintf("%q", object.Text); object.Text == "" {
				continue
			}
			if object.TextSize == 0 {
				faults = append(faults, name+" has no size")
			}
			if slices.ContainsFunc(lines[p.scroller], box.crosses) {
				faults = append(faults, fmt.Sprintf("%s at %v runs into other words", name, box))
			}
			lines[p.scroller] = append(lines[p.scroller], box)
		case *container.Scroll:
			if box.Height < min(lowestScroller, object.Content.MinSize().Height) {
				faults = append(faults, fmt.Sprintf("a scroller is only %v high", box.Height))
			}
		case fyne.Tappable:
			if is[rove.Scenery](p.CanvasObject) && is[fyne.Draggable](p.CanvasObject) { // a sheet's ground, whose foot is off the screen
				continue
			}
		default:
			continue
		}
		if !p.inList && !p.bounds.holds(box) {
			faults = append(faults, fmt.Sprintf("%s at %v passes %v", name, box, p.bounds))
		}
	}
	return faults
}
