package app

import (
	"path/filepath"
	"slices"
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
		"snake's map": press(fyne.KeyF7, fyne.KeyDown, fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn),
		"ended endless": func(a *apptest.App) {
			a.Press(fyne.KeyF7, fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn, fyne.KeyDown, fyne.KeyDown, fyne.KeyRight, fyne.KeyF2)
			a.Pass(5 * time.Second)
		},
		"paused snake": press(fyne.KeyF7, fyne.KeyReturn, fyne.KeyP), "paused raiden": press(fyne.KeyF8, fyne.KeyReturn, fyne.KeyP),
	}
	all["level editor"] = func(a *apptest.App) {
		path, _ := filepath.Abs("internal/game/mylevels/testdata/crossing.snake")
		a.Drop(path)
		a.Pass(time.Second / 10)
		a.Tap(text.Get("editor.keep-and-edit"))
	}
	all["kept levels"] = func(a *apptest.App) {
		all["level editor"](a)
		a.Press(fyne.KeyEscape)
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
	type round struct {
		name     string
		room     fyne.Size
		language text.Language
	}
	rounds := []round{
		{"en-low", low, text.English}, {"zh-low", low, text.Chinese}, {"en-roomy", roomy, text.English}, {"zh-roomy", roomy, text.Chinese},
	}
	for _, r := range testkit.Rounds(rounds[:1], rounds) {
		t.Run(r.name, func(t *testing.T) {
			var ways []string
			told, kept := map[string]bool{}, map[string]bool{}
			tour := apptest.Tour{
				Start: func() *apptest.App {
					return apptest.StartWith(t, t.TempDir(), func(config *shell.Config) {
						config.Desktop = apptest.Within(config.Desktop, r.room)
						settings.Language.Set(config.Store, r.language)
					}, games()...)
				},
				Visit: func(a *apptest.App, way string) {
					ways = append(ways, way)
					keepPicture(t, a, kept, r.name, way)
					if least := a.Window.Content().MinSize(); least.Width > r.room.Width || least.Height > r.room.Height {
						t.Errorf("%s: the window cannot be smaller than %v", way, least)
					}
					if faults := a.Overflows(); len(faults) > 0 && !told[faults[0]] {
						told[faults[0]] = true
						t.Errorf("%s: %s, and %d more", way, faults[0], len(faults)-1)
					}
				},
			}
			tour.Walk(t, testkit.Rounds(scenes, playedScenes)())
			for _, stop := range []text.ID{"menu.settings", "mines.custom-item", "snake.match-more", "menu.about"} {
				if !slices.ContainsFunc(ways, func(way string) bool { return strings.HasSuffix(way, text.Get(stop)) }) {
					t.Errorf("none of the tour's %d stops was %q", len(ways), text.Get(stop))
				}
			}
		})
	}
}
