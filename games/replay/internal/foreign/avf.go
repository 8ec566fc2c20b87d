package foreign

import (
	"bytes"
	"context"
	"fmt"
	"regexp"
	"strings"
	"time"

	"recess/games/mines"
)

var avfCodes = map[byte]mines.InputKind{
	1: mines.Move,
	3: mines.LeftDown, 11: mines.ShiftLeftDown, 5: mines.LeftUp, 21: mines.LeftUp,
	9: mines.RightDown, 17: mines.RightUp, 145: mines.RightUp,
	33: mines.MiddleDown, 65: mines.MiddleUp, 193: mines.MiddleUp,
}

var avfStampStart = regexp.MustCompile(`\[[0-3]\|`)

// ReadAVF reads a replay of Minesweeper Arbiter.
func ReadAVF(_ context.Context, data []byte) (*Game, error) {
	s, game := scanner{rest: data}, &Game{CellPixels: CellPixels, TimerAtZero: true}
	const freeSweeper = 0
	byArbiter := s.u8() != freeSweeper
	s.take(4)
	game.Layout = readAVFBoard(&s)
	if s.err != nil {
		return nil, s.err
	}

	found := avfStampStart.FindIndex(s.rest)
	if found == nil {
		return nil, failure(Cut, "it has no time stamp")
	}
	s.take(found[0])
	const marksOn = 17
	game.QuestionMarks = data[len(data)-len(s.rest)-2] == marksOn
	for field := range strings.SplitSeq(string(s.take(bytes.IndexByte(s.rest, ']')+1)), "|") {
		if strings.Contains(field, ":") { // the start, which comes before the end
			game.Date = arbiterDate(field)
			break
		}
	}

	readAVFEvents(&s, game)
	game.Player = readAVFName(&s, byArbiter)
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
	mined := s.cells(level.Mines, 1)
	for i, pair := range mined {
		// Here the row comes first.
		mined[i] = mines.Cell{Column: pair.Row, Row: pair.Column}
	}
	layout, err := newLayout(level, mined)
	s.fail(err)
	return layout
}

func readAVFEvents(s *scanner, game *Game) {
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
		s.fail(game.add(Event{Kind: kind, At: at, X: int(int16(word(1, 3))), Y: int(int16(word(5, 7)))}))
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
	return decodeName(lines[bytes.LastIndexByte(lines, '\r')+1:])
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
