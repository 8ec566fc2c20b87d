package names

import "testing"

func TestOnlyWhatIsHarmlessStays(t *testing.T) {
	for name, want := range map[string]string{
		"王嘉宁 Zoë":                   "王嘉宁 Zoë",
		"👩\u200d🚀":                  "👩\u200d🚀",
		"game\u202efva.exe":         "gamefva.exe",
		"\x1b[2Ja\u009b31m\x07":     "[2Ja31m",
		"\u2066a\u2069\u200f\ufeff": "a",
		" a\r\n\tb\u2028c ":         "a b c",
		"\x9b\xffa":                 "a",
	} {
		if got := Clean(name); got != want {
			t.Errorf("%q becomes %q, want %q", name, got, want)
		}
	}
}
