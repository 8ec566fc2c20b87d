package importer

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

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
	// batch is how many games go into one transaction.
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
	store  *storage.Store
	games  []screen.Game
	folder string
	// waiting are the games of the next transaction.
	waiting []storage.Import
}

// isForeign reports whether a format holds other programs' replays.
func isForeign(format replay.Format) bool { return format != replay.Recess && !format.IsBoard() }

func importFolder(ctx context.Context, store *storage.Store, games []screen.Game, folder string) outcome {
	r := &run{store: store, games: games, folder: folder}
	paths, err := r.list(ctx)
	if err == nil {
		err = r.takeAll(ctx, paths)
	}
	r.err = cmp.Or(r.save(), err)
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

func (r *run) takeAll(ctx context.Context, paths []string) error {
	isKnown := r.store.ImportedFiles()
	quietly := progress.With(ctx, func(int) {})
	for i, path := range paths {
		if err := progress.Report(ctx, i, len(paths)); err != nil {
			return err
		}
		if err := r.take(quietly, filepath.Join(r.folder, path), isKnown); err != nil && ctx.Err() == nil {
			r.refuse(path, err)
		}
		if len(r.waiting) == batch {
			if err := r.save(); err != nil {
				return err
			}
		}
	}
	return ctx.Err()
}

func (r *run) take(ctx context.Context, path string, isKnown func([sha256.Size]byte) bool) error {
	data, err := files.SourceAt(path).ReadAll()
	if err != nil {
		return err
	}
	game := storage.Import{Checksum: sha256.Sum256(data)}
	if isKnown(game.Checksum) {
		r.known++
		return nil
	}
	file, err := replay.OpenContext(ctx, path, data)
	if err != nil {
		return err
	}
	if !isForeign(file.Format) {
		return errors.New(text.Get("import.not-foreign"))
	}
	kind := r.games[slices.IndexFunc(r.games, func(g screen.Game) bool { return g.Replays.Kind == file.Replay.Kind() })]
	if game.List, game.Result, err = kind.Replays.Measure(ctx, file.Replay); err != nil {
		return err
	}
	game.Result.Name, game.Result.When = file.Replay.Player, file.Replay.Date
	if game.Result.Replay, err = file.Replay.Encode(); err != nil {
		return err
	}
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	game.FileDate = info.ModTime()
	r.waiting = append(r.waiting, game)
	return nil
}

func (r *run) save() error {
	games := r.waiting
	if r.waiting = nil; len(games) == 0 {
		return nil
	}
	added, err := r.store.Import(games)
	if err == nil {
		r.added, r.known = r.added+added, r.known+len(games)-added
	}
	return err
}
