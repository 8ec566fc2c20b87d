package shell

import (
	"slices"
	"time"

	"recess/app/internal/kit/input"
	"recess/app/internal/kit/rove"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/widgets/keys"
)

// padDelay keeps the search for pads, which opens every input device, out of the way of the first frame.
const padDelay = 250 * time.Millisecond

// startInput finishes the input layer, once the window is on screen.
func (s *Shell) startInput() {
	s.Desktop.Overhear(func(click bool) {
		if s.host.Input.UsedDesk(); click {
			s.setRoving(false)
			s.host.Dialogs.DeviceChanged()
		}
	})
	if s.Pads != nil {
		s.Clock.After(padDelay, func() { s.host.Input.Watch(s.Pads) })
	}
}

// front is the window as the input layer sees it. It sends each action to a menu, a dialog or the page.
type front struct{ *Shell }

// covered reports whether a dialog or a menu has the input.
func (f front) covered() bool { return f.host.Dialogs.Open() || f.menuOpen() }

func (f front) Scope() input.Scope {
	scope := input.Scope{Shared: screen.SharedKeys(len(f.Games)), Game: f.game().AllKeys(), Catch: f.host.Dialogs.Catcher()}
	if f.covered() || f.roving {
		return scope
	}
	scope.Play = f.page.Keys()
	scope.PadPlay = scope.Play
	if scope.Play != nil && !scope.Play.HasButtons() {
		scope.PadPlay = f.game().Keys // where players share the keyboard, each pad is still that of one alone
	}
	return scope
}

func (f front) Run(action keys.Action) bool {
	defer f.settleRing()
	switch {
	case action == screen.Menu:
		if !f.host.Dialogs.Open() {
			f.toggleMenu()
		}
	case f.menuOpen():
		return false
	case action == screen.PageButtons:
		f.setRoving(!f.covered() && !f.roving)
	default:
		return f.runAction(action)
	}
	return true
}

func (f front) Act(event input.Event) bool {
	if event.Stroke == input.Released || event.Stroke == input.Pushed {
		return f.page.Act(event)
	}
	defer f.settleRing()
	focused := f.window.Canvas().Focused()
	switch {
	case f.host.Dialogs.InFront():
		return event.Pad > 0 && f.host.Dialogs.Act(event)
	case focused != nil:
		return rove.SteerMenu(focused, event)
	case f.roving && (event.Is(input.Back) || event.Is(input.Leave)):
		f.setRoving(false)
	case f.roving:
		return f.rove(event)
	case (event.Is(input.Next) || f.leavesChoices(event)) && f.setRoving(true):
	case event.Is(input.Back):
		return f.leavePanel()
	case event.Is(input.Leave):
		f.leave(event)
	default:
		return f.page.Act(event) || f.page.Keys() == nil && f.rover.Act(event)
	}
	return true
}

// leave is a phone's Back, or a pad's. That closes a pause, as it does on a console.
func (s *Shell) leave(event input.Event) {
	if current, ok := s.page.(screen.Screen); ok && event.Pad > 0 && current.Paused() {
		s.runAction(screen.Pause)
	} else {
		s.goBack()
	}
}

func (s *Shell) leavePanel() bool {
	if annex, ok := s.annex(); ok {
		if !annex.Back() {
			s.leaveAnnex()
		}
		return true
	}
	current, ok := s.page.(screen.Screen)
	return ok && current.Back()
}

func (f front) DevicesChanged() {
	ui.SetDevice(f.host.Input.Family(), append(slices.Clone(f.window.Canvas().Overlays().List()), f.pageArea)...)
	f.host.Dialogs.DeviceChanged()
	if !ui.OnPad() {
		f.setRoving(false)
	}
	f.tellOfDevices()
}

func (s *Shell) tellOfDevices() {
	if page, ok := s.page.(screen.DeviceWatcher); ok {
		page.DevicesChanged()
	}
}

func (f front) Plugged(pad int, there bool) {
	says := text.ID("pad.plugged")
	if !there {
		says = "pad.unplugged"
		f.interrupt(screen.Distracted)
		f.attend()
	}
	f.toast.Show(text.Fill(says, text.Values{"Number": text.Number(pad)}), ui.CountersIn(f.pageArea))
}

func (f front) KeepAwake(awake bool) { f.app.Driver().SetDisableScreenBlanking(awake) }
