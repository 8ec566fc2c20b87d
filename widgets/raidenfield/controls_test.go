package raidenfield

import (
	"cmp"
	"image"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"recess/games/raiden"
	"recess/widgets/keys"
)

func TestTheLastTickFollowsTheKeys(t *testing.T) {
	// +action presses, -action releases, and a dot is a tick.
	for name, c := range map[string]struct {
		script string
		moves  image.Point
		fires  bool
	}{
		"a held key":                          {script: "+up . .", moves: image.Pt(0, -1)},
		"a diagonal":                          {script: "+down +right .", moves: image.Pt(1, 1)},
		"the later of two opposites wins":     {script: "+left . +right .", moves: image.Pt(1, 0)},
		"hold left, add right, release right": {script: "+left . +right . -right .", moves: image.Pt(-1, 0)},
		"the same within one tick":            {script: "+left +right -right .", moves: image.Pt(-1, 0)},
		"a tap between ticks moves":           {script: "+left -left .", moves: image.Pt(-1, 0)},
		"a tap moves only once":               {script: "+left -left . ."},
		"a tap between ticks fires":           {script: "+fire -fire .", fires: true},
		"keys released by a pause":            {script: "+fire +left . . . . . . . -fire -left ."},
		"a key works again after it":          {script: "+left . -left -left . +left .", moves: image.Pt(-1, 0)},
		"an unknown action":                   {script: "+jump ."},
	} {
		var fires bool
		var before raiden.Point
		game := raiden.New(raiden.Config{})
		field := New(game, func(event raiden.Event) { fires = fires || event.Kind == raiden.VulcanFired })
		for _, word := range strings.Fields(c.script) {
			switch action := keys.Action("raiden." + word[1:]); word[0] {
			case '+':
				field.Press(action)
			case '-':
				field.Release(action)
			default:
				fires, before = false, game.Fighter(0).Pos
				field.Tick()
			}
		}
		after := game.Fighter(0).Pos
		if moves := image.Pt(cmp.Compare(after.X, before.X), cmp.Compare(after.Y, before.Y)); moves != c.moves || fires != c.fires {
			t.Errorf("%s: moves %v, fires %v", name, moves, fires)
		}
	}
}

func TestBothSetsOfKeysAreBound(t *testing.T) {
	for name, want := range map[fyne.KeyName]keys.Action{
		fyne.KeyUp: Up, fyne.KeyDown: Down, fyne.KeyLeft: Left, fyne.KeyRight: Right, fyne.KeySpace: Fire,
		fyne.KeyW: Up, fyne.KeyS: Down, fyne.KeyA: Left, fyne.KeyD: Right, fyne.KeyZ: Fire,
	} {
		if got, _ := Keys().Action(keys.Key{Name: name}); got != want {
			t.Errorf("%s does %q, want %q", name, got, want)
		}
	}
}
