// Package files reads the files that players bring, and finds the game that each is for.
package files

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"recess/app/internal/screen"
	"recess/app/internal/text"
	"recess/games/mines/formats"
	"recess/games/replay"
)

// maxMegabytes bounds what is read at all. A game may have a lower limit of its own.
const maxMegabytes = replay.MaxBytes >> 20

// Opened is a file that a game has understood.
type Opened struct {
	Game screen.ID
	// Play shows the file's content on that game's screen.
	Play func(screen.Screen)
	// Replay, in the place of Play, is for the viewer.
	Replay *replay.Replay
}

// Open reads the file at path. Its error names the file and the cause, in the player's language.
func Open(games []screen.Game, path string) (Opened, error) {
	name := filepath.Base(path)
	info, err := os.Stat(path)
	if err != nil {
		return Opened{}, failure(name, err)
	}
	if info.IsDir() {
		return Opened{}, failure(name, errors.New(text.Get("file.is-folder")))
	}
	if !info.Mode().IsRegular() { // a pipe or a device could block the window for good
		return Opened{}, failure(name, errors.New(text.Get("file.unknown")))
	}
	file, err := os.Open(path)
	if err != nil {
		return Opened{}, failure(name, err)
	}
	defer func() { _ = file.Close() }() // it was only read
	return Read(games, name, file)
}

// Read is Open for a file that has no path, as on a phone.
func Read(games []screen.Game, name string, content io.Reader) (Opened, error) {
	data, err := io.ReadAll(io.LimitReader(content, maxMegabytes<<20+1))
	if err != nil {
		return Opened{}, failure(name, err)
	}
	if len(data) > maxMegabytes<<20 {
		return Opened{}, failure(name, errors.New(text.Fill("file.too-large", text.Values{"Megabytes": text.Number(maxMegabytes)})))
	}
	// What is no replay may still be a game's own file, and a drawn board's faults are for its game to explain.
	file, err := replay.Open(name, data)
	var (
		fault *replay.Error
		drawn *formats.Error
	)
	if errors.As(err, &fault) && fault.Cause != replay.Unrecognised && !errors.As(err, &drawn) {
		return Opened{}, failure(name, screen.ExplainReplay(err))
	}
	for _, game := range games {
		if file.Replay != nil && file.Replay.Kind() == game.Replays.Kind {
			return Opened{Game: game.ID, Replay: file.Replay}, nil
		}
		if file.Replay != nil || game.Read == nil {
			continue
		}
		play, err := game.Read(screen.File{Name: name, Data: data})
		if err == nil {
			return Opened{Game: game.ID, Play: play}, nil
		}
		if !errors.Is(err, screen.ErrOtherKind) {
			return Opened{}, failure(name, err)
		}
	}
	return Opened{}, failure(name, errors.New(text.Get("file.unknown")))
}

func failure(name string, err error) error {
	cause := err.Error()
	switch {
	case errors.Is(err, fs.ErrNotExist):
		cause = text.Get("file.missing")
	case errors.Is(err, fs.ErrPermission):
		cause = text.Get("file.forbidden")
	}
	return errors.New(text.Fill("file.failure", text.Values{"Name": name, "Cause": cause}))
}
