package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Flow sets objects in as few full rows as their widths allow, with about as many in each.
func Flow(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(&flow{gap: gap}, objects...)
}

// Tiles is a Flow in columns of one width, so that its last row may be short.
func Tiles(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(&flow{inColumns: true}, objects...)
}

type flow struct {
	gap       float32
	inColumns bool
	// width is that of the last layout, on which the height depends.
	width float32
}

// spare is what a row leaves of the width.
func (f *flow) spare(row []fyne.CanvasObject) float32 {
	spare := f.width + f.gap
	for _, object := range row {
		spare -= object.MinSize().Width + f.gap
	}
	return spare
}

func (f *flow) rows(objects []fyne.CanvasObject) (rows [][]fyne.CanvasObject) {
	objects = slices.DeleteFunc(slices.Clone(objects), func(object fyne.CanvasObject) bool { return !object.Visible() })
	if f.inColumns && f.width > 0 && len(objects) > 0 {
		most := max(int(f.width/widest(objects)), 1)
		count := (len(objects) + most - 1) / most
		return slices.Collect(slices.Chunk(objects, (len(objects)+count-1)/count))
	}
	for count := 1; count <= len(objects); count++ {
		rows = nil
		for rest := objects; len(rest) > 0; {
			rowsLeft := count - len(rows)
			length := (len(rest) + rowsLeft - 1) / rowsLeft
			rows, rest = append(rows, rest[:length]), rest[length:]
		}
		if f.width <= 0 || !slices.ContainsFunc(rows, func(row []fyne.CanvasObject) bool { return f.spare(row) < 0 }) {
			break
		}
	}
	return rows
}

func widest(objects []fyne.CanvasObject) (width float32) {
	for _, object := range objects {
		width = max(width, object.MinSize().Width)
	}
	return width
}

func (f *flow) MinSize(objects []fyne.CanvasObject) fyne.Size {
	height := -f.gap
	for _, row := range f.rows(objects) {
		height += rowHeight(row) + f.gap
	}
	return fyne.NewSize(widest(objects), max(height, 0))
}

// Layout makes a row's objects equally wide if it can, and else shares out what they leave.
func (f *flow) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	f.width = size.Width
	var y float32
	rows := f.rows(objects)
	for _, row := range rows {
		count, height, x := float32(len(row)), rowHeight(row), float32(0)
		if f.inColumns {
			count = float32(len(rows[0]))
		}
		equal, share := (size.Width+f.gap)/count-f.gap, f.spare(row)/count
		for _, object := range row {
			width := equal
			if widest(row) > equal {
				width = object.MinSize().Width + share
			}
			Place(object, x, y, width, height)
			x += width + f.gap
		}
		y += height + f.gap
	}
}
