package shell

import (
	"recess/app/internal/kit/ui"
	"recess/app/internal/page/launcher"
	"recess/app/internal/screen"
	"recess/widgets/clock"
)

func (s *Shell) interrupt(cause screen.Cause) {
	if current, ok := s.page.(screen.Interruptible); ok {
		current.Interrupt(cause)
	}
	if s.menuBar != nil && cause != screen.MenuOpen {
		s.menuBar.Close()
	}
}

func (s *Shell) attend() {
	if l, ok := s.page.(*launcher.Launcher); ok && l.Outdated() && !s.host.Dialogs.Open() {
		s.page = s.newLauncher(l.Highlighted().ID)
		s.present()
	}
	ui.HideCards(s.pageArea, s.host.Dialogs.Open())
	if current, ok := s.page.(interface{ Attend() }); ok && !s.host.Dialogs.Open() {
		current.Attend()
	}
}

func (s *Shell) dialogOpens() {
	s.host.Input.Surprise()
	s.interrupt(screen.Hidden)
	ui.HideCards(s.pageArea, true)
}

func (s *Shell) loseFocus() {
	s.host.Input.SetFocused(false)
	s.host.Handset.SetAway(true)
	s.interrupt(screen.Distracted)
}

func (s *Shell) gainFocus() {
	s.host.Input.SetFocused(true)
	s.host.Handset.SetAway(false)
	s.attend()
}

// watchPhoneFocus pauses under Android's notification shade, and beside another app.
func (s *Shell) watchPhoneFocus() {
	s.host.Handset.WatchFocus(func() bool {
		if v, viewing := s.viewing(); viewing {
			return v.Playing()
		}
		if s.inLobby() {
			return s.lobby.Keys() != nil
		}
		current, ok := s.page.(screen.Screen)
		return ok && !current.Paused() && !s.host.Dialogs.Open()
	}, func(hasFocus bool) {
		if hasFocus {
			s.attend()
		} else {
			s.interrupt(screen.Distracted)
		}
	})
}

func (s *Shell) menuOpen() bool {
	return s.window.Canvas().Focused() != nil && !s.host.Dialogs.Open()
}

// menuWatch is the pages' clock. Fyne has no event for a menu that opens, so this looks for one before each frame.
type menuWatch struct {
	clock.Clock
	shell *Shell
}

func (m menuWatch) EachFrame(call func()) clock.Cancel {
	stopped := false
	m.shell.lastFrame = m.Now()
	stop := m.Clock.EachFrame(func() {
		if m.shell.menuOpen() || m.shell.macMenuWasOpen() {
			m.shell.interrupt(screen.MenuOpen)
		}
		if !stopped {
			call()
		}
		m.shell.lastFrame = m.Now()
	})
	return func() {
		stopped = true
		stop()
	}
}
