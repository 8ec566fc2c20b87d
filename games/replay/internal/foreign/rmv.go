package foreign

import (
	"bytes"
	"cmp"
	"context"
	"slices"
	"time"
	"unicode/utf8"

	"recess/games/mines"
)

// RMVSignature begins every RMV.
const RMVSignature = "*rmv"

// The places of the properties that matter here.
const (
	rmvQuestionMarks = 0
	rmvMode          = 2
	rmvUTF8          = 4 // version 1
	rmvCellPixels    = 6 // version 2
)

// rmvFile is a replay cut into its sections.
type rmvFile struct {
	version                         int
	player, board, preFlags, events scanner
	properties                      []byte
}

// ReadRMV reads a replay of Viennasweeper.
func ReadRMV(_ context.Context, data []byte) (*Game, error) {
	file, err := splitRMV(data)
	if err != nil {
		return nil, err
	}
	game := &Game{CellPixels: CellPixels, QuestionMarks: file.property(rmvQuestionMarks) != 0, TimerAtZero: true}
	if file.version == 2 {
		if game.CellPixels = file.property(rmvCellPixels); game.CellPixels == 0 {
			return nil, damaged("its cells have no size")
		}
	}
	if err := checkMode(file.property(rmvMode)); err != nil {
		return nil, err
	}
	game.Player = file.readName()
	game.Date = plausible(time.Unix(int64(file.board.unsigned(4)), 0).UTC())
	game.Layout = file.board.mineList(0)
	file.readPreFlags(game)
	file.readEvents(game)
	pressBeforeFirstRelease(game)
	return game, cmp.Or(file.player.err, file.board.err, file.preFlags.err, file.events.err)
}

func splitRMV(data []byte) (*rmvFile, error) {
	s := scanner{rest: data}
	if !bytes.HasPrefix([]byte(RMVSignature), s.take(len(RMVSignature))) {
		return nil, damaged("it does not begin with %s", RMVSignature)
	}
	file := &rmvFile{version: s.u16()}
	var result, extensions int
	switch {
	case s.err != nil:
		return nil, s.err
	case file.version == 1:
		s.take(4) // the file's length
		result = s.u16()
	case file.version == 2:
		s.take(2 + 4) // the program, and a length that real files get wrong
	case file.version == 0:
		return nil, damaged("it has no version")
	default:
		return nil, &Error{Cause: NewerFormat, Version: file.version}
	}
	program, player, board, preFlags, properties := s.u16(), s.u16(), s.u16(), s.u16(), s.u16()
	if file.version == 2 {
		extensions = s.u16()
	}
	events, checksum := int(s.unsigned(4)), s.u16()

	s.take(result + program)
	file.player.rest, file.board.rest, file.preFlags.rest = s.take(player), s.take(board), s.take(preFlags)
	file.properties = s.take(properties)
	s.take(extensions)
	file.events.rest = s.take(events)
	s.take(checksum)
	return file, s.err
}

func (f *rmvFile) property(place int) int {
	if place >= len(f.properties) {
		return 0
	}
	return int(f.properties[place])
}

// readName returns the name, or else the nickname.
func (f *rmvFile) readName() string {
	if !f.player.more() {
		return ""
	}
	promisesUTF8 := f.version == 2 || f.property(rmvUTF8) == 1
	var fields [3]string // name, nickname, country
	for i := range min(f.player.u16(), len(fields)) {
		raw := f.player.take(f.player.u8())
		if promisesUTF8 && !utf8.Valid(raw) {
			f.player.fail(damaged("the player's details are not the UTF-8 that they claim to be"))
		}
		fields[i] = decodeName(raw)
	}
	return cmp.Or(fields[0], fields[1])
}

func (f *rmvFile) readPreFlags(game *Game) {
	if !f.preFlags.more() {
		return
	}
	for _, cell := range f.preFlags.cells(f.preFlags.u16(), 0) {
		if !game.Layout.Level().Contains(cell) {
			f.preFlags.fail(damaged("the flag at %v is off the board", cell))
		}
		x, y := cell.Column*game.CellPixels+game.CellPixels/2, cell.Row*game.CellPixels+game.CellPixels/2
		game.Events = append(game.Events, Event{Kind: mines.Mark, X: x, Y: y})
	}
}

func (f *rmvFile) readEvents(game *Game) {
	const clockChange, firstLook, lost, abandoned, lastLook, shortMove = 0, 9, 15, 17, 27, 28
	s := &f.events
	var last Event
	for moused := false; s.err == nil; {
		switch code := s.u8(); {
		case code == clockChange && f.version == 1:
			s.take(4)
			continue
		case code >= 1 && code < len(mouseCodes):
			last, moused = f.readMouse(mouseCodes[code]), true
		case code == shortMove && f.version == 2 && moused:
			last.Kind, last.At = mines.Move, last.At+millis(s.unsigned(1))
			offsets := int8(s.u8())
			last.X, last.Y = last.X+int(offsets>>4), last.Y+int(offsets<<4>>4)
		case code >= lost && code <= abandoned:
			// A game that was given up lasts until now, though nothing was clicked.
			last.Kind, last.At = mines.Move, millis(s.unsigned(3))
			game.Events = append(game.Events, last)
			return
		case code >= firstLook && code <= lastLook:
			s.take(2)
			continue
		default:
			s.fail(damaged("unexpected event %d", code))
		}
		s.fail(game.add(last))
	}
}

func (f *rmvFile) readMouse(kind mines.InputKind) Event {
	s := &f.events
	e := Event{Kind: kind, At: millis(s.unsigned(3))}
	s.take(1) // the buttons
	if f.version == 1 {
		const boardLeft, boardTop = 12, 56 // in the window
		e.X, e.Y = s.u16()-boardLeft, s.u16()-boardTop
	} else {
		e.X, e.Y = s.i16(), s.i16()
	}
	return e
}

// pressBeforeFirstRelease supplies the press that began the game, which Viennasweeper seldom stores.
func pressBeforeFirstRelease(game *Game) {
	first := slices.IndexFunc(game.Events, func(e Event) bool { return e.Kind != mines.Mark && e.Kind != mines.Move })
	if first >= 0 && game.Events[first].Kind == mines.LeftUp {
		press := game.Events[first]
		press.Kind = mines.LeftDown
		game.Events = slices.Insert(game.Events, first, press)
	}
}
