package wire

import (
	"strings"

	"recess/internal/names"
)

const (
	// MaxNameLength counts code points.
	MaxNameLength = 20

	minCodeLength, maxCodeLength = 4, 12
)

// CleanName makes a name safe to show, and cuts it to length.
func CleanName(name string) string {
	runes := []rune(names.Clean(name))
	return strings.TrimSpace(string(runes[:min(len(runes), MaxNameLength)]))
}

// ValidCode reports whether a room can have this code: 4 to 12 of A to Z and 0 to 9.
func ValidCode(code string) bool {
	return len(code) >= minCodeLength && len(code) <= maxCodeLength &&
		!strings.ContainsFunc(code, func(r rune) bool { return (r < 'A' || r > 'Z') && (r < '0' || r > '9') })
}
