// Package files asks for the files that players bring and save, and finds the game that each is for.
package files

import (
	"errors"
	"io"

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
	// Setup is the file's content, to be played.
	Setup screen.Setup
	// Replay, in the place of Setup, is for the viewer.
	Replay *replay.Replay
}

// Open reads a file. Its error names the file and the cause, in the player's language.
func Open(games []screen.Game, source Source) (opened Opened, err error) {
	err = source.Read(func(content io.Reader) error {
		data, err := io.ReadAll(io.LimitReader(content, maxMegabytes<<20+1))
		if err == nil {
			opened, err = understand(games, screen.File{Name: source.Name, Data: data})
		}
		return err
	})
	if err != nil {
		return Opened{}, Explain(source.Name, err)
	}
	return opened, nil
}

func understand(games []screen.Game, brought screen.File) (Opened, error) {
	if len(brought.Data) > maxMegabytes<<20 {
		return Opened{}, errors.New(text.Fill("file.too-large", text.Values{"Megabytes": text.Number(maxMegabytes)}))
	}
	// What is no replay may still be a game's own file, and a drawn board's faults are for its game to explain.
	file, err := replay.Open(brought.Name, brought.Data)
	var (
		fault *replay.Error
		drawn *formats.Error
	)
	if errors.As(err, &fault) && fault.Cause != replay.Unrecognised && !errors.As(err, &drawn) {
		return Opened{}, screen.ExplainReplay(err)
	}
	for _, game := range games {
		if file.Replay != nil && file.Replay.Kind() == game.Replays.Kind {
			return Opened{Game: game.ID, Replay: file.Replay}, nil
		}
		if file.Replay != nil || game.Read == nil {
			continue
		}
		if setup, err := game.Read(brought); !errors.Is(err, screen.ErrOtherKind) {
			return Opened{Game: game.ID, Setup: setup}, err
		}
	}
	return Opened{}, errors.New(text.Get("file.unknown"))
}
