package replay

import (
	"bytes"
	"context"
	"errors"
	"path"
	"strings"

	"recess/games/mines"
	"recess/games/mines/formats"
)

// Format is a kind of file.
type Format uint8

// The formats. All are read; all but AVF and RMV are written.
const (
	Recess Format = iota + 1
	AVF
	RMV
	EVF
	RAWVF
	// MBF is a board with no moves, under the extension .mbf or .abf.
	MBF
	// TextBoard is a board as [formats.ReadBoard] reads it.
	TextBoard
)

var formatNames = map[Format]string{
	Recess: "recess", AVF: "avf", RMV: "rmv", EVF: "evf", RAWVF: "rawvf", MBF: "mbf", TextBoard: "text",
}

// String returns the format's name in lower case.
func (f Format) String() string { return formatNames[f] }

var formatsByExtension = map[string]Format{
	Extension: Recess, ".avf": AVF, ".rmv": RMV, ".evf": EVF, ".rawvf": RAWVF, ".mbf": MBF, ".abf": MBF, ".txt": TextBoard,
}

func extensionOf(name string) string { return strings.ToLower(path.Ext(name)) }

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
	if extensionOf(name) == ".mvf" {
		return File{}, &Error{Cause: UnsupportedMVF}
	}
	if err := checkSize(data); err != nil {
		return File{}, err
	}
	file := File{Format: identify(name, data)}
	var err error
	switch file.Format {
	case Recess:
		file.Replay, err = Decode(data)
	case MBF:
		file.Board, err = readMBF(data)
	case TextBoard:
		file.Board, err = readTextBoard(data)
	default:
		file.Replay, err = importReplay(file.Format, data)
	}
	if err != nil {
		return File{}, err
	}
	return file, nil
}

func identify(name string, data []byte) Format {
	named := formatsByExtension[extensionOf(name)]
	switch {
	case bytes.HasPrefix(data, []byte(magic)):
		return Recess
	case bytes.HasPrefix(data, []byte(rmvMagic)):
		return RMV
	case named != 0 && named != TextBoard:
		return named
	case hasBoardLine(data):
		return RAWVF
	default:
		return TextBoard
	}
}

// Export returns the file in the format that a name's extension asks for: .recess, .evf, .rawvf, or,
// for the board alone, .mbf, .abf or .txt. Any error is an [*Error], or that of the context.
func (f File) Export(ctx context.Context, name string) ([]byte, error) {
	format := formatsByExtension[extensionOf(name)]
	switch {
	case format == 0, format == AVF, format == RMV:
		return nil, &Error{Cause: UnwritableFormat}
	case f.Replay != nil && f.Replay.kind != Mines && format != Recess:
		return nil, &Error{Cause: OnlyMines}
	case format == MBF, format == TextBoard:
		return f.exportBoard(ctx, format)
	case f.Replay == nil:
		return nil, &Error{Cause: NoMoves}
	case format == Recess:
		return f.Replay.Encode()
	}
	script, err := transcribe(ctx, f.Replay, format)
	if err != nil {
		return nil, err
	}
	data := map[Format]func(*transcript) []byte{EVF: writeEVF, RAWVF: writeRAWVF}[format](script)
	return data, checkSize(data)
}

func (f File) exportBoard(ctx context.Context, format Format) ([]byte, error) {
	board := f.Board
	if f.Replay != nil {
		player, err := PlayMines(ctx, f.Replay)
		if err != nil {
			return nil, err
		}
		board, _ = player.Final().Layout()
	}
	if board == (mines.Layout{}) {
		return nil, &Error{Cause: NoBoard}
	}
	if format == MBF {
		return writeMBF(board), nil
	}
	var text bytes.Buffer
	err := formats.WriteBoard(&text, board)
	return text.Bytes(), err
}

func readTextBoard(data []byte) (mines.Layout, error) {
	board, err := formats.ReadBoard(bytes.NewReader(data))
	var fault *formats.Error
	switch {
	case err == nil:
		return board, nil
	case errors.As(err, &fault) && fault.Cause == formats.Empty:
		return board, &Error{Cause: Empty}
	case resemblesBoard(data):
		return board, &Error{Cause: Damaged, detail: err}
	default:
		return board, &Error{Cause: Unrecognised}
	}
}

// resemblesBoard tells a board with a slip in it from a text that was never meant as one.
func resemblesBoard(data []byte) bool {
	var mined, safe, other int
	for _, b := range data {
		switch {
		case b == '*':
			mined++
		case b == '.':
			safe++
		case b > ' ':
			other++
		}
	}
	return mined > 0 && mined+safe > other && !bytes.Contains(data, []byte("#"))
}
