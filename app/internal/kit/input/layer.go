package input

import (
	"slices"
	"time"

	"recess/app/internal/kit/keymap"
	"recess/app/internal/platform/gamepad"
	"recess/widgets/clock"
	"recess/widgets/keys"
)

// Scope is what the window listens for at one moment. Its tables are the standard ones.
type Scope struct {
	// Play holds the actions of the page in front. While it is nil, the player navigates.
	Play keys.Table
	// PadPlay is the same for pads.
	PadPlay keys.Table
	// Shared are the commands of every page. Game may hold more, which the keys run even while a panel shows.
	Shared, Game keys.Table
	// Catch, if set, takes the buttons as they are, to bind one.
	Catch func(keys.Button)
}

// Window is what a Layer plays on.
type Window interface {
	Scope() Scope
	// Act gives an event to whatever is in front, and reports whether that had a use for it.
	Act(Event) bool
	// Run runs the command for an action, and reports whether there is one.
	Run(keys.Action) bool
	// DevicesChanged is called when Family or Pads would answer differently.
	DevicesChanged()
	// Plugged is called when the pad of a number has come or gone, but for those that were there at the start.
	Plugged(pad int, there bool)
	// KeepAwake is called when pads come into use and fall out of it. A system takes no notice of them.
	KeepAwake(awake bool)
}

// Layer is the input of one window.
type Layer struct {
	window Window
	keys   keymap.Map
	clock  clock.Clock

	// held has the action that the press of each key and button went to, which is none for a stray one.
	held  map[source]keys.Action
	burst burst
	// family is that of the pad last used, unless a key or the mouse was used since.
	family gamepad.Family

	system  gamepad.Source
	pads    [MaxPads]*pad
	focused bool
	// stopPolling is nil unless the window has the focus and there is a pad.
	stopPolling clock.Cancel
	// awakeUntil is zero unless the screen is kept awake.
	awakeUntil time.Time
}

// New makes a layer with no pads.
func New(window Window, bindings keymap.Map, c clock.Clock) *Layer {
	return &Layer{window: window, keys: bindings, clock: c, held: map[source]keys.Action{}}
}

// Family is that of the pad that prompts should show. It is zero while they should show keys.
func (l *Layer) Family() gamepad.Family { return l.family }

// UsedDesk says that a key or the mouse was used.
func (l *Layer) UsedDesk() { l.used(0) }

func (l *Layer) used(family gamepad.Family) {
	if l.family != family {
		l.family = family
		l.window.DevicesChanged()
	}
}

// Touch presses or releases an action for a button on the screen.
func (l *Layer) Touch(action keys.Action, stroke Stroke) {
	if stroke != Pressed || !l.window.Run(action) {
		l.window.Act(Event{Action: action, Stroke: stroke, source: source{touched: action}})
	}
}

// play gives a press to the page, unless it is a command.
func (l *Layer) play(event Event, scope Scope) {
	if l.window.Run(event.Action) {
		l.burst.end()
		return
	}
	l.burst.begin(l.keys.Bound(slices.Concat(scope.Play, scope.PadPlay)), l.clock.Now())
	l.window.Act(event)
}
