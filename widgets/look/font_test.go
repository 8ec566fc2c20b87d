package look

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
)

func TestAFontStandsAloneOnlyWhereNoLetterIsLost(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(Theme{})
	for _, c := range []struct {
		words string
		alone bool
	}{{"Zoë’s best…", true}, {"Ada 🎉", false}, {"‹ 9×9 – Łódź ›", true}, {"扫雷", false}} {
		for _, bold := range []bool{false, true} {
			line := &canvas.Text{Text: c.words, TextSize: 14, TextStyle: fyne.TextStyle{Bold: bold}}
			if ChooseFont(line); (line.FontSource != nil) != c.alone {
				t.Errorf("%q has the font %v", c.words, line.FontSource != nil)
			}
			if usual := fyne.MeasureText(c.words, line.TextSize, line.TextStyle); line.MinSize() != usual || measure(c.words, line.TextSize, line.TextStyle) != usual {
				t.Errorf("%q takes %v, and with every font %v", c.words, line.MinSize(), usual)
			}
		}
	}
}
