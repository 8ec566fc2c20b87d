package foreign

import (
	"context"
	"encoding/binary"
	"math"
	"slices"
	"strconv"
	"time"

	"recess/games/internal/bitmap"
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

type evfReader struct {
	scanner
	game Game
	// held is the left, right and middle button, for the codes that only say that one has changed.
	held [3]bool
}

// ReadEVF reads a replay of Metasweeper.
func ReadEVF(_ context.Context, data []byte) (*Game, error) {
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
	if r.game.CellPixels = r.u8(); r.game.CellPixels < smallestCell {
		r.fail(damaged("its cells are %d pixels wide", r.game.CellPixels))
	}
	r.fail(checkMode(r.u16()))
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
	r.game.Player = decodeName(r.cString())
	r.skipStrings(2) // the competition and the unique id
	if start, err := strconv.ParseInt(string(r.cString()), 10, 64); err == nil {
		r.game.Date = plausible(time.UnixMicro(start).UTC())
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
			r.addMouse(code, Event{At: millis(r.unsigned(3)), X: r.u16(), Y: r.u16()})
		}
	}
}

func (r *evfReader) readCurrent(summary int, level mines.Level) {
	r.take(4 + 2) // the duration and the country
	r.game.Date = plausible(time.UnixMicro(int64(r.unsigned(8))).UTC())
	r.take(8)   // the end
	r.cString() // the program
	if summary&evfConverted != 0 {
		r.skipStrings(2) // the converter, and its source's encoding
	}
	r.game.Player = decodeName(r.cString())
	r.skipStrings(2) // the competition and the unique id
	r.take(r.u16())  // the device
	r.readBoard(level)
	r.skipStrings(r.u16()) // the names of metrics

	var now Event
	for code := r.u8(); code != evfEnd; code = r.u8() {
		if code == evfWait {
			now.At += millis(r.unsigned(2))
			continue
		}
		now.At += millis(r.unsigned(1))
		if code <= evfToggleMiddle {
			now.X, now.Y = now.X+r.i16(), now.Y+r.i16()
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
	bits := r.take(bitmap.Size(level.Columns, level.Rows))
	layout, err := newLayout(level, bitmap.Mined(bits, level.Columns, level.Columns*level.Rows))
	r.game.Layout = layout
	r.fail(err)
}

func (r *evfReader) addMouse(code int, e Event) {
	const leftDown = 2 // then each button's press and release in turn
	if button := code - evfToggleLeft; button >= 0 && button < len(r.held) {
		if code = leftDown + 2*button; r.held[button] {
			code++
		}
	}
	switch {
	case code == evfPreFlag:
		e.Kind = mines.Mark
	case code == evfBothDown:
		e.Kind, r.held[0], r.held[1] = mines.BothDown, true, true
	case code >= len(mouseCodes):
		r.fail(damaged("unknown event %d", code))
		return
	default:
		if e.Kind = mouseCodes[code]; code >= leftDown {
			r.held[(code-leftDown)/2] = code%2 == 0
		}
	}
	r.fail(r.game.add(e))
}

// WriteEVF writes version 4, with only the events that Metasweeper's own reader can step over.
func WriteEVF(t *Transcript) []byte {
	order, level := binary.BigEndian, t.Layout.Level()
	var summary byte
	if t.Won {
		summary = evfWon
	}
	const standardMode, fairMode = 0, 8
	mode := uint16(standardMode)
	if t.Fair {
		mode = fairMode
	}
	data := []byte{evfVersion, summary, 0, byte(level.Rows), byte(level.Columns)}
	data = append(order.AppendUint16(data, uint16(level.Mines)), CellPixels)
	data = order.AppendUint16(data, mode)
	data = order.AppendUint16(data, uint16(t.Statistics.BBBV))
	data = append(order.AppendUint32(data, uint32(t.Statistics.Time.Milliseconds())), "XX"...)
	var start, end int64
	if !plausible(t.Date).IsZero() {
		start, end = t.Date.UnixMicro(), t.Date.Add(t.Statistics.Time).UnixMicro()
	}
	data = order.AppendUint64(order.AppendUint64(data, uint64(start)), uint64(end))
	for _, text := range []string{programName, t.Player, "", ""} { // no competition, and no unique id
		data = append(append(data, text...), 0)
	}
	data = order.AppendUint16(data, 0) // no device
	data = append(data, bitmap.Pack(t.Layout)...)
	data = order.AppendUint16(data, 0) // no metrics
	data = append(appendEVFEvents(data, t.Events), evfEnd)
	return order.AppendUint16(data, 0) // no checksum
}

func appendEVFEvents(data []byte, events []Event) []byte {
	if len(events) == 0 {
		return data
	}
	order, last := binary.BigEndian, Event{At: events[0].At}
	if first := events[0]; first.Kind != mines.Move && first.Kind != mines.LeftDown && first.Kind != mines.RightDown {
		first.Kind = mines.Move // Metasweeper's reader starts on nothing else
		events = append([]Event{first}, events...)
	}
	for _, e := range events {
		wait := (e.At - last.At).Milliseconds()
		for ; wait > math.MaxUint8; wait -= min(wait, math.MaxUint16) {
			data = order.AppendUint16(append(data, evfWait), uint16(min(wait, math.MaxUint16)))
		}
		data = append(data, byte(1+slices.Index(mouseCodes[1:], e.Kind)), byte(wait))
		data = order.AppendUint16(order.AppendUint16(data, uint16(e.X-last.X)), uint16(e.Y-last.Y))
		last = e
	}
	return data
}
