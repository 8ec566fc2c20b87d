package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
)

const (
	blockGap, columnGap = 5, 12
	narrowestColumn     = 240
)

// columns stacks blocks in one column, or in two of about the same height.
type columns struct {
	box    *fyne.Container
	blocks []fyne.CanvasObject
}

func newColumns(blocks []fyne.CanvasObject) *columns {
	return &columns{box: Column(blockGap, blocks...), blocks: blocks}
}

func (c *columns) join() { c.set(layout.NewCustomPaddedVBoxLayout(blockGap), c.blocks...) }

// split gives the last block a column of its own, if that costs less height than slack.
func (c *columns) split(slack float32) {
	height := func(blocks []fyne.CanvasObject) float32 { return Column(blockGap, blocks...).MinSize().Height }
	taller := func(cut int) float32 { return max(height(c.blocks[:cut]), height(c.blocks[cut:])) }
	best := 1
	for cut := 2; cut < len(c.blocks); cut++ {
		if taller(cut) < taller(best) {
			best = cut
		}
	}
	if last := len(c.blocks) - 1; last > 0 && taller(last) < taller(best)+slack {
		best = last
	}
	column := func(left, right float32, blocks []fyne.CanvasObject) fyne.CanvasObject {
		return container.New(layout.NewCustomPaddedLayout(0, 0, left, right), Column(blockGap, blocks...))
	}
	c.set(layout.NewGridLayoutWithColumns(2), column(0, columnGap/2, c.blocks[:best]), column(columnGap/2, 0, c.blocks[best:]))
}

// splitAt makes a column of the blocks before an index, as wide as they need, if the others fit beside that.
func (c *columns) splitAt(cut int, width float32) (fits bool) {
	left, right := Column(blockGap, c.blocks[:cut]...), Column(blockGap, c.blocks[cut:]...)
	spare := width - left.MinSize().Width - columnGap - right.MinSize().Width
	if spare >= 0 {
		left := container.New(layout.NewCustomPaddedLayout(0, 0, 0, columnGap-theme.Padding()), left)
		c.set(layout.NewBorderLayout(nil, nil, left, nil), left, right)
	}
	return spare >= 0
}

func (c *columns) set(l fyne.Layout, objects ...fyne.CanvasObject) {
	c.box.Layout, c.box.Objects = l, objects
	l.Layout(objects, c.box.Size())
}
