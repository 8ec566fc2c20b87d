package app

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"recess/app/internal/apptest"
	"recess/app/internal/shell"
)

func startRaiden(t *testing.T, change func(*shell.Config)) *apptest.App {
	a := apptest.StartWith(t, t.TempDir(), change, games()...)
	a.Press(fyne.KeyF8, fyne.KeyReturn)
	a.Pass(time.Second / 4)
	return a
}

func menuIsOpen(a *apptest.App) bool {
	return a.Window.Canvas().Focused() != nil && a.Window.Canvas().Overlays().Top() == nil
}

func TestKeysDriveTheMenuBar(t *testing.T) {
	a := startRaiden(t, func(*shell.Config) {})
	a.Press(desktop.KeyAltLeft)
	a.Pass(time.Second / 10)
	a.Expect("Heroes List…", "F4", "Paused")
	if a.Press(fyne.KeySpace); !menuIsOpen(a) {
		t.Fatal("the key that fires chose an item")
	}
	a.Press(fyne.KeyLeft, fyne.KeyUp, fyne.KeyReturn)
	a.Expect("Fyne")
	a.Press(fyne.KeyEscape)
	for _, closer := range []fyne.KeyName{fyne.KeyEscape, desktop.KeyAltLeft} {
		if a.Press(desktop.KeyAltLeft, closer); menuIsOpen(a) {
			t.Errorf("%s left the menu open", closer)
		}
	}
}

func TestAltTabOpensNoMenuAndClosesAnOpenOne(t *testing.T) {
	a := apptest.Start(t, games()...)
	a.Hold(desktop.KeyAltLeft)
	a.LoseFocus()
	if a.LetGo(desktop.KeyAltLeft); menuIsOpen(a) {
		t.Error("a menu opened")
	}
	a.Press(desktop.KeyAltLeft)
	if a.LoseFocus(); menuIsOpen(a) {
		t.Error("the menu stayed open")
	}
}

func TestFullScreenHidesTheMenuBarUntilItIsAskedFor(t *testing.T) {
	a := apptest.Start(t, games()...)
	expectBar := func(when string, want bool) {
		t.Helper()
		if got := slices.Contains(a.TextsOf(a.Window.Content()), "Options"); got != want {
			t.Errorf("%s, the bar shows: %v", when, got)
		}
	}
	expectBar("in a window", true)
	a.Press(fyne.KeyF11)
	expectBar("in full screen", false)
	a.Press(desktop.KeyAltLeft)
	expectBar("after Alt", true)
	a.Press(fyne.KeyEscape)
	expectBar("after Escape", false)
	test.MoveMouse(a.Canvas(), fyne.NewPos(200, 1))
	expectBar("with the pointer at the top", true)
	test.MoveMouse(a.Canvas(), fyne.NewPos(200, 200))
	expectBar("with the pointer gone", false)
	a.Press(fyne.KeyF11)
	expectBar("in a window again", true)
}

func onAMac(config *shell.Config) { config.MacMenu = true }

// Fyne moves "About" and "Settings…" to the app's own menu, which has Quit.
func TestMacMenusHaveExactLabelsAndDistinctCommandKeys(t *testing.T) {
	a := apptest.StartWith(t, t.TempDir(), onAMac, games()...)
	for _, page := range []fyne.KeyName{fyne.KeyF5, fyne.KeyF6, fyne.KeyF7, fyne.KeyF8} {
		a.Press(page)
		a.Item("About")
		taken := map[desktop.CustomShortcut]string{}
		for _, menu := range a.Window.MainMenu().Items {
			for _, item := range menu.Items {
				if item.IsQuit {
					t.Errorf("%s stands beside Quit", item.Label)
				}
				if key, ok := item.Shortcut.(*desktop.CustomShortcut); ok {
					if key.Modifier&fyne.KeyModifierSuper == 0 || key.KeyName == fyne.KeyV || taken[*key] != "" {
						t.Errorf("%s has %v, among %v", item.Label, key, taken)
					}
					taken[*key] = item.Label
				}
			}
		}
		for _, label := range []string{"Settings…", "Full Screen", "How to Play", "Snake"} {
			if a.Item(label).Shortcut == nil {
				t.Errorf("%s has no key", label)
			}
		}
	}
}

func TestAMacsOpenMenuPauses(t *testing.T) {
	a := startRaiden(t, onAMac)
	if a.Shows("Paused") {
		t.Fatal("the game paused by itself")
	}
	a.Clock.Frame(2 * time.Second)
	a.Expect("Paused")
}

func TestOnAMacTheMenuKeyBringsTheMenusIntoTheWindow(t *testing.T) {
	a := apptest.StartWith(t, t.TempDir(), onAMac, games()...)
	a.Press(fyne.KeyF10)
	a.Tap("Settings")
	a.Expect("Language")
}
