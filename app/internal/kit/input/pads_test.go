package input

import (
	"slices"
	"testing"
	"time"

	"recess/app/internal/kit/keymap"
	"recess/app/internal/platform/gamepad"
	"recess/widgets/clock"
	"recess/widgets/keys"
)

const frame = time.Second / 60

// rig is a layer with its window, its pads and its settings. The page has one action, to the right.
type rig struct {
	*Layer
	clock    clock.Manual
	changed  func()
	devices  []gamepad.Device
	readings map[int]gamepad.Reading
	steps    []Event
	awake    bool
}

func newRig(pads int) *rig {
	r := &rig{readings: map[int]gamepad.Reading{}}
	for id := range pads {
		r.devices = append(r.devices, gamepad.Device{ID: id, Family: gamepad.Xbox})
	}
	r.Layer = New(r, keymap.Map{Store: r}, &r.clock)
	r.SetFocused(true)
	r.Layer.Watch(r)
	r.pass(frame)
	return r
}

func (*rig) Setting(string) (string, bool) { return "", false }
func (*rig) SetSetting(string, string)     {}
func (*rig) Run(keys.Action) bool          { return false }
func (*rig) DevicesChanged()               {}
func (*rig) Plugged(int, bool)             {}
func (r *rig) KeepAwake(awake bool)        { r.awake = awake }
func (r *rig) Watch(changed func())        { r.changed = changed }
func (r *rig) Connected() []gamepad.Device { return r.devices }

func (r *rig) Read(id int) (gamepad.Reading, bool) { return r.readings[id], true }

func (*rig) Scope() Scope {
	table := keys.Table{keys.Bind("right").On(keys.DpadRight, keys.LeftStickRight)}
	return Scope{Play: table, PadPlay: table}
}

func (r *rig) Act(event Event) bool {
	if event.Steps() {
		r.steps = append(r.steps, event)
	}
	return true
}

func (r *rig) pass(duration time.Duration) {
	for range duration / frame {
		r.clock.Frame(frame)
	}
}

// hold returns the steps that a device makes in some time, and lets go.
func (r *rig) hold(id int, reading gamepad.Reading, duration time.Duration) []Event {
	r.steps, r.readings[id] = nil, reading
	r.pass(duration)
	delete(r.readings, id)
	r.pass(frame)
	return r.steps
}

var right = gamepad.Reading{Down: []keys.Button{keys.DpadRight}}

func TestAHeldDirectionGathersSpeed(t *testing.T) {
	r := newRig(1)
	for name, c := range map[string]struct {
		reading     gamepad.Reading
		duration    time.Duration
		least, most int
	}{
		"a slow tap":             {right, 200 * time.Millisecond, 1, 1},
		"across Expert":          {right, 1500 * time.Millisecond, 29, 35},
		"a stick at its rim":     {gamepad.Reading{LeftStick: gamepad.Lean{X: 1}}, 1500 * time.Millisecond, 29, 35},
		"a stick, part of a way": {gamepad.Reading{LeftStick: gamepad.Lean{X: 0.65}}, 1500 * time.Millisecond, 10, 13},
	} {
		if steps := len(r.hold(0, c.reading, c.duration)); steps < c.least || steps > c.most {
			t.Errorf("%s makes %d steps, want %d to %d", name, steps, c.least, c.most)
		}
	}
}

// seats returns the number of each device's pad, or 0 where it has none.
func (r *rig) seats() (numbers []int) {
	for _, device := range r.devices {
		numbers = append(numbers, append(r.hold(device.ID, right, frame), Event{})[0].Pad)
	}
	return numbers
}

func (r *rig) unplug(index int) {
	r.devices = slices.Delete(r.devices, index, index+1)
	r.changed()
	r.pass(3 * frame)
}

func TestPadsKeepTheirSeatsUntilTheNextGame(t *testing.T) {
	r := newRig(5)
	for _, c := range []struct {
		what   string
		change func()
		want   []int
	}{
		{"five pads", func() {}, []int{1, 2, 3, 4, 0}},
		{"the second has gone", func() { r.unplug(1) }, []int{1, 3, 4, 2}},
		{"the first has gone too", func() { r.unplug(0) }, []int{3, 4, 2}},
		{"a new game", r.Reseat, []int{2, 3, 1}},
	} {
		if c.change(); !slices.Equal(r.seats(), c.want) {
			t.Errorf("%s: the seats are %v, want %v", c.what, r.seats(), c.want)
		}
	}
}

func TestAPadInUseKeepsTheScreenAwake(t *testing.T) {
	r := newRig(1)
	idle := r.awake
	r.hold(0, right, frame)
	r.pass(awakeFor / 2)
	playing := r.awake
	if r.pass(awakeFor); idle || !playing || r.awake {
		t.Errorf("awake before a press: %v, after it: %v, and long after: %v", idle, playing, r.awake)
	}
}
