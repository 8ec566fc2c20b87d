package ui

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"github.com/go-text/typesetting/segmenter"
)

// Prose is a label that wraps. Fyne breaks Chinese at any character, even before a full stop or inside
// a number, and any text at a no-break space or within an item of a list, so Prose breaks those itself.
type Prose struct {
	widget.Label
	words string
}

// NewProse makes plain text that wraps.
func NewProse(words string, align fyne.TextAlign, size fyne.ThemeSizeName) *Prose {
	p := &Prose{words: words}
	p.Text, p.Wrapping, p.Alignment, p.SizeName = words, fyne.TextWrapWord, align, size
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
	p.Label.SetText(p.brokenFor(p.Size().Width))
}

// Resize implements fyne.CanvasObject.
func (p *Prose) Resize(size fyne.Size) {
	if size.Width != p.Size().Width {
		if broken := p.brokenFor(size.Width); broken != p.Text {
			p.Label.SetText(broken)
		}
	}
	p.Label.Resize(size)
}

func (p *Prose) brokenFor(width float32) string {
	const rounding = 2
	room := width - 2*theme.InnerPadding() - rounding
	if room <= 0 || !hasHan(p.words) && !strings.ContainsAny(p.words, "\u00a0·") {
		return p.words
	}
	return OnBaseline(breakLines(p.words, room, func(piece string) float32 {
		return fyne.MeasureText(piece, theme.Size(p.SizeName), p.TextStyle).Width
	}))
}

// breakLines fills lines up to a width, and breaks them only where Unicode allows.
// An item of a list stays whole if a line can hold it.
func breakLines(words string, room float32, widthOf func(string) float32) string {
	const between = " · "
	var pieces segmenter.Segmenter
	runes := []rune(words)
	pieces.Init(runes)
	var lines []string
	line, used := "", float32(0)
	endLine := func() { lines, line, used = append(lines, strings.TrimRight(line, " ")), "", 0 }
	for each := pieces.LineIterator(); each.Next(); {
		piece, endsLine := strings.CutSuffix(string(each.Line().Text), "\n")
		needed := widthOf(strings.TrimRight(piece, " "))
		if strings.HasSuffix(line, between) {
			if item, _, _ := strings.Cut(string(runes[each.Line().Offset:]), between); widthOf(item) <= room {
				needed = widthOf(item)
			}
		}
		if line != "" && used+needed > room {
			endLine()
		}
		line, used = line+piece, used+widthOf(piece)
		if endsLine {
			endLine()
		}
	}
	endLine()
	return strings.Join(lines, "\n")
}
