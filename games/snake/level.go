package snake

import (
	"slices"
	"strings"
	"unicode"

	"recess/games/internal/textfile"
)

// MaxLevelBytes is the size of the largest level file.
const MaxLevelBytes = 64 << 10

// The words that begin the comments which hold a level's name and scenery.
const nameKey, sceneryKey = "name", "scenery"

// drawnRow is one row of a level, with its place in the file for messages.
type drawnRow struct {
	line, indent int
	signs        []rune
}

// drawing is the rows of a level, all of one length.
type drawing []drawnRow

// ParseLevel reads a level that is drawn one line a row, in UTF-8 or UTF-16:
// '.' is a free cell, '#' an obstacle, and '1' to '4' the head of a player's
// snake, which may have one of ^ > v < in the cell that it heads for. Starts that
// are not drawn are placed where there is room. A ';' begins a comment. [Sign] has
// the signs of portals and gates, which take version 2 of the rules.
//
// Any error is a [*LevelError].
func ParseLevel(file []byte) (*Board, error) {
	sketch, rows, err := readLevel(file)
	if err != nil {
		return nil, err
	}
	board, faults := sketch.build()
	if board == nil {
		fault := faults[0]
		row := rows[fault.Cell.Y]
		if fault.Line = row.line; fault.Column > 0 {
			fault.Column += row.indent
		}
		return nil, &fault
	}
	return board, nil
}

// ReadSketch reads a level file as [ParseLevel] does, but leaves what is drawn in it to [Sketch.Check].
func ReadSketch(file []byte) (Sketch, error) {
	sketch, _, err := readLevel(file)
	return sketch, err
}

func readLevel(file []byte) (Sketch, drawing, error) {
	if len(file) > MaxLevelBytes {
		line := strings.Count(decode(file[:MaxLevelBytes]), "\n") + 1
		return Sketch{}, nil, &LevelError{Fault: FaultTooLarge, Line: line, Want: MaxLevelBytes}
	}
	var sketch Sketch
	rows, err := splitRows(decode(file), sketch.readComment)
	if err != nil {
		return Sketch{}, nil, err
	}
	sketch.width, sketch.height = int8(len(rows[0].signs)), int8(len(rows))
	for cell := range cellsOf(sketch.width, sketch.height) {
		sketch.signs[cell.Y][cell.X] = Sign(rows[cell.Y].signs[cell.X])
	}
	return sketch, rows, nil
}

// readComment refuses nothing, since any comment was once good.
func (s *Sketch) readComment(comment string) {
	key, value, _ := strings.Cut(comment, ":")
	switch strings.ToLower(strings.TrimSpace(key)) {
	case nameKey:
		s.Name = tidyName(value)
	case sceneryKey:
		s.Scenery = Scenery(max(slices.Index(sceneryNames[:], strings.ToLower(strings.TrimSpace(value))), 0))
	}
}

// decode returns the text with plain line feeds. Old DOS editors end a file
// with Ctrl+Z, and without its NULs, UTF-16 with no byte order mark is ASCII.
func decode(file []byte) string {
	return strings.NewReplacer("\x00", "", "\r\x00\n", "\n", "\r\n", "\n", "\r", "\n", "\ufeff", "", "\x1a", "").Replace(textfile.Decode(file))
}

// splitRows drops comments, spaces around a row and blank lines, and checks what is left.
func splitRows(text string, readComment func(string)) (drawing, error) {
	var rows drawing
	line := 0
	for raw := range strings.Lines(text) {
		line++
		raw, comment, _ := strings.Cut(raw, ";")
		readComment(comment)
		raw = strings.ReplaceAll(raw, "…", "...") // as a word processor writes three full stops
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
		} else if sign > unicode.MaxASCII || !Sign(sign).known() {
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
