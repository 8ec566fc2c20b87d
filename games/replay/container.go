package replay

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"hash/crc32"
	"io"
	"math"
	"strings"
	"time"

	"recess/internal/names"
)

// docs/reference/replays.md describes the layout that this file reads and writes.
const (
	magic         = "RECESS\x1a"
	formatVersion = 1
	maxNameBytes  = 255
	maxStartBytes = 2 << 20
	// lastDate is the end of the year 9999, in milliseconds since 1970.
	lastDate = 253402300799999
)

// purpose tells a replay from a saved game.
type purpose uint8

const (
	replayFile purpose = 'R'
	savedGame  purpose = 'S'
)

// document is what a file holds.
type document struct {
	Replay
	// snapshot is a saved game's present state.
	snapshot []byte
}

func (d document) encode(as purpose) ([]byte, error) {
	var date, full uint64
	if millis := d.Date.UnixMilli(); millis > 0 && millis <= lastDate {
		date = uint64(millis)
	}
	if d.recording.Full {
		full = 1
	}
	body := make([]byte, 0, len(d.recording.start)+len(d.recording.Tape)+len(d.snapshot)+2*maxNameBytes)
	for _, n := range []uint64{uint64(d.recording.rules), date, full} {
		body = binary.AppendUvarint(body, n)
	}
	for _, blob := range [][]byte{[]byte(cleanName(d.Player)), d.recording.start, d.recording.Tape, d.snapshot} {
		body = appendBlob(body, blob)
	}
	if len(body) > MaxBytes {
		return nil, &Error{Cause: TooLarge}
	}
	return seal(as, d.recording.kind, body)
}

func seal(as purpose, kind Kind, body []byte) ([]byte, error) {
	// A saved game is written every few seconds, and a replay once.
	level := flate.DefaultCompression
	if as == savedGame {
		level = flate.BestSpeed
	}
	var packed bytes.Buffer
	packer, err := flate.NewWriter(&packed, level)
	if err != nil {
		return nil, err
	}
	if _, err := packer.Write(body); err != nil {
		return nil, err
	}
	if err := packer.Close(); err != nil {
		return nil, err
	}
	file := append([]byte(magic), formatVersion, byte(as), byte(kind))
	file = append(binary.BigEndian.AppendUint32(file, uint32(packed.Len())), packed.Bytes()...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file)), nil
}

func decode(data []byte, want purpose) (*document, error) {
	kind, body, err := unseal(data, want)
	if err != nil {
		return nil, err
	}
	s, d := scanner{rest: body}, &document{}
	d.recording.kind, d.recording.rules = kind, int(s.uvarint(math.MaxInt32))
	if date := s.uvarint(lastDate); date > 0 {
		d.Date = time.UnixMilli(date).UTC()
	}
	d.recording.Full = s.uvarint(1) == 1
	d.Player = cleanName(string(s.blob()))
	d.recording.start, d.recording.Tape, d.snapshot = s.blob(), s.blob(), s.blob()
	if s.err != nil || s.more() {
		return nil, damaged("its parts do not add up to its length")
	}
	if len(d.recording.start) > maxStartBytes {
		return nil, damaged("its first state is larger than any game's")
	}
	return d, nil
}

func unseal(data []byte, want purpose) (Kind, []byte, error) {
	if err := checkSize(data); err != nil {
		return 0, nil, err
	}
	if !strings.HasPrefix(magic, string(data[:min(len(data), len(magic))])) {
		return 0, nil, &Error{Cause: Unrecognised}
	}
	s := scanner{rest: data}
	s.take(len(magic))
	version := s.u8()
	if version > formatVersion {
		return 0, nil, &Error{Cause: NewerFormat, Version: version}
	}
	as, kind := purpose(s.u8()), Kind(s.u8())
	packed := s.take(int(s.bigEndian(4)))
	sum := uint32(s.bigEndian(crc32.Size))
	switch {
	case s.err != nil:
		return 0, nil, s.err
	case s.more() || version != formatVersion || sum != crc32.ChecksumIEEE(data[:len(data)-crc32.Size]):
		return 0, nil, damaged("its checksum is wrong")
	case as != want:
		return 0, nil, failure(Unrecognised, "a saved game and a replay cannot stand for each other")
	}
	body, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(packed)), MaxBytes+1))
	if err != nil {
		return 0, nil, damaged("unpacking it: %w", err)
	}
	if len(body) > MaxBytes {
		return 0, nil, &Error{Cause: TooLarge}
	}
	return kind, body, nil
}

func checkSize(data []byte) error {
	switch {
	case len(data) == 0:
		return &Error{Cause: Empty}
	case len(data) > MaxBytes:
		return &Error{Cause: TooLarge}
	default:
		return nil
	}
}

// cleanName makes a name short, and safe to show.
func cleanName(name string) string {
	return names.Clean(name[:min(len(name), maxNameBytes)])
}
