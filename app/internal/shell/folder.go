package shell

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"recess/app/internal/dialog/files"
	"recess/app/internal/kit/ui"
	"recess/app/internal/page/viewer"
	"recess/games/replay"
	"recess/internal/names"
)

// prepareFile is prepare for a file, whose folder the viewer can then step through.
func (s *Shell) prepareFile(ctx context.Context, file files.Opened) readyReplay {
	ready := s.prepare(ctx, file.Replay)
	if file.Path == "" || ui.OnPhone() {
		return ready
	}
	dir, own := filepath.Split(file.Path)
	replays := replaysIn(dir, own)
	at := slices.Index(replays, own)
	ready.folder = viewer.Folder{Name: names.Clean(own), Place: at + 1, Count: len(replays), Step: func(by int) {
		// The place moves even if that file turns out damaged, so that the next step passes it.
		at = (at + by + len(replays)) % len(replays)
		s.open(files.SourceAt(filepath.Join(dir, replays[at])))
	}}
	return ready
}

// replaysIn lists by name the files of a folder that have a replay's extension, and one more whatever its name.
func replaysIn(dir, own string) (replays []string) {
	var extensions []string
	for _, format := range replay.Formats() {
		if !format.IsBoard() {
			extensions = append(extensions, format.Extensions()...)
		}
	}
	entries, _ := os.ReadDir(filepath.Clean(dir)) // a folder that cannot be listed has nothing to step to
	for _, entry := range entries {
		name := entry.Name()
		if name == own || !entry.IsDir() && name[0] != '.' && slices.Contains(extensions, strings.ToLower(filepath.Ext(name))) {
			replays = append(replays, name)
		}
	}
	return replays
}
