package replay

import (
	"errors"
	"fmt"
	"time"

	"recess/games/replay/internal/foreign"
)

// Cause is why a file could not be read, played or written.
type Cause uint8

// The causes. Later versions may add more.
const (
	// Unrecognised is a file that is no replay and no board, or not the kind that was asked for.
	Unrecognised Cause = iota + 1
	// Empty is a file of no bytes.
	Empty
	// Cut is a file that ends too soon.
	Cut
	// Damaged is a file that breaks the rules of its format.
	Damaged
	// TooLarge is a file of over MaxBytes, as it is or unpacked.
	TooLarge
	// TooLong is a game beyond MaxSteps or MaxDuration, or one that opens and undoes millions of cells.
	TooLong
	// NewerFormat is a file whose format has a Version that is not known yet.
	NewerFormat
	// NewerRules is a game played under a Version of the rules that is not known yet.
	NewerRules
	// Diverged is a replay whose game, At some time, is no longer the one that was recorded.
	Diverged
	// UnsupportedMVF is a replay of Minesweeper Clone in a layout that is not known.
	UnsupportedMVF
	// UnsupportedRules is a Minesweeper replay with rules or a size that Recess does not have, such as
	// recursive chords, cheats or several boards.
	UnsupportedRules
	// UnwritableFormat is a name whose extension is of no format that is written.
	UnwritableFormat
	// OnlyMines is a game of Snake or Raiden Lite, to be written in a Minesweeper format.
	OnlyMines
	// NoMoves is a board, to be written as a replay.
	NoMoves
	// NoBoard is a game whose mines were never laid, to be written in another program's format.
	NoBoard
	// UsesUndo is a game in which a move was undone, to be written in a format that has no undo.
	UsesUndo
	// StartsMidGame is a recording that began after the first cell opened, to be written in a format
	// that starts from a covered board.
	StartsMidGame
)

// Error says what is wrong, as data that an app can put in its own language.
type Error struct {
	Cause Cause
	// Line is the place in a text file, from 1, or 0.
	Line int
	// Version belongs to NewerFormat and NewerRules, and At to Diverged.
	Version int
	At      time.Duration

	detail error
}

// Error gives the cause and its details in English.
func (e *Error) Error() string {
	text := e.cause()
	if e.Line > 0 {
		text += fmt.Sprintf(": line %d", e.Line)
	}
	if e.detail != nil {
		text += ": " + e.detail.Error()
	}
	return text
}

// Unwrap returns the details. For a text board they are a *formats.Error.
func (e *Error) Unwrap() error { return e.detail }

func (e *Error) cause() string {
	switch e.Cause {
	case TooLarge:
		return fmt.Sprintf("the file holds more than the limit of %d MiB", MaxBytes>>20)
	case TooLong:
		return fmt.Sprintf("the game is longer than the limit of %d steps or %d hours", MaxSteps, MaxDuration/time.Hour)
	case NewerFormat:
		return fmt.Sprintf("the file has version %d of its format, which is newer than this Recess", e.Version)
	case NewerRules:
		return fmt.Sprintf("the game was played under version %d of the rules, which is newer than this Recess", e.Version)
	case Diverged:
		return fmt.Sprintf("the replay fails its state check at %v: the game is no longer the one that was recorded", e.At.Round(time.Millisecond))
	case UnwritableFormat:
		return "the name must end in " + listExtensions(func(f Format) bool { return f.Writes(Mines) })
	case NoMoves:
		return "a board has no moves, so it can be written only as " + listExtensions(func(f Format) bool { return f.Writes(Mines) && f.IsBoard() })
	default:
		return plainCauses[e.Cause]
	}
}

var plainCauses = map[Cause]string{
	Unrecognised:     "the file is not a replay or a board that Recess knows",
	Empty:            "the file is empty",
	Cut:              "the file is cut short",
	Damaged:          "the file is damaged",
	UnsupportedMVF:   "the replay is from a version of Minesweeper Clone that is not supported",
	UnsupportedRules: "the game was played under rules that are not supported",
	OnlyMines:        "a replay of Snake or Raiden Lite can be written only as .recess",
	NoBoard:          "no cell was opened, so the game has no board to write",
	UsesUndo:         "a move was undone, which only .recess can hold",
	StartsMidGame:    "the recording starts in mid-game, which only .recess can hold",
}

// adopt turns a fault of another program's file into this package's, and leaves any other error alone.
func adopt(err error) error {
	var fault *foreign.Error
	if !errors.As(err, &fault) {
		return err
	}
	causes := map[foreign.Cause]Cause{
		foreign.Cut: Cut, foreign.Damaged: Damaged, foreign.TooLong: TooLong,
		foreign.NewerFormat: NewerFormat, foreign.UnsupportedRules: UnsupportedRules, foreign.UnsupportedMVF: UnsupportedMVF,
	}
	return &Error{Cause: causes[fault.Cause], Line: fault.Line, Version: fault.Version, detail: fault.Detail}
}

func failure(cause Cause, format string, args ...any) *Error {
	return &Error{Cause: cause, detail: fmt.Errorf(format, args...)}
}

func damaged(format string, args ...any) *Error { return failure(Damaged, format, args...) }
