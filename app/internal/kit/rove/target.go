package rove

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"recess/app/internal/kit/ui"
)

// span is a stretch along one axis.
type span struct{ from, to float32 }

func (s span) middle() float32 { return (s.from + s.to) / 2 }

// gap is the room between two spans, which is negative by as much as they overlap.
func (s span) gap(other span) float32 { return max(s.from, other.from) - min(s.to, other.to) }

func (s span) times(sign int) span {
	if sign < 0 {
		return span{-s.to, -s.from}
	}
	return s
}

type box struct{ x, y span }

func boxAt(at fyne.Position, size fyne.Size) box {
	return box{span{at.X, at.X + size.Width}, span{at.Y, at.Y + size.Height}}
}

func distance(a, b float32) float32 { return max(a-b, b-a) }

func (b box) apartFrom(other box) float32 {
	return distance(b.x.from, other.x.from) + distance(b.y.from, other.y.from)
}

// target is a place for the ring.
type target struct {
	object fyne.CanvasObject
	spot   ui.Spot
	// box is where the object would lie if all that scrolls were unrolled, so that nothing lies over anything else.
	box
}

func targetsIn(root fyne.CanvasObject) (targets []target) {
	type roll struct{ bottom, hidden float32 }
	var rolls []roll
	ui.Walk(root, func(object fyne.CanvasObject, spot ui.Spot) {
		if scroller := spot.Scroll; scroller != nil && object == scroller.Content {
			rolls = append(rolls, roll{spot.ScrollAt.Y + scroller.Size().Height, hiddenOf(scroller)})
		}
		if reachable(object) {
			targets = append(targets, target{object: object, spot: spot})
		}
	})
	for i, t := range targets {
		at, top := t.spot.At, t.spot.At.Y
		if t.spot.Scroll != nil {
			at.Y, top = at.Y-t.spot.Scroll.Content.Position().Y, t.spot.ScrollAt.Y
		}
		for _, r := range rolls {
			if top >= r.bottom {
				at.Y += r.hidden
			}
		}
		targets[i].box = boxAt(at, t.object.Size())
	}
	return targets
}

func reachable(object fyne.CanvasObject) bool {
	if control, ok := object.(fyne.Disableable); ok && control.Disabled() || object.Size().Height < 1 {
		return false
	}
	switch object.(type) {
	case Scenery:
		return false
	case fyne.Focusable, Steerable:
		return true
	case fyne.Draggable: // where it is clicked matters
		return false
	case fyne.Tappable:
		return true
	default:
		return false
	}
}

// neighbour returns the next target one way. Up and down take the next row. Sideways, a target in the same row
// comes first, and then the order of the tree, so that every target can be reached.
func (t target) neighbour(targets []target, x, y int) (next target, found bool) {
	const sameRow = 4 // rows whose gaps differ by less are as near as each other
	least := math.Inf(1)
	for _, other := range targets {
		along, across := [2]span{t.y.times(y), other.y.times(y)}, [2]span{t.x, other.x}
		if x != 0 {
			along, across = [2]span{t.x.times(x), other.x.times(x)}, [2]span{t.y, other.y}
		}
		ahead := along[1].from - along[0].to
		if other.object == t.object || ahead < -sameRow || x != 0 && across[0].gap(across[1]) >= 0 {
			continue
		}
		aside := max(across[0].gap(across[1]), 0) + distance(across[0].middle(), across[1].middle())/4
		if cost := float64(ahead/sameRow + aside/64); cost < least {
			next, found, least = other, true, cost
		}
	}
	if i := t.indexIn(targets) + x; !found && x != 0 && i >= 0 && i < len(targets) {
		return targets[i], true
	}
	return next, found
}

// blocksRow reports whether the target is a drop-down list with others beside it. They would be out of reach if it
// took left and right, so it has Choose alone.
func (t target) blocksRow(targets []target) bool {
	_, isList := t.object.(dropDown)
	return isList && slices.ContainsFunc(targets, func(other target) bool { return other.object != t.object && t.y.gap(other.y) < 0 })
}

func (t target) indexIn(targets []target) int {
	return slices.IndexFunc(targets, func(other target) bool { return other.object == t.object })
}

// reveal scrolls the target into sight.
func (t target) reveal() {
	const room = 30 // for a heading above it, or a glimpse of what follows
	scroller := t.spot.Scroll
	if scroller == nil {
		return
	}
	top, offset := t.y.from-t.spot.ScrollAt.Y, scroller.Offset.Y
	wanted := min(max(offset, top+t.object.Size().Height+room-scroller.Size().Height), top-room)
	scrollBy(scroller, wanted-offset)
}

// inSight is the part of the target that its scroller shows.
func (t target) inSight() box {
	seen := boxAt(t.spot.At, t.object.Size())
	if t.spot.Scroll != nil {
		view := boxAt(t.spot.ScrollAt, t.spot.Scroll.Size())
		seen.y = span{max(seen.y.from, view.y.from), min(seen.y.to, view.y.to)}
	}
	return seen
}
