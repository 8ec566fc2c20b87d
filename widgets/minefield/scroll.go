package minefield

import (
	"image"

	"recess/games/mines"
)

const zoomStep = 1.25

// axis is the way that a scroll bar runs.
type axis uint8

const (
	across axis = iota
	down
)

// of returns p's part along the axis.
func (a axis) of(p image.Point) int {
	if a == across {
		return p.X
	}
	return p.Y
}

// by returns a step of the given length along the axis.
func (a axis) by(length int) image.Point {
	if a == across {
		return image.Pt(length, 0)
	}
	return image.Pt(0, length)
}

// scrollBar returns a bar's track and thumb, which lie in the margin and so cover no cell.
// Both are empty where the board fits.
func (g geometry) scrollBar(a axis) (track, thumb image.Rectangle) {
	shown, all := a.of(g.view.Size()), a.of(g.board.Size())
	if shown >= all {
		return track, thumb
	}
	track = image.Rect(g.view.Max.X, g.view.Min.Y, g.view.Max.X+g.edge, g.view.Max.Y)
	if a == across {
		track = image.Rect(g.view.Min.X, g.view.Max.Y, g.view.Max.X, g.view.Max.Y+g.edge)
	}
	length := min(max(shown*shown/all, pixels(minThumb, g.scale)), shown)
	thumb = image.Rectangle{Min: track.Min, Max: track.Max.Sub(a.by(shown - length))}
	return track, thumb.Add(a.by((shown - length) * a.of(g.view.Min.Sub(g.board.Min)) / (all - shown)))
}

// thumbDrag is a scroll bar's thumb in the pointer's grip.
type thumbDrag struct {
	axis axis
	// grip is how far along the thumb the pointer holds it.
	grip int
}

// grabThumb starts a drag if p is on a scroll bar. Beside the thumb, the thumb comes to the pointer.
func (f *Field) grabThumb(p image.Point) bool {
	for _, a := range [...]axis{across, down} {
		track, thumb := f.geometry().scrollBar(a)
		if !p.In(track) {
			continue
		}
		f.drag = &thumbDrag{axis: a, grip: a.of(thumb.Size()) / 2}
		if p.In(thumb) {
			f.drag.grip = a.of(p.Sub(thumb.Min))
		}
		f.dragThumb(p)
		return true
	}
	return false
}

func (f *Field) dragThumb(p image.Point) {
	g, a := f.geometry(), f.drag.axis
	track, thumb := g.scrollBar(a)
	if travel := a.of(track.Size().Sub(thumb.Size())); travel > 0 {
		wanted := (a.of(p.Sub(track.Min)) - f.drag.grip) * a.of(g.board.Size().Sub(g.view.Size())) / travel
		f.scrollBy(a.by(wanted - a.of(g.view.Min.Sub(g.board.Min))))
	}
}

func (f *Field) scrollBy(by image.Point) {
	f.camera = f.geometry().scrolledBy(f.camera, by)
	f.Refresh()
}

// scrollTo brings a cell and its neighbours into view.
func (f *Field) scrollTo(c mines.Cell) {
	g := f.geometry()
	wanted := g.cellArea(c).Inset(-g.cell)
	before, after := wanted.Min.Sub(g.view.Min), wanted.Max.Sub(g.view.Max)
	f.scrollBy(image.Pt(min(before.X, 0)+max(after.X, 0), min(before.Y, 0)+max(after.Y, 0)))
}

// grip is a hold on a place of the board as it shows, in cells from its top left.
type grip struct{ x, y float64 }

func (g geometry) gripAt(p image.Point) grip {
	p = p.Sub(g.board.Min)
	return grip{float64(p.X) / float64(g.cell), float64(p.Y) / float64(g.cell)}
}

// zoomTo gives the cells a side in Fyne's units, and brings the place that is held to p.
func (f *Field) zoomTo(side float64, held grip, p image.Point) {
	f.camera.Zoom = min(max(side, minZoom), maxZoom)
	g := f.geometry()
	f.scrollBy(g.board.Min.Add(image.Pt(pixels(held.x, float64(g.cell)), pixels(held.y, float64(g.cell)))).Sub(p))
}

// zoomAt changes the size of the cells by a factor, and keeps the place under p where it is.
func (f *Field) zoomAt(p image.Point, factor float64) {
	g := f.geometry()
	side := g.cellUnits()
	if pixels(f.camera.Zoom, g.scale) == g.cell {
		side = f.camera.Zoom // a touchpad zooms in steps of less than a pixel
	}
	f.zoomTo(side*factor, g.gripAt(p), p)
}

// zoom is zoomAt the keyboard's cursor, or else the middle of the view.
func (f *Field) zoom(factor float64) {
	g := f.geometry()
	area := g.view
	if cursor := g.cellArea(f.cursor); f.cursorShown && cursor.In(g.view) {
		area = cursor
	}
	f.zoomAt(middleOf(area), factor)
}
