package snake

import (
	"bytes"
	"slices"
	"strings"
	"unicode"

	encodings "golang.org/x/text/encoding/unicode"
)

// MaxLevelBytes is the size of the largest level file.
const MaxLevelBytes = 64 << 10

const (
	freeSign, obstacleSign, commentSign = '.', '#', ';'
	// arrows holds the sign of each Direction.
	arrows = "^>v<"
)

// drawnRow is one row of a level, with its place in the file for messages.
type drawnRow struct {
	line, indent int
	signs        []rune
}

// drawing is the rows of a level, all of one length.
type drawing []drawnRow

func (d drawing) sign(c Cell) rune { return d[c.Y].signs[c.X] }

func (d drawing) faultAt(c Cell, fault Fault) *LevelError {
	return &LevelError{Fault: fault, Line: d[c.Y].line, Column: d[c.Y].indent + int(c.X) + 1, Sign: d.sign(c)}
}

// ParseLevel reads a level that is drawn one line a row, in UTF-8 or UTF-16:
// '.' is a free cell, '#' an obstacle, and '1' to '4' the head of a player's
// snake, which may have one of ^ > v < in the cell that it heads for. Starts that
// are not drawn are placed where there is room. A ';' begins a comment.
//
// Any error is a [*LevelError].
func ParseLevel(file []byte) (*Board, error) {
	if len(file) > MaxLevelBytes {
		line := strings.Count(decode(file[:MaxLevelBytes]), "\n") + 1
		return nil, &LevelError{Fault: FaultTooLarge, Line: line, Want: MaxLevelBytes}
	}
	rows, err := splitRows(decode(file))
	if err != nil {
		return nil, err
	}
	board := &Board{width: int8(len(rows[0].signs)), height: int8(len(rows))}
	for cell := range board.cells() {
		if rows.sign(cell) == obstacleSign {
			board.obstacles.add(cell)
		}
	}
	if err := board.placeStarts(rows); err != nil {
		return nil, err
	}
	return board, nil
}

// decode returns the text with plain line feeds. UTF-16 with no byte order mark
// shows itself by its zero bytes, since a level's first sign is ASCII.
func decode(file []byte) string {
	encoding := encodings.UTF8
	switch zero := bytes.IndexByte(file[:min(len(file), 2)], 0); {
	case zero == 1, bytes.HasPrefix(file, []byte{0xff, 0xfe}):
		encoding = encodings.UTF16(encodings.LittleEndian, encodings.IgnoreBOM)
	case zero == 0, bytes.HasPrefix(file, []byte{0xfe, 0xff}):
		encoding = encodings.UTF16(encodings.BigEndian, encodings.IgnoreBOM)
	}
	text, _ := encoding.NewDecoder().Bytes(file) // bad bytes become U+FFFD, an unknown sign
	// A word processor turns three full stops into an ellipsis, and old DOS editors end a file with Ctrl+Z.
	return strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "", "…", "...", "\x1a", "").Replace(string(text))
}

// splitRows drops comments, spaces around a row and blank lines, and checks what is left.
func splitRows(text string) (drawing, error) {
	var rows drawing
	line := 0
	for raw := range strings.Lines(text) {
		line++
		raw, _, _ = strings.Cut(raw, string(commentSign))
		indented := []rune(strings.TrimRightFunc(raw, unicode.IsSpace))
		if len(indented) == 0 {
			continue
		}
		indent := slices.IndexFunc(indented, func(r rune) bool { return !unicode.IsSpace(r) })
		row := drawnRow{line, indent, indented[indent:]}
		if err := row.check(); err != nil {
			return nil, err
		}
		if len(rows) == MaxHeight {
			return nil, &LevelError{Fault: FaultTooTall, Line: line, Want: MaxHeight}
		}
		rows = append(rows, row)
	}
	if len(rows) == 0 {
		return nil, &LevelError{Fault: FaultEmpty, Line: 1}
	}
	return rows, rows.checkWidths()
}

func (r drawnRow) check() error {
	for x, sign := range r.signs {
		if sign == 'V' {
			r.signs[x] = 'v'
		} else if sign != freeSign && sign != obstacleSign && !isStart(sign) && !strings.ContainsRune(arrows, sign) {
			return &LevelError{Fault: FaultUnknownSign, Line: r.line, Column: r.indent + x + 1, Sign: sign}
		}
	}
	if len(r.signs) > MaxWidth {
		return &LevelError{Fault: FaultTooWide, Line: r.line, Got: len(r.signs), Want: MaxWidth}
	}
	return nil
}

// checkWidths goes by the commonest width, since the first row may be the wrong one.
func (d drawing) checkWidths() error {
	var rowsOfWidth [MaxWidth + 1]int
	usual := 0
	for _, row := range d {
		if rowsOfWidth[len(row.signs)]++; rowsOfWidth[len(row.signs)] > rowsOfWidth[usual] {
			usual = len(row.signs)
		}
	}
	for _, row := range d {
		if len(row.signs) != usual {
			return &LevelError{Fault: FaultRagged, Line: row.line, Got: len(row.signs), Want: usual}
		}
	}
	return nil
}

func isStart(sign rune) bool { return sign >= '1' && sign < '1'+MaxPlayers }
