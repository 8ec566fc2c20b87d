package replay

import (
	"context"

	"recess/games/mines"
)

// File is a replay of any game, or a Minesweeper board.
type File struct {
	// Format is what the file was read from.
	Format Format
	// Replay is nil for a board.
	Replay *Replay
	// Board is set only where Replay is nil. A replay's board is that of [MinesPlayer.Final].
	Board mines.Layout
}

// Open reads a file of any format. The name matters only for its extension, since some formats have no
// signature. A caller need read no more than MaxBytes+1 bytes.
//
// Any error is an [*Error]. Its cause is Unrecognised if the file is of none of the formats, as a level
// of Snake is.
func Open(name string, data []byte) (File, error) {
	return ownGames.Open(context.Background(), name, data)
}

// Open is the package's [Open], for these games and for a caller that may give up on a large file.
// The error is then the context's.
func (games Games) Open(ctx context.Context, name string, data []byte) (File, error) {
	if err := checkSize(data); err != nil {
		return File{}, err
	}
	format := identify(name, data)
	file, err := format.row().read(ctx, data)
	if err == nil && file.Replay != nil {
		err = games.check(&file.Replay.recording)
	}
	if err != nil {
		return File{}, adopt(err)
	}
	file.Format = format
	return file, nil
}

// Export returns the file in the format that a name's extension asks for, which must be one that
// [Format.Writes]. Any error is an [*Error], or that of the context.
func (f File) Export(ctx context.Context, name string) ([]byte, error) {
	switch format := formatNamed(name); {
	case !format.Writes(Mines):
		return nil, &Error{Cause: UnwritableFormat}
	case f.Replay != nil && !format.Writes(f.Replay.Kind()):
		return nil, &Error{Cause: OnlyMines}
	case f.Replay == nil && !format.IsBoard():
		return nil, &Error{Cause: NoMoves}
	default:
		return format.row().write(ctx, f)
	}
}

func readContainer(_ context.Context, data []byte) (File, error) {
	doc, err := decode(data, replayFile)
	if err != nil {
		return File{}, err
	}
	return File{Replay: &doc.Replay}, nil
}

func writeContainer(_ context.Context, f File) ([]byte, error) { return f.Replay.Encode() }

func boardFrom(read func([]byte) (mines.Layout, error)) reader {
	return func(_ context.Context, data []byte) (File, error) {
		layout, err := read(data)
		return File{Board: layout}, err
	}
}

func boardAs(write func(mines.Layout) []byte) writer {
	return func(ctx context.Context, f File) ([]byte, error) {
		layout := f.Board
		if f.Replay != nil {
			player, err := PlayMines(ctx, f.Replay)
			if err != nil {
				return nil, err
			}
			layout, _ = player.Final().Layout()
		}
		if layout == (mines.Layout{}) {
			return nil, &Error{Cause: NoBoard}
		}
		return write(layout), nil
	}
}
