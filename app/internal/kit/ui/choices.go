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
	less     keys.Action = "choice.less"
	more     keys.Action = "choice.more"
	choose   keys.Action = "choice.choose"
)

// choiceKeys leaves out Space, which a player may still be hammering when a game ends.
var choiceKeys = keys.Table{
	keys.Bind(previous, fyne.KeyUp),
	keys.Bind(next, fyne.KeyDown, fyne.KeyTab),
	keys.Bind(less, fyne.KeyLeft),
	keys.Bind(more, fyne.KeyRight),
	keys.Bind(choose, fyne.KeyReturn),
}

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
}

// Choices is a set of things to click, of which one is highlighted for the keyboard.
type Choices struct {
	items   []*choice
	current int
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

// Press moves the highlight or a setting with the arrow keys, and takes the current choice on Enter.
func (c *Choices) Press(key keys.Key) {
	if len(c.items) == 0 {
		return
	}
	action, _ := choiceKeys.Action(key)
	item, by := c.items[c.current], map[keys.Action]int{previous: -1, less: -1, next: 1, more: 1, choose: 1}[action]
	switch {
	case item.Step != nil && (action == less || action == more || action == choose):
		item.Step(by)
	case action == choose:
		item.Run()
	default:
		c.Highlight((c.current + by + len(c.items)) % len(c.items))
	}
}

type choice struct {
	widget.BaseWidget
	Choice
	owner *Choices
	index int
}

func (c *choice) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(c.Content) }
func (c *choice) Cursor() desktop.Cursor              { return desktop.PointerCursor }

func (c *choice) Tapped(event *fyne.PointEvent) {
	c.owner.Highlight(c.index)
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
