package ui

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"recess/app/internal/kit/input"
	"recess/widgets/keys"
)

// Panel is what lies over a game that is not running: its start screen, its pause or its result.
type Panel struct {
	Title string
	// Subtitle is small print under the title.
	Subtitle string
	// Prompts puts what to press to play in that place.
	Prompts bool
	// Aside keeps the panel off the middle of the field, where there is something to watch.
	Aside bool
	// Slim makes an Aside panel as small as a pointer allows. Its title and Below show only where there is room.
	// A phone ignores it.
	Slim bool
	// Wide takes two broad columns wherever there is room, as for a picture beside the options.
	// In a low window it covers the counters sooner than scroll.
	Wide bool
	// Above and Below stand around the options.
	Above, Below []fyne.CanvasObject
	Options      []Option
	// Default is the option that is highlighted first.
	Default int
	// Back, if set, is what Escape does.
	Back func()
}

// sideInset keeps a panel's rows off its scroll bar.
const sideInset = 4

// Cover is the place over a game for one Panel at a time. A panel that is too tall for it takes two columns
// where there is room, as on a phone that lies on its side, and otherwise scrolls.
type Cover struct {
	layer   *fyne.Container
	panel   Panel
	choices *Choices
	scroll  *container.Scroll
	columns *columns
	// slim is nil unless the panel is laid out so.
	slim *slimCard
	// counters is nil, or a sibling of layer.
	counters Counters
	// underDialog keeps the panel out of sight.
	underDialog bool
}

// NewCover makes an empty cover.
func NewCover() *Cover {
	c := &Cover{}
	c.layer = container.New((*coverLayout)(c))
	return c
}

// KeepOff keeps the panel off the counters of a widget that lies in the same container as the Layer.
func (c *Cover) KeepOff(counters Counters) { c.counters = counters }

// HideCards takes the panels of a page out of sight while a dialog is open, and brings them back.
func HideCards(page fyne.CanvasObject, hidden bool) {
	Walk(page, func(object fyne.CanvasObject, _ Spot) {
		layer, ok := object.(*fyne.Container)
		if !ok {
			return
		}
		var underDialog *bool
		switch l := layer.Layout.(type) {
		case *coverLayout:
			underDialog = &l.underDialog
		case *besideLayout:
			underDialog = &l.underDialog
		}
		if underDialog != nil && *underDialog != hidden {
			*underDialog = hidden
			layer.Refresh()
		}
	})
}

// Beside gives a layer of notices the room that its sibling's counters leave, and like a panel hides it under a dialog.
func Beside(counters Counters, notices fyne.CanvasObject) fyne.CanvasObject {
	return container.New(&besideLayout{counters: counters}, container.NewStack(notices))
}

type besideLayout struct {
	counters    Counters
	underDialog bool
}

func (*besideLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (b *besideLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	SetShown(objects[0], !b.underDialog)
	AreaAt(fyne.Position{}, size).Beside(AreaAt(b.counters.CounterArea())).Place(objects[0])
}

// SetShown shows or hides an object.
func SetShown(object fyne.CanvasObject, shown bool) {
	if shown {
		object.Show()
	} else {
		object.Hide()
	}
}

type coverLayout Cover

func (*coverLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (c *coverLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	room := AreaAt(fyne.Position{}, size)
	if c.counters != nil {
		room = room.clearOf(c.counters, c.counters.Position().Subtract(c.layer.Position()))
	}
	for _, card := range objects {
		SetShown(card, !c.underDialog)
		switch {
		case c.slim != nil:
			c.placeSlim(card, room)
		case c.panel.Aside && !OnPhone():
			c.placeAside(card, room)
		default:
			c.place(card, room, size)
		}
	}
}

// field is where the game's field lies, or Empty.
func (c *coverLayout) field() Area {
	if view, ok := c.counters.(interface {
		FieldArea() (fyne.Position, fyne.Size)
	}); ok {
		return AreaAt(view.FieldArea())
	}
	return Area{}
}

// placeAside puts the card right of the field if there is room, and else across the top, as low as it can be made.
func (c *coverLayout) placeAside(card fyne.CanvasObject, room Area) {
	const frame, margin, usual, rowSlack = 2 * CardPadding, 8, 300, 40
	field, room := c.field(), room.Inset(margin)
	c.columns.join()
	least := c.scroll.Content.MinSize().Width + frame
	heightAt := func(width float32) float32 { return HeightAt(c.scroll.Content, width-frame) + frame + 1 }
	width := min(max(least, usual), field.X-2*margin)
	top := room.Y
	if far := FarCounters(c.counters); !far.Empty() {
		top = far.Bottom() + margin
	}
	if spare := room.Bottom() - top - heightAt(width); width >= max(least, narrowestColumn) && spare >= 0 {
		Place(card, field.Right()+margin, top+spare/2, width, heightAt(width))
		c.scroll.Refresh()
		return
	}
	width = min(max(least, usual), room.Width)
	if both := min(2*width, room.Width); both >= 2*max(least-frame, narrowestColumn)+frame {
		width = both
		c.columns.split(rowSlack)
	}
	Place(card, room.X+(room.Width-width)/2, room.Y, width, min(heightAt(width), room.Height))
	c.scroll.Refresh()
}

func (c *coverLayout) place(card fyne.CanvasObject, room Area, layer fyne.Size) {
	const frame, broad = 2 * CardPadding, 370
	usual, narrowest, down := min(300, room.Width-60), float32(narrowestColumn), float32(0.5)
	across := float32(0.5)
	room = room.Inset(2)
	if OnPhone() {
		room, narrowest = room.Inset(6), 180
		if usual = min(400, room.Width); layer.Height > layer.Width {
			down = 1 // to the thumbs
		} else if c.panel.Aside {
			usual, across = min(280, room.Width), 0
		}
	}
	c.columns.join()
	least := c.scroll.Content.MinSize().Width + frame
	width := min(max(least, usual), room.Width)
	heightAt := func(width float32) float32 { return HeightAt(c.scroll.Content, width-frame) + frame + 1 }
	both, tooTall := min(2*width, room.Width), heightAt(width) > room.Height
	if c.panel.Wide && room.Height > broad {
		both = min(max(both, 2*broad), room.Width)
	}
	if (tooTall || c.panel.Wide) && both >= 2*max(least-frame, narrowest)+frame {
		width = both
		c.columns.split(0)
	}
	if c.panel.Wide && !OnPhone() && heightAt(width) > room.Height {
		room = AreaAt(fyne.Position{}, layer).Inset(2)
	}
	height := min(heightAt(width), room.Height)
	room.Nearest(Area{(layer.Width - width) * across, room.Y + (room.Height-height)*down, width, height}).Place(card)
	c.scroll.Refresh()
}

// Layer is the object to stack over the game.
func (c *Cover) Layer() fyne.CanvasObject { return c.layer }

// Show replaces the panel.
func (c *Cover) Show(panel Panel) {
	if OnPhone() && !OnPad() && panel.Default < len(panel.Options) && len(panel.Options[panel.Default].Values) > 0 {
		panel.Default = max(slices.IndexFunc(panel.Options, func(o Option) bool { return o.Run != nil }), 0) // a finger needs no mark on the setting that it has changed
	}
	c.panel, c.choices = panel, &Choices{current: panel.Default}
	heading := Column(0, NewText(panel.Title, Style{Size: 24, Bold: true, Align: fyne.TextAlignCenter}))
	if panel.Subtitle != "" {
		heading.Add(NewText(panel.Subtitle, Style{Size: 13, Colour: Muted, Align: fyne.TextAlignCenter}))
	}
	if panel.Prompts && !OnPhone() {
		style := Style{Size: 13, Colour: Muted, Align: fyne.TextAlignCenter}
		heading.Add(Prompt("panel.start-prompt", "pad.start-prompt", Buttons{"Choose": keys.South}, style))
	}
	if c.slim = nil; panel.Slim && !OnPhone() {
		c.slim = newSlimCard(panel, heading, c.choices)
		c.columns = newColumns([]fyne.CanvasObject{heading, c.slim.options, c.slim.foot})
	} else {
		c.columns = newColumns(panel.blocks(heading, c.choices))
	}
	c.scroll = container.NewVScroll(Pad(sideInset, 0, c.columns.box))
	c.layer.Objects = []fyne.CanvasObject{Card(c.scroll)}
	c.layer.Refresh()
}

// blocks are the parts of the panel between which a column may end.
func (p Panel) blocks(heading fyne.CanvasObject, choices *Choices) (blocks []fyne.CanvasObject) {
	addApart := func(objects ...fyne.CanvasObject) {
		for _, object := range objects {
			blocks = append(blocks, Pad(0, 2, object))
		}
	}
	addApart(heading)
	addApart(p.Above...)
	noted := slices.DeleteFunc(slices.Clone(p.Options), func(o Option) bool { return o.Note == "" })
	for i, option := range p.Options {
		row := option.row(choices, rowStyle{severalNotes: len(noted) > 1})
		switch last := len(blocks) - 1; {
		case option.Beside && i > 0 && option.Stacked: // long values may need a row each
			blocks[last] = Flow(blockGap, blocks[last], row)
		case option.Beside && i > 0:
			blocks[last] = container.NewGridWithRows(1, blocks[last], row)
		default:
			blocks = append(blocks, row)
		}
	}
	if len(p.Below) > 0 {
		addApart(Column(8, p.Below...))
	}
	return blocks
}

// Update is Show for a newer form of the panel on show. It keeps the scrolling, and the highlight on its option.
func (c *Cover) Update(panel Panel) {
	if !c.Shown() {
		c.Show(panel)
		return
	}
	if current := c.choices.current; current < len(c.panel.Options) {
		was := c.panel.Options[current]
		if i := slices.IndexFunc(panel.Options, func(o Option) bool { return cmp.Or(o.ID, o.Label) == cmp.Or(was.ID, was.Label) }); i >= 0 {
			panel.Default = i
		}
	}
	offset := c.scroll.Offset
	c.Show(panel)
	c.scroll.ScrollToOffset(offset)
}

// Shown reports whether there is a panel.
func (c *Cover) Shown() bool { return c.choices != nil }

// Clear takes the panel away.
func (c *Cover) Clear() {
	c.panel, c.choices = Panel{}, nil
	c.layer.RemoveAll()
	c.layer.Refresh()
}

// Back leaves the panel, and reports whether it had a way back.
func (c *Cover) Back() bool {
	back := c.panel.Back
	if back != nil {
		back()
	}
	return back != nil
}

// Act gives an event to the panel, if there is one, and reports whether that had a use for it.
func (c *Cover) Act(event input.Event) bool {
	choices, scroll := c.choices, c.scroll
	if choices == nil || !choices.Act(event) {
		return false
	}
	if hidden := scroll.Content.Size().Height - scroll.Size().Height; hidden > 0 && len(choices.items) > 1 {
		scroll.ScrollToOffset(fyne.NewPos(0, hidden*float32(choices.current)/float32(len(choices.items)-1)))
	}
	return true
}
