package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
)

// Option is one row of a Panel: a button, or with Values a setting that the left and right keys step through.
type Option struct {
	Label string
	// Note is small print at a button's right.
	Note string
	Run  func()
	// Beside sets the option in one row with the one before it.
	Beside bool
	// Stacked puts a setting's label above its value, or a button's above its note, so that two fit a phone's width.
	Stacked bool
	// ID tells Cover.Update which option is which, where labels change. Without one the label does.
	ID string

	Values   []string
	Selected int
	// Changed is told the index of a setting's new value.
	Changed func(index int)
}

// rowStyle is what a panel asks of its rows.
type rowStyle struct {
	// severalNotes sets the notes in a column, and their labels in another.
	severalNotes bool
	// slim is nil, or the card whose rows are small.
	slim *slimCard
}

func (o Option) row(choices *Choices, style rowStyle) fyne.CanvasObject {
	const smallSides = 8
	size, sides, ends, room := float32(15), float32(14), float32(7), func() float32 { return 0 }
	if style.slim != nil {
		size, sides, ends, room = 13, smallSides, 4, func() float32 { return style.slim.width - 2*smallSides }
	} else if o.Stacked {
		sides = smallSides
	}
	face, rest := NewBox(theme.ColorNameButton, 8), theme.ColorNameButton
	label, note := NewText(o.Label, Style{Size: size, Bold: true}), NewText(o.Note, Style{Size: 12})
	texts := []*Text{label, note}
	item := Choice{Run: o.Run}

	var row fyne.CanvasObject = container.NewCenter(label)
	switch {
	case len(o.Values) > 0:
		label, note = NewText(o.Label, Style{}), NewText(o.Values[o.Selected], Style{Bold: true})
		arrow, apart := Style{Bold: true}, float32(10)
		if OnPhone() { // each arrow has a finger's width
			arrow.Size, apart = 22, 18
		}
		less, more := NewText("‹", arrow), NewText("›", arrow)
		row = Row(apart, label, layout.NewSpacer(), less, note, more)
		item.StepsBack = func(x float32) bool { return x < sides+note.Position().X+note.Size().Width/4 }
		if style.slim != nil || o.Stacked {
			value := Style{Size: 13, Bold: true, Align: fyne.TextAlignCenter}
			label, note = NewText(o.Label, Style{Size: 12}), NewText(o.Values[o.Selected], value)
			row = newStepper(o.Values, value, room, label, less, note, more)
			item.StepsBack = func(x float32) bool { return x < sides+note.Position().X+note.Size().Width/2 }
		}
		texts, rest = []*Text{label, note, less, more}, theme.ColorNameInputBackground
		less.Hidden, more.Hidden = len(o.Values) == 1, len(o.Values) == 1
		item.Step = func(by int) {
			o.Selected = (o.Selected + by + len(o.Values)) % len(o.Values)
			note.SetText(o.Values[o.Selected])
			row.Refresh()
			o.Changed(o.Selected)
		}
	case o.Note != "" && o.Stacked:
		row = Column(-3, container.NewCenter(label), container.NewCenter(note))
	case o.Note != "" && style.severalNotes:
		row = Row(noteGap, label, layout.NewSpacer(), note)
	case o.Note != "":
		row = container.New(notedLabel{}, label, note)
	}

	if OnPhone() {
		ends = (FingerSize - row.MinSize().Height) / 2
	}
	item.Content = container.NewStack(face, Pad(sides, ends, row))
	item.Highlight = func(on bool) {
		fill, ink := rest, theme.ColorNameForeground
		if on {
			fill, ink = theme.ColorNamePrimary, theme.ColorNameForegroundOnPrimary
		}
		face.SetColours(fill, "", 0)
		for _, t := range texts {
			t.SetColour(ink)
		}
	}
	return choices.Add(item)
}

// notedLabel lays out a button's label, in the middle if its note at the right leaves room, and else at the left.
type notedLabel struct{}

const noteGap = 12

func (notedLabel) MinSize(objects []fyne.CanvasObject) fyne.Size {
	label, note := objects[0].MinSize(), objects[1].MinSize()
	return fyne.NewSize(label.Width+noteGap+note.Width, max(label.Height, note.Height))
}

func (notedLabel) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	label, note := objects[0].MinSize().Width, objects[1].MinSize().Width
	left := (size.Width - label) / 2
	if left < note+2*noteGap {
		left = 0
	}
	Place(objects[0], left, 0, label, size.Height)
	Place(objects[1], size.Width-note, 0, note, size.Height)
}
