package raiden

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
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
	State  json.RawMessage
}

// Snapshot returns the whole game as bytes for Restore.
func (g *Game) Snapshot() ([]byte, error) {
	random, err := g.random.MarshalBinary()
	if err != nil {
		return nil, fmt.Errorf("raiden: saving the random source: %w", err)
	}
	c := coder{task: writing, rules: g.rules.version}
	c.visit("State", nil, &g.state)
	body, err := json.Marshal(savedGame{Rules: g.rules.version, Random: random, State: c.text})
	if err != nil {
		return nil, fmt.Errorf("raiden: saving the game: %w", err)
	}
	return seal(body), nil
}

// Checksum sums up the whole state, for a replay to tell that it is still the game that was recorded.
// It is the same on every processor, and after a Restore or a CopyFrom. It allocates nothing.
func (g *Game) Checksum() uint64 {
	const offsetBasis = 14695981039346656037
	c := &g.summer
	*c = coder{task: summing, rules: g.rules.version, sum: offsetBasis}
	random := g.random // a copy, whose next number stands for its state
	c.add(random.Uint64(), 8)
	g.state.fields(c)
	return c.sum
}

func seal(body []byte) []byte {
	header := append([]byte(snapshotMagic), snapshotFormat)
	return append(binary.BigEndian.AppendUint32(header, crc32.ChecksumIEEE(body)), body...)
}

// Restore returns the game that Snapshot saved, which goes on exactly as that one would have,
// under the rules that it was started with.
func Restore(snapshot []byte) (*Game, error) {
	body, err := unseal(snapshot)
	if err != nil {
		return nil, err
	}
	var saved savedGame
	err = json.Unmarshal(body, &saved)
	switch {
	case saved.Rules > LatestRules:
		return nil, fmt.Errorf("%w: rules %d", ErrNewerSnapshot, saved.Rules)
	case err != nil:
		return nil, fmt.Errorf("%w: %w", ErrDamagedSnapshot, err)
	case saved.Rules < 1:
		return nil, fmt.Errorf("%w: it names no rules", ErrDamagedSnapshot)
	}
	return rulesetOf(saved.Rules).restore(saved)
}

func (r *ruleset) restore(saved savedGame) (*Game, error) {
	g, c := &Game{rules: r}, coder{task: reading, rules: r.version}
	c.visit("State", saved.State, &g.state)
	if err := cmp.Or(c.err, g.random.UnmarshalBinary(saved.Random), g.validate()); err != nil {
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
