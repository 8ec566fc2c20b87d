package modal

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"recess/app/internal/kit/ui"
)

// Complaint is the line of a dialog that says what is wrong with a field.
type Complaint struct {
	// Line goes into the dialog's body.
	Line  fyne.CanvasObject
	stack *Stack
	words *ui.Prose
}

// NewComplaint makes an empty line.
func (s *Stack) NewComplaint() Complaint {
	words := ui.NewProse("", fyne.TextAlignLeading, theme.SizeNameCaptionText)
	words.Colour = theme.ColorNameError
	return Complaint{Line: ui.Unpadded(words), stack: s, words: words}
}

// About puts the player back in a field. It returns false, for OnConfirm to keep the dialog open.
func (c Complaint) About(field *Entry, says string) bool {
	c.words.SetText(says)
	c.stack.Refresh()
	c.stack.Focus(field)
	c.stack.reveal(c.Line)
	return false
}

// Withdraw empties the line.
func (c Complaint) Withdraw() { c.words.SetText("") }
