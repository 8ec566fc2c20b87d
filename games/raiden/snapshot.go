package raiden

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"hash/fnv"
)

// A snapshot is snapshotMagic, a byte that gives the format, a big-endian
// CRC-32 of the rest, and a savedGame in JSON.
const (
	snapshotMagic   = "RAIDEN"
	snapshotFormat  = 1
	snapshotHeader  = len(snapshotMagic) + 1 + crc32.Size
	largestSnapshot = 1 << 23
)

// The errors of Restore wrap one of these.
var (
	ErrDamagedSnapshot = errors.New("raiden: the saved game is damaged")
	ErrNewerSnapshot   = errors.New("raiden: the saved game is from a newer version")
)

type savedGame struct {
	Rules  int
	Random []byte
	State  state
}

// Snapshot returns the whole game as bytes for Restore.
func (g *Game) Snapshot() ([]byte, error) {
	random, err := g.random.MarshalBinary()
	if err != nil {
		return nil, fmt.Errorf("raiden: saving the random source: %w", err)
	}
	body, err := json.Marshal(savedGame{Rules: RulesVersion, Random: random, State: g.state})
	if err != nil {
		return nil, fmt.Errorf("raiden: saving the game: %w", err)
	}
	return seal(body), nil
}

// Checksum sums up the whole state, for a replay to tell that it is still the game that was recorded.
// It is the same on every processor, and after a Restore.
func (g *Game) Checksum() uint64 {
	s, sum := &g.state, fnv.New64a()
	random := g.random // a copy, whose next number stands for its state
	write := func(err error) {
		if err != nil {
			panic("raiden: the state holds a value of no fixed size: " + err.Error())
		}
	}
	order := binary.LittleEndian
	write(binary.Write(sum, order, random.Uint64()))
	write(binary.Write(sum, order, &s.progress))
	write(binary.Write(sum, order, s.Fighters))
	write(binary.Write(sum, order, s.Enemies))
	write(binary.Write(sum, order, s.Shots))
	write(binary.Write(sum, order, s.Missiles))
	write(binary.Write(sum, order, s.Bullets))
	write(binary.Write(sum, order, s.Bonuses))
	return sum.Sum64()
}

func seal(body []byte) []byte {
	header := append([]byte(snapshotMagic), snapshotFormat)
	return append(binary.BigEndian.AppendUint32(header, crc32.ChecksumIEEE(body)), body...)
}

// Restore returns the game that Snapshot saved, which goes on exactly as that one would have.
func Restore(snapshot []byte) (*Game, error) {
	body, err := unseal(snapshot)
	if err != nil {
		return nil, err
	}
	var saved savedGame
	err = json.Unmarshal(body, &saved)
	if saved.Rules > RulesVersion {
		return nil, fmt.Errorf("%w: rules %d", ErrNewerSnapshot, saved.Rules)
	}
	g := &Game{state: saved.State}
	if err == nil {
		err = g.random.UnmarshalBinary(saved.Random)
	}
	if err == nil {
		err = saved.validate()
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrDamagedSnapshot, err)
	}
	g.reserve()
	return g, nil
}

func unseal(snapshot []byte) (body []byte, err error) {
	if len(snapshot) < snapshotHeader || len(snapshot) > largestSnapshot || !bytes.HasPrefix(snapshot, []byte(snapshotMagic)) {
		return nil, fmt.Errorf("%w: not a snapshot", ErrDamagedSnapshot)
	}
	format, sum := snapshot[len(snapshotMagic)], binary.BigEndian.Uint32(snapshot[len(snapshotMagic)+1:])
	body = snapshot[snapshotHeader:]
	if format > snapshotFormat {
		return nil, fmt.Errorf("%w: format %d", ErrNewerSnapshot, format)
	}
	if format != snapshotFormat || sum != crc32.ChecksumIEEE(body) {
		return nil, fmt.Errorf("%w: wrong checksum", ErrDamagedSnapshot)
	}
	return body, nil
}
