package importer

import (
	"context"
	"crypto/sha256"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"recess/app/internal/dialog/files"
	"recess/app/internal/kit/text"
	"recess/app/internal/screen"
	"recess/games/replay"
	"recess/internal/progress"
	"recess/storage"
)

const (
	// maxFiles refuses a folder such as a whole disk.
	maxFiles = 200_000
	// batch is how many files go into one transaction.
	batch = 100
)

// outcome is what became of a folder's files.
type outcome struct {
	added, known int
	refused      []refusal
	// err is why the rest were not seen.
	err error
}

type refusal struct{ path, cause string }

// run is one import, off the UI thread.
type run struct {
	outcome
	store   *storage.Store
	games   []screen.Game
	folder  string
	isKnown func(checksum [sha256.Size]byte) bool
}

// isForeign reports whether a format holds other programs' replays.
func isForeign(format replay.Format) bool { return format != replay.Recess && !format.IsBoard() }

func importFolder(ctx context.Context, store *storage.Store, games []screen.Game, folder string) outcome {
	r := &run{store: store, games: games, folder: folder}
	paths, err := r.list(ctx)
	if err == nil {
		err = r.takeAll(ctx, paths)
	}
	r.err = err
	return r.outcome
}

// list returns the files of the folder and of those within it, but for hidden ones.
func (r *run) list(ctx context.Context) (paths []string, err error) {
	err = fs.WalkDir(os.DirFS(r.folder), ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			r.refuse(path, err)
		case path != "." && strings.HasPrefix(entry.Name(), "."):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case len(paths) == maxFiles:
			return errors.New(text.Count("import.too-many", maxFiles))
		case !entry.IsDir():
			paths = append(paths, path)
		}
		return ctx.Err()
	})
	return paths, err
}

func (r *run) refuse(path string, err error) {
	r.refused = append(r.refused, refusal{filepath.FromSlash(path), files.Cause(screen.ExplainReplay(err))})
}

// A reading is what came of one file.
type reading struct {
	game storage.Import
	// err is errKnown for a file that was imported before.
	err error
}

var errKnown = errors.New("importer: the file was imported before")

func (r *run) takeAll(ctx context.Context, paths []string) error {
	r.isKnown = r.store.ImportedFiles()
	done := 0
	for some := range slices.Chunk(paths, batch) {
		if err := progress.Report(ctx, done, len(paths)); err != nil {
			return err
		}
		var games []storage.Import
		for i, file := range r.readAll(ctx, some) {
			switch {
			case file.err == nil:
				games = append(games, file.game)
			case errors.Is(file.err, errKnown):
				r.known++
			case !errors.Is(file.err, context.Canceled):
				r.refuse(some[i], file.err)
			}
		}
		added, err := r.store.Import(games)
		if err != nil {
			return err
		}
		r.added, r.known, done = r.added+added, r.known+len(games)-added, done+len(some)
	}
	return ctx.Err()
}

// readAll leaves one processor to the window.
func (r *run) readAll(ctx context.Context, paths []string) []reading {
	quietly := progress.With(ctx, func(int) {})
	readings := make([]reading, len(paths))
	var readers errgroup.Group
	readers.SetLimit(max(runtime.GOMAXPROCS(0)-1, 1))
	for i, path := range paths {
		readers.Go(func() error {
			if readings[i].err = ctx.Err(); readings[i].err == nil {
				readings[i].game, readings[i].err = r.read(quietly, filepath.Join(r.folder, path))
			}
			return nil
		})
	}
	_ = readers.Wait() // each error is its own file's
	return readings
}

func (r *run) read(ctx context.Context, path string) (game storage.Import, err error) {
	data, err := files.SourceAt(path).ReadAll()
	if err != nil {
		return game, err
	}
	if game.Checksum = sha256.Sum256(data); r.isKnown(game.Checksum) {
		return game, errKnown
	}
	file, err := screen.Recorded(r.games).Open(ctx, path, data)
	if err != nil {
		return game, err
	}
	if !isForeign(file.Format) {
		return game, errors.New(text.Get("import.not-foreign"))
	}
	if game.List, game.Result, err = screen.GameOf(r.games, file.Replay).Replays.Measure(ctx, file.Replay); err != nil {
		return game, err
	}
	info, err := os.Stat(path)
	if err != nil {
		return game, err
	}
	game.Result.Name, game.Result.When, game.FileDate = file.Replay.Player, file.Replay.Date, info.ModTime()
	game.Result.Replay, err = file.Replay.Encode()
	return game, err
}
