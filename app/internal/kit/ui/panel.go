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
	Form    Form
	// Above and Below stand around the options.
	Above, Below []fyne.CanvasObject
	Options      []Option
	// Default is the option that is highlighted first.
	Default int
	// Back, if set, is what Escape does.
	Back func()
}

// Form is a panel's shape and place.
type Form uint8

const (
	// Central is a card in the middle, or at the thumbs of an upright phone.
	Central Form = iota
	// Wide takes two broad columns wherever there is room, as for a picture beside the options.
	// In a low window it covers the counters sooner than scroll.
	Wide
	// Aside keeps off the middle of the field, where there is something to watch.
	Aside
	// Slim is Aside, and as small as a pointer allows: its title and Below show only where there is room.
	// On a phone it is just Aside.
	Slim
)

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
	overGame
}

// NewCover makes an empty cover.
func NewCover() *Cover {
	c := &Cover{}
	c.layer = container.New((*coverLayout)(c))
	return c
}

// KeepOff keeps the panel off the counters of a widget that lies in the same container as the Layer.
func (c *Cover) KeepOff(counters Counters) { c.counters = counters }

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
	if c.slim = nil; panel.Form == Slim && !OnPhone() {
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
