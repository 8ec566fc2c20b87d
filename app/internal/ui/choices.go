package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"recess/widgets/keys"
)

const (
	previous keys.Action = "choice.previous"
	next     keys.Action = "choice.next"
	choose   keys.Action = "choice.choose"
)

// choiceKeys leaves out Space, which a player may still be hammering when a game ends.
var choiceKeys = keys.Table{
	keys.Bind(previous, fyne.KeyUp, fyne.KeyLeft),
	keys.Bind(next, fyne.KeyDown, fyne.KeyRight, fyne.KeyTab),
	keys.Bind(choose, fyne.KeyReturn),
}

// Choices is a set of things to click, of which one is highlighted for the keyboard.
type Choices struct {
	items   []*choice
	current int
}

// Add makes content one of the choices. highlight is told when it becomes, or stops being, the current one.
func (c *Choices) Add(content fyne.CanvasObject, highlight func(on bool), run func()) fyne.CanvasObject {
	item := &choice{owner: c, index: len(c.items), content: content, highlight: highlight, run: run}
	item.ExtendBaseWidget(item)
	c.items = append(c.items, item)
	highlight(item.index == c.current)
	return item
}

// Current returns the index of the highlighted choice.
func (c *Choices) Current() int { return c.current }

// Highlight makes a choice the current one.
func (c *Choices) Highlight(index int) {
	if index != c.current {
		c.items[c.current].highlight(false)
		c.current = index
		c.items[index].highlight(true)
	}
}

// Press moves the highlight with the arrow keys, and runs the current choice on Enter.
func (c *Choices) Press(key keys.Key) {
	switch action, _ := choiceKeys.Action(key); action {
	case previous:
		c.Highlight((c.current + len(c.items) - 1) % len(c.items))
	case next:
		c.Highlight((c.current + 1) % len(c.items))
	case choose:
		c.items[c.current].run()
	}
}

type choice struct {
	widget.BaseWidget
	owner     *Choices
	index     int
	content   fyne.CanvasObject
	highlight func(on bool)
	run       func()
}

func (c *choice) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(c.content) }
func (c *choice) Cursor() desktop.Cursor              { return desktop.PointerCursor }

func (c *choice) Tapped(*fyne.PointEvent) {
	c.owner.Highlight(c.index)
	c.run()
}

// MouseIn leaves the highlight alone: a window may open under a pointer at rest, and Enter must keep its meaning.
func (c *choice) MouseIn(*desktop.MouseEvent)    {}
func (c *choice) MouseMoved(*desktop.MouseEvent) { c.owner.Highlight(c.index) }
func (c *choice) MouseOut()                      {}
