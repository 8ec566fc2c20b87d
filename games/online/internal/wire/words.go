package wire

import (
	"fmt"
	"slices"

	"recess/games/snake"
	"recess/games/snake/bot"
)

// The rules' enumerations, as the words that stand for them in JSON.
type (
	// Direction is "n", "e", "s" or "w".
	Direction snake.Direction
	// Hand is "right" or "left".
	Hand snake.Hand
	// Mode is "classic" or "two_hands".
	Mode snake.Mode
	// Speed is "normal" or "relaxed".
	Speed snake.Speed
	// FruitKind is "green", "orange" or "red".
	FruitKind snake.FruitKind
	// Strength is "easy", "medium" or "hard".
	Strength bot.Strength
)

var (
	directions = []string{snake.North: "n", snake.East: "e", snake.South: "s", snake.West: "w"}
	hands      = []string{snake.RightHand: "right", snake.LeftHand: "left"}
	modes      = []string{snake.Classic: "classic", snake.TwoHands: "two_hands"}
	speeds     = []string{snake.Normal: "normal", snake.Relaxed: "relaxed"}
	fruitKinds = []string{snake.Green: "green", snake.Orange: "orange", snake.Red: "red"}
	strengths  = []string{bot.Easy: "easy", bot.Medium: "medium", bot.Hard: "hard"}
	phases     = map[snake.Phase]string{
		snake.PhaseCountdown: "countdown", snake.PhasePlaying: "playing",
		snake.PhaseRoundOver: "round_over", snake.PhaseMatchOver: "match_over",
	}
)

func spell[E ~uint8](words []string, value E) ([]byte, error) {
	if int(value) >= len(words) {
		return nil, fmt.Errorf("%d is none of %q", value, words)
	}
	return []byte(words[value]), nil
}

func read[E ~uint8](words []string, text []byte, value *E) error {
	i := slices.Index(words, string(text))
	if i < 0 {
		return fmt.Errorf("%.20q is none of %q", text, words)
	}
	*value = E(i)
	return nil
}

// MarshalText implements encoding.TextMarshaler.
func (d Direction) MarshalText() ([]byte, error) { return spell(directions, d) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (d *Direction) UnmarshalText(text []byte) error { return read(directions, text, d) }

// MarshalText implements encoding.TextMarshaler.
func (h Hand) MarshalText() ([]byte, error) { return spell(hands, h) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (h *Hand) UnmarshalText(text []byte) error { return read(hands, text, h) }

// MarshalText implements encoding.TextMarshaler.
func (m Mode) MarshalText() ([]byte, error) { return spell(modes, m) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (m *Mode) UnmarshalText(text []byte) error { return read(modes, text, m) }

// MarshalText implements encoding.TextMarshaler.
func (s Speed) MarshalText() ([]byte, error) { return spell(speeds, s) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Speed) UnmarshalText(text []byte) error { return read(speeds, text, s) }

// MarshalText implements encoding.TextMarshaler.
func (k FruitKind) MarshalText() ([]byte, error) { return spell(fruitKinds, k) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (k *FruitKind) UnmarshalText(text []byte) error { return read(fruitKinds, text, k) }

// MarshalText implements encoding.TextMarshaler.
func (s Strength) MarshalText() ([]byte, error) { return spell(strengths, s) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Strength) UnmarshalText(text []byte) error { return read(strengths, text, s) }
