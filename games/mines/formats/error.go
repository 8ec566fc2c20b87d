// Package formats reads and writes Minesweeper boards and positions.
package formats

import "fmt"

// Cause is why a text or a code was refused.
type Cause uint8

// The causes. Each names the fields of Error that it sets, beyond Line and Column.
const (
	// Empty is an input with no cells.
	Empty Cause = iota + 1
	// TooLong is an input of more than Want bytes.
	TooLong
	// BadCharacter is the character Found, which has no meaning there.
	BadCharacter
	// Ragged is a row of Got cells, where the first row has Want.
	Ragged
	// TooWide is a row of more than Want cells.
	TooWide
	// TooTall is more than Want rows.
	TooTall
	// SecondStart is a second S, as in a file that holds several boards.
	SecondStart
	// NoSafeCell is a board of nothing but mines.
	NoSafeCell
	// BadMineCount is a total of Got mines for a position with Want covered cells.
	BadMineCount
	// NotACode is a text that does not begin as a board code does.
	NotACode
	// NewerCode is a code of version Got, where Want is the newest known.
	NewerCode
	// DamagedCode is a code that was cut short or altered.
	DamagedCode
	// TooLargeForCode is a board of Got cells, where a code holds Want.
	TooLargeForCode
	// NotABoard is a text in which FindBoard sees nothing like a board.
	NotABoard
	// ForeignSeed is a seed that only the generator of Simon Tatham's Mines can make a board of.
	ForeignSeed
	// TooLargeBoard is a link or a game ID of a board with more than Want cells on a side.
	TooLargeBoard
	// MixedSigns is the character Found, in a position that has another for its covered cells.
	MixedSigns
)

// Error says what is wrong with an input, as data that an app can put in its own language.
type Error struct {
	Cause Cause
	// Line and Column count lines and characters of the input from 1. They are 0 if no one place is at fault.
	Line, Column int
	Found        rune
	Got, Want    int
}

// Error gives the place and the cause in English.
func (e *Error) Error() string {
	if e.Line == 0 {
		return e.cause()
	}
	return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.cause())
}

func (e *Error) cause() string {
	switch e.Cause {
	case Empty:
		return "the input is empty"
	case TooLong:
		return fmt.Sprintf("the input is longer than %d bytes", e.Want)
	case BadCharacter:
		return fmt.Sprintf("unexpected character %q", e.Found)
	case Ragged:
		return fmt.Sprintf("this row is %d wide, but the first row is %d wide", e.Got, e.Want)
	case TooWide:
		return fmt.Sprintf("a row holds at most %d cells", e.Want)
	case TooTall:
		return fmt.Sprintf("a board has at most %d rows", e.Want)
	case SecondStart:
		return "a second start cell; a file holds one board, with one S at most"
	case NoSafeCell:
		return "the board has no safe cell"
	case BadMineCount:
		return fmt.Sprintf("the covered cells hold 0 to %d mines, not %d", e.Want, e.Got)
	case NotACode:
		return "this is not a board code, which begins with " + codePrefix
	case NewerCode:
		return fmt.Sprintf("the code has version %d, and this program knows only up to %d", e.Got, e.Want)
	case DamagedCode:
		return "the code is cut short or altered"
	case TooLargeForCode:
		return fmt.Sprintf("a code holds up to %d cells, not %d; use a file", e.Want, e.Got)
	case NotABoard:
		return "the text holds no board"
	case ForeignSeed:
		return "this is a seed, which only Simon Tatham's Mines can expand; open a cell there, and share the game ID"
	case TooLargeBoard:
		return fmt.Sprintf("a board has at most %d cells a side", e.Want)
	case MixedSigns:
		return fmt.Sprintf("%q is a second sign for a covered cell; use one, with 0 for an empty open cell and F for a flag", e.Found)
	default:
		return "the input is not valid"
	}
}
