package look

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
)

// ChooseFont gives a line its style's font alone, if that has all its letters. It is called whenever the words change.
// Left to itself, Fyne loads the emoji and a font of the system for each style, which takes 7 to 11 MB.
func ChooseFont(line *canvas.Text) {
	line.FontSource = nil
	if !strings.ContainsFunc(line.Text, needsFallback) {
		line.FontSource = theme.DefaultTheme().Font(line.TextStyle)
	}
}

// needsFallback is false for Latin letters and common punctuation.
func needsFallback(r rune) bool { return r > 'ſ' && (r < '‐' || r > '›') }

// RegularSize measures a plain line. fyne.MeasureText would load the fonts that ChooseFont spares.
func RegularSize(words string, size float32) fyne.Size { return measure(words, size, fyne.TextStyle{}) }

// BoldWidth measures a bold line in the same way.
func BoldWidth(words string, size float32) float32 {
	return measure(words, size, fyne.TextStyle{Bold: true}).Width
}

func measure(words string, size float32, style fyne.TextStyle) fyne.Size {
	line := canvas.Text{Text: words, TextSize: size, TextStyle: style}
	ChooseFont(&line)
	return line.MinSize()
}
