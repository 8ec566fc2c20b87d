package replay

import (
	"cmp"
	"context"
	"time"

	"recess/games/snake"
)

// SnakePlayer is the [Player] of a replay of Snake.
type SnakePlayer struct {
	timeline
	machine snakeMachine
	final   snake.Game
	seats   []string
}

// PlaySnake returns a player at the start of a replay. An error is an [*Error], or that of the context.
func PlaySnake(ctx context.Context, r *Replay) (*SnakePlayer, error) {
	game, tape, err := snakeRestorer.Start(Snake.Game(), r)
	if err != nil {
		return nil, err
	}
	if _, checked, err := scanSnakeTape(tape); err != nil || !checked {
		return nil, cmp.Or(err, errUnchecked())
	}
	p := &SnakePlayer{machine: snakeMachine{game: game, tape: scanner{rest: tape}}, seats: seatsOn(tape)}
	if err := p.machine.playBetweenSteps(); err != nil {
		return nil, err
	}
	if err := p.survey(ctx, &p.machine, usualKeyframes); err != nil {
		return nil, err
	}
	p.final.CopyFrom(game)
	p.Seek(0)
	return p, nil
}

// Game returns the state to show, which is only to be read.
func (p *SnakePlayer) Game() *snake.Game { return p.machine.game }

// Final returns the game as the replay ends, which is only to be read.
func (p *SnakePlayer) Final() *snake.Game { return &p.final }

// Seats returns what [SnakeRecorder.NameSeats] was last given, if anything. It is only to be read.
func (p *SnakePlayer) Seats() []string { return p.seats }

// Events returns what the latest Advance or Step made happen. The next reuses the slice.
func (p *SnakePlayer) Events() []snake.Event { return p.machine.events }

// Progress is the share of the wait for the next step that has gone by, from 0 to 1.
func (p *SnakePlayer) Progress() float64 {
	return min(float64(p.position-p.machine.clock)/float64(p.Game().Interval()), 1)
}

type snakeMachine struct {
	game   *snake.Game
	tape   scanner
	clock  time.Duration
	events []snake.Event
}

func (m *snakeMachine) Due() (time.Duration, bool) {
	if !m.tape.more() {
		return 0, false
	}
	if m.tape.rest[0] == snakeContinue {
		const gameOverShown = time.Second
		return m.clock + gameOverShown, true
	}
	return m.clock + m.game.Interval(), true
}

func (m *snakeMachine) Step() (minor bool, err error) {
	m.clock, _ = m.Due()
	if readSnakeEntry(&m.tape).code == snakeContinue {
		m.game.Continue()
	} else {
		m.events = append(m.events, m.game.Step()...)
	}
	return false, m.playBetweenSteps()
}

// playBetweenSteps makes the turns at once, so that a head is seen to swing round within its cell.
func (m *snakeMachine) playBetweenSteps() error {
	for m.tape.more() && m.tape.rest[0] != snakeStep && m.tape.rest[0] != snakeContinue {
		switch entry := readSnakeEntry(&m.tape); entry.code {
		case snakeCheck:
			if entry.checksum != m.game.Checksum() {
				return &Error{Cause: Diverged, At: m.clock}
			}
		case snakeResync:
			game, err := snakeRestorer.under(m.game.Rules(), entry.snapshot)
			if err != nil {
				return err
			}
			m.game.CopyFrom(game)
		case snakeSeats:
		default:
			m.game.Steer(entry.turn())
		}
	}
	return nil
}

func (m *snakeMachine) Unread() int { return len(m.tape.rest) }

func (m *snakeMachine) ForgetEvents() { m.events = m.events[:0] }

func (m *snakeMachine) Keyframe() (func() error, error) {
	game, tape, clock := &snake.Game{}, m.tape, m.clock
	game.CopyFrom(m.game)
	return func() error {
		m.game.CopyFrom(game)
		m.tape, m.clock = tape, clock
		return nil
	}, nil
}
