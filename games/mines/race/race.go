package race

import (
	"fmt"
	"slices"
	"time"

	"recess/games/mines"
)

// Race is the lanes of all players. People move through Play, and bots as time passes.
type Race struct {
	layout mines.Layout
	seats  []entrant
}

type entrant struct {
	*Lane
	bot bool
	// plan is the moves that a bot has yet to make.
	plan []Move
}

// New starts a race with a seat for each of the strengths, where Person is one for a person.
// The bots think their whole race through now, which takes some milliseconds.
func New(layout mines.Layout, seed uint64, strengths ...Strength) (*Race, error) {
	if len(strengths) < MinSeats || len(strengths) > MaxSeats {
		return nil, fmt.Errorf("race: a race has %d to %d players, not %d", MinSeats, MaxSeats, len(strengths))
	}
	r := &Race{layout: layout}
	for seat, strength := range strengths {
		lane, err := NewLane(layout)
		if err != nil {
			return nil, err
		}
		e := entrant{Lane: lane, bot: strength != Person}
		if e.bot {
			if e.plan, err = Plan(layout, strength, seed+uint64(seat)); err != nil {
				return nil, err
			}
		}
		r.seats = append(r.seats, e)
	}
	return r, nil
}

// Layout returns the board.
func (r *Race) Layout() mines.Layout { return r.layout }

// Play is Lane.Play for a person's seat.
func (r *Race) Play(seat int, m Move) (mines.Event, error) { return r.seats[seat].Play(m) }

// Retire is Lane.Retire for a seat.
func (r *Race) Retire(seat int) { r.seats[seat].Retire() }

// Delay moves the finish of a seat that has one to a later time, for a judge who heard of it too late to believe it.
func (r *Race) Delay(seat int, to time.Duration) {
	if s := &r.seats[seat].standing; s.State == Finished {
		s.Time = max(s.Time, to)
	}
}

// Advance makes the bots' moves up to a time, and minds the Patience and the TimeLimit.
// Once no person is racing, nobody waits for the bots: they finish at once, with the times that they would have had.
func (r *Race) Advance(now time.Duration) {
	r.retireIdlers(now)
	if !slices.ContainsFunc(r.seats, func(e entrant) bool { return !e.bot && e.standing.State == Racing }) {
		now = TimeLimit
	}
	for i := range r.seats {
		e := &r.seats[i]
		for ; len(e.plan) > 0 && e.plan[0].At <= now; e.plan = e.plan[1:] {
			_, _ = e.Play(e.plan[0]) // Plan has played it on a lane of its own
		}
		if now >= TimeLimit {
			e.Retire()
		}
	}
}

func (r *Race) retireIdlers(now time.Duration) {
	for _, waiting := range r.seats {
		for _, e := range r.seats {
			if !waiting.bot && waiting.standing.State == Finished && !e.bot && now-max(waiting.standing.Time, e.game.Clock()) >= Patience {
				e.Retire()
			}
		}
	}
}

// Over reports whether nobody is racing any more.
func (r *Race) Over() bool {
	return !slices.ContainsFunc(r.seats, func(e entrant) bool { return e.standing.State == Racing })
}

// Standings returns that of each seat.
func (r *Race) Standings() []Standing {
	standings := make([]Standing, len(r.seats))
	for seat, e := range r.seats {
		standings[seat] = e.standing
	}
	return standings
}

// Moves is Lane.Moves for a seat.
func (r *Race) Moves(seat int) []Move { return r.seats[seat].Moves() }
