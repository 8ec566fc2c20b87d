package ui

import (
	"image"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/software"
	"fyne.io/fyne/v2/test"

	"recess/widgets/look"
)

func TestChineseStandsAsHighWithLatinSignsAsWithout(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(look.Theme{})
	const size = 28
	firstCharacter := func(words string) (inked image.Rectangle) {
		sheet := software.NewTransparentCanvas()
		sheet.SetPadded(false)
		line := NewText(words, Style{Size: size})
		sheet.SetContent(line)
		sheet.Resize(line.MinSize().Max(fyne.NewSize(size, 0)))
		drawn := sheet.Capture()
		for y := range drawn.Bounds().Dy() {
			for x := range size {
				if _, _, _, alpha := drawn.At(x, y).RGBA(); alpha > 0 {
					inked = inked.Union(image.Rect(x, y, x+1, y+1))
				}
			}
		}
		return inked
	}
	alone := firstCharacter("回放")
	for _, words := range []string{"回放…", "回放3"} {
		if mixed := firstCharacter(words); alone.Empty() || mixed != alone {
			t.Errorf("%q begins in %v, and the Chinese alone in %v", words, mixed, alone)
		}
	}
}
