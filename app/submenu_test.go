package app

import (
	"testing"

	"fyne.io/fyne/v2"

	"recess/app/internal/apptest"
	"recess/app/internal/screen"
)

// withCommands is a game with other Options than its own.
type withCommands struct {
	screen.Screen
	options func() []screen.Command
}

func (w withCommands) Options() []screen.Command { return w.options() }

func gameWithOptions(options func() []screen.Command) screen.Game {
	game := games()[0]
	open := game.Open
	game.Open = func(host *screen.Host) screen.Screen { return withCommands{open(host), options} }
	return game
}

func TestASubmenuOpensInPlaceAndLeadsBack(t *testing.T) {
	chosen := ""
	choose := func(name string) screen.Command { return screen.Command{Label: name, Run: func() { chosen = name }} }
	a := apptest.Start(t, gameWithOptions(func() []screen.Command {
		return []screen.Command{screen.Submenu("Paint", screen.Group("Tint", choose("Ochre"), choose("Umber")))}
	}))
	a.Press(fyne.KeyF10, fyne.KeyRight, fyne.KeyRight, fyne.KeyDown, fyne.KeyRight)
	a.Expect("Paint", "Tint", "Ochre")
	if a.Press(fyne.KeyLeft); a.Shows("Ochre") || !a.Shows("Full Screen") {
		t.Fatalf("Left led to %q", a.Texts())
	}
	if a.Press(fyne.KeyReturn, fyne.KeyDown, fyne.KeyReturn); chosen != "Umber" || a.Shows("Paint") {
		t.Errorf("%q was chosen, and %q shows", chosen, a.Texts())
	}
}
