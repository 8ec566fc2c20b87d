package snake

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
)

// A snapshot is the magic, the format version and the rules version, then the
// config with any custom board, then the state, then a CRC-32 of all that.
// What a coder visits in a game of released rules never changes.
const (
	snapshotMagic  = "RSNK"
	snapshotFormat = 1
	// maxStateBytes holds the largest state, so that Checksum can build it on the stack.
	maxStateBytes = 512
	// maxConfigBytes holds a level that is all portals.
	maxConfigBytes = 4096
)

var (
	// ErrDamagedSnapshot means that the data is not a game that Snapshot wrote.
	ErrDamagedSnapshot = errors.New("snake: the saved game is damaged")
	// ErrSnapshotVersion means that the data has a format or rules that this
	// program does not know, as it would if a newer one wrote it.
	ErrSnapshotVersion = errors.New("snake: the saved game is from another version")
)

// Snapshot returns the whole game, a custom level included, for [Restore]. It
// takes under 600 bytes, and up to 4 KB with the portals and gates of a custom level.
func (g *Game) Snapshot() []byte {
	c := coder{data: make([]byte, maxConfigBytes+maxStateBytes)}
	c.at = copy(c.data, snapshotMagic)
	c.versions(snapshotFormat, g.rules.version)
	c.config(&g.config, g.rules)
	c.state(g)
	return seal(bytes.Clone(c.data[:c.at]))
}

// Checksum sums up all that steps and turns change, so that two games of one
// Config can be compared cheaply. It allocates nothing.
func (g *Game) Checksum() uint32 {
	var buffer [maxStateBytes]byte
	c := coder{data: buffer[:]}
	c.state(g)
	// FNV-1a, written out because the library's hashes move the buffer to the heap.
	sum := uint32(2166136261)
	for _, b := range buffer[:c.at] {
		sum = (sum ^ uint32(b)) * 16777619
	}
	return sum
}

// Restore returns the game that a snapshot holds, which goes on exactly as the
// saved one would have, under the rules that it was started with. Bad data gives an error that wraps
// [ErrDamagedSnapshot] or [ErrSnapshotVersion].
func Restore(snapshot []byte) (*Game, error) {
	if len(snapshot) < len(snapshotMagic)+crc32.Size || !bytes.HasPrefix(snapshot, []byte(snapshotMagic)) {
		return nil, fmt.Errorf("%w: it is not a game of Snake", ErrDamagedSnapshot)
	}
	body, sum := snapshot[:len(snapshot)-crc32.Size], snapshot[len(snapshot)-crc32.Size:]
	if crc32.ChecksumIEEE(body) != binary.LittleEndian.Uint32(sum) {
		return nil, fmt.Errorf("%w: its checksum is wrong", ErrDamagedSnapshot)
	}
	c := coder{data: body, at: len(snapshotMagic), reading: true}
	format, version := c.versions(0, 0)
	rules := rulesetOf(version)
	switch {
	case c.failed:
		return nil, fmt.Errorf("%w: it names no rules", ErrDamagedSnapshot)
	case format != snapshotFormat || rules == nil:
		return nil, fmt.Errorf("%w: format %d, rules %d", ErrSnapshotVersion, format, version)
	}
	g, err := rules.read(&c)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrDamagedSnapshot, err)
	}
	return g, nil
}

func (r *ruleset) read(c *coder) (*Game, error) {
	g := &Game{rules: r, config: Config{Rules: r.version}}
	c.config(&g.config, r)
	if err := g.config.validate(r); err != nil {
		return nil, err
	}
	g.config = g.config.withDefaults()
	if c.state(g); c.failed || c.at != len(c.data) {
		return nil, errors.New("a length or a value is out of range")
	}
	if g.config.Custom != nil {
		if err := g.config.Custom.validate(); err != nil {
			return nil, err
		}
	}
	return g, g.validate()
}

func seal(body []byte) []byte {
	return binary.LittleEndian.AppendUint32(body, crc32.ChecksumIEEE(body))
}
