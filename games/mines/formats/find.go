package formats

import (
	"cmp"
	"errors"
	"regexp"
	"strings"
	"unicode"

	"recess/games/internal/bitmap"
	"recess/games/mines"
)

// FindBoard returns the board in a text, with anything around it: drawn, as a code, as a Llamasweeper link, as the
// ID of a game of Simon Tatham's Mines, or as an MBF in hex. Its error is an *Error, whose cause is NotABoard if
// the text was never meant as one.
func FindBoard(text string) (mines.Layout, error) {
	if len(text) > MaxTextBytes {
		if resemblesBoard(text[:MaxTextBytes]) {
			return mines.Layout{}, &Error{Cause: TooLong, Want: MaxTextBytes}
		}
		return mines.Layout{}, &Error{Cause: NotABoard}
	}
	// Words can look like a broken form by chance, so a fault counts only if no other form is whole.
	var fault error
	plain := plainText(text)
	for _, find := range []func() (mines.Layout, error){
		func() (mines.Layout, error) { return findCode(text, plain) },
		func() (mines.Layout, error) { return findLink(plain) },
		func() (mines.Layout, error) { return findTatham(plain) },
		func() (mines.Layout, error) { return findDrawing(text) },
		func() (mines.Layout, error) { return findHex(plain) },
	} {
		layout, err := find()
		if err == nil {
			return layout, nil
		}
		if causeOf(err) != NotABoard {
			fault = cmp.Or(fault, err)
		}
	}
	return mines.Layout{}, cmp.Or(fault, error(&Error{Cause: NotABoard}))
}

func causeOf(err error) Cause {
	if fault := new(Error); errors.As(err, &fault) {
		return fault.Cause
	}
	return 0
}

func refuse(cause Cause) (mines.Layout, error) { return mines.Layout{}, &Error{Cause: cause} }

// linkEscapes undoes what browsers and chat programs do to a link.
var linkEscapes = strings.NewReplacer("%3A", ":", "%2C", ",", "%23", "#", "%3F", "?", "%26", "&", "%3D", "=", "&AMP;", "&", "×", "X")

// plainText has the plain form of each sign, a space for any gap in a line, and a line feed between lines.
func plainText(text string) string {
	var (
		plain strings.Builder
		last  sign
	)
	for s := range signs(text) {
		if s.line != last.line {
			plain.WriteByte('\n')
		} else if s.column != last.column+1 {
			plain.WriteByte(' ')
		}
		plain.WriteRune(s.plain)
		last = s
	}
	return linkEscapes.Replace(plain.String())
}

// unwrap returns the digits that a text begins with, if there are so many. They may go on over several lines,
// since mail programs break a long word.
func unwrap(text, digits string, length int) (string, bool) {
	var word strings.Builder
	for more := true; more && word.Len() < length; {
		rest := strings.TrimLeft(text, digits)
		word.WriteString(text[:len(text)-len(rest)])
		text, more = strings.CutPrefix(rest, "\n")
	}
	return word.String(), word.Len() == length
}

// layoutOfBits refuses a mine past the last cell.
func layoutOfBits(columns, rows int, bits []byte) (mines.Layout, error) {
	layout, err := mines.NewLayout(columns, rows, bitmap.Mined(bits, columns, 8*len(bits)))
	if err != nil {
		return refuse(DamagedCode)
	}
	return layout, nil
}

func checkSides(columns, rows int) error {
	switch {
	case max(columns, rows) > mines.MaxSide:
		return &Error{Cause: TooLargeBoard, Want: mines.MaxSide}
	case min(columns, rows) < 1:
		return &Error{Cause: DamagedCode}
	default:
		return nil
	}
}

var codeStart = regexp.MustCompile(codePrefix + `\d{1,3}\p{Pd}`)

// findCode takes from among other words as many characters as the code's own head asks for.
func findCode(text, plain string) (mines.Layout, error) {
	layout, alone := ParseCode(text)
	if alone == nil {
		return layout, nil
	}
	at := codeStart.FindStringIndex(plain)
	if at == nil {
		return refuse(NotABoard)
	}
	body := []rune(strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || isDecoration(r) {
			return -1
		}
		return cmp.Or(lookAlikes[r], r)
	}, plain[at[1]:]))
	const headLength = 8 // the fewest whole groups that hold the size
	if head, err := codeEncoding.DecodeString(string(body[:min(len(body), headLength)])); err == nil && len(head) >= headSize {
		body = body[:min(len(body), codeEncoding.EncodedLen(headSize+bitmap.Size(int(head[0]), int(head[1]))+checksumSize))]
	}
	layout, err := ParseCode(plain[at[0]:at[1]] + string(body))
	switch {
	case err == nil, causeOf(err) == NewerCode:
		return layout, err
	case causeOf(alone) == BadCharacter:
		return layout, alone // whose place is that in the text
	default:
		return refuse(DamagedCode)
	}
}

func findDrawing(text string) (mines.Layout, error) {
	layout, err := ReadBoard(strings.NewReader(text))
	switch {
	case causeOf(err) == Empty, err == nil && layout.Level().Mines > 0:
		return layout, err
	case err == nil && strings.Trim(plainText(text), boardSigns+" \n") == "":
		return layout, nil // with no mine, it is a board only where it stands alone
	case err != nil && resemblesBoard(text):
		return layout, err
	default:
		return refuse(NotABoard)
	}
}

// resemblesBoard is true of a text whose lines that are mostly a board's signs have mines, and no more slips than that.
func resemblesBoard(text string) bool {
	var mined, strange int
	for _, l := range linesOf(text) {
		if slips := len(l.foreign(boardSigns)); 2*slips <= len(l.signs) {
			mined, strange = mined+len(l.signs)-len(l.foreign("*")), strange+slips
		}
	}
	return mined > 0 && mined >= strange
}
