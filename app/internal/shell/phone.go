package shell

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/theme"

	"recess/app/internal/kit/input"
	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
)

// phoneBar stands in for the menu bar on a phone, where Fyne's own menu button would lie over the game
// and open a menu that nothing is told of. Upright it is at the top, and otherwise at the left.
type phoneBar struct {
	menu, pause *ui.Button
	title       *ui.Text
}

func (s *Shell) withPhoneBar(pageArea fyne.CanvasObject) fyne.CanvasObject {
	bar := &phoneBar{
		menu:  ui.NewButton("", theme.MenuIcon(), s.showPhoneMenu),
		pause: ui.NewButton("", theme.MediaPauseIcon(), func() { s.host.Input.Touch(screen.Pause, input.Pressed) }),
		title: ui.NewText("", ui.Style{Size: 16, Bold: true, Align: fyne.TextAlignCenter}),
	}
	s.bar = bar
	return container.New(ui.Arrange(func(_ []fyne.CanvasObject, size fyne.Size) {
		const gap, side, thickness = 3, ui.FingerSize, ui.FingerSize + 6
		ui.Place(bar.menu, gap, gap, side, side)
		onItsSide := size.Width > size.Height
		if onItsSide != bar.title.Hidden && s.running {
			s.Clock.After(0, func() { // the field turns too, under the player's thumbs
				s.interrupt(screen.Distracted)
				s.attend()
			})
		}
		if bar.title.Hidden = onItsSide; onItsSide {
			ui.Place(bar.pause, gap, thickness+gap, side, side)
			ui.Place(pageArea, thickness, 0, size.Width-thickness, size.Height)
			return
		}
		ui.Place(bar.title, thickness, 0, size.Width-2*thickness, thickness)
		ui.Place(bar.pause, size.Width-side-gap, gap, side, side)
		ui.Place(pageArea, 0, thickness, size.Width, size.Height-thickness)
	}), pageArea, bar.menu, bar.title, bar.pause)
}

func (s *Shell) updatePhoneBar() {
	current, ok := s.page.(screen.Screen)
	if s.id == launcherID {
		s.bar.title.SetText("")
	} else {
		s.bar.title.SetText(text.Get(s.game().Name))
	}
	if !ok {
		s.bar.pause.Hide()
		return
	}
	icon := theme.MediaPauseIcon()
	if current.Paused() {
		icon = theme.MediaPlayIcon()
	}
	s.bar.pause.SetIcon(icon)
	s.bar.pause.Show()
}

// phoneOrder puts what is wanted most in sight without scrolling.
var phoneOrder = []text.ID{"menu.switch", "menu.game", "menu.assist", "menu.options", "menu.help", "menu.file"}

// showPhoneMenu shows all menus as one dialog of buttons.
func (s *Shell) showPhoneMenu() {
	const buttonWidth = 150
	stack, body := s.host.Dialogs, ui.Column(6)
	menus := s.menus()
	slices.SortFunc(menus, func(a, b menu) int { return slices.Index(phoneOrder, a.title) - slices.Index(phoneOrder, b.title) })
	for _, m := range menus {
		grid := container.NewGridWithColumns(max(int(min(s.window.Canvas().Size().Width, 700)-60)/buttonWidth, 1))
		for _, command := range screen.Leaves(m.commands) {
			switch command.Action {
			case screen.Pause, screen.Exit, screen.FullScreen:
				continue
			}
			if command.Run == nil {
				continue
			}
			button := ui.NewButton(command.Label, nil, func() {
				stack.DismissAll()
				s.run(command)
			})
			button.SetOn(command.Checked)
			grid.Add(button)
		}
		body.Add(ui.NewText(text.Get(m.title), ui.Style{Size: 13, Bold: true, Colour: ui.Muted}))
		body.Add(grid)
	}
	stack.Show(modal.Dialog{Title: text.Get("app.name"), Body: body, Width: 700})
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
