package modal

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"recess/app/internal/kit/ui"
)

// A dialog never covers a counter. One that has no room beside the counters stands alone: the page is out of sight.

// scrollBarRoom is left at the sides of a dialog's body.
const scrollBarRoom = 6

// frame is what a dialog lies in: a card in a window, or a sheet or a page on a phone.
type frame interface {
	object() fyne.CanvasObject
	// place puts the frame in a part of the whole, and reports whether it fits. If it is given the whole, it must.
	place(part, whole ui.Area, alone bool) (fits bool)
}

// newOverlay makes all that a dialog lays over the window.
func (s *Stack) newOverlay(d *sheet) *fyne.Container {
	var f frame
	if ui.OnPhone() {
		f = s.newPhoneFrame(d)
	} else {
		f = s.newCard(d)
	}
	ground := ui.NewBox(theme.ColorNameBackground, 0)
	shade := newVeil(func() {
		if d.Menu {
			s.close(d)
		} else if !ui.OnPhone() { // there it puts the soft keyboard away
			s.keepFocus(d)
		}
	})
	var last ui.Area
	return container.New(ui.Arrange(func(_ []fyne.CanvasObject, size fyne.Size) {
		corner, _ := s.canvas.InteractiveArea()
		screen, whole := ui.AreaAt(fyne.NewPos(-corner.X, -corner.Y), s.canvas.Size()), ui.AreaAt(fyne.Position{}, size)
		part := whole.ClearOfCountersIn(s.canvas.Content()) // which has the same corner as an overlay
		below := s.open[:max(slices.Index(s.open, d), 0)]
		// It stays alone when its body shrinks, or the page would flash in and out.
		d.alone = d.alone && part == last || slices.ContainsFunc(below, func(under *sheet) bool { return under.alone })
		if last = part; d.alone || !f.place(part, whole, false) {
			d.alone = true
			f.place(whole, whole, true)
		}
		ground.Hidden = !d.alone
		screen.Place(ground)
		screen.Place(shade)
		d.followRing()
	}), shade, ground, f.object())
}

// Refit places the open dialogs again, after the counters may have moved.
func (s *Stack) Refit() {
	for _, open := range s.open {
		open.overlay.Layout.Layout(nil, open.overlay.Size())
	}
}

// card is the frame of a dialog in a window. Its body scrolls up and down. Where even that leaves it too wide
// or too tall for the window, all of it scrolls, so that no part is ever out of reach.
type card struct {
	*sheet
	content, framed fyne.CanvasObject
	// inside holds content, or a scroller of it.
	inside *fyne.Container
}

func (s *Stack) newCard(d *sheet) card {
	heading := ui.Column(8, ui.NewText(d.Title, ui.Style{Size: titleSize, Bold: true}))
	if d.Head != nil {
		heading.Add(withPageBadges(d.Head))
	}
	row := ui.Row(8)
	if d.Aside != nil {
		row.Add(d.Aside)
	}
	row.Add(layout.NewSpacer())
	dismiss, confirm := s.buttons(d)
	if dismiss != nil {
		row.Add(dismiss)
	}
	row.Add(confirm)
	title, buttons := ui.Pad(scrollBarRoom, 0, heading), ui.Pad(scrollBarRoom, 2, row)
	content := container.New(layout.NewBorderLayout(title, buttons, nil, nil), title, d.scroll, buttons) // in the order of Tab
	inside := container.NewStack(content)
	return card{d, content, ui.Card(inside), inside}
}

func (c card) object() fyne.CanvasObject { return c.framed }

func (c card) place(part, whole ui.Area, _ bool) bool {
	const margin = 8
	room := whole.Inset(margin)
	const edges = 2*ui.CardPadding + 1
	least := c.content.MinSize().AddWidthHeight(edges, edges)
	width := min(max(c.Width, least.Width), room.Width)
	body := ui.HeightAt(c.scroll.Content, max(width, least.Width)-2*ui.CardPadding)
	height := least.Height + max(body-c.scroll.MinSize().Height, 0)
	height = min(max(height, c.Height), room.Height)
	c.scrollWhole(least.Width > width || least.Height > height)
	part = part.Inset(margin / 2)
	part.Nearest(ui.Area{X: (whole.Width - width) / 2, Y: (whole.Height - height) / 2, Width: width, Height: height}).Place(c.framed)
	return width <= part.Width && height <= part.Height
}

func (c card) scrollWhole(wanted bool) {
	if scrolls := c.inside.Objects[0] != c.content; scrolls == wanted {
		return
	}
	if c.inside.Objects[0] = c.content; wanted {
		c.inside.Objects[0] = container.NewScroll(c.content)
	}
	c.inside.Refresh()
}
