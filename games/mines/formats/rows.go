package formats

import (
	"fmt"
	"io"
	"iter"
	"strings"
	"unicode"

	"recess/games/internal/textfile"
	"recess/games/mines"
)

// MaxTextBytes is the most that is read of a board, a position or a code. The largest board takes a
// quarter of it, in UTF-16 with spaces between its cells.
const MaxTextBytes = 1 << 20

// sign is a character of the input that is not blank, in its plain form, and its place.
type sign struct {
	plain, typed rune
	line, column int
}

func (s sign) fault(cause Cause) *Error {
	return &Error{Cause: cause, Line: s.line, Column: s.column}
}

func (s sign) unexpected() *Error {
	err := s.fault(BadCharacter)
	err.Found = s.typed
	return err
}

// signs yields what is visible in a text, with full-width forms and lower case undone.
func signs(text string) iter.Seq[sign] {
	return func(yield func(sign) bool) {
		line, column := 1, 0
		for _, r := range strings.ReplaceAll(text, "\r\n", "\n") {
			switch {
			case r == '\n', r == '\r', r == '\u0085', r == '\u2028', r == '\u2029':
				line, column = line+1, 0
			case unicode.Is(unicode.Cf, r), r == '\x1a':
				// Byte order marks, zero-width spaces and the DOS end of file take no column.
			case unicode.IsSpace(r):
				column++
			default:
				column++
				if !yield(sign{plain: plainForm(r), typed: r, line: line, column: column}) {
					return
				}
			}
		}
	}
}

func plainForm(r rune) rune {
	if r >= '！' && r <= '～' {
		r += '!' - '！'
	}
	if r >= 'a' && r <= 'z' {
		r += 'A' - 'a'
	}
	return r
}

func readText(r io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxTextBytes+1))
	if err != nil {
		return "", fmt.Errorf("reading: %w", err)
	}
	if len(data) > MaxTextBytes {
		return "", &Error{Cause: TooLong, Want: MaxTextBytes}
	}
	return textfile.Decode(data), nil
}

// readRows reads a rectangle of characters from the alphabet. Lines without any are skipped.
func readRows(r io.Reader, alphabet string) ([][]sign, error) {
	text, err := readText(r)
	if err != nil {
		return nil, err
	}
	var rows [][]sign
	for s := range signs(text) {
		if !strings.ContainsRune(alphabet, s.plain) {
			return nil, s.unexpected()
		}
		if len(rows) == 0 || rows[len(rows)-1][0].line != s.line {
			rows = append(rows, nil)
		}
		row := &rows[len(rows)-1]
		*row = append(*row, s)
		switch {
		case len(rows) > mines.MaxSide:
			return nil, &Error{Cause: TooTall, Line: s.line, Column: s.column, Want: mines.MaxSide}
		case len(*row) > mines.MaxSide:
			return nil, &Error{Cause: TooWide, Line: s.line, Column: s.column, Want: mines.MaxSide}
		}
	}
	if len(rows) == 0 {
		return nil, &Error{Cause: Empty}
	}
	return rows, checkRectangle(rows)
}

func checkRectangle(rows [][]sign) error {
	want := len(rows[0])
	for _, row := range rows {
		if len(row) == want {
			continue
		}
		// The place is the first cell too many, or where the first missing one belongs.
		err := row[min(want, len(row)-1)].fault(Ragged)
		if len(row) < want {
			err.Column++
		}
		err.Got, err.Want = len(row), want
		return err
	}
	return nil
}
