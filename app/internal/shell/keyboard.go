package shell

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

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

// keyDown leaves the work to keyTyped, which follows it. Were a dialog opened here, that would get the key too.
func (s *Shell) keyDown(event *fyne.KeyEvent) {
	s.keyWentDown = true
	if event.Name == fyne.KeyTab && !s.host.Dialogs.Open() { // Fyne never types a Tab
		s.keyTyped(event)
	}
}

func (s *Shell) keyTyped(event *fyne.KeyEvent) {
	stroke := screen.Repeated
	if s.keyWentDown {
		stroke = screen.Pressed
	}
	s.keyWentDown = false

	key := s.key(event)
	if s.host.Dialogs.Open() {
		// A key that is still held from the game must not close the dialog that it led to.
		if stroke == screen.Pressed || key.Name != fyne.KeyReturn && key.Name != fyne.KeyEscape {
			s.host.Dialogs.TypedKey(event)
		}
		return
	}
	if action, shared := screen.SharedKeys().Action(key); !shared {
		s.page.Key(key, stroke)
	} else if stroke == screen.Pressed && (key.Name != fyne.KeyEscape || !s.back()) {
		s.runAction(action)
	}
}

func (s *Shell) back() bool {
	current, ok := s.page.(screen.Screen)
	return ok && current.Back()
}

func (s *Shell) keyUp(event *fyne.KeyEvent) {
	s.page.Key(s.key(event), screen.Released)
}

func (s *Shell) functionKeyInDialog(event *fyne.KeyEvent) {
	if action, shared := screen.SharedKeys().Action(keys.Key{Name: event.Name}); shared {
		s.runAction(action)
	}
}

func (s *Shell) runAction(action keys.Action) {
	for _, m := range s.menus() {
		for _, command := range m.commands {
			if command.Action == action {
				s.run(command)
				return
			}
		}
	}
}

// key goes by a key's place, so that the hands lie the same on every layout. Where that place does nothing,
// it goes by the key's letter, so that P is still Pause.
func (s *Shell) key(event *fyne.KeyEvent) keys.Key {
	if event.Name == fyne.KeyEnter {
		return keys.Key{Name: fyne.KeyReturn}
	}
	place := keys.Key{Name: s.Desktop.KeyAt(event)}
	if _, bound := s.keyTable().Action(place); bound {
		return place
	}
	return keys.Key{Name: event.Name}
}

func (s *Shell) keyTable() keys.Table {
	return append(screen.SharedKeys(), s.game().Keys...)
}
