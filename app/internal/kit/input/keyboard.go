package input

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"recess/widgets/keys"
)

// sourceOf goes by the scan code where there is one, since a key's name may change while it is held.
func sourceOf(event *fyne.KeyEvent) source {
	if code := event.Physical.ScanCode; code != 0 {
		return source{scanCode: code}
	}
	return source{name: event.Name}
}

// KeyPressed takes a key that has gone down outside dialogs, with or without Ctrl.
func (l *Layer) KeyPressed(event *fyne.KeyEvent, control bool) {
	l.UsedDesk()
	scope, from := l.window.Scope(), sourceOf(event)
	if scope.Play == nil && l.Stray(event, true) {
		return
	}
	delete(l.held, from)
	if event.Name == mobile.KeyBack && l.window.Act(Event{Action: Leave}) || event.Name == fyne.KeyEscape && l.window.Act(Event{Action: Back}) {
		l.burst.end()
		return
	}
	own := Navigation()
	if scope.Play != nil {
		own = l.keys.OwnFirst(slices.Concat(scope.Play, scope.Shared))
	}
	commands := l.keys.OwnFirst(slices.Concat(scope.Shared, scope.Game))
	for _, key := range l.keys.ReadingsIn(own, event, control) {
		if action, bound := own.Action(key); bound {
			l.held[from] = action
			pressed := Event{Action: action, source: from}
			if scope.Play != nil {
				l.burst.noteKey(key, l.clock.Now())
				l.play(pressed, scope)
				return
			}
			if l.window.Act(pressed) {
				return
			}
		}
		if action, bound := commands.Action(key); bound && l.window.Run(action) {
			l.burst.end()
			return
		}
	}
}

// KeyRepeated takes the repeat of a key that is held.
func (l *Layer) KeyRepeated(event *fyne.KeyEvent) { l.follow(sourceOf(event), Repeated) }

// KeyReleased takes a key that has come up.
func (l *Layer) KeyReleased(event *fyne.KeyEvent) {
	l.follow(sourceOf(event), Released)
	delete(l.held, sourceOf(event))
}

// follow goes on with the action that a press began, whatever the key would mean by now.
func (l *Layer) follow(from source, stroke Stroke) {
	if action := l.held[from]; action != "" {
		l.burst.follow(action, l.clock.Now())
		l.window.Act(Event{Action: action, Stroke: stroke, Pad: from.pad, source: from})
	}
}

// Stray reports whether a key belongs to the play that has just ended, and so must do nothing.
// A key is fresh unless it is repeating.
func (l *Layer) Stray(event *fyne.KeyEvent, fresh bool) bool {
	from := sourceOf(event)
	if _, held := l.held[from]; held && !fresh {
		return true
	}
	delete(l.held, from)
	now := l.clock.Now()
	readings := l.keys.Readings(event, false)
	inPlay := slices.ContainsFunc(readings, func(key keys.Key) bool { return l.burst.hasKey(key, now) }) ||
		l.burst.hasKey(keys.Key{Name: l.keys.Layout.NumberPadDigit(event)}, now)
	leadsTo, _ := Navigation().Action(readings[0])
	if !l.burst.swallows(inPlay, leadsTo, now) {
		return false
	}
	l.held[from] = ""
	return true
}
