package replay

import (
	"bytes"
	"context"
	"path"
	"slices"
	"strings"

	"recess/games/replay/internal/foreign"
	"recess/internal/names"
)

// Format is a kind of file. Later versions may add more.
type Format uint8

// The formats. All are read; [Format.Writes] says which are written.
const (
	Recess Format = iota + 1
	AVF
	RMV
	EVF
	RAWVF
	// MBF is a board with no moves, under the extension .mbf or .abf.
	MBF
	// TextBoard is a board in any of the forms of package formats.
	TextBoard
	MVF
)

// formatTable is all that Recess knows of each format. Menus, help texts and messages are made from it, and
// tests hold the installed file types and the manual to it.
var formatTable = []formatRow{
	{Recess, "recess", []string{Extension}, anyReplay, signed(magic), readContainer, writeContainer},
	{AVF, "avf", []string{".avf"}, minesReplay, nil, imported(foreign.ReadAVF), nil},
	{RMV, "rmv", []string{".rmv"}, minesReplay, signed(foreign.RMVSignature), imported(foreign.ReadRMV), nil},
	{MVF, "mvf", []string{".mvf"}, minesReplay, signed(foreign.MVFSignature), imported(foreign.ReadMVF), nil},
	{EVF, "evf", []string{".evf"}, minesReplay, nil, imported(foreign.ReadEVF), retold(foreign.WriteEVF, plainMouse)},
	{RAWVF, "rawvf", []string{".rawvf"}, minesReplay, resembling(foreign.IsRAWVF), imported(foreign.ReadRAWVF), retold(foreign.WriteRAWVF, shiftAndMarks)},
	{MBF, "mbf", []string{".mbf", ".abf"}, minesBoard, nil, boardFrom(foreign.ReadMBF), boardAs(foreign.WriteMBF)},
	{TextBoard, "text", []string{textExtension}, minesBoard, nil, boardFrom(readTextBoard), boardAs(writeTextBoard)},
}

// textExtension is that of any text, and so says nothing of what a file holds.
const textExtension = ".txt"

type formatRow struct {
	format     Format
	name       string
	extensions []string
	holds      content
	// recognise is nil for a format that only its extension gives away, and write for one that is only read.
	recognise func(data []byte) evidence
	read      reader
	write     writer
}

type (
	reader func(ctx context.Context, data []byte) (File, error)
	writer func(ctx context.Context, file File) ([]byte, error)
)

// content is what a format can hold.
type content uint8

const (
	anyReplay content = iota + 1
	minesReplay
	minesBoard
)

// evidence is what speaks for a file's format, from the weakest.
type evidence uint8

const (
	noEvidence evidence = iota
	byResemblance
	byExtension
	bySignature
)

func signed(signature string) func([]byte) evidence {
	return recognising(bySignature, func(data []byte) bool { return bytes.HasPrefix(data, []byte(signature)) })
}

func resembling(resembles func([]byte) bool) func([]byte) evidence {
	return recognising(byResemblance, resembles)
}

func recognising(strength evidence, matches func([]byte) bool) func([]byte) evidence {
	return func(data []byte) evidence {
		if matches(data) {
			return strength
		}
		return noEvidence
	}
}

// identify returns the format with the best evidence. With none, the file can only be a board in text.
func identify(name string, data []byte) Format {
	best, strongest := TextBoard, noEvidence
	if named := formatNamed(name); named != 0 && extensionOf(name) != textExtension {
		best, strongest = named, byExtension
	}
	for _, row := range formatTable {
		if row.recognise == nil {
			continue
		}
		if found := row.recognise(data); found > strongest {
			best, strongest = row.format, found
		}
	}
	return best
}

func extensionOf(name string) string { return strings.ToLower(path.Ext(name)) }

// formatNamed returns the format of a name's extension, or 0.
func formatNamed(name string) Format {
	return findRow(func(row formatRow) bool { return slices.Contains(row.extensions, extensionOf(name)) }).format
}

func findRow(matches func(formatRow) bool) formatRow {
	if i := slices.IndexFunc(formatTable, matches); i >= 0 {
		return formatTable[i]
	}
	return formatRow{}
}

func (f Format) row() formatRow { return findRow(func(row formatRow) bool { return row.format == f }) }

// Formats returns every format: Recess's own, other programs' replays, and then boards.
func Formats() (all []Format) {
	for _, row := range formatTable {
		all = append(all, row.format)
	}
	return all
}

// String returns the format's name in lower case.
func (f Format) String() string { return f.row().name }

// Extensions returns the endings of the format's file names, each with its dot. The usual one is first.
func (f Format) Extensions() []string { return slices.Clone(f.row().extensions) }

// IsBoard reports whether the format holds a Minesweeper board and no moves.
func (f Format) IsBoard() bool { return f.row().holds == minesBoard }

// Writes reports whether [File.Export] writes a replay of a game, or its board, in this format.
func (f Format) Writes(game Kind) bool {
	row := f.row()
	return row.write != nil && (game == Mines || row.holds == anyReplay)
}

// listExtensions names those of the formats that wanted is true of, as ".a, .b or .c".
func listExtensions(wanted func(Format) bool) string {
	var extensions []string
	for _, row := range formatTable {
		if wanted(row.format) {
			extensions = append(extensions, row.extensions...)
		}
	}
	return names.Alternatives(extensions)
}
