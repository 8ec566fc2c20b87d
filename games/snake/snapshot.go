package snake

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
)

// A snapshot is the magic, the format version and the rules version, then a
// savedGame and the records that it counts, then a CRC-32 of all that. Numbers
// are little-endian. To change a record is to change snapshotFormat.
const (
	snapshotMagic  = "RSNK"
	snapshotFormat = 1
)

var (
	// ErrDamagedSnapshot means that the data is not a game that Snapshot wrote.
	ErrDamagedSnapshot = errors.New("snake: the saved game is damaged")
	// ErrSnapshotVersion means that the data has a format or rules that this
	// program does not know, as it would if a newer one wrote it.
	ErrSnapshotVersion = errors.New("snake: the saved game is from another version")
)

type savedVersions struct{ Format, Rules uint16 }

type savedGame struct {
	Speed                   Speed
	Phase                   Phase
	Level, Countdown        int8
	PlayedMillis            int64
	Random                  [20]byte // as rand.PCG marshals itself
	Players, Snakes, Fruits uint8
}

type savedPlayer struct {
	Lives      int8
	LevelScore int16
	Score      int32
}

// savedSnake is followed by its dots and then its turns.
type savedSnake struct {
	Player      int8
	Hand        Hand
	Ghost       bool
	GhostMillis int16
	Dots, Turns uint8
}

// Snapshot returns the whole state of the game, for [Restore].
func (g *Game) Snapshot() []byte {
	head := savedGame{
		Speed: g.speed, Phase: g.phase, Level: g.level, Countdown: g.countdown, PlayedMillis: g.playedMillis,
		Players: uint8(len(g.players)), Snakes: uint8(len(g.snakes)), Fruits: uint8(len(g.fruits)),
	}
	random, _ := g.random.MarshalBinary() // never fails
	copy(head.Random[:], random)

	data := appendRecords([]byte(snapshotMagic), savedVersions{snapshotFormat, RulesVersion})
	data = appendRecords(data, head)
	for _, p := range g.players {
		data = appendRecords(data, savedPlayer{p.lives, p.levelScore, p.score})
	}
	for _, s := range g.snakes {
		data = appendRecords(data, savedSnake{s.player, s.hand, s.ghost, s.ghostMillis, uint8(len(s.dots)), uint8(len(s.turns))})
		data = appendRecords(data, s.dots...)
		data = appendRecords(data, s.turns...)
	}
	return seal(appendRecords(data, g.fruits...))
}

// Restore returns the game that a snapshot holds, which goes on exactly as the
// saved one would have. Bad data gives an error that wraps
// [ErrDamagedSnapshot] or [ErrSnapshotVersion].
func Restore(snapshot []byte) (*Game, error) {
	levels, err := builtInLevels()
	if err != nil {
		return nil, err
	}
	if len(snapshot) < len(snapshotMagic)+crc32.Size || !bytes.HasPrefix(snapshot, []byte(snapshotMagic)) {
		return nil, fmt.Errorf("%w: it is not a game of Snake", ErrDamagedSnapshot)
	}
	body, sum := snapshot[:len(snapshot)-crc32.Size], snapshot[len(snapshot)-crc32.Size:]
	if crc32.ChecksumIEEE(body) != binary.LittleEndian.Uint32(sum) {
		return nil, fmt.Errorf("%w: its checksum is wrong", ErrDamagedSnapshot)
	}
	r := &recordReader{rest: body[len(snapshotMagic):]}
	if v := readRecord[savedVersions](r); !r.cut && v != (savedVersions{snapshotFormat, RulesVersion}) {
		return nil, fmt.Errorf("%w: format %d, rules %d", ErrSnapshotVersion, v.Format, v.Rules)
	}
	g := emptyGame(levels)
	if err = g.read(r); err == nil {
		err = g.validate()
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrDamagedSnapshot, err)
	}
	return g, nil
}

func (g *Game) read(r *recordReader) error {
	head := readRecord[savedGame](r)
	g.speed, g.phase, g.level, g.countdown = head.Speed, head.Phase, head.Level, head.Countdown
	g.playedMillis = head.PlayedMillis
	for range head.Players {
		p := readRecord[savedPlayer](r)
		g.players = append(g.players, player{p.Lives, p.LevelScore, p.Score})
	}
	for range head.Snakes {
		saved := readRecord[savedSnake](r)
		s := newSnake(saved.Player, saved.Hand)
		s.ghost, s.ghostMillis = saved.Ghost, saved.GhostMillis
		for range saved.Dots {
			s.dots = append(s.dots, readRecord[Dot](r))
		}
		for range saved.Turns {
			s.turns = append(s.turns, readRecord[Direction](r))
		}
		g.snakes = append(g.snakes, s)
	}
	for range head.Fruits {
		g.fruits = append(g.fruits, readRecord[Fruit](r))
	}
	if r.cut || len(r.rest) > 0 {
		return errors.New("its length is wrong")
	}
	return g.random.UnmarshalBinary(head.Random[:])
}

func seal(body []byte) []byte {
	return binary.LittleEndian.AppendUint32(body, crc32.ChecksumIEEE(body))
}

// record lists the parts of a snapshot. Each has a fixed size.
type record interface {
	savedVersions | savedGame | savedPlayer | savedSnake | Dot | Direction | Fruit
}

func appendRecords[R record](data []byte, records ...R) []byte {
	data, _ = binary.Append(data, binary.LittleEndian, records) // fails only for a type of no fixed size
	return data
}

// recordReader yields zeros once the data has run out, and remembers that.
type recordReader struct {
	rest []byte
	cut  bool
}

func readRecord[R record](r *recordReader) R {
	var value R
	size, err := binary.Decode(r.rest, binary.LittleEndian, &value)
	r.rest, r.cut = r.rest[size:], r.cut || err != nil
	return value
}
