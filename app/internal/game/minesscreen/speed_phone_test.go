package minesscreen_test

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"recess/app/internal/apptest"
	"recess/app/internal/dialog/settings"
	"recess/app/internal/game/minesscreen"
	"recess/app/internal/kit/text"
	"recess/storage"
)

// The tour of a phone starts with everything off, so this takes the pages that speed play changes.
func TestSpeedPlaySuitsAPhone(t *testing.T) {
	const many = `"time estimate 3bv speed clicks left right chords ioe correctness throughput zini rqp stnb openings islands path"`
	for _, c := range []struct {
		size     fyne.Size
		language text.Language
		chosen   string
	}{
		{fyne.NewSize(360, 640), text.English, many},
		{fyne.NewSize(390, 844), text.Chinese, ""},
		{fyne.NewSize(640, 360), text.English, many},
		{fyne.NewSize(844, 390), text.English, ""},
	} {
		dir := t.TempDir()
		store := storage.Open(dir)
		settings.Language.Set(store, c.language)
		for key, value := range map[string]string{
			"mines.figures": "true", "mines.figures-chosen": c.chosen, "mines.pace": "true", "mines.race": "true",
			"mines.level": `"5x5/22/safe"`, "heroes.name": `"Ann"`,
		} {
			store.SetSetting(key, value)
		}
		store.AddResult(storage.List{Game: "mines", Board: "5x5/22/safe", Order: storage.ByTime}, storage.Result{Time: 9 * time.Second})
		if err := store.Close(); err != nil {
			t.Fatal(err)
		}
		a := apptest.StartPhone(t, dir, c.size, minesscreen.Game())
		look := func(place string) {
			a.Pass(moment)
			if faults := a.Faults(); len(faults) > 0 {
				t.Errorf("%v, %s: %q", c.size, place, faults)
			}
		}
		a.Expect("9.000")
		openSafe(a, 0, 0)
		openSafe(a, 1, 1)
		look("in play")
		winIn(a, 2, 4)
		look("won")
		a.Tap(text.Get("mines.retry"))
		a.Pass(moment)
		openSafe(a, 0, 0)
		a.Clock.Frame(2100 * time.Millisecond)
		look("racing")
		a.Drop(fileHolding(t, "Width: 4\nHeight: 2\nMines: 2\nBoard:\n0*00\n0*00\n0 lc (8 8)\n0 lr (8 8)\n1 lc (24 8)\n1 lr (24 8)\n"))
		a.Pass(moment)
		a.Press(fyne.KeyEnd)
		look("watching")
		a.Back()
		a.Drop(fileHolding(t, "0001xxxxx\n0001xxxxx\n1112xxxxx\nxxxxxxxxx\nxxxxxxxxx\n"))
		look("studying")
		a.Expect(text.Get("study.size"))
	}
}
