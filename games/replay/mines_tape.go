package replay

import (
	"encoding/binary"
	"hash/crc32"
	"time"

	"recess/games/internal/bitmap"
	"recess/games/mines"
)

// minesCode begins an entry on a tape of Minesweeper. Those up to mines.Help are kinds of input.
type minesCode uint8

const (
	minesOptions minesCode = 0x20 + iota
	minesPause
	minesLay
	minesStopWaiting
	minesCheck
)

// maxClock is the latest time on the clock of the inputs, whose zero may lie long before the game.
const maxClock = 100 * 365 * 24 * time.Hour

func (c minesCode) isInput() bool { return c <= minesCode(mines.Help) }

func (c minesCode) hasPlace() bool { return c <= minesCode(mines.Mark) && c != minesCode(mines.Cancel) }

type minesEntry struct {
	code minesCode
	at   time.Duration
	// spot is that of the latest entry that has a place.
	spot spot
	// data is the bits of minesOptions, the bitmap of minesLay or the sum of minesCheck.
	data []byte
}

// minesTrail is how far a tape has come. Each entry is stored as its difference from that.
type minesTrail struct {
	entries   int
	first, at time.Duration
	spot      spot
}

func (t *minesTrail) pass(e minesEntry) {
	if t.entries == 0 {
		t.first = e.at
	}
	t.entries, t.at, t.spot = t.entries+1, e.at, e.spot
}

// append takes an entry whose time is in whole milliseconds. One from the past is moved to the present.
func (t *minesTrail) append(tape []byte, e minesEntry) []byte {
	e.at = max(e.at, t.at)
	tape = binary.AppendUvarint(append(tape, byte(e.code)), uint64((e.at - t.at).Milliseconds()))
	if e.code.hasPlace() {
		tape = binary.AppendVarint(binary.AppendVarint(tape, int64(e.spot.x-t.spot.x)), int64(e.spot.y-t.spot.y))
	} else {
		e.spot = t.spot
	}
	if !e.code.isInput() {
		tape = appendBlob(tape, e.data)
	}
	t.pass(e)
	return tape
}

type minesCursor struct {
	scanner
	minesTrail
}

func (c *minesCursor) read() minesEntry {
	e := minesEntry{code: minesCode(c.u8()), spot: c.spot}
	e.at = c.at + time.Duration(c.uvarint((maxClock-c.at).Milliseconds()))*time.Millisecond
	switch {
	case e.code.hasPlace():
		e.spot.x += int32(c.varint(2 * farthestSpot))
		e.spot.y += int32(c.varint(2 * farthestSpot))
		if max(e.spot.x, -e.spot.x, e.spot.y, -e.spot.y) > farthestSpot {
			c.fail(damaged("the pointer is too far from the board"))
		}
	case e.code >= minesOptions && e.code <= minesCheck:
		e.data = c.blob()
	case !e.code.isInput():
		c.fail(damaged("unknown code %d", e.code))
	}
	if c.pass(e); c.entries > MaxSteps || c.at-c.first > MaxDuration {
		c.fail(&Error{Cause: TooLong})
	}
	return e
}

// scanMinesTape makes sure that a tape can be read, and returns its end. A check can only be last.
func scanMinesTape(tape []byte) (end minesTrail, endsChecked bool, err error) {
	c := minesCursor{scanner: scanner{rest: tape}}
	for c.more() {
		if endsChecked = c.read().code == minesCheck; endsChecked && c.more() {
			c.fail(damaged("it goes on after its state check"))
		}
	}
	return c.minesTrail, endsChecked, c.err
}

func packOptions(o mines.Options) []byte {
	var bits byte
	if o.QuestionMarks {
		bits |= 1
	}
	if o.ClickChords {
		bits |= 2
	}
	return []byte{bits}
}

func unpackOptions(data []byte) mines.Options {
	if len(data) == 0 {
		return mines.Options{}
	}
	return mines.Options{QuestionMarks: data[0]&1 != 0, ClickChords: data[0]&2 != 0}
}

// minesChecksum sums up the mines, what shows on each cell, the clicks and the final time.
func minesChecksum(game *mines.Game) []byte {
	layout, _ := game.Layout()
	state, level, clicks := bitmap.Pack(layout), game.Level(), game.Clicks()
	for row := range level.Rows {
		for column := range level.Columns {
			state = append(state, byte(game.Tile(mines.Cell{Column: column, Row: row})))
		}
	}
	for _, count := range []int{clicks.Left, clicks.Right, clicks.Double} {
		state = binary.AppendVarint(state, int64(count))
	}
	if game.Status().Over() {
		state = binary.AppendVarint(state, game.Elapsed(0).Milliseconds())
	}
	return binary.BigEndian.AppendUint32(nil, crc32.ChecksumIEEE(state))
}

// effort counts the cells that a game has opened and covered again. Undo could otherwise make a small
// file take hours to play. So could the rule Fair, which counts layouts at each click on a mine.
type effort struct {
	open, total int
	layout      mines.Layout
}

const (
	maxEffort = 4_000_000
	// maxFairCounts is how many clicks on a mine take all of that.
	maxFairCounts = 5000
)

func (e *effort) exceeded(game *mines.Game, event mines.Event) bool {
	if layout, _ := game.Layout(); game.FirstClick() == mines.Fair && (event == mines.Exploded || layout != e.layout) {
		e.layout, e.total = layout, e.total+maxEffort/maxFairCounts
	}
	change := game.OpenCells() - e.open
	e.open, e.total = game.OpenCells(), e.total+max(change, -change)
	return e.total > maxEffort
}
