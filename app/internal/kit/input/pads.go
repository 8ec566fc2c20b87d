package input

import (
	"slices"
	"time"

	"recess/app/internal/platform/gamepad"
)

// MaxPads is how many pads can play. Any more wait for a place.
const MaxPads = 4

// Watch starts to take the pads of a system, as they come and go.
func (l *Layer) Watch(system gamepad.Source) {
	l.system = system
	system.Watch(func() { // once the system has done with the change
		l.clock.After(0, func() { l.rescan(l.window.Plugged) })
	})
	l.rescan(func(int, bool) {})
}

// SetFocused says whether the window has the focus. Pads are the whole desktop's, so without it they are ignored.
func (l *Layer) SetFocused(focused bool) {
	l.focused = focused
	l.pollIfWanted()
}

// Pads counts the pads that are there.
func (l *Layer) Pads() (count int) {
	for _, p := range l.pads {
		if p != nil {
			count++
		}
	}
	return count
}

// Likeliest returns the family of the pad last used, or else of the first, or else the commonest.
func (l *Layer) Likeliest() gamepad.Family {
	if l.family != 0 {
		return l.family
	}
	for _, p := range l.pads {
		if p != nil {
			return p.Family
		}
	}
	return gamepad.Xbox
}

// Reseat numbers the pads from 1 again, for a new game. Until then each keeps its player, whichever others go,
// and one that comes takes the first empty seat.
func (l *Layer) Reseat() {
	next := 0
	for i, p := range l.pads {
		if p == nil {
			continue
		}
		if i != next {
			l.letGo(p)
			p.number, l.pads[next], l.pads[i] = next+1, p, nil
		}
		next++
	}
}

func (l *Layer) rescan(tell func(pad int, there bool)) {
	connected, before := l.system.Connected(), l.pads
	for i, p := range l.pads {
		if p != nil && !slices.Contains(connected, p.Device) {
			l.letGo(p)
			l.pads[i] = nil
			tell(i+1, false)
		}
	}
	for _, device := range connected {
		seated := slices.ContainsFunc(l.pads[:], func(p *pad) bool { return p != nil && p.Device == device })
		if empty := slices.Index(l.pads[:], nil); !seated && empty >= 0 {
			l.pads[empty] = newPad(device, empty+1)
			tell(empty+1, true)
		}
	}
	if l.Pads() == 0 {
		l.family = 0
	}
	if l.pollIfWanted(); l.pads != before {
		l.window.DevicesChanged()
	}
}

func (l *Layer) pollIfWanted() {
	switch wanted := l.focused && l.Pads() > 0; {
	case wanted && l.stopPolling == nil:
		l.stopPolling = l.clock.EachFrame(l.poll)
	case !wanted && l.stopPolling != nil:
		l.stopPolling()
		l.stopPolling = nil
		l.letSleep()
		for _, p := range l.pads {
			if p != nil {
				l.letGo(p)
				p.followed = false
			}
		}
	}
}

// awakeFor is how long a pad's press keeps the screen awake. The system's own time runs after that.
const awakeFor = time.Minute

func (l *Layer) keepAwake(now time.Time) {
	if l.awakeUntil.IsZero() {
		l.window.KeepAwake(true)
	}
	l.awakeUntil = now.Add(awakeFor)
}

func (l *Layer) letSleep() {
	if !l.awakeUntil.IsZero() {
		l.awakeUntil = time.Time{}
		l.window.KeepAwake(false)
	}
}

func (l *Layer) poll() {
	if l.clock.Now().After(l.awakeUntil) {
		l.letSleep()
	}
	for _, p := range l.pads {
		if p == nil {
			continue
		}
		if reading, ok := l.system.Read(p.ID); ok {
			l.read(p, reading)
		}
	}
}
