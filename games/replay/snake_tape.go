package replay

import (
	"encoding/binary"
	"strings"

	"recess/games/snake"
)

// The codes on a tape of Snake. Those below snakeStep are turns: player, hand and direction.
const (
	snakeStep     = 0x20
	snakeContinue = 0x21
	snakeCheck    = 0x22
	snakeResync   = 0x23
	snakeSeats    = 0x24
)

// resyncCost is how many steps a resync counts as, since it takes that much longer to play.
const resyncCost = 100

type snakeEntry struct {
	code     int
	checksum uint32
	snapshot []byte
	// seats holds their names, a line each.
	seats []byte
}

func turnCode(t snake.Turn) byte { return byte(t.Player)<<3 | byte(t.Hand)<<2 | byte(t.Direction) }

func (e snakeEntry) turn() snake.Turn {
	return snake.Turn{Player: e.code >> 3, Hand: snake.Hand(e.code >> 2 & 1), Direction: snake.Direction(e.code & 3)}
}

func appendSnakeCheck(tape []byte, game *snake.Game) []byte {
	return binary.BigEndian.AppendUint32(append(tape, snakeCheck), game.Checksum())
}

func readSnakeEntry(s *scanner) snakeEntry {
	e := snakeEntry{code: s.u8()}
	switch {
	case e.code == snakeCheck:
		e.checksum = uint32(s.bigEndian(4))
	case e.code == snakeResync:
		e.snapshot = s.blob()
	case e.code == snakeSeats:
		e.seats = s.blob()
	case e.code > snakeSeats:
		s.fail(damaged("unknown code %d", e.code))
	}
	return e
}

// scanSnakeTape makes sure that a tape can be read, and returns its length in steps.
func scanSnakeTape(tape []byte) (length int, endsChecked bool, err error) {
	s := scanner{rest: tape}
	for s.more() {
		code := readSnakeEntry(&s).code
		switch {
		case code == snakeResync:
			length += resyncCost
		case code != snakeCheck || endsChecked:
			length++
		}
		endsChecked = code == snakeCheck
		if length > MaxSteps {
			s.fail(&Error{Cause: TooLong})
		}
	}
	return length, endsChecked, s.err
}

// seatsOn returns the names that a sound tape gave last.
func seatsOn(tape []byte) (names []string) {
	var latest []byte
	for s := (scanner{rest: tape}); s.more(); {
		if entry := readSnakeEntry(&s); entry.code == snakeSeats {
			latest = entry.seats
		}
	}
	for line := range strings.Lines(string(latest)) {
		if names = append(names, cleanName(line)); len(names) == snake.MaxPlayers {
			break
		}
	}
	return names
}
