package replay

import (
	"bytes"
	"cmp"
	"slices"
	"time"
	"unicode/utf8"

	"recess/games/mines"
)

const rmvMagic = "*rmv"

// The places of the properties that matter here.
const (
	rmvQuestionMarks = 0
	rmvMode          = 2
	rmvUTF8          = 4 // version 1
	rmvCellPixels    = 6 // version 2
)

// rmvFile is a replay of Viennasweeper, cut into its sections.
type rmvFile struct {
	version                         int
	player, board, preFlags, events scanner
	properties                      []byte
}

func readRMV(data []byte) (*foreignGame, error) {
	file, err := splitRMV(data)
	if err != nil {
		return nil, err
	}
	game := &foreignGame{cellPixels: classicCellPixels, questionMarks: file.property(rmvQuestionMarks) != 0, timerAtZero: true}
	if file.version == 2 {
		if game.cellPixels = file.property(rmvCellPixels); game.cellPixels == 0 {
			return nil, damaged("its cells have no size")
		}
	}
	if err := checkMode(file.property(rmvMode)); err != nil {
		return nil, err
	}
	game.player = file.readName()
	game.date = plausible(time.Unix(int64(file.board.bigEndian(4)), 0).UTC())
	game.layout = readMineList(&file.board)
	file.readPreFlags(game)
	file.readEvents(game)
	pressBeforeFirstRelease(game)
	return game, cmp.Or(file.player.err, file.board.err, file.preFlags.err, file.events.err)
}

func splitRMV(data []byte) (*rmvFile, error) {
	s := scanner{rest: data}
	if !bytes.HasPrefix([]byte(rmvMagic), s.take(len(rmvMagic))) {
		return nil, damaged("it does not begin with %s", rmvMagic)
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
	events, checksum := int(s.bigEndian(4)), s.u16()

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
		fields[i] = guessText(raw)
	}
	return cmp.Or(fields[0], fields[1])
}

func (f *rmvFile) readPreFlags(game *foreignGame) {
	if !f.preFlags.more() {
		return
	}
	for _, cell := range readCells(&f.preFlags, f.preFlags.u16()) {
		if !game.layout.Level().Contains(cell) {
			f.preFlags.fail(damaged("the flag at %v is off the board", cell))
		}
		x, y := cell.Column*game.cellPixels+game.cellPixels/2, cell.Row*game.cellPixels+game.cellPixels/2
		game.events = append(game.events, foreignEvent{kind: mines.Mark, x: x, y: y})
	}
}

func (f *rmvFile) readEvents(game *foreignGame) {
	const clockChange, firstLook, lost, abandoned, lastLook, shortMove = 0, 9, 15, 17, 27, 28
	s := &f.events
	var last foreignEvent
	for moused := false; s.err == nil; {
		switch code := s.u8(); {
		case code == clockChange && f.version == 1:
			s.take(4)
			continue
		case code >= 1 && code < len(mouseCodes):
			last, moused = f.readMouse(mouseCodes[code]), true
		case code == shortMove && f.version == 2 && moused:
			last.kind, last.at = mines.Move, last.at+millis(s.bigEndian(1))
			offsets := int8(s.u8())
			last.x, last.y = last.x+int(offsets>>4), last.y+int(offsets<<4>>4)
		case code >= lost && code <= abandoned:
			// A game that was given up lasts until now, though nothing was clicked.
			last.kind, last.at = mines.Move, millis(s.bigEndian(3))
			game.events = append(game.events, last)
			return
		case code >= firstLook && code <= lastLook:
			s.take(2)
			continue
		default:
			s.fail(damaged("unexpected event %d", code))
		}
		if err := game.add(last); err != nil {
			s.fail(err)
		}
	}
}

func (f *rmvFile) readMouse(kind mines.InputKind) foreignEvent {
	s := &f.events
	e := foreignEvent{kind: kind, at: millis(s.bigEndian(3))}
	s.take(1) // the buttons
	if f.version == 1 {
		const boardLeft, boardTop = 12, 56 // in the window
		e.x, e.y = s.u16()-boardLeft, s.u16()-boardTop
	} else {
		e.x, e.y = s.i16(), s.i16()
	}
	return e
}

// pressBeforeFirstRelease supplies the press that began the game, which Viennasweeper seldom stores.
func pressBeforeFirstRelease(game *foreignGame) {
	first := slices.IndexFunc(game.events, func(e foreignEvent) bool { return e.kind != mines.Mark && e.kind != mines.Move })
	if first >= 0 && game.events[first].kind == mines.LeftUp {
		press := game.events[first]
		press.kind = mines.LeftDown
		game.events = slices.Insert(game.events, first, press)
	}
}
