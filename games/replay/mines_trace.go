package replay

import (
	"math"
	"time"

	"recess/games/mines"
)

// Click is what a player did at a [Trace].
type Click uint8

// The clicks, as [mines.Clicks] counts them.
const (
	NoClick Click = iota
	LeftClick
	RightClick
	DoubleClick
)

// Trace is a place where the pointer was, at a time on the scale of [Player.Position].
type Trace struct {
	Pointer
	At    time.Duration
	Click Click
}

// Traces returns where the pointer has been up to the position, in order. They are only to be read.
func (p *MinesPlayer) Traces() []Trace { return p.machine.traces[:p.machine.traced] }

// trace notes an entry that has just been played. All are noted in the survey, so later only the count moves.
func (m *minesMachine) trace(e minesEntry, before mines.Clicks) {
	if m.traced++; m.traced <= len(m.traces) {
		return
	}
	t := Trace{Pointer: e.spot.pointer(), At: e.at - m.origin}
	switch now := m.game.Clicks(); {
	case now.Double > before.Double:
		t.Click = DoubleClick
	case now.Left > before.Left:
		t.Click = LeftClick
	case now.Right > before.Right:
		t.Click = RightClick
	}
	m.traces = append(m.traces, t)
}

// cellsBetween is the length of a step of the pointer. Some formats keep no place off the board, so no step from
// or to there can count.
func cellsBetween(level mines.Level, from, to spot) float64 {
	if !level.Contains(from.cell()) || !level.Contains(to.cell()) {
		return 0
	}
	return math.Hypot(float64(to.x-from.x), float64(to.y-from.y)) / cellUnits
}

// odometer is how far a recorder's tape has been measured.
type odometer struct {
	read  int
	trail minesTrail
	cells float64
}

// Path is [MinesPlayer.Path] for the game so far. It takes a time that grows with the inputs since it was last asked.
func (r *MinesRecorder) Path() float64 {
	o := &r.odometer
	if r.game.Status() == mines.Ready {
		return o.cells
	}
	started := r.game.Clock() - r.game.Elapsed(0)
	c := minesCursor{scanner: scanner{rest: r.recording.Tape[o.read:]}, minesTrail: o.trail}
	for c.more() {
		from := c.spot
		if e := c.read(); e.at > started {
			o.cells += cellsBetween(r.game.Level(), from, e.spot)
		}
	}
	o.read, o.trail = len(r.recording.Tape), c.minesTrail
	return o.cells
}
