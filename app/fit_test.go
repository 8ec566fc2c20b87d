package app

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"recess/app/internal/apptest"
	"recess/app/internal/dialog/settings"
	"recess/app/internal/kit/text"
	"recess/app/internal/shell"
	"recess/internal/testkit"
)

// scenes are where a tour starts: each page, and what no button leads to.
func scenes() map[string]func(*apptest.App) {
	press := func(keys ...fyne.KeyName) func(*apptest.App) { return func(a *apptest.App) { a.Press(keys...) } }
	all := map[string]func(*apptest.App){
		"launcher": press(fyne.KeyF5), "mines": press(fyne.KeyF6), "snake": press(fyne.KeyF7), "raiden": press(fyne.KeyF8),
		"paused snake": press(fyne.KeyF7, fyne.KeyReturn, fyne.KeyP), "paused raiden": press(fyne.KeyF8, fyne.KeyReturn, fyne.KeyP),
	}
	for _, file := range []string{"mines-format1-rules1-seeded", "snake-format1-rules1-custom-match", "raiden-format1-rules1-pair"} {
		game, _, _ := strings.Cut(file, "-")
		all["replay of "+game] = func(a *apptest.App) {
			path, _ := filepath.Abs("../games/replay/testdata/" + file + ".recess")
			a.Drop(path)
			a.Pass(time.Second / 10)
		}
	}
	return all
}

func TestEveryPageAndDialogFitsASmallScreen(t *testing.T) {
	// A screen of 640×360 units, less a panel and the window's title bar.
	low, roomy := fyne.NewSize(640, 296), fyne.NewSize(1920, 1000)
	type setting struct {
		room     fyne.Size
		language text.Language
	}
	for _, c := range testkit.Rounds([]setting{{low, text.English}}, []setting{{low, text.English}, {low, text.Chinese}, {roomy, text.English}, {roomy, text.Chinese}}) {
		ways := map[string]bool{}
		tour := apptest.Tour{
			Start: func() *apptest.App {
				return apptest.StartWith(t, t.TempDir(), func(config *shell.Config) {
					config.Desktop = apptest.Within(config.Desktop, c.room)
					settings.Language.Set(config.Store, c.language)
				}, games()...)
			},
			Visit: func(a *apptest.App, way string) {
				ways[way] = true
				if least := a.Window.Content().MinSize(); least.Width > c.room.Width || least.Height > c.room.Height {
					t.Errorf("%v, %s: the window cannot be smaller than %v", c, way, least)
				}
				if faults := a.Overflows(); len(faults) > 0 {
					t.Errorf("%v, %s: %s, and %d more", c, way, faults[0], len(faults)-1)
				}
			},
		}
		tour.Walk(t, scenes())
		for _, way := range []string{"launcher → Settings… → choice 2", "paused snake → Match…", "mines → Custom…"} {
			if !ways[way] && c.language == text.English {
				t.Errorf("the tour did not go %s", way)
			}
		}
	}
}
