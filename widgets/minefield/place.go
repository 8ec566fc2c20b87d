package minefield

import (
	"image"
	"iter"

	"fyne.io/fyne/v2"

	"recess/games/mines"
)

// InView yields each cell that shows whole, with its middle in the field.
func (f *Field) InView() iter.Seq2[mines.Cell, fyne.Position] {
	return func(yield func(mines.Cell, fyne.Position) bool) {
		g := f.geometry()
		for y := g.view.Min.Y; y < g.view.Max.Y; y += g.cell {
			for x := g.view.Min.X; x < g.view.Max.X; x += g.cell {
				c := g.cellAt(image.Pt(x, y))
				area := g.cellArea(c)
				if middle := middleOf(area); area.In(g.view) && !yield(c, fyne.NewPos(float32(float64(middle.X)/g.scale), float32(float64(middle.Y)/g.scale))) {
					return
				}
			}
		}
	}
}
