package importer

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"recess/app/internal/game/minesscreen"
	"recess/app/internal/screen"
	"recess/games/mines"
	"recess/games/replay"
	"recess/internal/must"
	"recess/internal/progress"
	"recess/internal/testkit"
	"recess/storage"
)

// Beginner is the list that the games of Folder go into.
var Beginner = storage.List{Game: "mines", Board: "9x9/10/safe"}

// winWithoutFlags plays a board of Beginner, a click each tenth of a second.
func winWithoutFlags(tb testing.TB, seed uint64) *replay.Replay {
	game, err := mines.NewWithRule(mines.Beginner(), mines.Safe, seed)
	must.Succeed(tb, err)
	recorder, err := replay.RecordMines(game)
	must.Succeed(tb, err)
	var at time.Duration
	for i := range 81 {
		cell := mines.Cell{Column: i % 9, Row: i / 9}
		if layout, laid := game.Layout(); game.Tile(cell) == mines.Covered && (!laid || !layout.Mine(cell)) {
			at += 100 * time.Millisecond
			recorder.Apply(mines.Input{Kind: mines.Reveal, Cell: cell, At: at}, replay.Pointer{})
		}
	}
	return recorder.Replay("Kai", time.Date(2020, time.May, 1, 0, int(seed), 0, 0, time.UTC))
}

// Folder returns one with so many games as other programs write them, half of them in a folder within.
func Folder(tb testing.TB, games int) string {
	dir := tb.TempDir()
	must.Succeed(tb, os.Mkdir(filepath.Join(dir, "older"), 0o700))
	for i := range games {
		name := fmt.Sprintf([]string{"%d.evf", "older/%d.rawvf"}[i%2], i)
		data, err := replay.File{Replay: winWithoutFlags(tb, uint64(i))}.Export(context.Background(), name)
		must.Succeed(tb, err)
		must.Succeed(tb, os.WriteFile(filepath.Join(dir, name), data, 0o600))
	}
	return dir
}

func TestAStoppedImportKeepsItsGamesAndTheNextAddsTheRest(t *testing.T) {
	games := testkit.Rounds(2*batch, 10_000)
	dir, store := Folder(t, games), storage.Open(t.TempDir())
	defer func() { must.Succeed(t, store.Close()) }()
	all := []screen.Game{minesscreen.Game()}

	ctx, cancel := context.WithCancel(t.Context())
	first := importFolder(progress.With(ctx, func(done int) {
		if done >= progress.Whole/2 {
			cancel()
		}
	}), store, all, dir)
	if !errors.Is(first.err, context.Canceled) || first.added != games/2 || len(first.refused) > 0 {
		t.Fatalf("stopped half way, the outcome is %+v", first)
	}
	for _, want := range []int{games / 2, 0} {
		if got := importFolder(t.Context(), store, all, dir); got.err != nil || got.added != want || got.known != games-want {
			t.Errorf("the outcome is %+v, want %d added", got, want)
		}
	}
	if got := store.Count(Beginner, storage.Filter{Imported: true, Won: true, NoFlags: true}); got != games || len(store.Heroes(Beginner)) > 0 {
		t.Errorf("%d of %d games are there as imported, or one is a hero", got, games)
	}
}
