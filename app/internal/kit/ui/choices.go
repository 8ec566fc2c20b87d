package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"recess/app/internal/kit/input"
)

// Choice is one thing to click.
type Choice struct {
	Content fyne.CanvasObject
	// Highlight is told when the choice becomes, or stops being, the current one.
	Highlight func(on bool)
	Run       func()
	// Step, in the place of Run, makes the choice a setting, which moves by 1 or -1.
	Step func(by int)
	// StepsBack reports whether a click at x moves a setting by -1.
	StepsBack func(x float32) bool
	// HasButtons says that parts of Content answer a tap themselves.
	HasButtons bool
}

// Choices is a set of things to click, of which one is highlighted for keys and pads.
type Choices struct {
	items   []*choice
	current int
	away    bool
}

// Add adds a choice and returns the object that shows it.
func (c *Choices) Add(added Choice) fyne.CanvasObject {
	item := &choice{Choice: added, owner: c, index: len(c.items)}
	item.ExtendBaseWidget(item)
	c.items = append(c.items, item)
	item.Highlight(item.index == c.current)
	return item
}

// Current returns the index of the highlighted choice.
func (c *Choices) Current() int { return c.current }

// Highlight makes a choice the current one.
func (c *Choices) Highlight(index int) {
	if index != c.current {
		c.items[c.current].Highlight(false)
		c.current = index
		c.items[index].Highlight(true)
	}
}

// Act moves the highlight or a setting, or takes the current choice. It reports whether the event was for any of that.
func (c *Choices) Act(event input.Event) bool {
	x, y := input.Heading(event.Action)
	if event.Action == input.Next {
		y = 1
	}
	chosen := event.Is(input.Choose)
	if len(c.items) == 0 || !event.Steps() || x == 0 && y == 0 && !chosen {
		return false
	}
	switch item := c.items[c.current]; {
	case item.Step != nil && chosen:
		item.Step(1)
	case chosen:
		item.Run()
	case item.Step != nil && x != 0:
		item.Step(x)
	case event.Stroke == input.Repeated: // a held key stops at the end
		c.Highlight(min(max(c.current+x+y, 0), len(c.items)-1))
	default:
		c.Highlight((c.current + x + y + len(c.items)) % len(c.items))
	}
	return true
}

type choice struct {
	widget.BaseWidget
	Choice
	owner *Choices
	index int
}

func (c *choice) CreateRenderer() fyne.WidgetRenderer {
	press := Press{Radius: 10, Beneath: c.HasButtons, Run: func(at fyne.Position) { c.Tapped(&fyne.PointEvent{Position: at}) }}
	return press.Over(widget.NewSimpleRenderer(c.Content))
}

func (c *choice) Cursor() desktop.Cursor { return desktop.PointerCursor }

func (c *choice) Tapped(event *fyne.PointEvent) {
	if !OnPhone() { // there the highlight marks the likeliest choice
		c.owner.Highlight(c.index)
	}
	switch {
	case c.Step == nil:
		c.Run()
	case c.StepsBack(event.Position.X):
		c.Step(-1)
	default:
		c.Step(1)
	}
}

// MouseIn leaves the highlight alone: a window may open under a pointer at rest, and Enter must keep its meaning.
func (c *choice) MouseIn(*desktop.MouseEvent)    {}
func (c *choice) MouseMoved(*desktop.MouseEvent) { c.owner.Highlight(c.index) }
func (c *choice) MouseOut()                      {}

// Scenery keeps the ring off a choice, which has its highlight.
func (c *choice) Scenery() {}

// ChoicesIn returns the choices that a tree shows, or nil.
func ChoicesIn(root fyne.CanvasObject) (found *Choices) {
	Walk(root, func(object fyne.CanvasObject, _ Spot) {
		if c, is := object.(*choice); is {
			found = c.owner
		}
	})
	return found
}

// AtEnd reports whether a step up, by -1, or down would take the highlight round the end.
func (c *Choices) AtEnd(by int) bool { return c.current+by < 0 || c.current+by >= len(c.items) }

// SetAway puts the highlight out while the keys and pads are elsewhere, and brings it back.
func (c *Choices) SetAway(away bool) {
	if away != c.away {
		c.away = away
		c.items[c.current].Highlight(!away)
	}
}
