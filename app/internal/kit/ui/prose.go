package ui

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"recess/widgets/look"
)

// Prose is text that wraps, with the padding of a label. Fyne's own label breaks Chinese before a full stop or inside
// a number, and any text at a no-break space, and it loads the fonts that look.ChooseFont spares.
type Prose struct {
	widget.BaseWidget
	// Colour is set before the words first show.
	Colour fyne.ThemeColorName

	words string
	align fyne.TextAlign
	size  fyne.ThemeSizeName
	// lines are what box shows, and width is what they were broken for.
	lines []string
	width float32
	box   *fyne.Container
}

// NewProse makes plain text that wraps.
func NewProse(words string, align fyne.TextAlign, size fyne.ThemeSizeName) *Prose {
	p := &Prose{words: words, align: align, size: size}
	p.box = container.New((*proseLayout)(p))
	p.ExtendBaseWidget(p)
	return p
}

// Paragraph is body text that wraps, and lines up with a Text.
func Paragraph(words string) fyne.CanvasObject {
	return Unpadded(NewProse(words, fyne.TextAlignLeading, theme.SizeNameText))
}

// Unpadded takes away a label's padding, so that it lines up with a Text.
func Unpadded(label fyne.Widget) fyne.CanvasObject {
	return Pad(-theme.InnerPadding(), -theme.InnerPadding(), label)
}

// Words returns the text as it was given.
func (p *Prose) Words() string { return p.words }

// SetText changes the words.
func (p *Prose) SetText(words string) {
	p.words = words
	p.setLines()
	p.Refresh()
}

// CreateRenderer implements fyne.Widget.
func (p *Prose) CreateRenderer() fyne.WidgetRenderer {
	p.setLines()
	return widget.NewSimpleRenderer(p.box)
}

func (p *Prose) setLines() {
	const rounding = 2
	style := Style{Size: theme.Size(p.size), Colour: p.Colour, Align: p.align}
	lines := strings.Split(p.words, "\n")
	if room := p.width - 2*theme.InnerPadding() - rounding; room > 0 {
		lines = wrap(p.words, room, func(piece string) float32 { return look.RegularSize(piece, style.Size).Width })
	}
	if slices.Equal(lines, p.lines) {
		return
	}
	p.lines, p.box.Objects = lines, nil
	for _, line := range lines {
		p.box.Objects = append(p.box.Objects, NewText(line, style))
	}
}

type proseLayout Prose

func (*proseLayout) MinSize(lines []fyne.CanvasObject) fyne.Size {
	size := fyne.NewSquareSize(2 * theme.InnerPadding())
	for _, line := range lines {
		size.Height += line.MinSize().Height
	}
	return size
}

func (p *proseLayout) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	if p.width != size.Width {
		p.width = size.Width
		(*Prose)(p).setLines()
	}
	padding := theme.InnerPadding()
	y := padding
	for _, line := range p.box.Objects {
		Place(line, padding, y, size.Width-2*padding, line.MinSize().Height)
		y += line.MinSize().Height
	}
}
