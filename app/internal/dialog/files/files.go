// Package files asks for the files that players bring and save, and finds the game that each is for.
package files

import (
	"context"
	"errors"
	"io"
	"path"
	"strings"

	"recess/app/internal/kit/text"
	"recess/app/internal/screen"
	"recess/games/mines/formats"
	"recess/games/replay"
)

// maxMegabytes bounds what is read at all. A game may have a lower limit of its own.
const maxMegabytes = replay.MaxBytes >> 20

// Opened is a file that a game has understood.
type Opened struct {
	Game screen.ID
	// Path is empty on a phone.
	Path string
	// Setup is the file's content, to be played.
	Setup screen.Setup
	// Replay, in the place of Setup, is for the viewer.
	Replay *replay.Replay
}

// Open reads a file, which may take seconds. Its error names the file and the cause, in the player's language.
func Open(ctx context.Context, games []screen.Game, source Source) (Opened, error) {
	var opened Opened
	data, err := source.ReadAll()
	if err == nil {
		opened, err = understandByContent(ctx, games, screen.File{Name: source.Name, Data: data})
	}
	if err != nil {
		return Opened{}, Explain(source.Name, err)
	}
	opened.Path = source.Path
	return opened, nil
}

// ReadAll returns the content of a file that is small enough to be a replay, a board or a level.
func (s Source) ReadAll() (data []byte, err error) {
	err = s.Read(func(content io.Reader) (err error) {
		if data, err = io.ReadAll(io.LimitReader(content, maxMegabytes<<20+1)); len(data) > maxMegabytes<<20 {
			return errors.New(text.Fill("file.too-large", text.Values{"Megabytes": text.Number(maxMegabytes)}))
		}
		return err
	})
	return data, err
}

// understandByContent tries each format's extension on a file that has none, as is so of all that iOS saves.
func understandByContent(ctx context.Context, games []screen.Game, brought screen.File) (Opened, error) {
	opened, err := understand(ctx, games, brought)
	if err == nil || path.Ext(brought.Name) != "" {
		return opened, err
	}
	for _, format := range replay.Formats() {
		if named, failure := understand(ctx, games, screen.File{Name: brought.Name + format.Extensions()[0], Data: brought.Data}); failure == nil {
			return named, nil
		}
	}
	return opened, err
}

func understand(ctx context.Context, games []screen.Game, brought screen.File) (Opened, error) {
	file, replayErr := screen.Recorded(games).Open(ctx, brought.Name, brought.Data)
	if file.Replay != nil {
		return Opened{Game: screen.GameOf(games, file.Replay).ID, Replay: file.Replay}, nil
	}
	var lastResort Opened
	for _, game := range games {
		if game.Read == nil || isBrokenReplay(replayErr) {
			continue
		}
		setup, err := game.Read(brought)
		if claim, ok := setup.(screen.Doubtful); ok && claim.Doubtful() {
			lastResort = Opened{Game: game.ID, Setup: setup}
		} else if !errors.Is(err, screen.ErrOtherKind) {
			return Opened{Game: game.ID, Setup: setup}, err
		}
	}
	if lastResort.Setup != nil {
		return lastResort, nil
	}
	if isBrokenReplay(replayErr) {
		return Opened{}, screen.ExplainReplay(replayErr)
	}
	return Opened{}, errors.New(text.Get("file.unknown"))
}

// isBrokenReplay is false for what may be a game's own file. A drawn board's faults are for its game to explain.
func isBrokenReplay(err error) bool {
	var (
		fault *replay.Error
		drawn *formats.Error
	)
	return err != nil && !errors.As(err, &drawn) && (!errors.As(err, &fault) || fault.Cause != replay.Unrecognised)
}

// OpenRequest asks for any file that Open takes.
func OpenRequest() Request {
	extensions := Extensions(func(format replay.Format) bool { return format != replay.TextBoard })
	return Request{Title: "file.open-title", Confirm: "file.open", Note: text.Fill("records.opens", text.Values{"Extensions": extensions})}
}

// Extensions lists those of the formats that are wanted.
func Extensions(wanted func(replay.Format) bool) string {
	var all []string
	for _, format := range replay.Formats() {
		if wanted(format) {
			all = append(all, format.Extensions()...)
		}
	}
	return strings.Join(all, " ")
}
