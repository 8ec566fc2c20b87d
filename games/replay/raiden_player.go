package replay

import (
	"cmp"
	"context"
	"time"

	"recess/games/raiden"
)

// RaidenPlayer is the [Player] of a replay of Raiden Lite.
type RaidenPlayer struct {
	timeline
	machine raidenMachine
	final   raiden.Status
}

// PlayRaiden returns a player at the start of a replay. An error is an [*Error], or that of the context.
func PlayRaiden(ctx context.Context, r *Replay) (*RaidenPlayer, error) {
	game, tape, err := raidenRestorer.Start(Raiden.Game(), r)
	if err != nil {
		return nil, err
	}
	if _, checked, err := scanRaidenTape(tape); err != nil || !checked {
		return nil, cmp.Or(err, errUnchecked())
	}
	p := &RaidenPlayer{machine: raidenMachine{game: game}}
	p.machine.tape.rest = tape
	if err := p.machine.check(); err != nil {
		return nil, err
	}
	if err := p.survey(ctx, &p.machine, keyframePlan{every: 5 * raiden.StepsPerSecond, most: 256}); err != nil {
		return nil, err
	}
	p.final = game.Status()
	p.Seek(0)
	return p, nil
}

// Game returns the state to show, which is only to be read.
func (p *RaidenPlayer) Game() *raiden.Game { return p.machine.game }

// Final returns the game's status as the replay ends.
func (p *RaidenPlayer) Final() raiden.Status { return p.final }

// Events returns what the latest Advance or Step made happen. The next reuses the slice.
func (p *RaidenPlayer) Events() []raiden.Event { return p.machine.events }

type raidenMachine struct {
	game   *raiden.Game
	tape   raidenCursor
	events []raiden.Event
}

func raidenTime(steps int) time.Duration {
	return time.Duration(steps) * time.Second / raiden.StepsPerSecond
}

func (m *raidenMachine) Due() (time.Duration, bool) {
	return raidenTime(m.tape.steps + 1), m.tape.more()
}

func (m *raidenMachine) Step() (minor bool, err error) {
	m.tape.readStep()
	m.events = append(m.events, m.game.Step(m.tape.inputs[:]...)...)
	if m.game.Overcrowded() { // a made-up start can breed a crowd too
		return false, &Error{Cause: Damaged, detail: errOvercrowded}
	}
	return false, m.check()
}

func (m *raidenMachine) check() error {
	for m.tape.atCheck() {
		if m.tape.readCheck() != m.game.Checksum() {
			return &Error{Cause: Diverged, At: raidenTime(m.tape.steps)}
		}
	}
	return nil
}

func (m *raidenMachine) Unread() int { return len(m.tape.rest) }

func (m *raidenMachine) ForgetEvents() { m.events = m.events[:0] }

func (m *raidenMachine) Keyframe() (func() error, error) {
	snapshot, err := m.game.Snapshot()
	tape := m.tape
	return func() error {
		game, err := raiden.Restore(snapshot)
		if err == nil {
			m.game, m.tape = game, tape
		}
		return err
	}, err
}
