package look

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
)

// ChooseFont gives a bold line the bold font alone, if that has all its letters. It is called whenever the words change.
// Left to itself, Fyne loads the emoji and a font of the system once more for bold, which takes 7 MB.
func ChooseFont(line *canvas.Text) {
	line.FontSource = nil
	if line.TextStyle.Bold && !strings.ContainsFunc(line.Text, needsFallback) {
		line.FontSource = theme.DefaultTextBoldFont()
	}
}

// BoldWidth measures a bold line. fyne.MeasureText would load the fonts that ChooseFont spares.
func BoldWidth(words string, size float32) float32 {
	line := canvas.Text{Text: words, TextSize: size, TextStyle: fyne.TextStyle{Bold: true}}
	ChooseFont(&line)
	return line.MinSize().Width
}

// needsFallback is false for Latin letters and common punctuation.
func needsFallback(r rune) bool { return r > 'ſ' && (r < '‐' || r > '›') }
