package menubar

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"recess/app/internal/kit/ui"
)

const (
	// In a low window the rows close up, and only then does the list scroll.
	roomiestRow, tightestRow = 30, 21
	separatorHeight          = 5
	headingHeight            = 18
	cardPadding              = 4
)

// list is an open menu.
type list struct {
	card   fyne.CanvasObject
	scroll *container.Scroll
	items  []*fyne.MenuItem
	// rows has a lamp for each item, and nil for each separator and heading.
	rows      []*lamp
	rowHeight float32
	// current is -1 while no row is lit.
	current int
}

func newList(items []*fyne.MenuItem, choose func(*fyne.MenuItem)) *list {
	l := &list{items: items, rows: make([]*lamp, len(items)), rowHeight: roomiestRow, current: -1}
	lines := make([]fyne.CanvasObject, len(items))
	for i, item := range items {
		if item.IsSeparator {
			lines[i] = ui.Pad(6, (separatorHeight-1)/2, rule())
			continue
		}
		if item.Disabled {
			lines[i] = ui.Pad(8, 1, ui.NewText(item.Label, ui.Style{Size: 11, Bold: true, Colour: ui.Muted}))
			continue
		}
		l.rows[i] = newLamp(faceOf(item), func(over bool) {
			if over {
				l.highlight(i)
			} else if l.current == i {
				l.highlight(-1)
			}
		}, func() { choose(item) })
		lines[i] = l.rows[i]
	}
	l.scroll = container.NewVScroll(container.New(l, lines...))
	ground := ui.NewBox(theme.ColorNameOverlayBackground, 8)
	ground.SetColours(theme.ColorNameOverlayBackground, theme.ColorNameSeparator, 1)
	// A click that just misses an item must not close the menu.
	l.card = container.NewStack(newButton(ground, func(bool) {}, func() {}), ui.Pad(cardPadding, cardPadding, l.scroll))
	return l
}

func faceOf(item *fyne.MenuItem) fyne.CanvasObject {
	const tickSize, keyGap = 16, 10
	tick := widget.NewIcon(item.Icon)
	if item.Checked {
		tick.Resource = theme.ConfirmIcon()
	}
	row := ui.Row(6, container.New(centred{}, container.NewGridWrap(fyne.NewSquareSize(tickSize), tick)),
		container.New(centred{}, ui.NewText(item.Label, ui.Style{})))
	if item.ChildMenu != nil {
		row.Add(layout.NewSpacer())
		row.Add(container.New(centred{}, container.NewGridWrap(fyne.NewSquareSize(tickSize), widget.NewIcon(theme.MenuExpandIcon()))))
	} else if item.Shortcut != nil {
		row.Add(layout.NewSpacer())
		key := ui.NewText(item.Shortcut.ShortcutName(), ui.Style{Size: 13, Colour: ui.Muted})
		row.Add(container.New(layout.NewCustomPaddedLayout(0, 0, keyGap, 0), container.New(centred{}, key)))
	}
	return container.New(layout.NewCustomPaddedLayout(0, 0, 6, 10), row)
}

func (l *list) heightOf(index int) float32 {
	switch item := l.items[index]; {
	case item.IsSeparator:
		return separatorHeight
	case item.Disabled:
		return headingHeight
	default:
		return l.rowHeight
	}
}

// MinSize implements fyne.Layout, for the lines.
func (l *list) MinSize(lines []fyne.CanvasObject) (size fyne.Size) {
	for i, line := range lines {
		size = fyne.NewSize(max(size.Width, line.MinSize().Width), size.Height+l.heightOf(i))
	}
	return size
}

// Layout implements fyne.Layout, for the lines.
func (l *list) Layout(lines []fyne.CanvasObject, size fyne.Size) {
	var y float32
	for i, line := range lines {
		ui.Place(line, 0, y, size.Width, l.heightOf(i))
		y += l.heightOf(i)
	}
}

// sizeWithin chooses the height of the rows for some room, and returns the size of the card.
func (l *list) sizeWithin(room fyne.Size) fyne.Size {
	whole := func() fyne.Size { return l.scroll.Content.MinSize().AddWidthHeight(2*cardPadding+1, 2*cardPadding) }
	for l.rowHeight = roomiestRow; l.rowHeight > tightestRow && whole().Height > room.Height; {
		l.rowHeight--
	}
	return whole().Min(room)
}

func (l *list) highlighted() *fyne.MenuItem {
	if l.current < 0 {
		return nil
	}
	return l.items[l.current]
}

func (l *list) highlight(index int) {
	if l.current >= 0 && l.current != index {
		l.rows[l.current].light("")
	}
	if l.current = index; index >= 0 {
		l.rows[index].light(theme.ColorNameFocus)
	}
}

// step moves the highlight up or down by an item, round the ends, and scrolls to it.
func (l *list) step(by int) {
	index := l.current
	if index < 0 && by < 0 {
		index = 0
	}
	for range l.rows {
		index = (index + by + len(l.rows)) % len(l.rows)
		if row := l.rows[index]; row != nil {
			l.highlight(index)
			top := row.Position().Y
			l.scroll.ScrollToOffset(fyne.NewPos(0, max(min(l.scroll.Offset.Y, top), top+l.rowHeight-l.scroll.Size().Height)))
			return
		}
	}
}
