package snakematch

import (
	"recess/games/online/internal/wire"
	"recess/games/snake"
)

// The rules' enumerations, as the words that stand for them in JSON.
type (
	// Direction is "n", "e", "s" or "w".
	Direction snake.Direction
	// Hand is "right" or "left".
	Hand snake.Hand
	// Mode is "classic" or "two_hands".
	Mode snake.Mode
	// Speed is "normal", "relaxed" or "fast".
	Speed snake.Speed
	// Pack is "first", "portals" or "gates".
	Pack snake.Pack
	// FruitKind is "green", "orange" or "red".
	FruitKind snake.FruitKind
)

var (
	directions = []string{snake.North: "n", snake.East: "e", snake.South: "s", snake.West: "w"}
	hands      = []string{snake.RightHand: "right", snake.LeftHand: "left"}
	modes      = []string{snake.Classic: "classic", snake.TwoHands: "two_hands"}
	speeds     = []string{snake.Normal: "normal", snake.Relaxed: "relaxed", snake.Fast: "fast"}
	packs      = []string{snake.FirstPack: "first", snake.PortalPack: "portals", snake.GatePack: "gates"}
	fruitKinds = []string{snake.Green: "green", snake.Orange: "orange", snake.Red: "red"}
	phases     = map[snake.Phase]string{
		snake.PhaseCountdown: "countdown", snake.PhasePlaying: "playing",
		snake.PhaseRoundOver: "round_over", snake.PhaseMatchOver: "match_over",
	}
)

// MarshalText implements encoding.TextMarshaler.
func (d Direction) MarshalText() ([]byte, error) { return wire.Spell(directions, d) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (d *Direction) UnmarshalText(text []byte) error { return wire.Read(directions, text, d) }

// MarshalText implements encoding.TextMarshaler.
func (h Hand) MarshalText() ([]byte, error) { return wire.Spell(hands, h) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (h *Hand) UnmarshalText(text []byte) error { return wire.Read(hands, text, h) }

// MarshalText implements encoding.TextMarshaler.
func (m Mode) MarshalText() ([]byte, error) { return wire.Spell(modes, m) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (m *Mode) UnmarshalText(text []byte) error { return wire.Read(modes, text, m) }

// MarshalText implements encoding.TextMarshaler.
func (s Speed) MarshalText() ([]byte, error) { return wire.Spell(speeds, s) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Speed) UnmarshalText(text []byte) error { return wire.Read(speeds, text, s) }

// MarshalText implements encoding.TextMarshaler.
func (k FruitKind) MarshalText() ([]byte, error) { return wire.Spell(fruitKinds, k) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (k *FruitKind) UnmarshalText(text []byte) error { return wire.Read(fruitKinds, text, k) }

// MarshalText implements encoding.TextMarshaler.
func (p Pack) MarshalText() ([]byte, error) { return wire.Spell(packs, p) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (p *Pack) UnmarshalText(text []byte) error { return wire.Read(packs, text, p) }
