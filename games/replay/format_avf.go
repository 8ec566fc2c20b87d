package replay

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
	"time"

	"recess/games/mines"
)

// classicLevels are Beginner, Intermediate and Expert as the other programs have them.
var classicLevels = [...]mines.Level{{Columns: 8, Rows: 8, Mines: 10}, mines.Intermediate(), mines.Expert()}

var avfCodes = map[byte]mines.InputKind{
	1: mines.Move,
	3: mines.LeftDown, 11: mines.ShiftLeftDown, 5: mines.LeftUp, 21: mines.LeftUp,
	9: mines.RightDown, 17: mines.RightUp, 145: mines.RightUp,
	33: mines.MiddleDown, 65: mines.MiddleUp, 193: mines.MiddleUp,
}

var avfStampStart = regexp.MustCompile(`\[[0-3]\|`)

// readAVF reads a replay of Minesweeper Arbiter.
func readAVF(data []byte) (*foreignGame, error) {
	s, game := scanner{rest: data}, &foreignGame{cellPixels: classicCellPixels, timerAtZero: true}
	const freeSweeper = 0
	byArbiter := s.u8() != freeSweeper
	s.take(4)
	game.layout = readAVFBoard(&s)
	if s.err != nil {
		return nil, s.err
	}

	found := avfStampStart.FindIndex(s.rest)
	if found == nil {
		return nil, failure(Cut, "it has no time stamp")
	}
	s.take(found[0])
	const marksOn = 17
	game.questionMarks = data[len(data)-len(s.rest)-2] == marksOn
	for field := range strings.SplitSeq(string(s.take(bytes.IndexByte(s.rest, ']')+1)), "|") {
		if strings.Contains(field, ":") { // the start, which comes before the end
			game.date = arbiterDate(field)
			break
		}
	}

	readAVFEvents(&s, game)
	game.player = readAVFName(&s, byArbiter)
	return game, s.err
}

func readAVFBoard(s *scanner) mines.Layout {
	const beginner, custom = 3, 6
	var level mines.Level
	switch code := s.u8(); {
	case code == custom:
		level = mines.Level{Columns: s.u8() + 1, Rows: s.u8() + 1, Mines: s.u16()}
	case code >= beginner && code < custom:
		level = classicLevels[code-beginner]
	default:
		s.fail(damaged("unknown level %d", code))
	}
	mined := readCells(s, level.Mines)
	for i, pair := range mined {
		// Here the row comes first, and both count from 1.
		mined[i] = mines.Cell{Column: pair.Row - 1, Row: pair.Column - 1}
	}
	layout, err := newLayout(level, mined)
	if err != nil {
		s.fail(err)
	}
	return layout
}

func readAVFEvents(s *scanner, game *foreignGame) {
	// Filler lies before the first record, which is in the first second and not far to the right.
	for len(s.rest) > 2 && (s.rest[2] != 1 || s.rest[1] > 1) {
		s.take(1)
	}
	for {
		record := s.take(8)
		if s.err != nil {
			return
		}
		word := func(high, low int) uint16 { return uint16(record[high])<<8 | uint16(record[low]) }
		secondsPlusOne := uint64(word(6, 2))
		if secondsPlusOne == 0 {
			return
		}
		kind, known := avfCodes[record[0]]
		if !known {
			s.fail(damaged("unknown event %d", record[0]))
			return
		}
		at := millis((secondsPlusOne-1)*1000 + uint64(record[4])*10)
		if err := game.add(foreignEvent{kind: kind, at: at, x: int(int16(word(1, 3))), y: int(int16(word(5, 7)))}); err != nil {
			s.fail(err)
		}
	}
}

func readAVFName(s *scanner, byArbiter bool) string {
	const checksumLabel, checksumBytes = "cs=", 17
	s.take(bytes.Index(s.rest, []byte(checksumLabel)))
	s.take(len(checksumLabel) + checksumBytes)
	tail := bytes.TrimRight(s.rest, "\r\n\x00")
	end := bytes.LastIndexByte(tail, '\r')
	// Arbiter signs its files on the last line. Without that line there is no telling which is the name.
	if byArbiter && (end < 0 || !bytes.Contains(tail[end:], []byte("Minesweeper"))) {
		s.fail(&Error{Cause: Cut})
	}
	lines := tail[:max(end, 0)]
	return guessText(lines[bytes.LastIndexByte(lines, '\r')+1:])
}

// arbiterDate reads day.month.year.hour:minute:second, which is local time. Early versions wrote no month
// or year, and give the zero time.
func arbiterDate(text string) time.Time {
	var day, month, year, hour, minute, second int
	if _, err := fmt.Sscanf(text, "%d.%d.%d.%d:%d:%d", &day, &month, &year, &hour, &minute, &second); err != nil {
		return time.Time{}
	}
	return plausible(time.Date(year, time.Month(month), day, hour, minute, second, 0, time.Local))
}

// plausible gives the zero time for a date that a file's writer left unset, or that is out of range.
func plausible(date time.Time) time.Time {
	if date.Year() <= 1970 || date.Year() > 9999 {
		return time.Time{}
	}
	return date
}
