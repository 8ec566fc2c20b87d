package shell

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/theme"

	"recess/app/internal/kit/input"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
)

// phoneBar stands in for the menu bar on a phone, where Fyne's own menu button would lie over the game
// and open a menu that nothing is told of. Upright it is at the top, and otherwise at the left.
type phoneBar struct {
	content *fyne.Container
	// pause closes an annex, since not every phone has a Back.
	menu, pause *ui.Button
	title       *ui.Text
	onItsSide   bool
	// safe is the size of the safe area without the soft keyboard.
	safe fyne.Size
}

func (s *Shell) withPhoneBar(pageArea fyne.CanvasObject) fyne.CanvasObject {
	bar := &phoneBar{
		menu:  ui.NewIconButton(theme.MenuIcon(), s.showSheet),
		pause: ui.NewIconButton(theme.MediaPauseIcon(), s.pauseOrClose),
		title: ui.NewText("", ui.Style{Size: 16, Bold: true, Align: fyne.TextAlignCenter}),
	}
	s.bar = bar
	bar.content = container.New(ui.Arrange(func(_ []fyne.CanvasObject, size fyne.Size) { s.arrangePhone(size) }), pageArea, bar.menu, bar.title, bar.pause)
	return bar.content
}

// arrangePhone is given the size of the safe area, which a notch or the soft keyboard makes less than the screen's.
func (s *Shell) arrangePhone(size fyne.Size) {
	const gap, side, thickness = 4, ui.FingerSize, ui.FingerSize + 6
	bar, canvas := s.bar, s.window.Canvas()
	corner, _ := canvas.InteractiveArea()
	if onItsSide := canvas.Size().Width > canvas.Size().Height; onItsSide != bar.onItsSide {
		if bar.onItsSide = onItsSide; s.running {
			s.Clock.After(0, func() { // the field turns too, under the player's thumbs
				s.interrupt(screen.Distracted)
				s.attend()
			})
		}
	}
	if canvas.Focused() == nil || size.Width != bar.safe.Width { // the page holds still behind a dialog that is typed in
		bar.safe = size
	}
	size = bar.safe
	safe := ui.AreaAt(fyne.Position{}, size)
	room := ui.Area{Y: thickness, Width: size.Width, Height: size.Height - thickness}
	ui.Place(bar.menu, gap, gap, side, side)
	ui.Place(bar.title, thickness, 0, size.Width-2*thickness, thickness)
	ui.Place(bar.pause, size.Width-side-gap, gap, side, side)
	if bar.onItsSide {
		room = ui.Area{X: thickness, Width: size.Width - thickness, Height: size.Height}
		ui.Place(bar.pause, gap, thickness+gap, side, side)
	}
	if s.id == launcherID { // which has its own title, and leaves that corner free
		room = safe
		ui.Place(bar.menu, size.Width-side-2*gap, 3*gap, side, side)
	}
	scenic, fills := s.page.(screen.Scenic)
	if bar.title.Hidden = bar.onItsSide || fills; fills {
		scenic.KeepClear(canvas.Size(), safe.Moved(corner.X, corner.Y), room.Moved(corner.X, corner.Y))
		room = ui.AreaAt(fyne.NewPos(-corner.X, -corner.Y), canvas.Size())
	}
	room.Place(s.pageArea)
	s.host.Dialogs.Refit()
}

// pageTitle is the window's, without the app's name.
func (s *Shell) pageTitle() string {
	return strings.TrimSuffix(s.window.Title(), text.Fill("app.title", text.Values{"Game": ""}))
}

func (s *Shell) pauseOrClose() {
	if _, ok := s.annex(); ok && !s.inLobby() {
		s.leavePanel()
	} else {
		s.host.Input.Touch(screen.Pause, input.Pressed)
	}
}

func (s *Shell) updatePhoneBar() {
	bar, face := s.bar, ui.Clear
	if _, fills := s.page.(screen.Scenic); fills {
		face = theme.ColorNameOverlayBackground
	}
	bar.menu.SetFace(face)
	bar.pause.SetFace(face)
	if s.id == launcherID {
		bar.title.SetText("")
	} else {
		bar.title.SetText(s.pageTitle())
	}
	current, ok := s.page.(screen.Screen)
	_, annex := s.annex()
	switch {
	case s.inLobby():
		bar.pause.SetIcon(theme.MediaPauseIcon())
		ui.SetShown(bar.pause, s.lobby.Keys() != nil)
	case annex:
		bar.pause.SetIcon(theme.CancelIcon())
		bar.pause.Show()
	case ok && current.Paused():
		bar.pause.SetIcon(theme.MediaPlayIcon())
		bar.pause.Show()
	case ok && current.Keys() != nil:
		bar.pause.SetIcon(theme.MediaPauseIcon())
		bar.pause.Show()
	default:
		bar.pause.Hide()
	}
	s.arrangePhone(bar.content.Size())
}

// goBack takes one step out: from a panel, from play, from a game, and last from the app.
func (s *Shell) goBack() {
	if s.leavePanel() {
		return
	}
	current, ok := s.page.(screen.Screen)
	if !ok {
		if driver, ok := s.app.Driver().(mobile.Driver); ok {
			driver.GoBack()
		}
		return
	}
	wasPaused := current.Paused()
	if current.Interrupt(screen.Distracted); current.Paused() == wasPaused {
		s.show(launcherID)
	}
}
