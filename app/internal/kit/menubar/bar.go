// Package menubar is the menu bar of a desktop's window. Fyne's own cannot lie hidden over a page, lets a menu run
// off a small window, does not scroll to the item that the keys are on, and writes shortcuts too faint to read.
package menubar

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"recess/app/internal/kit/ui"
	"recess/widgets/look"
)

// KeyLabel is the Shortcut of an item: the words for its key, which the bar only shows.
type KeyLabel string

// ShortcutName implements fyne.Shortcut.
func (k KeyLabel) ShortcutName() string { return string(k) }

// Bar sets menus over a page.
type Bar struct {
	// OnClosed is called when the open menu has closed, before the action of a chosen item.
	OnClosed func()

	canvas  fyne.Canvas
	content *fyne.Container
	page    fyne.CanvasObject
	// strip is the bar itself, and edge the top of the screen, where the pointer asks for a hidden one.
	strip  *fyne.Container
	edge   *spot
	titles *fyne.Container
	veil   *veil
	// sheet holds the open menu's card.
	sheet *fyne.Container

	menus []*fyne.Menu
	// list is nil unless a menu is open, whose index is then current.
	list    *list
	current int
	// outer are the menus that lead to an open submenu.
	outer []*list

	shy, pointedAt bool
	// altAlone lasts from a press of Alt until any other key.
	altAlone bool
}

// New makes a bar with no menus yet.
func New(canvas fyne.Canvas, page fyne.CanvasObject) *Bar {
	b := &Bar{canvas: canvas, page: page, OnClosed: func() {}}
	b.veil = newVeil(b)
	b.veil.Hide()
	b.edge = newSpot(container.NewWithoutLayout(), b.pointAt)
	b.titles = container.New(ui.Arrange(arrangeTitles))
	ground := container.NewStack(ui.NewBox(theme.ColorNameBackground, 0), container.NewBorder(nil, rule(), nil, nil))
	b.strip = container.NewStack(newButton(ground, b.pointAt, b.Close), b.titles)
	b.sheet = container.New(ui.Arrange(b.arrangeSheet))
	b.content = container.New((*frame)(b), page, b.edge, b.veil, b.strip, b.sheet)
	b.showOrHide()
	return b
}

// Content is the page with the bar.
func (b *Bar) Content() fyne.CanvasObject { return b.content }

// Height is what the bar takes from a page.
func Height() float32 {
	return float32(math.Round(float64(look.RegularSize("M", theme.TextSize()).Height + theme.InnerPadding())))
}

// Set replaces the menus. An open one is closed.
func (b *Bar) Set(menus []*fyne.Menu) {
	if b.Open() {
		b.Close()
	}
	sameTitles := slices.EqualFunc(menus, b.menus, func(a, b *fyne.Menu) bool { return a.Label == b.Label })
	if b.menus = menus; sameTitles {
		return
	}
	b.titles.Objects = nil
	for i, menu := range menus {
		b.titles.Objects = append(b.titles.Objects, b.newTitle(i, menu.Label))
	}
	b.titles.Refresh()
}

// SetShy gives the page the bar's room. The bar then shows over it while the pointer is at the top or a menu is open.
func (b *Bar) SetShy(shy bool) {
	b.shy, b.pointedAt = shy, false
	b.showOrHide()
	b.content.Layout.Layout(nil, b.content.Size())
}

// Open reports whether a menu is open.
func (b *Bar) Open() bool { return b.list != nil }

// Toggle opens the first menu for the keys, or closes the open one. No item is lit at first,
// so that a slip of Alt and then the key that fires chooses nothing.
func (b *Bar) Toggle() {
	if b.Open() {
		b.Close()
	} else if len(b.menus) > 0 {
		b.open(0)
	}
}

func (b *Bar) open(index int) {
	if b.Open() {
		b.title(b.current).light("")
	}
	b.current = (index + len(b.menus)) % len(b.menus)
	b.title(b.current).light(theme.ColorNameFocus)
	b.outer = nil
	b.hang(newList(b.menus[b.current].Items, b.choose))
	b.veil.Show()
	b.showOrHide()
	b.canvas.Focus(b.veil)
}

func (b *Bar) hang(l *list) {
	b.list, b.sheet.Objects = l, []fyne.CanvasObject{l.card}
	b.sheet.Refresh()
}

// enter puts a submenu in the place of its menu, since a small window has no room for both. Its first item leads back.
func (b *Bar) enter(submenu *fyne.Menu) {
	b.outer = append(b.outer, b.list)
	back := &fyne.MenuItem{Label: submenu.Label, Icon: theme.NavigateBackIcon()}
	b.hang(newList(append([]*fyne.MenuItem{back, fyne.NewMenuItemSeparator()}, submenu.Items...), b.choose))
	b.list.step(1)
	b.list.step(1)
}

// leave goes back from a submenu, and reports whether one was open.
func (b *Bar) leave() bool {
	last := len(b.outer) - 1
	if last >= 0 {
		b.hang(b.outer[last])
		b.outer = b.outer[:last]
	}
	return last >= 0
}

// Close closes the open menu, if there is one. It also forgets a held Alt, for when the window loses the focus:
// the Tab of Alt+Tab never reaches it, but a release of Alt does.
func (b *Bar) Close() {
	b.altAlone = false
	if !b.Open() {
		return
	}
	b.list = nil
	b.title(b.current).light("")
	b.canvas.Unfocus()
	b.veil.Hide()
	b.sheet.Objects = nil
	b.sheet.Refresh()
	b.showOrHide()
	b.OnClosed()
}

func (b *Bar) choose(item *fyne.MenuItem) {
	switch {
	case item.ChildMenu != nil:
		b.enter(item.ChildMenu)
	case item.Action == nil:
		b.leave()
	default:
		b.Close()
		item.Action()
	}
}

func (b *Bar) pointAt(over bool) {
	b.pointedAt = over
	b.showOrHide()
}

func (b *Bar) showOrHide() {
	b.edge.Hidden = !b.shy
	if hidden := b.shy && !b.pointedAt && !b.Open(); hidden != b.strip.Hidden {
		b.strip.Hidden = hidden
		b.canvas.Refresh(b.strip)
	}
}

func (b *Bar) title(index int) *lamp { return b.titles.Objects[index].(*lamp) }

func (b *Bar) newTitle(index int, label string) (title *lamp) {
	pointed := func(over bool) {
		b.pointAt(over)
		switch {
		case b.Open():
			if over && b.current != index {
				b.open(index)
			}
		case over:
			title.light(theme.ColorNameHover)
		default:
			title.light("")
		}
	}
	return newLamp(container.New(centred{}, ui.NewText(label, ui.Style{})), pointed, func() {
		if b.Open() && b.current == index {
			b.Close()
		} else {
			b.open(index)
		}
	})
}
