package wire

import (
	"strings"
	"unicode"
)

const (
	// MaxNameLength counts code points.
	MaxNameLength = 20

	minCodeLength, maxCodeLength = 4, 12
)

// CleanName cuts a name to length, and drops whatever could break a line, reorder
// the text around it or pass for a terminal's command.
func CleanName(name string) string {
	visible := strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case r == unicode.ReplacementChar, unicode.IsControl(r), unicode.Is(unicode.Cf, r) && !unicode.Is(unicode.Join_Control, r):
			return -1
		}
		return r
	}, name)
	runes := []rune(strings.Join(strings.Fields(visible), " "))
	return strings.TrimSpace(string(runes[:min(len(runes), MaxNameLength)]))
}

// ValidCode reports whether a room can have this code: 4 to 12 of A to Z and 0 to 9.
func ValidCode(code string) bool {
	return len(code) >= minCodeLength && len(code) <= maxCodeLength &&
		!strings.ContainsFunc(code, func(r rune) bool { return (r < 'A' || r > 'Z') && (r < '0' || r > '9') })
}
