package input

import (
	"slices"
	"time"

	"recess/app/internal/platform/gamepad"
	"recess/widgets/keys"
)

// A held button repeats after a delay. In play a direction then gathers speed, which crosses Expert's 30 columns
// in a second and a half; a stick that leans only part of the way does not.
const (
	menuDelay, playDelay             = 380 * time.Millisecond, 240 * time.Millisecond
	slowRepeat, briskRepeat          = 115 * time.Millisecond, 65 * time.Millisecond
	fastRepeat, fastAfter, speedLean = 30 * time.Millisecond, 700 * time.Millisecond, 0.85
)

type pad struct {
	gamepad.Device
	number int
	state  gamepad.State
	// followed is false until the first reading. What is down by then was not pressed for this window.
	followed bool
	holds    []hold
	// pushing lists the actions whose last Force was above 0.
	pushing []keys.Action
}

// hold is a button whose press has been taken.
type hold struct {
	button     keys.Button
	inPlay     bool
	since, due time.Time
}

func newPad(device gamepad.Device, number int) *pad { return &pad{Device: device, number: number} }

func (p *pad) source(button keys.Button) source { return source{pad: p.number, button: button} }

func (l *Layer) read(p *pad, reading gamepad.Reading) {
	was := p.state
	if p.state = was.Next(reading); !p.followed {
		p.followed = true
		return
	}
	if was.AtRest() && p.state.AtRest() {
		return
	}
	for _, button := range was.Down {
		if !slices.Contains(p.state.Down, button) {
			l.release(p, button)
		}
	}
	for _, button := range p.state.Down {
		if !slices.Contains(was.Down, button) {
			l.press(p, button)
		}
	}
	l.repeat(p)
	l.push(p)
}

func (l *Layer) press(p *pad, button keys.Button) {
	l.used(p.Family)
	scope, now := l.window.Scope(), l.clock.Now()
	l.keepAwake(now)
	if scope.Catch != nil {
		scope.Catch(button)
		return
	}
	event := Event{Pad: p.number, source: p.source(button)}
	keep := func(action keys.Action, delay time.Duration) {
		event.Action, l.held[event.source] = action, action
		p.holds = append(p.holds, hold{button: button, inPlay: scope.Play != nil, since: now, due: now.Add(delay)})
	}
	if action, bound := l.keys.BoundButtons(scope.PadPlay).ButtonAction(button); bound {
		keep(action, playDelay)
		l.play(event, scope)
		return
	}
	action, navigates := Navigation().ButtonAction(button)
	if _, inPlay := l.burst.table.ButtonAction(button); l.burst.swallows(inPlay, action, now) {
		return
	}
	if navigates && scope.Play == nil {
		if keep(action, menuDelay); l.window.Act(event) {
			return
		}
	}
	if command, bound := l.keys.BoundButtons(scope.Shared).ButtonAction(button); bound {
		l.window.Run(command)
	} else if action == Leave && scope.Play != nil {
		l.window.Act(Event{Action: Leave, Pad: p.number})
	}
}

func (l *Layer) release(p *pad, button keys.Button) {
	p.holds = slices.DeleteFunc(p.holds, func(h hold) bool { return h.button == button })
	l.follow(p.source(button), Released)
	delete(l.held, p.source(button))
}

// letGo releases all that a pad holds.
func (l *Layer) letGo(p *pad) {
	for len(p.holds) > 0 {
		l.release(p, p.holds[0].button)
	}
	for _, action := range p.pushing {
		l.window.Act(Event{Action: action, Stroke: Pushed, Pad: p.number})
	}
	p.pushing = nil
}

func (l *Layer) repeat(p *pad) {
	now := l.clock.Now()
	for i := 0; i < len(p.holds); i++ { // what a repeat leads to may let go of the rest
		if h := &p.holds[i]; !now.Before(h.due) {
			h.due = now.Add(p.repeatAfter(*h, now))
			l.follow(p.source(h.button), Repeated)
		}
	}
}

var dpad = []keys.Button{keys.DpadUp, keys.DpadDown, keys.DpadLeft, keys.DpadRight}

func (p *pad) repeatAfter(h hold, now time.Time) time.Duration {
	lean, _ := p.state.Lean(h.button)
	switch {
	case !h.inPlay || lean < speedLean && !slices.Contains(dpad, h.button):
		return slowRepeat
	case now.Sub(h.since) < fastAfter:
		return briskRepeat
	default:
		return fastRepeat
	}
}

// push tells play how hard each of its actions is pushed. A stick counts as it stands, but a button only if it
// was pressed for this action: the one that closed a panel must not drop a bomb.
func (l *Layer) push(p *pad) {
	pushing := p.pushing
	p.pushing = nil
	for _, binding := range l.keys.BoundButtons(l.window.Scope().PadPlay) {
		var force float64
		for _, button := range binding.Buttons {
			if lean, stick := p.state.Lean(button); stick {
				force = max(force, lean)
			} else if l.held[p.source(button)] == binding.Action {
				force = 1
			}
		}
		if force > 0 {
			p.pushing = append(p.pushing, binding.Action)
		}
		if force > 0 || slices.Contains(pushing, binding.Action) {
			l.window.Act(Event{Action: binding.Action, Stroke: Pushed, Pad: p.number, Force: force})
		}
	}
}
