package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"recess/widgets/keys"
)

// Option is one button of a Panel.
type Option struct {
	Label string
	// Note is small print at the button's right.
	Note string
	Run  func()
}

// Panel is what lies over a game that is not running: its start screen, its pause or its result.
type Panel struct {
	Title string
	// Above and Below stand around the options.
	Above, Below []fyne.CanvasObject
	Options      []Option
	// Default is the option that Enter takes.
	Default int
}

// Cover is the place over a game for one Panel at a time.
type Cover struct {
	layer   *fyne.Container
	choices *Choices
}

const panelWidth = 300

// NewCover makes an empty cover.
func NewCover() *Cover {
	return &Cover{layer: container.New(Arrange(func(objects []fyne.CanvasObject, size fyne.Size) {
		for _, card := range objects {
			width := min(max(card.MinSize().Width, min(panelWidth, size.Width-80)), size.Width)
			height := HeightAt(card, width)
			Place(card, (size.Width-width)/2, max(size.Height-height, 0)*0.55, width, height)
		}
	}))}
}

// Layer is the object to stack over the game.
func (c *Cover) Layer() fyne.CanvasObject { return c.layer }

// Show replaces the panel.
func (c *Cover) Show(panel Panel) {
	c.choices = &Choices{current: panel.Default}
	buttons := Column(6)
	for _, option := range panel.Options {
		buttons.Add(c.button(option))
	}
	column := Column(10, NewText(panel.Title, Style{Size: 26, Bold: true, Align: fyne.TextAlignCenter}))
	column.Objects = append(column.Objects, panel.Above...)
	column.Objects = append(column.Objects, buttons)
	column.Objects = append(column.Objects, panel.Below...)
	c.layer.Objects = []fyne.CanvasObject{Card(Pad(4, 2, column))}
	c.layer.Refresh()
}

// Clear takes the panel away.
func (c *Cover) Clear() {
	c.choices = nil
	c.layer.RemoveAll()
	c.layer.Refresh()
}

// Press gives a key to the panel, if there is one.
func (c *Cover) Press(key keys.Key) {
	if c.choices != nil {
		c.choices.Press(key)
	}
}

func (c *Cover) button(option Option) fyne.CanvasObject {
	face := NewBox(theme.ColorNameButton, 8)
	label, note := NewText(option.Label, Style{Size: 15, Bold: true}), NewText(option.Note, Style{Size: 12})
	row := Row(12, label, layout.NewSpacer(), note)
	if option.Note == "" {
		row = container.NewCenter(label)
	}
	return c.choices.Add(container.NewStack(face, Pad(14, 9, row)), func(on bool) {
		fill, ink := theme.ColorNameButton, theme.ColorNameForeground
		if on {
			fill, ink = theme.ColorNamePrimary, theme.ColorNameForegroundOnPrimary
		}
		face.SetColours(fill, "", 0)
		label.SetColour(ink)
		note.SetColour(ink)
	}, option.Run)
}
