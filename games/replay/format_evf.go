package replay

import (
	"encoding/binary"
	"math"
	"slices"
	"strconv"
	"time"

	"recess/games/mines"
)

const (
	evfVersion = 4
	// Bits of the summary.
	evfWon       = 0x80
	evfConverted = 0x08
)

// The codes of events, beyond mouseCodes.
const (
	evfEnd          = 0
	evfPreFlag      = 8
	evfBothDown     = 9
	evfToggleLeft   = 10
	evfToggleMiddle = 12
	evfWait         = 255 // before version 4, an end with no checksum
)

// evfReader reads a replay of Metasweeper.
type evfReader struct {
	scanner
	game foreignGame
	// held is the left, right and middle button, for the codes that only say that one has changed.
	held [3]bool
}

func readEVF(data []byte) (*foreignGame, error) {
	r := evfReader{scanner: scanner{rest: data}}
	version, summary := r.u8(), r.u8()
	if version > evfVersion {
		return nil, &Error{Cause: NewerFormat, Version: version}
	}
	if version >= 3 {
		r.take(1) // the settings: Metasweeper has no question marks, whatever their bit says
	}
	level := mines.Level{Rows: r.u8(), Columns: r.u8(), Mines: r.u16()}
	const smallestCell = 5
	if r.game.cellPixels = r.u8(); r.game.cellPixels < smallestCell {
		r.fail(damaged("its cells are %d pixels wide", r.game.cellPixels))
	}
	if err := checkMode(r.u16()); err != nil {
		r.fail(err)
	}
	r.take(2) // the 3BV
	if version < evfVersion {
		r.readOld(version, level)
	} else {
		r.readCurrent(summary, level)
	}
	return &r.game, r.err
}

func (r *evfReader) readOld(version int, level mines.Level) {
	r.take(3)   // the duration
	r.cString() // the program
	r.game.player = guessText(r.cString())
	r.skipStrings(2) // the competition and the unique id
	if start, err := strconv.ParseInt(string(r.cString()), 10, 64); err == nil {
		r.game.date = plausible(time.UnixMicro(start).UTC())
	}
	r.skipStrings(2) // the end and the country
	if version >= 2 {
		r.cString() // the device
	}
	r.readBoard(level)
	for r.err == nil {
		switch code := r.u8(); code {
		case evfEnd:
			r.take(32) // the checksum
			return
		case evfWait:
			return
		default:
			r.addMouse(code, foreignEvent{at: millis(r.bigEndian(3)), x: r.u16(), y: r.u16()})
		}
	}
}

func (r *evfReader) readCurrent(summary int, level mines.Level) {
	r.take(4 + 2) // the duration and the country
	r.game.date = plausible(time.UnixMicro(int64(r.bigEndian(8))).UTC())
	r.take(8)   // the end
	r.cString() // the program
	if summary&evfConverted != 0 {
		r.skipStrings(2) // the converter, and its source's encoding
	}
	r.game.player = guessText(r.cString())
	r.skipStrings(2) // the competition and the unique id
	r.take(r.u16())  // the device
	r.readBoard(level)
	r.skipStrings(r.u16()) // the names of metrics

	var now foreignEvent
	for code := r.u8(); code != evfEnd; code = r.u8() {
		if code == evfWait {
			now.at += millis(r.bigEndian(2))
			continue
		}
		now.at += millis(r.bigEndian(1))
		if code <= evfToggleMiddle {
			now.x, now.y = now.x+r.i16(), now.y+r.i16()
			r.addMouse(code, now)
		} else {
			r.skipNote(code)
		}
	}
	r.take(r.u16()) // the checksum
}

// skipNote passes over an event that says what the program made of the mouse.
func (r *evfReader) skipNote(code int) {
	const restarted, lost, failed, firstLook, lastLook, numberMetric, textMetric = 81, 83, 99, 100, 121, 200, 201
	switch {
	case code >= restarted && code <= lost, code == failed:
	case code >= firstLook && code <= lastLook:
		r.take(2)
	case code == numberMetric:
		r.take(2 + 8)
	case code == textMetric:
		r.take(2)
		r.cString()
	default:
		r.fail(damaged("unknown event %d", code))
	}
}

func (r *evfReader) skipStrings(count int) {
	for i := 0; i < count && r.err == nil; i++ {
		r.cString()
	}
}

func (r *evfReader) readBoard(level mines.Level) {
	var err error
	if r.game.layout, err = unpackMines(level, r.take(bitmapSize(level.Columns, level.Rows))); err != nil {
		r.fail(err)
	}
}

func (r *evfReader) addMouse(code int, e foreignEvent) {
	const leftDown = 2 // then each button's press and release in turn
	if button := code - evfToggleLeft; button >= 0 && button < len(r.held) {
		if code = leftDown + 2*button; r.held[button] {
			code++
		}
	}
	switch {
	case code == evfPreFlag:
		e.kind = mines.Mark
	case code == evfBothDown:
		e.kind, r.held[0], r.held[1] = mines.BothDown, true, true
	case code >= len(mouseCodes):
		r.fail(damaged("unknown event %d", code))
		return
	default:
		if e.kind = mouseCodes[code]; code >= leftDown {
			r.held[(code-leftDown)/2] = code%2 == 0
		}
	}
	if err := r.game.add(e); err != nil {
		r.fail(err)
	}
}

// writeEVF writes version 4, with only the events that Metasweeper's own reader can step over.
func writeEVF(t *transcript) []byte {
	order, level := binary.BigEndian, t.layout.Level()
	var summary byte
	if t.won {
		summary = evfWon
	}
	data := []byte{evfVersion, summary, 0, byte(level.Rows), byte(level.Columns)}
	data = append(order.AppendUint16(data, uint16(level.Mines)), classicCellPixels)
	data = order.AppendUint16(data, 0) // the standard mode
	data = order.AppendUint16(data, uint16(t.statistics.BBBV))
	data = append(order.AppendUint32(data, uint32(t.statistics.Time.Milliseconds())), "XX"...)
	var start, end int64
	if !plausible(t.date).IsZero() {
		start, end = t.date.UnixMicro(), t.date.Add(t.statistics.Time).UnixMicro()
	}
	data = order.AppendUint64(order.AppendUint64(data, uint64(start)), uint64(end))
	for _, text := range []string{programName, t.player, "", ""} { // no competition, and no unique id
		data = append(append(data, text...), 0)
	}
	data = order.AppendUint16(data, 0) // no device
	data = append(data, packMines(t.layout)...)
	data = order.AppendUint16(data, 0) // no metrics
	data = append(appendEVFEvents(data, t.events), evfEnd)
	return order.AppendUint16(data, 0) // no checksum
}

func appendEVFEvents(data []byte, events []foreignEvent) []byte {
	if len(events) == 0 {
		return data
	}
	order, last := binary.BigEndian, foreignEvent{at: events[0].at}
	if first := events[0]; first.kind != mines.Move && first.kind != mines.LeftDown && first.kind != mines.RightDown {
		first.kind = mines.Move // Metasweeper's reader starts on nothing else
		events = append([]foreignEvent{first}, events...)
	}
	for _, e := range events {
		wait := (e.at - last.at).Milliseconds()
		for ; wait > math.MaxUint8; wait -= min(wait, math.MaxUint16) {
			data = order.AppendUint16(append(data, evfWait), uint16(min(wait, math.MaxUint16)))
		}
		data = append(data, byte(1+slices.Index(mouseCodes[1:], e.kind)), byte(wait))
		data = order.AppendUint16(order.AppendUint16(data, uint16(e.x-last.x)), uint16(e.y-last.y))
		last = e
	}
	return data
}
