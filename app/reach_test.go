package app

import (
	"maps"
	"strings"
	"testing"

	"recess/app/internal/apptest"
	"recess/app/internal/platform/gamepad"
	"recess/internal/testkit"
	"recess/widgets/keys"
)

func TestAPadReachesWhateverCanBeClicked(t *testing.T) {
	var pad *apptest.Pad
	seen := map[string]bool{}
	tour := apptest.Tour{
		Start: func() *apptest.App {
			a := apptest.Start(t, games()...)
			pad = a.Plug(gamepad.Xbox)
			return a
		},
		Visit: func(a *apptest.App, way string) {
			words := strings.Join(a.Texts(), " ")
			if seen[words] || strings.Contains(words, "Press the") { // which waits for a key or a button
				return
			}
			seen[words] = true
			pad.Press(keys.RightStickClick)
			if faults := a.Overflows(); len(faults) > 0 {
				t.Errorf("%s, with a pad's prompts: %s", way, faults[0])
			}
			if missed := pad.OutOfReach(); len(missed) > 0 {
				t.Errorf("%s: the pad does not reach %v", way, missed)
			}
		},
	}
	from := scenes()
	maps.DeleteFunc(from, func(name string, _ func(*apptest.App)) bool { return !testkit.Proving() && name != "replay of mines" })
	if tour.Walk(t, from); len(seen) < 20 {
		t.Errorf("the tour saw only %d places", len(seen))
	}
}
