package ui

import "fyne.io/fyne/v2"

// Area is a rectangle, in Fyne's units.
type Area struct {
	X, Y, Width, Height float32
}

// AreaAt returns the area with a given corner and size.
func AreaAt(at fyne.Position, size fyne.Size) Area { return Area{at.X, at.Y, size.Width, size.Height} }

// Right is the x of the area's right edge.
func (a Area) Right() float32 { return a.X + a.Width }

// Bottom is the y of the area's lower edge.
func (a Area) Bottom() float32 { return a.Y + a.Height }

// Moved returns the area somewhere else.
func (a Area) Moved(x, y float32) Area { return Area{a.X + x, a.Y + y, a.Width, a.Height} }

// Inset returns the area less a margin all round.
func (a Area) Inset(margin float32) Area {
	return Area{a.X + margin, a.Y + margin, a.Width - 2*margin, a.Height - 2*margin}
}

// Shared returns what two areas have in common, which may be Empty.
func (a Area) Shared(b Area) Area {
	x, y := max(a.X, b.X), max(a.Y, b.Y)
	return Area{x, y, min(a.Right(), b.Right()) - x, min(a.Bottom(), b.Bottom()) - y}
}

// Empty reports whether nothing lies in the area.
func (a Area) Empty() bool { return a.Width <= 0 || a.Height <= 0 }

// Has reports whether a point lies in the area.
func (a Area) Has(p fyne.Position) bool {
	return p.X >= a.X && p.X < a.Right() && p.Y >= a.Y && p.Y < a.Bottom()
}

// Beside returns the largest part of the area that is below another, or at one side of it.
func (a Area) Beside(other Area) (part Area) {
	if a.Shared(other).Empty() {
		return a
	}
	for _, side := range [...]Area{
		{a.X, other.Bottom(), a.Width, a.Bottom() - other.Bottom()},
		{a.X, a.Y, other.X - a.X, a.Height},
		{other.Right(), a.Y, a.Right() - other.Right(), a.Height},
	} {
		if !side.Empty() && side.Width*side.Height > part.Width*part.Height {
			part = side
		}
	}
	return part
}

// Nearest returns another area, moved by as little as brings it into this one.
func (a Area) Nearest(other Area) Area {
	other.X, other.Y = max(min(other.X, a.Right()-other.Width), a.X), max(min(other.Y, a.Bottom()-other.Height), a.Y)
	return other
}

// Place puts an object over the area.
func (a Area) Place(object fyne.CanvasObject) { Place(object, a.X, a.Y, a.Width, a.Height) }

// Counters is a game's widget, with counters that no card or dialog may cover.
type Counters interface {
	fyne.CanvasObject
	CounterArea() (fyne.Position, fyne.Size)
}

// CountersIn returns where in a tree the counters are. That is Empty if it has none.
func CountersIn(root fyne.CanvasObject) (area Area) {
	Walk(root, func(object fyne.CanvasObject, spot Spot) {
		if counters, ok := object.(Counters); ok && area.Empty() {
			area = AreaAt(counters.CounterArea()).Moved(spot.At.X, spot.At.Y)
		}
	})
	return area
}

// FarCounters returns where in a game's widget a second group of counters stands, at the right. Mostly that is Empty.
func FarCounters(counters Counters) Area {
	if both, ok := counters.(interface {
		FarCounterArea() (fyne.Position, fyne.Size)
	}); ok {
		return AreaAt(both.FarCounterArea())
	}
	return Area{}
}

// clearOf returns the part of the area that is left by the counters of a widget, which has its corner at a place.
func (a Area) clearOf(counters Counters, at fyne.Position) Area {
	near, far := AreaAt(counters.CounterArea()).Moved(at.X, at.Y), FarCounters(counters).Moved(at.X, at.Y)
	if far.Empty() {
		return a.Beside(near)
	}
	return Area{near.Right(), a.Y, far.X - near.Right(), a.Height}
}

// ClearOfCountersIn returns the part of the area that is left by the counters of a tree.
func (a Area) ClearOfCountersIn(root fyne.CanvasObject) Area {
	part := a
	Walk(root, func(object fyne.CanvasObject, spot Spot) {
		if counters, ok := object.(Counters); ok && part == a {
			part = a.clearOf(counters, spot.At)
		}
	})
	return part
}
