package ui

import (
	"strings"
	"unicode"
)

// BaselineMark is invisible, and ends a line of Chinese. Fyne hangs a line from its tallest font, so Chinese alone
// would stand higher than with a digit or a "…" in it. The mark's direction gives it a run of its own, in the Latin font.
const BaselineMark = "\u200f"

// OnBaseline returns words whose every line stands where a line of Latin letters would.
func OnBaseline(words string) string {
	if !hasHan(words) {
		return words
	}
	lines := strings.Split(words, "\n")
	for i, line := range lines {
		if hasHan(line) { // a line with no letter before the mark would run from right to left
			lines[i] += BaselineMark
		}
	}
	return strings.Join(lines, "\n")
}

func hasHan(words string) bool {
	return strings.ContainsFunc(words, func(r rune) bool { return unicode.Is(unicode.Han, r) })
}
