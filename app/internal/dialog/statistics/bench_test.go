//go:build unix

package statistics

import (
	"database/sql"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"recess/app/internal/dialog/heroes"
	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/records"
	"recess/app/internal/kit/text"
	"recess/app/internal/screen"
	"recess/internal/testkit"
	"recess/storage"
	"recess/widgets/clock"
	"recess/widgets/look"
)

// crowdedStore has 100,000 ranked wins on one board, which is the most work: every one is charted.
func crowdedStore(b *testing.B) *storage.Store {
	dir := b.TempDir()
	store := storage.Open(dir)
	b.Cleanup(func() { _ = store.Close() })
	db, err := sql.Open("sqlite3", filepath.Join(dir, "recess.db"))
	if err == nil {
		defer func() { _ = db.Close() }()
		_, err = db.Exec(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 100000)
			INSERT INTO results (id, game, board, name, levels, points, time_ns, played_ns, listed, bbbv, solved_bbbv, clicks, no_flags, measured)
			SELECT 1800000000000000000 + i, 'mines', '30x16/99/safe', 'Ann', 0, 0, (190000 - i + i * 7919 % 40000) * 1000000,
				1700000000000000000 + i * 600000000000, 1, 110 + i * 31 % 140, 110 + i * 31 % 140, 200 + i * 17 % 150, i % 10 != 0, 1 FROM n`)
	}
	if err != nil {
		b.Fatal(err)
	}
	return store
}

// BenchmarkViews counts the store's queries, the making and laying out of the dialog, and the drawing of its charts.
func BenchmarkViews(b *testing.B) {
	app := test.NewTempApp(b)
	app.Settings().SetTheme(look.Theme{})
	text.SetLanguage(text.English)
	window := app.NewWindow("")
	window.Resize(fyne.NewSize(1000, 760))
	var frames clock.Manual
	host := &screen.Host{Clock: &frames, Dialogs: modal.NewStack(window.Canvas(), &frames), Records: records.New(crowdedStore(b), &frames, func() {})}
	keeper := heroes.NewKeeper(heroes.Config{Records: host.Records, Dialogs: host.Dialogs, Games: []string{"mines"}})
	lists := heroes.Lists{All: []heroes.List{{Key: storage.List{Game: "mines", Board: "30x16/99/safe"}, Title: "Expert"}}, HasBBBV: true}
	measure := func(name string, open func()) {
		b.Run(name, func(b *testing.B) {
			testkit.LoopCountingCPU(b, func() {
				open()
				host.Records.Settle()
				frames.Frame(0)
				for _, object := range test.LaidOutObjects(window.Canvas().Overlays().Top()) {
					if chart, ok := object.(*canvas.Raster); ok {
						chart.Generator(int(chart.Size().Width), int(chart.Size().Height))
					}
				}
			})
		})
	}
	measure("Heroes", func() {
		host.Dialogs.DismissAll()
		keeper.Show(lists)
	})
	var w *statisticsWindow
	measure("Statistics", func() {
		host.Dialogs.DismissAll()
		w = open(host, lists)
	})
	if w == nil {
		w = open(host, lists)
	}
	for _, scope := range scopes[1:] {
		measure(text.Get(scope.name), func() {
			w.scope = scope.filter
			w.load()
		})
	}
	for _, s := range selectionsFor(lists) {
		measure(text.Get(s.name), func() {
			w.history.query = query{list: w.list.Key, selection: s}
			w.history.load()
		})
	}
	for _, s := range sortingsFor(lists) {
		measure(text.Get(s.name), func() {
			w.history.query = query{list: w.list.Key, sorting: s.Sorting}
			w.history.load()
		})
	}
}
