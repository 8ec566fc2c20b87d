package gamepad

import (
	"math"
	"slices"
	"testing"

	"recess/widgets/keys"
)

func leaning(length, degrees float64) Reading {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return Reading{LeftStick: Lean{X: length * cos, Y: -length * sin}}
}

// presses lists what goes down in a run of readings.
func presses(readings ...Reading) (pressed []keys.Button) {
	var state State
	for _, reading := range readings {
		next := state.Next(reading)
		for _, button := range next.Down {
			if !slices.Contains(state.Down, button) {
				pressed = append(pressed, button)
			}
		}
		state = next
	}
	return pressed
}

func TestWhatASticksPathPresses(t *testing.T) {
	right, up := keys.LeftStickRight, keys.LeftStickUp
	for name, c := range map[string]struct {
		path []Reading
		want []keys.Button
	}{
		"a worn stick at rest":       {[]Reading{leaning(0.2, 10), leaning(0.21, 200)}, nil},
		"a tremor at the threshold":  {[]Reading{leaning(0.56, 0), leaning(0.5, 0), leaning(0.57, 0)}, []keys.Button{right}},
		"a wobble on the diagonal":   {[]Reading{leaning(1, 40), leaning(1, 50), leaning(1, 41), leaning(1, 49)}, []keys.Button{right}},
		"a roll along the rim":       {[]Reading{leaning(1, 0), leaning(1, 45), leaning(1, 60)}, []keys.Button{right, up}},
		"two flicks":                 {[]Reading{leaning(1, 90), {}, leaning(1, 90)}, []keys.Button{up, up}},
		"the swing back of a spring": {[]Reading{leaning(1, 0), leaning(0.45, 180), {}}, []keys.Button{right}},
		"an untouched trigger":       {[]Reading{{LeftTrigger: 0.5}}, nil},
		"a trigger that trembles":    {[]Reading{{LeftTrigger: 0.6}, {LeftTrigger: 0.55}, {LeftTrigger: 0.6}}, []keys.Button{keys.LeftTrigger}},
	} {
		if got := presses(c.path...); !slices.Equal(got, c.want) {
			t.Errorf("%s presses %v, want %v", name, got, c.want)
		}
	}
}

func TestALeanGrowsFromTheDeadZoneAndKeepsItsAngle(t *testing.T) {
	for length, want := range map[float64]float64{0.2: 0, 0.57: 0.5, 0.95: 1, 1.4: 1, math.NaN(): 0} {
		state := State{}.Next(leaning(length, 30))
		x, _ := state.Lean(keys.LeftStickRight)
		y, _ := state.Lean(keys.LeftStickUp)
		if !(math.Abs(math.Hypot(x, y)-want) < 1e-9 && math.Abs(y-want/2) < 1e-9) {
			t.Errorf("a lean of %v gives (%v, %v), want a length of %v at 30°", length, x, y, want)
		}
	}
}

func TestFamiliesGoByTheMaker(t *testing.T) {
	for guid, want := range map[string]Family{
		"030000005e0400008e02000010010000": Xbox, "050000004c050000c405000000810000": PlayStation,
		"030000007e0500000920000011810000": Nintendo, "78696e70757401000000000000000000": Xbox, "": Xbox,
	} {
		if got := familyOf(guid); got != want {
			t.Errorf("%s is of family %d, want %d", guid, got, want)
		}
	}
}
