package ui

import (
	"strings"
	"testing"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"
)

func TestLinesBreakOnlyWhereAReaderExpects(t *testing.T) {
	oneEach := func(piece string) float32 { return float32(utf8.RuneCountInString(piece)) }
	for words, want := range map[string]string{
		"一二三四五六":      "一二三四\n五六",
		"一二三四。五":      "一二三\n四。五",
		"一二三（四）":      "一二三\n（四）",
		"一二120秒":      "一二\n120秒",
		"一\n二三四五":     "一\n二三四五",
		"一二 F2 三":     "一二\nF2 三",
		"按Backspace键": "按\nBackspace\n键",
	} {
		if got := strings.Join(breakLines(words, 4, oneEach), "\n"); got != want {
			t.Errorf("%q is broken as %q, want %q", words, got, want)
		}
	}
	if got, want := strings.Join(breakLines("甲（1） · 乙（0）", 9, oneEach), "\n"), "甲（1） ·\n乙（0）"; got != want {
		t.Errorf("a list is broken as %q, want %q", got, want)
	}
}

func TestProseKeepsToANoBreakSpace(t *testing.T) {
	test.NewTempApp(t)
	prose := NewProse("Ann Bot\u00a0(0)", fyne.TextAlignLeading, theme.SizeNameText)
	prose.Resize(fyne.NewSize(fyne.MeasureText("Ann Bot (", theme.TextSize(), fyne.TextStyle{}).Width+2*theme.InnerPadding(), 100))
	if want := "Ann\nBot\u00a0(0)"; strings.Join(prose.lines, "\n") != want {
		t.Errorf("it is broken as %q, want %q", prose.lines, want)
	}
}

func TestAWordWiderThanALineIsCutBetweenCharacters(t *testing.T) {
	oneEach := func(piece string) float32 { return float32(utf8.RuneCountInString(piece)) }
	for words, want := range map[string]string{
		"in recessdata":   "in|rece|ssda|ta",
		"abce\u0301fg":    "abc|e\u0301fg",
		"👨\u200d👩\u200d👧": "👨\u200d👩\u200d👧",
		"a\n\nb":          "a||b",
		"":                "",
	} {
		if got := strings.Join(wrap(words, 4, oneEach), "|"); got != want {
			t.Errorf("%q is cut as %q, want %q", words, got, want)
		}
	}
}
