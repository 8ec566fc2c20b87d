package raidenfield

import (
	"testing"

	"recess/games/raiden"
)

func TestAStickFliesAsFarAsItLeans(t *testing.T) {
	field := New(raiden.New(raiden.Config{}), nil)
	field.Push(3, Solo.Right, 0.5) // any pad flies a lone fighter
	field.Push(3, Solo.Up, 1)
	if got, want := field.PlayerInput(0).Move, (raiden.Point{X: raiden.FighterSpeed / 2, Y: -raiden.FighterSpeed}); got != want {
		t.Errorf("the fighter moves by %v, want %v", got, want)
	}
	field.Push(3, Solo.Right, 0)
	field.Push(3, Solo.Up, 0)
	if got := field.PlayerInput(0); got != (raiden.Input{}) {
		t.Errorf("a stick at rest gives %v", got)
	}
}

func TestEachPadHasItsOwnFighter(t *testing.T) {
	field := New(raiden.New(raiden.Config{Fighters: 2}), nil)
	field.Push(0, Solo.Fire, 1)
	field.Push(1, Solo.Bomb, 1)
	field.Push(2, Solo.Slow, 1)
	if first, second := field.PlayerInput(0).Buttons, field.PlayerInput(1).Buttons; first != raiden.Fire || second != raiden.Bomb {
		t.Errorf("the fighters have the buttons %b and %b", first, second)
	}
}
