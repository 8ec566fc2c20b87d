package formats

import (
	"fmt"
	"io"
	"iter"
	"slices"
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

// line is the signs of a line that has any, without the quotes and fences that chat programs put at its ends.
type line struct {
	signs []sign
	// fenced is true of a line that opens a code fence, and so may name a language.
	fenced bool
}

// foreign returns the signs that are not of an alphabet.
func (l line) foreign(alphabet string) []sign {
	return slices.DeleteFunc(slices.Clone(l.signs), func(s sign) bool { return strings.ContainsRune(alphabet, s.plain) })
}

// linesOf keeps enough of a line, and enough lines, to tell that a board is too large.
func linesOf(text string) (lines []line) {
	const longest, most = 2 * mines.MaxSide, 4 * mines.MaxSide
	for s := range signs(text) {
		if len(lines) == 0 || lines[len(lines)-1].signs[0].line != s.line {
			if len(lines) == most {
				break
			}
			lines = append(lines, line{})
		}
		if last := &lines[len(lines)-1]; len(last.signs) < longest {
			last.signs = append(last.signs, s)
		}
	}
	quotes := func(s sign) bool { return strings.ContainsRune("`~>\"“”", s.plain) }
	for i, l := range lines {
		l.fenced = len(l.signs) > 2 && l.signs[0].plain == '`' && l.signs[2].plain == '`'
		for len(l.signs) > 0 && quotes(l.signs[0]) {
			l.signs = l.signs[1:]
		}
		for len(l.signs) > 0 && quotes(l.signs[len(l.signs)-1]) {
			l.signs = l.signs[:len(l.signs)-1]
		}
		lines[i] = l
	}
	return slices.DeleteFunc(lines, func(l line) bool { return len(l.signs) == 0 })
}

// isProse tells a title or a remark from a row with a slip in it, which must not be dropped unsaid.
func (l line) isProse(alphabet string, width int) bool {
	foreign, kinds := l.foreign(alphabet), map[rune]bool{}
	for _, s := range foreign {
		kinds[s.plain] = true
	}
	switch {
	case len(foreign) == 0:
		return false
	case l.fenced, len(kinds) > 2 && 3*len(foreign) >= len(l.signs):
		return true
	default:
		return len(l.signs) != width && (2*len(foreign) > len(l.signs) || 2*len(l.signs) < width)
	}
}

// withoutProse drops the lines of words above and below the rows.
func withoutProse(lines []line, alphabet string) []line {
	first := slices.IndexFunc(lines, func(l line) bool { return len(l.foreign(alphabet)) == 0 })
	if first < 0 {
		// No row is right, so the fault to name is in the first line that is no title.
		first = slices.IndexFunc(lines, func(l line) bool { return !l.isProse(alphabet, len(l.signs)) })
		return lines[max(first, 0):]
	}
	width := len(lines[first].signs)
	for lines[0].isProse(alphabet, width) {
		lines = lines[1:]
	}
	for lines[len(lines)-1].isProse(alphabet, width) {
		lines = lines[:len(lines)-1]
	}
	return lines
}

// readRows reads a rectangle of characters from the alphabet. Blank lines are skipped, and so are words above and below.
func readRows(r io.Reader, alphabet string) ([][]sign, error) {
	text, err := readText(r)
	if err != nil {
		return nil, err
	}
	var rows [][]sign
	for _, l := range withoutProse(linesOf(text), alphabet) {
		rows = append(rows, l.signs)
		for column, s := range l.signs {
			switch {
			case !strings.ContainsRune(alphabet, s.plain):
				return nil, s.unexpected()
			case len(rows) > mines.MaxSide:
				return nil, &Error{Cause: TooTall, Line: s.line, Column: s.column, Want: mines.MaxSide}
			case column >= mines.MaxSide:
				return nil, &Error{Cause: TooWide, Line: s.line, Column: s.column, Want: mines.MaxSide}
			}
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
