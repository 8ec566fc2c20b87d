package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Table lays cells out in rows. One column takes the width that the others leave.
type Table struct {
	Columns, Wide     int
	ColumnGap, RowGap float32
}

// Of returns a table of cells, given row by row.
func (t Table) Of(cells ...fyne.CanvasObject) *fyne.Container { return container.New(t, cells...) }

func (t Table) widths(cells []fyne.CanvasObject) (widths []float32, total float32) {
	widths = make([]float32, t.Columns)
	for i, cell := range cells {
		widths[i%t.Columns] = max(widths[i%t.Columns], cell.MinSize().Width)
	}
	for _, width := range widths {
		total += width + t.ColumnGap
	}
	return widths, total - t.ColumnGap
}

func rowHeight(row []fyne.CanvasObject) (height float32) {
	for _, cell := range row {
		height = max(height, cell.MinSize().Height)
	}
	return height
}

// MinSize implements fyne.Layout.
func (t Table) MinSize(cells []fyne.CanvasObject) fyne.Size {
	_, width := t.widths(cells)
	var height float32
	for ; len(cells) > 0; cells = cells[t.Columns:] {
		height += rowHeight(cells[:t.Columns]) + t.RowGap
	}
	return fyne.NewSize(width, max(height-t.RowGap, 0))
}

// Layout implements fyne.Layout.
func (t Table) Layout(cells []fyne.CanvasObject, size fyne.Size) {
	widths, total := t.widths(cells)
	widths[t.Wide] += max(size.Width-total, 0)
	for y := float32(0); len(cells) > 0; cells = cells[t.Columns:] {
		row := cells[:t.Columns]
		HeightAt(row[t.Wide], widths[t.Wide])
		x, height := float32(0), rowHeight(row)
		for i, cell := range row {
			own := cell.MinSize().Height
			Place(cell, x, y+(height-own)/2, widths[i], own)
			x += widths[i] + t.ColumnGap
		}
		y += height + t.RowGap
	}
}
