package minefield

import "fyne.io/fyne/v2"

// CounterArea returns where in the field the two counters and the face are.
func (f *Field) CounterArea() (fyne.Position, fyne.Size) {
	g := f.geometry()
	units := func(pixels int) float32 { return float32(float64(pixels) / g.scale) }
	return fyne.NewPos(units(g.header.Min.X), units(g.header.Min.Y)), fyne.NewSize(units(g.header.Dx()), units(g.header.Dy()))
}
