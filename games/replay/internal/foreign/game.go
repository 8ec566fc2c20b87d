// Package foreign reads and writes the files of other Minesweeper programs. It turns bytes into a board and
// the events of a mouse, and back, and never plays them. Every fault of a file is an [*Error].
package foreign

import (
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"

	"recess/games/mines"
)

const (
	// CellPixels is the size of a cell where a format states none, and in every file that is written.
	CellPixels = 16
	// MaxEvents is the most that a reader takes.
	MaxEvents = 1_000_000

	programName = "Recess"
)

// Event is something that happened in a replay.
type Event struct {
	// Kind is that of a mouse input, or mines.Mark for a flag that was there before the game.
	Kind mines.InputKind
	// SwitchesMarks makes the event a switch of the question marks, in the place of an input.
	SwitchesMarks bool
	At            time.Duration
	// X and Y are pixels from the board's top left corner.
	X, Y int
}

// Game is what every reader of a replay gives.
type Game struct {
	Layout        mines.Layout
	QuestionMarks bool
	CellPixels    int
	Player        string
	Date          time.Time
	Events        []Event
	// TimerAtZero says that the format's times are those of the game's timer.
	TimerAtZero bool
}

// Transcript is what a writer takes: a game in cells of CellPixels, and what came of playing it.
type Transcript struct {
	Game
	Statistics mines.Statistics
	Won        bool
	// TimerStart is when the first cell opened, on the clock of the events.
	TimerStart time.Duration
	// Fair says that forced guesses were safe. The layout is then the final one.
	Fair bool
}

// classicLevels are Beginner, Intermediate and Expert as the other programs have them.
var classicLevels = [...]mines.Level{{Columns: 8, Rows: 8, Mines: 10}, mines.Intermediate(), mines.Expert()}

// mouseCodes are the events that RMV and EVF both number from 1.
var mouseCodes = [...]mines.InputKind{
	1: mines.Move, mines.LeftDown, mines.LeftUp, mines.RightDown, mines.RightUp, mines.MiddleDown, mines.MiddleUp,
}

func millis(n uint64) time.Duration { return time.Duration(n) * time.Millisecond }

func (g *Game) add(e Event) error {
	if len(g.Events) >= MaxEvents {
		return &Error{Cause: TooLong}
	}
	g.Events = append(g.Events, e)
	return nil
}

func newLayout(level mines.Level, mined []mines.Cell) (mines.Layout, error) {
	if len(mined) != level.Mines {
		return mines.Layout{}, damaged("the board has %d mines, but is said to have %d", len(mined), level.Mines)
	}
	layout, err := mines.NewLayout(level.Columns, level.Rows, mined)
	if err != nil {
		return mines.Layout{}, &Error{Cause: Damaged, Detail: err}
	}
	return layout, nil
}

// checkMode refuses the modes of RMV and EVF in which a click does something else.
func checkMode(mode int) error {
	const lastPlainMode, noRule = 10, 0xffff
	if mode > lastPlainMode && mode != noRule {
		return failure(UnsupportedRules, "mode %d", mode)
	}
	return nil
}

// plausible gives the zero time for a date that a file's writer left unset, or that is out of range.
func plausible(date time.Time) time.Time {
	if date.Year() <= 1970 || date.Year() > 9999 {
		return time.Time{}
	}
	return date
}

// decodeName decodes a name that was written in its player's Windows code page, which no format states.
func decodeName(raw []byte) string {
	if utf8.Valid(raw) {
		return string(raw)
	}
	const longerThanAnyKept = 510
	raw = raw[:min(len(raw), longerThanAnyKept)]
	if text, err := simplifiedchinese.GB18030.NewDecoder().String(string(raw)); err == nil && !strings.ContainsRune(text, utf8.RuneError) {
		return text
	}
	var text strings.Builder
	for _, b := range raw {
		text.WriteRune(charmap.Windows1252.DecodeByte(b))
	}
	return text.String()
}
