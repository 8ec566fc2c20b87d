package app

import (
	"errors"
	"fmt"
	"image/png"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"recess/app/internal/apptest"
	"recess/app/internal/dialog/settings"
	"recess/app/internal/kit/text"
	"recess/internal/testkit"
	"recess/storage"
)

// playedScenes add games that are under way, and games that nobody steers until they are lost.
func playedScenes() map[string]func(*apptest.App) {
	all := scenes()
	playing := func(game fyne.KeyName) func(*apptest.App) {
		return func(a *apptest.App) {
			a.Press(game, fyne.KeyReturn)
			a.Pass(time.Second)
		}
	}
	maps.Copy(all, map[string]func(*apptest.App){
		"playing snake": playing(fyne.KeyF7), "playing raiden": playing(fyne.KeyF8),
		"playing mines": func(a *apptest.App) { a.Press(fyne.KeyF6, fyne.KeySpace, fyne.KeySpace) },
		"ended mines": func(a *apptest.App) {
			a.Press(fyne.KeyF6)
			for range 8 {
				a.Press(fyne.KeySpace, fyne.KeyRight, fyne.KeySpace, fyne.KeyDown, fyne.KeySpace, fyne.KeyLeft, fyne.KeyLeft)
			}
		},
		"ended raiden": func(a *apptest.App) {
			playing(fyne.KeyF8)(a)
			a.Hold(fyne.KeyUp)
			untilItEnds(a)
		},
		"ended snake match": func(a *apptest.App) {
			a.Press(fyne.KeyF7)
			a.Tap(text.Get("snake.match-more"))
			a.Tap(text.Get("shared.start"))
			untilItEnds(a)
		},
		"lobby": hosting(fyne.KeyF7), "lobby of raiden": hosting(fyne.KeyF8),
	})
	addRaceAndDaily(all)
	all["result of raiden"] = func(a *apptest.App) {
		if all["ended raiden"](a); a.Window.Canvas().Overlays().Top() != nil {
			a.Press(fyne.KeyEscape)
		}
	}
	return all
}

func hosting(game fyne.KeyName) func(*apptest.App) {
	return func(a *apptest.App) {
		a.Press(game)
		a.Tap(text.Get("online.play"))
		a.Tap(text.Get("online.host"))
		testkit.Eventually(a.T, "the lobby shows", func() bool {
			a.Pass(time.Second / 30)
			return a.Shows(text.Get("online.copy"))
		})
	}
}

func untilItEnds(a *apptest.App) {
	for a.Window.Canvas().Overlays().Top() == nil && !a.Shows(text.Get("panel.start-screen")) {
		a.Pass(time.Second)
	}
}

var figures = regexp.MustCompile(`[0-9.]`)

// keepPicture saves what shows, if RECESS_PICTURES names a folder and no picture there has the same words.
func keepPicture(t *testing.T, a *apptest.App, kept map[string]bool, series, way string) {
	dir, words := os.Getenv("RECESS_PICTURES"), series+figures.ReplaceAllString(strings.Join(a.Texts(), ""), "")
	if dir == "" || kept[words] {
		return
	}
	kept[words] = true
	file, err := os.Create(filepath.Join(dir, fmt.Sprintf("%s %03d %s.png", series, len(kept), strings.ReplaceAll(way, "/", "-")))) //nolint:gosec // the tester's own folder
	if err != nil {
		t.Fatal(err)
	}
	if err := errors.Join((&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(file, a.Canvas().Capture()), file.Close()); err != nil {
		t.Fatal(err)
	}
}

// Turning the phone pauses a game, so a tour keeps one way up, and takes each stop at every size.
func TestEveryScreenSuitsAPhone(t *testing.T) {
	type round struct {
		name     string
		language text.Language
		sizes    []fyne.Size
	}
	upright, sideways := []fyne.Size{tablet, tallPhone, smallPhone}, []fyne.Size{onItsSide(tablet), onItsSide(tallPhone), onItsSide(smallPhone)}
	rounds := []round{
		{"en-upright", text.English, upright},
		{"zh-sideways", text.Chinese, sideways},
		{"en-sideways", text.English, sideways},
		{"zh-upright", text.Chinese, upright},
	}
	for _, r := range testkit.Rounds([]round{{"en-upright", text.English, []fyne.Size{smallPhone}}}, rounds) {
		t.Run(r.name, func(t *testing.T) {
			var ways []string
			told, kept := map[string]bool{}, map[string]bool{}
			tour := apptest.Tour{
				Start: func() *apptest.App {
					dir := t.TempDir()
					store := storage.Open(dir)
					settings.Language.Set(store, r.language)
					if err := store.Close(); err != nil {
						t.Fatal(err)
					}
					return apptest.StartPhone(t, dir, r.sizes[len(r.sizes)-1], games()...)
				},
				Visit: func(a *apptest.App, way string) {
					ways = append(ways, way)
					for _, size := range r.sizes {
						a.SetScreen(size)
						a.Pass(time.Second / 30) // a lesson follows the field at its next tick
						series := fmt.Sprintf("%s-%vx%v", r.language, size.Width, size.Height)
						keepPicture(t, a, kept, series, way)
						if faults := a.Faults(); len(faults) > 0 && !told[faults[0]] {
							told[faults[0]] = true
							t.Errorf("%s, %s: %s, and %d more", series, way, faults[0], len(faults)-1)
						}
					}
				},
			}
			tour.Walk(t, playedScenes())
			for _, stop := range []text.ID{"settings.title", "mines.custom-item", "snake.match-more", "menu.about", "statistics.title"} {
				if !slices.ContainsFunc(ways, func(way string) bool { return strings.HasSuffix(way, text.Get(stop)) }) {
					t.Errorf("none of the tour's %d stops was %q", len(ways), text.Get(stop))
				}
			}
			t.Logf("%d stops", len(ways))
		})
	}
}
