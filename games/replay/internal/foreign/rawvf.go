package foreign

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"recess/games/internal/textfile"
	"recess/games/mines"
	"recess/internal/progress"
)

const (
	rawvfSwitchMarks   = "mt"
	rawvfLongestHeader = 64 << 10
)

// rawvfMouse has the name of each mines.InputKind up to ShiftLeftDown.
var rawvfMouse = []string{
	mines.Move: "mv", mines.LeftDown: "lc", mines.LeftUp: "lr", mines.RightDown: "rc", mines.RightUp: "rr",
	mines.MiddleDown: "mc", mines.MiddleUp: "mr", mines.ShiftLeftDown: "sc",
}

// rawvfNotes are timed lines that say nothing which the mouse has not.
var rawvfNotes = []string{"start", "won", "boom", "blast", "nonstandard", "sx", "sy"}

// rawvfHead is a side of the board, and further down the line that ends the header.
var rawvfHead = regexp.MustCompile(`(?im)^[\s\x{a0}]*(width|height)[ \t]*:(?s:.*)^[\s\x{a0}]*board[ \t]*:[\s\x{a0}]*?$`)

// rawvfText ends each line with a line feed. Where a file has those, a carriage return is a stray one.
func rawvfText(data []byte) string {
	text := textfile.Decode(data)
	if !strings.Contains(text, "\n") {
		return strings.ReplaceAll(text, "\r", "\n")
	}
	return text
}

// IsRAWVF reports whether a file begins as a RAWVF does, which has no signature.
func IsRAWVF(data []byte) bool {
	return rawvfHead.MatchString(rawvfText(data[:min(len(data), rawvfLongestHeader)]))
}

type rawvfReader struct {
	rest string
	// line is the number of the latest line, and unended says that no line feed closed it.
	line    int
	unended bool
	game    Game
}

// ReadRAWVF reads the text format that many programs convert to. Its error may also be the context's.
func ReadRAWVF(ctx context.Context, data []byte) (*Game, error) {
	r := rawvfReader{rest: rawvfText(data), game: Game{CellPixels: CellPixels, TimerAtZero: true}}
	level, err := r.readHeader()
	if err == nil {
		err = r.readBoard(level)
	}
	if err == nil {
		err = r.readEvents(ctx)
	}
	return &r.game, err
}

// next returns the next line that is not blank.
func (r *rawvfReader) next() (line string, ok bool) {
	for line == "" && r.rest != "" {
		var ended bool
		line, r.rest, ended = strings.Cut(r.rest, "\n")
		r.line, r.unended = r.line+1, !ended
		line = strings.TrimFunc(line, func(c rune) bool { return unicode.IsSpace(c) || c == '\x1a' })
	}
	return line, line != ""
}

// here places a fault on the latest line. Damage to a last line that has no end is taken for a cut.
func (r *rawvfReader) here(err *Error) error {
	if err.Line = r.line; r.unended && err.Cause == Damaged {
		err.Cause = Cut
	}
	return err
}

func (r *rawvfReader) readHeader() (mines.Level, error) {
	level := mines.Level{Columns: -1, Rows: -1, Mines: -1}
	for length := len(r.rest); ; {
		line, ok := r.next()
		if !ok {
			return level, failure(Cut, "it has no Board: line")
		}
		if length-len(r.rest) > rawvfLongestHeader {
			return level, damaged("it has no Board: line in its first %d KiB", rawvfLongestHeader>>10)
		}
		key, value, isPair := strings.Cut(line, ":")
		key, value = strings.ToLower(strings.TrimSpace(key)), strings.TrimSpace(value)
		switch {
		case !isPair:
		case key != "board":
			if err := r.setHeader(&level, key, value); err != nil {
				return level, r.here(err)
			}
		case min(level.Columns, level.Rows, level.Mines) < 0:
			return level, r.here(damaged("Width, Height and Mines must all come before the board"))
		default:
			return level, nil
		}
	}
}

func (r *rawvfReader) setHeader(level *mines.Level, key, value string) *Error {
	number := func(to *int, least, most int) *Error {
		n, err := strconv.Atoi(value)
		if err != nil || n < least || n > most {
			return damaged("%s is %.20q, not a number from %d to %d", key, value, least, most)
		}
		*to = n
		return nil
	}
	switch key {
	case "width":
		return number(&level.Columns, 1, mines.MaxSide)
	case "height":
		return number(&level.Rows, 1, mines.MaxSide)
	case "mines":
		return number(&level.Mines, 0, mines.MaxSide*mines.MaxSide)
	case "squaresize":
		if value != "" {
			const largestCell = 4096
			return number(&r.game.CellPixels, 1, largestCell)
		}
	case "marks", "questionmarks":
		r.game.QuestionMarks = strings.EqualFold(value, "on")
	case "player":
		r.game.Player = decodeName([]byte(value))
	case "timestamp":
		r.game.Date = rawvfDate(value)
	case "level", "mode":
		if strings.EqualFold(value, "marathon") || strings.EqualFold(value, "cheat") {
			return failure(UnsupportedRules, "%s %s", key, value)
		}
	}
	return nil
}

// rawvfDate knows the notations that have been seen, of what is free text.
func rawvfDate(text string) time.Time {
	for _, notation := range []string{time.RFC3339, "2006-01-02T15:04:05", time.DateTime} {
		if date, err := time.ParseInLocation(notation, text, time.Local); err == nil {
			return plausible(date)
		}
	}
	return arbiterDate(text)
}

func (r *rawvfReader) readBoard(level mines.Level) error {
	var mined []mines.Cell
	for row := range level.Rows {
		line, ok := r.next()
		if !ok {
			return failure(Cut, "its board has %d rows of %d", row, level.Rows)
		}
		column := 0
		for _, sign := range line {
			if sign == '*' && column < level.Columns {
				mined = append(mined, mines.Cell{Column: column, Row: row})
			}
			column++
		}
		if column != level.Columns || strings.EqualFold(line, "events:") {
			return r.here(damaged("this is not a row of %d cells", level.Columns))
		}
	}
	var err error
	r.game.Layout, err = newLayout(level, mined)
	return err
}

func (r *rawvfReader) readEvents(ctx context.Context) error {
	length := len(r.rest)
	for line, ok := r.next(); ok; line, ok = r.next() {
		if err := progress.Report(ctx, length-len(r.rest), length); err != nil {
			return err
		}
		if line[0] != '-' && (line[0] < '0' || line[0] > '9') {
			continue
		}
		event, isNote, err := parseRAWVFEvent(line)
		if err != nil {
			return r.here(&Error{Cause: Damaged, Detail: err})
		}
		if isNote {
			continue
		}
		if err := r.game.add(event); err != nil {
			return err
		}
	}
	return nil
}

func parseRAWVFEvent(line string) (e Event, isNote bool, err error) {
	words, place, _ := strings.Cut(line, "(")
	seconds, words := cutWord(words)
	name, _ := cutWord(words)
	name = strings.ToLower(name)
	if e.At, err = parseSeconds(seconds); err != nil {
		return e, false, err
	}
	kind := slices.Index(rawvfMouse, name)
	switch {
	case name == rawvfSwitchMarks:
		e.SwitchesMarks = true
		return e, false, nil
	case slices.Contains(rawvfNotes, name):
		return e, true, nil
	case kind < 0:
		return e, false, errors.New("the time is not followed by a known event")
	}
	place, _, closed := strings.Cut(place, ")")
	x, place := cutWord(place)
	var xErr, yErr error
	e.X, xErr = strconv.Atoi(x)
	e.Y, yErr = strconv.Atoi(strings.TrimSpace(place))
	if !closed || xErr != nil || yErr != nil {
		return e, false, errors.New("the event has no (X Y)")
	}
	e.Kind = mines.InputKind(kind)
	return e, false, nil
}

func cutWord(text string) (word, rest string) {
	text = strings.TrimSpace(text)
	if end := strings.IndexFunc(text, unicode.IsSpace); end >= 0 {
		return text[:end], text[end:]
	}
	return text, ""
}

// parseSeconds goes by digits, since a float would turn 1.001 into 1,000 ms.
func parseSeconds(text string) (time.Duration, error) {
	digits, negative := strings.CutPrefix(text, "-")
	whole, fraction, _ := strings.Cut(strings.Replace(digits, ",", ".", 1), ".")
	seconds, err := strconv.ParseUint(whole, 10, 30)
	if err != nil || strings.Trim(fraction, "0123456789") != "" {
		return 0, errors.New("the line does not begin with a time in seconds")
	}
	at := time.Duration(seconds) * time.Second
	for i, unit := 0, time.Second/10; i < len(fraction) && unit >= time.Millisecond; i, unit = i+1, unit/10 {
		at += time.Duration(fraction[i]-'0') * unit
	}
	if negative {
		at = -at
	}
	return at, nil
}
