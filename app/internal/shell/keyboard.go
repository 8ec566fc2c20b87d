package shell

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"

	"recess/app/internal/kit/modal"
	"recess/app/internal/screen"
	"recess/widgets/keys"
)

func (s *Shell) listenToKeys() {
	canvas, ok := s.window.Canvas().(desktop.Canvas)
	if !ok {
		// A phone tells only of typed keys.
		s.window.Canvas().SetOnTypedKey(func(event *fyne.KeyEvent) {
			s.keyDown(event)
			s.keyTyped(event)
			s.keyUp(event)
		})
		return
	}
	canvas.SetOnKeyDown(s.keyDown)
	canvas.SetOnKeyUp(s.keyUp)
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

func (s *Shell) keyUp(event *fyne.KeyEvent) {
	key, _ := s.lookUp(event, false)
	s.page.Key(key, screen.Released)
}

func (s *Shell) stroke(event *fyne.KeyEvent, control bool) {
	pressed := s.keyWentDown
	s.keyWentDown = false
	key, action := s.lookUp(event, control)
	switch {
	case s.host.Dialogs.Open():
		// A key that is still held from the game must not close the dialog that it led to.
		if pressed || key.Name != fyne.KeyReturn && key.Name != fyne.KeyEscape {
			s.host.Dialogs.TypedKey(event)
		}
	case !pressed:
		s.page.Key(key, screen.Repeated)
	case key.Name == mobile.KeyBack:
		s.goBack()
	case key.Name == fyne.KeyEscape && s.leavePanel():
	case action == "" || !s.runAction(action):
		s.page.Key(key, screen.Pressed)
	}
}

func (s *Shell) leavePanel() bool {
	if _, ok := s.viewing(); ok {
		s.show(s.id)
		return true
	}
	current, ok := s.page.(screen.Screen)
	return ok && current.Back()
}

func (s *Shell) functionKeyInDialog(event *fyne.KeyEvent) {
	if action, bound := s.keyTable().Action(keys.Key{Name: event.Name}); bound {
		s.runAction(action)
	}
}

// runAction runs the menus' command for an action, and reports whether they have one.
func (s *Shell) runAction(action keys.Action) bool {
	for _, m := range s.menus() {
		for _, command := range m.commands {
			if command.Action == action {
				s.run(command)
				return true
			}
		}
	}
	return false
}

// lookUp returns the first reading of an event that has an action, which is empty if none has. With Ctrl comes first,
// but Ctrl may be a game's own key, held while others are pressed. The letter comes last, so that P is Pause on any layout.
func (s *Shell) lookUp(event *fyne.KeyEvent, control bool) (keys.Key, keys.Action) {
	table, letter := s.keyTable(), keys.Key{Name: event.Name}
	if event.Name == fyne.KeyEnter {
		letter.Name = fyne.KeyReturn
	}
	for _, key := range []keys.Key{s.host.Keys.KeyOf(event, control), s.host.Keys.KeyOf(event, false), letter} {
		if action, bound := table.Action(key); bound {
			return key, action
		}
	}
	return letter, ""
}

func (s *Shell) keyTable() keys.Table {
	return s.host.Keys.Bound(append(screen.SharedKeys(len(s.Games)), s.game().AllKeys()...))
}
