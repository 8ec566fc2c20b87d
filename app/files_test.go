package app

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"recess/app/internal/apptest"
	"recess/app/internal/dialog/files"
	"recess/app/internal/screen"
	"recess/app/internal/shell"
	"recess/games/replay"
	"recess/internal/must"
	"recess/storage"
)

// replayFile writes one of the first release's replays.
func replayFile(t *testing.T) string {
	t.Helper()
	store := storage.Open(firstReleaseStore(t))
	data, _ := store.Replay(store.Heroes(oneClick)[0].ID)
	must.Succeed(t, store.Close())
	path := filepath.Join(t.TempDir(), "long.recess")
	must.Succeed(t, os.WriteFile(path, data, 0o600))
	return path
}

func TestASlowReplayShowsProgressAndCancelStopsIt(t *testing.T) {
	var stopped atomic.Bool
	all := games()
	all[0].Replays.Load = func(ctx context.Context, _ *replay.Replay) (func(*screen.Host) screen.Show, error) {
		<-ctx.Done()
		stopped.Store(true)
		return nil, ctx.Err()
	}
	a := apptest.StartThreaded(t, t.TempDir(), all...)
	a.Drop(replayFile(t))
	a.AwaitText("Opening long.recess Cancel")
	a.Press(fyne.KeyEscape)
	a.Await("the work has stopped", stopped.Load)
	a.Await("the game is back", func() bool { return a.Shows("Left click opens") })
}

func TestALargeArgumentIsOpenedOnceTheWindowShows(t *testing.T) {
	path := replayFile(t)
	a := apptest.StartWith(t, t.TempDir(), func(config *shell.Config) { config.First, config.LargeFile = "snake", path }, games()...)
	a.Pass(time.Second)
	a.Expect("Play This Board")
}

func TestEachTextFileReachesItsOwnGame(t *testing.T) {
	rows := strings.Repeat("................\n", 5)
	for content, want := range map[string]screen.ID{
		"......*.\nS.......\n": "mines", "......*.\nS..**.\n": "mines", "...\n121\n000\n": "mines", "xxx\nx2x\nxxx\n": "mines",
		rows + rows: "snake", rows + "..1...###...2...\n" + rows: "snake", rows + "..1...###.\n" + rows: "snake",
	} {
		path := filepath.Join(t.TempDir(), "file.txt")
		must.Succeed(t, os.WriteFile(path, []byte(content), 0o600))
		opened, err := files.Open(t.Context(), games(), files.SourceAt(path))
		for _, game := range games() { // a fault is the one game's that explains it so
			if err != nil && game.Read != nil {
				if _, own := game.Read(screen.File{Name: path, Data: []byte(content)}); own != nil && strings.HasSuffix(err.Error(), own.Error()) {
					opened.Game = game.ID
				}
			}
		}
		if opened.Game != want {
			t.Errorf("%q goes to %q, with the error %v", content, opened.Game, err)
		}
	}
}

func TestExportOffersEveryFormatThatIsWritten(t *testing.T) {
	a := apptest.Start(t, games()...)
	a.Drop(replayFile(t))
	a.Pass(time.Second)
	for _, format := range replay.Formats() {
		if format.Writes(replay.Mines) {
			a.Item("Export as " + format.Extensions()[0] + "…")
		}
	}
}
