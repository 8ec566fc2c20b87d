package textfile

import "testing"

func TestTheMarkAloneDecides(t *testing.T) {
	for file, want := range map[string]string{
		"":                       "",
		"é":                      "é",
		"\ufeffé":                "é",
		"\xff\xfe\xe9\x00*\x00":  "é*",
		"\xfe\xff\x00\xe9\x00*":  "é*",
		"\xff\xfe\xe9\x00*":      "é\ufffd",
		"*\x00.\x00":             "*\x00.\x00",
		"Player: \xcd\xf5\xbc\n": "Player: \xcd\xf5\xbc\n",
	} {
		if got := Decode([]byte(file)); got != want {
			t.Errorf("%q gives %q, want %q", file, got, want)
		}
	}
}
