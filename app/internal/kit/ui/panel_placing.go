package ui

import "fyne.io/fyne/v2"

// cardFrame is what a card adds to the width or height of its content.
const cardFrame = 2 * CardPadding

// coverLayout finds the area of a Cover's card, and arranges the card's columns to suit it.
type coverLayout Cover

func (c *coverLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	room := c.room(AreaAt(c.layer.Position(), size))
	for _, card := range objects {
		SetShown(card, !c.underDialog)
		c.area(room, size).Place(card)
		c.scroll.Refresh()
	}
}

func (c *coverLayout) area(room Area, layer fyne.Size) Area {
	switch {
	case c.slim != nil:
		return c.slimArea(room)
	case c.panel.Form == Aside && !OnPhone():
		return c.asideArea(room)
	default:
		return c.centralArea(room, layer)
	}
}

func (c *coverLayout) leastWidth() float32 { return c.scroll.Content.MinSize().Width + cardFrame }

func (c *coverLayout) heightAt(width float32) float32 {
	return HeightAt(c.scroll.Content, width-cardFrame) + cardFrame + 1
}

// holdsTwoColumns reports whether a card of some width does, each as wide as the one that it has now.
func (c *coverLayout) holdsTwoColumns(width, narrowest float32) bool {
	return width >= 2*max(c.leastWidth()-cardFrame, narrowest)+cardFrame
}

// rightOfField is the free strip there, below any counters and no wider than asked. It may be Empty.
func (c *coverLayout) rightOfField(room Area, margin, widest float32) Area {
	field := c.field()
	top := max(room.Y, FarCounters(c.counters).Bottom()+margin)
	return Area{field.Right() + margin, top, min(widest, field.X-2*margin), room.Bottom() - top}
}

// midway returns the card's area half way down a strip, and whether the card fits there.
func (c *coverLayout) midway(strip Area) (_ Area, fits bool) {
	height := c.heightAt(strip.Width)
	return Area{strip.X, strip.Y + (strip.Height-height)/2, strip.Width, height}, c.leastWidth() <= strip.Width && height <= strip.Height
}

// atTop returns the card's area at the top of a room.
func (c *coverLayout) atTop(room Area, width float32) Area {
	return Area{room.X + (room.Width-width)/2, room.Y, width, min(c.heightAt(width), room.Height)}
}

// asideArea is right of the field if there is room, and else across the top, as low as the card can be made.
func (c *coverLayout) asideArea(room Area) Area {
	const margin, usual, rowSlack = 8, 300, 40
	room = room.Inset(margin)
	c.columns.join()
	width := max(c.leastWidth(), usual)
	if area, fits := c.midway(c.rightOfField(room, margin, width)); fits && area.Width >= narrowestColumn {
		return area
	}
	width = min(width, room.Width)
	if both := min(2*width, room.Width); c.holdsTwoColumns(both, narrowestColumn) {
		width = both
		c.columns.split(rowSlack)
	}
	return c.atTop(room, width)
}

// slimArea is right of the field, with as much as there is room for, and else a strip across the top.
func (c *coverLayout) slimArea(room Area) Area {
	const margin, widest = 4, 280
	room = room.Inset(margin)
	strip := c.rightOfField(room, margin, widest)
	for _, with := range [...]struct{ heading, foot bool }{{true, true}, {false, true}, {false, false}} {
		c.slim.arrange(Column(slimGap).Layout, strip.Width, with.heading, with.foot)
		if area, fits := c.midway(strip); fits {
			return area
		}
	}
	c.slim.arrange(Flow(slimGap).Layout, room.Width, false, true)
	return c.atTop(room, room.Width)
}

func (c *coverLayout) centralArea(room Area, layer fyne.Size) Area {
	const broad = 370
	usual, narrowest := min(300, room.Width-60), float32(narrowestColumn)
	across, down := float32(0.5), float32(0.5)
	room = room.Inset(2)
	utmost := room
	if OnPhone() {
		room, narrowest = room.Inset(6), 180
		if usual = min(400, room.Width); layer.Height > layer.Width {
			down = 1 // to the thumbs
		} else if c.panel.Form == Aside || c.panel.Form == Slim {
			usual, across = min(280, room.Width), 0
		}
	}
	c.columns.join()
	wide, width := c.panel.Form == Wide, min(max(c.leastWidth(), usual), room.Width)
	both := min(2*width, room.Width)
	if wide && room.Height > broad {
		both = min(max(both, 2*broad), room.Width)
	}
	switch tooTall, summary := c.heightAt(width) > utmost.Height, len(c.panel.Above); {
	case (tooTall || wide) && c.holdsTwoColumns(both, narrowest):
		width = both
		c.columns.split(0)
	case tooTall && summary > 0 && c.columns.splitAt(1+summary, both-cardFrame-2*sideInset): // after the heading
		width = both
	}
	if c.heightAt(width) > room.Height { // it gives up its margin sooner than scroll
		room.Y, room.Height = utmost.Y, utmost.Height
		if setUp := c.panel.Back != nil && len(c.panel.Above) == 0; (wide || setUp) && !OnPhone() { // their counters have nothing to tell
			room = AreaAt(fyne.Position{}, layer).Inset(2)
		}
	}
	height := min(c.heightAt(width), room.Height)
	return room.Nearest(Area{(layer.Width - width) * across, room.Y + (room.Height-height)*down, width, height})
}
