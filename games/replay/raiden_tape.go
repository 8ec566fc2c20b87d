package replay

import (
	"encoding/binary"
	"math"

	"recess/games/raiden"
)

// A step on a tape of Raiden Lite is a byte with two bits for each fighter, which say what has changed
// in its input, and then the new values.
const (
	raidenMoved   = 1
	raidenPressed = 2
	raidenCheck   = 0x10
)

type raidenInputs [raiden.MaxFighters]raiden.Input

func appendRaidenStep(tape []byte, before, now raidenInputs) []byte {
	code := len(tape)
	tape = append(tape, 0)
	for player, in := range now {
		if in.Move != before[player].Move {
			tape[code] |= raidenMoved << (2 * player)
			tape = binary.AppendVarint(binary.AppendVarint(tape, int64(in.Move.X)), int64(in.Move.Y))
		}
		if in.Buttons != before[player].Buttons {
			tape[code] |= raidenPressed << (2 * player)
			tape = append(tape, byte(in.Buttons))
		}
	}
	return tape
}

func appendRaidenCheck(tape []byte, game *raiden.Game) []byte {
	return binary.BigEndian.AppendUint64(append(tape, raidenCheck), game.Checksum())
}

// raidenCursor is a place on a tape, and the inputs that are held there.
type raidenCursor struct {
	scanner
	inputs raidenInputs
	steps  int
}

func (c *raidenCursor) atCheck() bool { return c.more() && c.rest[0] == raidenCheck }

func (c *raidenCursor) readCheck() uint64 {
	c.take(1)
	return c.bigEndian(8)
}

func (c *raidenCursor) readStep() {
	code := c.u8()
	if code >= raidenCheck {
		c.fail(damaged("unknown code %d", code))
	}
	for player := range c.inputs {
		in, changed := &c.inputs[player], code>>(2*player)
		if changed&raidenMoved != 0 {
			in.Move = raiden.Point{X: int32(c.varint(-math.MinInt32)), Y: int32(c.varint(-math.MinInt32))}
		}
		if changed&raidenPressed != 0 {
			in.Buttons = raiden.Buttons(c.u8())
		}
	}
	if c.steps++; c.steps > MaxSteps {
		c.fail(&Error{Cause: TooLong})
	}
}

// scanRaidenTape makes sure that a tape can be read, and returns its end.
func scanRaidenTape(tape []byte) (end raidenCursor, endsChecked bool, err error) {
	c, checks := raidenCursor{scanner: scanner{rest: tape}}, 0
	for c.more() {
		if endsChecked = c.atCheck(); !endsChecked {
			c.readStep()
			continue
		}
		c.readCheck()
		// A check takes far longer than a step.
		if checks++; checks > c.steps/raiden.StepsPerSecond+1 {
			c.fail(damaged("it has more than one state check a second"))
		}
	}
	return c, endsChecked, c.err
}
