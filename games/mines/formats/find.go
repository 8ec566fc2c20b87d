package formats

import (
	"errors"
	"strings"

	"recess/games/mines"
)

// FindBoard returns the board in a text, in whichever form: drawn, or as a code. Its error is an *Error,
// whose cause is NotABoard if the text was never meant as one.
func FindBoard(text string) (mines.Layout, error) {
	layout, err := ParseCode(text)
	if cause := causeOf(err); cause != NotACode && cause != Empty && cause != TooLong {
		return layout, err
	}
	layout, err = ReadBoard(strings.NewReader(text))
	if err != nil && causeOf(err) != Empty && !resemblesBoard(text) {
		return layout, &Error{Cause: NotABoard}
	}
	return layout, err
}

func causeOf(err error) Cause {
	if fault := new(Error); errors.As(err, &fault) {
		return fault.Cause
	}
	return 0
}

// resemblesBoard is true of a drawing that has mines, and no more slips than that.
func resemblesBoard(text string) bool {
	var mined, strange int
	for s := range signs(text[:min(len(text), MaxTextBytes)]) {
		if s.plain == '*' {
			mined++
		} else if !strings.ContainsRune(boardSigns, s.plain) {
			strange++
		}
	}
	return mined > 0 && mined >= strange
}
