package shell

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"recess/app/internal/kit/modal"
	"recess/app/internal/screen"
	"recess/widgets/keys"
)

// listenToKeys sorts Fyne's key events into presses, repeats and releases for the input layer.
func (s *Shell) listenToKeys() {
	canvas, ok := s.window.Canvas().(desktop.Canvas)
	if !ok {
		// A phone tells only of typed keys.
		s.window.Canvas().SetOnTypedKey(func(event *fyne.KeyEvent) {
			s.keyDown(event)
			s.keyTyped(event)
			s.host.Input.KeyReleased(event)
		})
		return
	}
	canvas.SetOnKeyDown(s.keyDown)
	canvas.SetOnKeyUp(s.host.Input.KeyReleased)
	s.window.Canvas().SetOnTypedKey(s.keyTyped)
}

// keyDown leaves the work to keyTyped where Fyne goes on to type the key, which it does not for Tab or with Ctrl.
// Were a dialog opened here, that would get the key too.
func (s *Shell) keyDown(event *fyne.KeyEvent) {
	s.keyWentDown = true
	if modal.ControlHeld(event) {
		s.stroke(event, true)
	} else if event.Name == fyne.KeyTab && !s.host.Dialogs.Open() {
		s.keyTyped(event)
	}
}

func (s *Shell) keyTyped(event *fyne.KeyEvent) { s.stroke(event, false) }

func (s *Shell) stroke(event *fyne.KeyEvent, control bool) {
	pressed, dialogs := s.keyWentDown, s.host.Dialogs
	s.keyWentDown = false
	switch {
	case dialogs.Open():
		// A key that is still held from the page must not close the dialog that it led to.
		if !s.host.Input.Stray(event, pressed) && (pressed || event.Name != fyne.KeyEscape) {
			dialogs.TypedKey(event)
		}
	case pressed:
		if s.host.Input.KeyPressed(event, control); !control && dialogs.Open() {
			dialogs.OpenedBy(event)
		}
	default:
		s.host.Input.KeyRepeated(event)
	}
}

func (s *Shell) functionKeyInDialog(event *fyne.KeyEvent) {
	if action, bound := s.keyTable().Action(keys.Key{Name: event.Name}); bound {
		s.runAction(action)
	}
}

// runAction runs the menus' command for an action, and reports whether they have one.
func (s *Shell) runAction(action keys.Action) bool {
	for _, m := range s.menus() {
		for _, command := range screen.Leaves(m.commands) {
			if command.Action == action {
				s.run(command)
				return true
			}
		}
	}
	return false
}

func (s *Shell) keyTable() keys.Table {
	return s.host.Keys.Bound(append(screen.SharedKeys(len(s.Games)), s.game().AllKeys()...))
}
