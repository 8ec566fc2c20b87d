package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"recess/widgets/look"
)

// Style is how a line of text is set. Its zero value is plain body text.
type Style struct {
	Size   float32
	Colour fyne.ThemeColorName
	Align  fyne.TextAlign
	Bold   bool
	Symbol bool
}

// Muted is the colour of text that matters less.
const Muted = theme.ColorNamePlaceHolder

// Text is one line in the theme's colours, without the padding of a label.
type Text struct {
	widget.BaseWidget
	colour fyne.ThemeColorName
	line   canvas.Text
}

// NewText makes a line of plain text.
func NewText(words string, style Style) *Text {
	if style.Size == 0 {
		style.Size = theme.TextSize()
	}
	if style.Colour == "" {
		style.Colour = theme.ColorNameForeground
	}
	t := &Text{colour: style.Colour}
	t.line.Text, t.line.TextSize, t.line.Alignment = OnBaseline(words), style.Size, style.Align
	t.line.TextStyle = fyne.TextStyle{Bold: style.Bold, Symbol: style.Symbol}
	look.ChooseFont(&t.line)
	t.ExtendBaseWidget(t)
	return t
}

// Heading is the title of a section. It has a colour, since a Chinese font may have no bold.
func Heading(words string) *Text {
	return NewText(words, Style{Size: 15, Bold: true, Colour: theme.ColorNamePrimary})
}

// Shorten cuts words, if need be, to what fits a width in bold text of some size.
func Shorten(words string, size, room float32) string {
	runes := []rune(words)
	for len(runes) > 1 && look.BoldWidth(words, size) > room {
		runes = runes[:len(runes)-1]
		words = string(runes) + "…"
	}
	return words
}

// SetText changes the words.
func (t *Text) SetText(words string) {
	if words = OnBaseline(words); t.line.Text != words {
		t.line.Text = words
		look.ChooseFont(&t.line)
		t.Refresh()
	}
}

// SetColour changes the colour.
func (t *Text) SetColour(colour fyne.ThemeColorName) {
	t.colour = colour
	t.Refresh()
}

// Refresh implements fyne.Widget.
func (t *Text) Refresh() {
	t.line.Color = theme.Color(t.colour)
	t.BaseWidget.Refresh()
}

// CreateRenderer implements fyne.Widget.
func (t *Text) CreateRenderer() fyne.WidgetRenderer {
	t.line.Color = theme.Color(t.colour)
	return widget.NewSimpleRenderer(&t.line)
}
