package ui

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"recess/app/internal/kit/text"
	"recess/app/internal/platform/gamepad"
	"recess/widgets/keys"
)

// inHand is the pad that prompts show, and zero while they show keys. Like the language, it is the whole app's.
var inHand gamepad.Family

// OnPad reports whether the player last used a gamepad.
func OnPad() bool { return inHand != 0 }

// SetDevice has the prompts show a pad's buttons, or keys for zero. Those in the given trees change at once,
// and others when they are next refreshed.
func SetDevice(family gamepad.Family, trees ...fyne.CanvasObject) {
	inHand = family
	for _, tree := range trees {
		changed := false
		Walk(tree, func(object fyne.CanvasObject, _ Spot) {
			if p, ok := object.(*prompt); ok && p.update() {
				changed = true
			}
		})
		if changed || !tree.Visible() { // such as a dialog under another
			tree.Refresh()
		}
	}
}

// ByDevice shows what build makes, and has it build anew when the player takes up another device.
func ByDevice(build func() fyne.CanvasObject) fyne.CanvasObject {
	p := &prompt{build: build, shows: inHand, content: container.NewStack(build())}
	p.ExtendBaseWidget(p)
	return p
}

type prompt struct {
	widget.BaseWidget
	build   func() fyne.CanvasObject
	shows   gamepad.Family
	content *fyne.Container
}

func (p *prompt) update() (changed bool) {
	if changed = p.shows != inHand; changed {
		p.shows, p.content.Objects = inHand, []fyne.CanvasObject{p.build()}
	}
	return changed
}

// MinSize comes before a refresh reaches the prompt, so that the room is made for its new content.
func (p *prompt) MinSize() fyne.Size {
	p.update()
	return p.content.MinSize()
}

// Scenery keeps the ring off a prompt: a button in one has a key and a pad's button of its own.
func (*prompt) Scenery() {}

func (p *prompt) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(p.content) }

// Buttons says which button goes into each gap of a message.
type Buttons map[string]keys.Button

// Prompt is a line that tells the way by keys, or else the way by pad, with its buttons drawn in the gaps.
func Prompt(byKeys, byPad text.ID, buttons Buttons, style Style) fyne.CanvasObject {
	return ByDevice(func() fyne.CanvasObject {
		if OnPad() {
			return PadLine(byPad, buttons, style)
		}
		return NewText(text.Get(byKeys), style)
	})
}

// PadLine is a message with buttons drawn in its gaps.
func PadLine(says text.ID, buttons Buttons, style Style) fyne.CanvasObject {
	const mark = "\x1f"
	gaps := text.Values{}
	for gap, button := range buttons {
		gaps[gap] = mark + string(button) + mark
	}
	row := Row(4)
	for i, part := range strings.Split(text.Fill(says, gaps), mark) {
		if i%2 == 1 {
			row.Add(Glyph(inHand, keys.Button(part)))
		} else if part = strings.TrimSpace(part); part != "" {
			row.Add(NewText(part, style))
		}
	}
	if style.Align == fyne.TextAlignCenter {
		return container.NewCenter(row)
	}
	return row
}

// Badged shows a pad's button inside a button on the screen, left of its label, for as long as a pad is in use.
func Badged(object fyne.CanvasObject, button keys.Button) fyne.CanvasObject {
	return container.New(badge{inside: true}, object, padOnly(button))
}

// Pinned is Badged for what has no room inside: the pad's button lies over its upper left corner.
func Pinned(object fyne.CanvasObject, button keys.Button) fyne.CanvasObject {
	return container.New(badge{}, object, padOnly(button))
}

func padOnly(button keys.Button) fyne.CanvasObject {
	return ByDevice(func() fyne.CanvasObject {
		if !OnPad() {
			return container.NewStack()
		}
		return Glyph(inHand, button)
	})
}

// badge lays out an object and a glyph on it.
type badge struct{ inside bool }

func (b badge) MinSize(objects []fyne.CanvasObject) fyne.Size {
	if !objects[0].Visible() {
		return fyne.Size{}
	}
	if b.inside {
		return objects[0].MinSize().AddWidthHeight(2*objects[1].MinSize().Width, 0)
	}
	return objects[0].MinSize()
}

func (b badge) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	objects[0].Resize(size)
	glyph, at := objects[1].MinSize(), fyne.NewPos(-4, -13)
	if b.inside {
		at = fyne.NewPos(6, (size.Height-glyph.Height)/2)
	}
	Place(objects[1], at.X, at.Y, glyph.Width, glyph.Height)
}

// Between sets an object between two of a pad's buttons, for as long as a pad is in use.
func Between(left keys.Button, object fyne.CanvasObject, right keys.Button) fyne.CanvasObject {
	side := func(button keys.Button, before, after float32) fyne.CanvasObject {
		return ByDevice(func() fyne.CanvasObject {
			if !OnPad() {
				return container.NewStack()
			}
			return container.New(layout.NewCustomPaddedLayout(0, 0, before, after), Glyph(inHand, button))
		})
	}
	first, last := side(left, 0, 8), side(right, 8, 0)
	return container.New(between{}, first, object, last)
}

// between is a row whose middle takes what its ends leave, with no gaps.
type between struct{}

func (between) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return objects[1].MinSize().AddWidthHeight(objects[0].MinSize().Width+objects[2].MinSize().Width, 0)
}

func (between) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	left, right := objects[0].MinSize().Width, objects[2].MinSize().Width
	Place(objects[0], 0, 0, left, size.Height)
	Place(objects[1], left, 0, size.Width-left-right, size.Height)
	Place(objects[2], size.Width-right, 0, right, size.Height)
}
