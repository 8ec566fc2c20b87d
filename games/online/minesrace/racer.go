package minesrace

import (
	"time"

	"recess/games/mines/race"
)

// Racer plays a person's seat with a bot's moves, as a load test does.
type Racer struct {
	View     *View
	Strength race.Strength
	Seed     uint64

	plan []race.Move
}

// Act makes the next move, if that is due. It returns how long it is until the next, and false once there is none.
func (r *Racer) Act() (wait time.Duration, more bool, err error) {
	const poll = 100 * time.Millisecond
	state := r.View.State()
	if !state.Dealt {
		return poll, true, nil
	}
	if r.plan == nil {
		if r.plan, err = race.Plan(state.Layout, r.Strength, r.Seed); err != nil {
			return 0, false, err
		}
	}
	if state.Seat < 0 || state.Standings[state.Seat].State != race.Racing {
		return 0, false, nil
	}
	next := r.plan[len(r.View.Moves(state.Seat))]
	if wait = max(next.At, state.Standings[state.Seat].StoppedUntil) - state.Now; wait > 0 {
		return wait, true, nil
	}
	_, err = r.View.Play(next.Cell, next.Flag)
	return 0, err == nil, err
}
