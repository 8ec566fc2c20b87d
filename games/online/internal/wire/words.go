package wire

import (
	"fmt"
	"slices"
)

// Spell returns the word that stands in JSON for a value of an enumeration.
func Spell[E ~uint8](words []string, value E) ([]byte, error) {
	if int(value) >= len(words) {
		return nil, fmt.Errorf("%d is none of %q", value, words)
	}
	return []byte(words[value]), nil
}

// Read is the inverse of Spell.
func Read[E ~uint8](words []string, text []byte, value *E) error {
	i := slices.Index(words, string(text))
	if i < 0 {
		return fmt.Errorf("%.20q is none of %q", text, words)
	}
	*value = E(i)
	return nil
}

// Strength says how well a bot plays.
type Strength uint8

// The strengths.
const (
	Easy Strength = iota
	Medium
	Hard
)

var strengths = []string{Easy: "easy", Medium: "medium", Hard: "hard"}

// MarshalText implements encoding.TextMarshaler.
func (s Strength) MarshalText() ([]byte, error) { return Spell(strengths, s) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Strength) UnmarshalText(text []byte) error { return Read(strengths, text, s) }

// Phrase is one of the few things that can be said in a room. Each client puts it into its player's language.
type Phrase string

// Phrases returns them all.
func Phrases() []Phrase {
	return []Phrase{"hello", "good_luck", "well_played", "oops", "one_more", "other_game", "moment", "goodbye"}
}

// Known reports whether this version has the phrase.
func (p Phrase) Known() bool { return slices.Contains(Phrases(), p) }
