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

func TestEveryKeyReachesItsPlayerAlone(t *testing.T) {
	const speed = raiden.FighterSpeed
	meanings := []raiden.Input{
		{Move: raiden.Point{Y: -speed}},
		{Move: raiden.Point{Y: speed}},
		{Move: raiden.Point{X: -speed}},
		{Move: raiden.Point{X: speed}},
		{Buttons: raiden.Fire},
		{Buttons: raiden.Bomb},
		{Buttons: raiden.Slow},
	}
	for _, set := range []struct {
		table  keys.Table
		player int
		names  string
	}{
		{Keys(), 0, "Up Down Left Right Space X LeftShift"},
		{Keys(), 0, "W S A D Z X RightShift"},
		{TwoPlayerKeys(), 0, "W S A D Space X LeftShift"},
		{TwoPlayerKeys(), 1, "Up Down Left Right . / RightShift"},
	} {
		for i, name := range strings.Fields(set.names) {
			field := New(raiden.New(raiden.Config{Fighters: 2}), nil)
			action, _ := set.table.Action(keys.Key{Name: fyne.KeyName(name)})
			field.Press(action)
			if own, other := field.PlayerInput(set.player), field.PlayerInput(1-set.player); own != meanings[i] || other != (raiden.Input{}) {
				t.Errorf("%s gives player %d %+v, and the other %+v", name, set.player, own, other)
			}
		}
	}
}
