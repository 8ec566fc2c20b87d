package shell

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"recess/app/internal/kit/menubar"
	"recess/app/internal/kit/text"
	"recess/app/internal/screen"
)

// withMenuBar puts a desktop's menus over the page, unless the system shows them.
func (s *Shell) withMenuBar(page fyne.CanvasObject) fyne.CanvasObject {
	if s.MacMenu {
		return page
	}
	s.menuBar = menubar.New(s.window.Canvas(), page)
	s.menuBar.OnClosed = s.rebuildMenu
	return s.menuBar.Content()
}

// listenToAlt lets the bar hear the keys that the window's own handlers get.
func (s *Shell) listenToAlt() {
	canvas, ok := s.window.Canvas().(desktop.Canvas)
	if !ok || s.menuBar == nil {
		return
	}
	down, up := canvas.OnKeyDown(), canvas.OnKeyUp()
	canvas.SetOnKeyDown(func(event *fyne.KeyEvent) {
		if !s.host.Dialogs.Open() {
			s.menuBar.KeyDown(event)
		}
		down(event)
	})
	canvas.SetOnKeyUp(func(event *fyne.KeyEvent) {
		up(event)
		s.menuBar.KeyUp(event)
	})
}

// toggleMenu opens the menus for the keys or a gamepad, or closes them. Where there is no bar to open, they are a dialog.
func (s *Shell) toggleMenu() {
	switch {
	case s.host.Dialogs.Open():
	case s.menuBar != nil:
		s.menuBar.Toggle()
	default:
		s.showSheet()
	}
}

// Menus returns the menus as they were last built.
func (s *Shell) Menus() *fyne.MainMenu { return s.menu }

// PageArea returns the part of the window that holds the page.
func (s *Shell) PageArea() fyne.CanvasObject { return s.pageArea }

// rebuildMenu leaves an open menu alone, so that nothing moves under the pointer.
func (s *Shell) rebuildMenu() {
	if s.page == nil || s.menuOpen() {
		return
	}
	if s.bar != nil {
		s.updatePhoneBar()
		return
	}
	s.menu.Items = nil
	items := s.barItems
	if s.MacMenu {
		items = s.macItems
	}
	for _, m := range s.menus() {
		s.menu.Items = append(s.menu.Items, fyne.NewMenu(text.Get(m.title), items(m.commands)...))
	}
	if s.MacMenu {
		s.window.SetMainMenu(s.menu)
	} else {
		s.menuBar.Set(s.menu.Items)
	}
}

// barItems only names each command's key. The window's own handler runs the keys.
func (s *Shell) barItems(commands []screen.Command) (items []*fyne.MenuItem) {
	table, keyboard := s.keyTable(), s.host.Keyboard(nil)
	return s.menuItems(commands, func(command screen.Command, item *fyne.MenuItem) {
		if bound := table.Keys(command.Action); len(bound) > 0 {
			item.Shortcut = menubar.KeyLabel(keyboard.Label(bound[0]))
		}
	})
}

// menuItems sets each group apart under its label, and lets finish add to each item that can be run.
func (s *Shell) menuItems(commands []screen.Command, finish func(screen.Command, *fyne.MenuItem)) (items []*fyne.MenuItem) {
	separate := func() {
		if len(items) > 0 && !items[len(items)-1].IsSeparator {
			items = append(items, fyne.NewMenuItemSeparator())
		}
	}
	for _, command := range commands {
		switch {
		case command.IsSeparator():
			separate()
		case command.Kind == screen.GroupKind:
			separate()
			items = append(append(items, &fyne.MenuItem{Label: command.Label, Disabled: true}), s.menuItems(command.Items, finish)...)
			separate()
		case command.Kind == screen.SubmenuKind:
			items = append(items, &fyne.MenuItem{Label: command.Label, ChildMenu: fyne.NewMenu(command.Label, s.menuItems(command.Items, finish)...)})
		default:
			item := fyne.NewMenuItem(command.Label, func() { s.run(command) })
			item.Checked, item.IsQuit = command.Checked, command.Action == screen.Exit
			finish(command, item)
			items = append(items, item)
		}
	}
	if last := len(items) - 1; last > 0 && items[last].IsSeparator {
		items = items[:last]
	}
	return items
}

func (s *Shell) setFullScreen(full bool) {
	s.saveSize()
	s.window.SetFullScreen(full)
	s.Desktop.HideRestingPointer(full)
	if s.menuBar != nil {
		s.menuBar.SetShy(full)
	}
	if !full {
		s.restoreSize() // the page or its level may have changed meanwhile
	}
	s.rebuildMenu()
}
