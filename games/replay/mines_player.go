package replay

import (
	"bytes"
	"cmp"
	"context"
	"time"

	"recess/games/internal/bitmap"
	"recess/games/mines"
)

// MinesPlayer is the [Player] of a replay of Minesweeper. Its time 0 is the first press, which may come
// before the game's timer starts.
type MinesPlayer struct {
	timeline
	machine minesMachine
	final   *mines.Game
}

// PlayMines returns a player at the start of a replay. An error is an [*Error], or that of the context.
func PlayMines(ctx context.Context, r *Replay) (*MinesPlayer, error) {
	m, err := newMinesMachine(r)
	if err != nil {
		return nil, err
	}
	p := &MinesPlayer{machine: m}
	if err := p.survey(ctx, &p.machine, keyframePlan{every: 1024, most: 16}); err != nil {
		return nil, err
	}
	p.final = p.machine.game.Clone()
	p.Seek(0)
	return p, nil
}

// Game returns the state to show, which is only to be read.
func (p *MinesPlayer) Game() *mines.Game { return p.machine.game }

// Final returns the game as the replay ends, for its board and statistics. It is only to be read.
func (p *MinesPlayer) Final() *mines.Game { return p.final }

// Events returns what the latest Advance or Step made happen. The next reuses the slice.
func (p *MinesPlayer) Events() []mines.Event { return p.machine.events }

// Clock returns the position on the clock of the game's inputs, for [mines.Game.Elapsed].
func (p *MinesPlayer) Clock() time.Duration { return p.machine.origin + p.position }

// Pointer returns where the mouse, the finger or the keyboard's cursor last was, if it was anywhere yet.
func (p *MinesPlayer) Pointer() (at Pointer, shown bool) {
	return p.machine.tape.spot.pointer(), p.machine.traced > 0
}

// Path returns how many cells far the pointer has moved over the board, from the first opened cell to the position.
func (p *MinesPlayer) Path() float64 { return p.machine.path }

// Pauses returns how often the player has paused up to the position. A pause takes no time in a replay.
func (p *MinesPlayer) Pauses() int { return p.machine.pauses }

type minesMachine struct {
	minesState
	origin time.Duration
	events []mines.Event
	traces []Trace
}

// minesState is what a keyframe keeps.
type minesState struct {
	game   *mines.Game
	tape   minesCursor
	effort effort
	traced int
	path   float64
	pauses int
}

func newMinesMachine(r *Replay) (minesMachine, error) {
	game, tape, err := minesRestorer.Start(Mines.Game(), r)
	if err != nil {
		return minesMachine{}, err
	}
	end, checked, err := scanMinesTape(tape)
	if err != nil || !checked {
		return minesMachine{}, cmp.Or(err, errUnchecked())
	}
	m := minesMachine{origin: end.first}
	m.game, m.tape.rest = game, tape
	return m, m.check()
}

func (m *minesMachine) Due() (time.Duration, bool) {
	if !m.tape.more() {
		return 0, false
	}
	ahead := m.tape
	return ahead.read().at - m.origin, true
}

func (m *minesMachine) Step() (minor bool, err error) {
	from, clicks := m.tape.spot, m.game.Clicks()
	entry := m.tape.read()
	if m.game.Status() == mines.Playing {
		m.path += cellsBetween(m.game.Level(), from, entry.spot)
	}
	event, err := m.play(entry)
	if err != nil {
		return false, err
	}
	if event != mines.Nothing {
		m.events = append(m.events, event)
	}
	if m.effort.exceeded(m.game, event) {
		return false, failure(TooLong, "it opens and undoes over %d cells, or clicks on over %d mines", maxEffort, maxFairCounts)
	}
	if entry.code.hasPlace() {
		m.trace(entry, clicks)
	}
	return entry.code == minesCode(mines.Move), m.check()
}

func (m *minesMachine) play(e minesEntry) (mines.Event, error) {
	switch e.code {
	case minesOptions:
		m.game.SetOptions(unpackOptions(e.data))
	case minesPause:
		m.pauses++
	case minesStopWaiting:
		m.game.StopWaiting()
	case minesLay:
		return m.lay(e)
	default:
		return m.game.Apply(mines.Input{Kind: mines.InputKind(e.code), Cell: e.spot.cell(), At: e.at}), nil
	}
	return mines.Nothing, nil
}

func (m *minesMachine) lay(e minesEntry) (mines.Event, error) {
	level := m.game.Level()
	layout, err := mines.NewLayout(level.Columns, level.Rows, bitmap.Mined(e.data, level.Columns, level.Columns*level.Rows))
	if err != nil || layout.Level() != level {
		return mines.Nothing, damaged("the mines that it lays do not fit its board")
	}
	start, _ := m.game.Waiting()
	event := mines.Nothing
	if layout, err = layout.WithStart(start); err == nil {
		event, err = m.game.Lay(layout, e.at)
	}
	if err != nil {
		return mines.Nothing, &Error{Cause: Diverged, At: e.at - m.origin, detail: err}
	}
	return event, nil
}

func (m *minesMachine) check() error {
	if !m.tape.more() || minesCode(m.tape.rest[0]) != minesCheck {
		return nil
	}
	if entry := m.tape.read(); !bytes.Equal(entry.data, minesChecksum(m.game)) {
		return &Error{Cause: Diverged, At: entry.at - m.origin}
	}
	return nil
}

func (m *minesMachine) Unread() int { return len(m.tape.rest) }

func (m *minesMachine) ForgetEvents() { m.events = m.events[:0] }

func (m *minesMachine) Keyframe() (func() error, error) {
	kept := m.minesState
	kept.game = m.game.Clone()
	return func() error {
		m.minesState = kept
		m.game = kept.game.Clone()
		return nil
	}, nil
}
