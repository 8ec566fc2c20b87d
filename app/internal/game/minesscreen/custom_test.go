package minesscreen

import "testing"

func TestNumbersAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]int{"16": 16, " 16 ": 16, "１６": 16, "\u3000１6\t": 16, "1 000": 1000, "1\u00a0000": 1000, "016": 16} {
		if got, ok := parseNumber(typed); got != want || !ok {
			t.Errorf("%q gives %d, %v", typed, got, ok)
		}
	}
	for _, typed := range []string{"", " ", "ten", "1.5", "1e2", "0x10", "99999999999999999999"} {
		if got, ok := parseNumber(typed); ok {
			t.Errorf("%q gives %d", typed, got)
		}
	}
}
