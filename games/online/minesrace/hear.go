package minesrace

import (
	"encoding/json"
	"errors"
	"fmt"

	"recess/games/mines/race"
	"recess/games/online/internal/minesmatch"
)

var errUnexpected = errors.New("it does not fit the race so far")

// Hear implements party.Follower.
func (v *View) Hear(kind string, body []byte) (err error) {
	v.mu.Lock()
	defer v.mu.Unlock()
	switch kind {
	case minesmatch.OpeningKind:
		err = hear(body, v.open)
	case minesmatch.BoardKind:
		err = hear(body, v.lay)
	case minesmatch.PlayedKind:
		err = hear(body, v.learn)
	case minesmatch.StandingsKind:
		err = hear(body, v.follow)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", kind, err)
	}
	return nil
}

func hear[Message any](body []byte, take func(Message) error) error {
	var message Message
	if err := json.Unmarshal(body, &message); err != nil {
		return err
	}
	return take(message)
}

func (v *View) open(o minesmatch.Opening) error {
	if err := o.Validate(); err != nil {
		return err
	}
	if o.Seats < race.MinSeats || o.Seats > race.MaxSeats || o.Seat < -1 || o.Seat >= o.Seats || v.opening.Seats > 0 && o != v.opening {
		return errUnexpected
	}
	v.opening, v.outbox = o, outbox{}
	return nil
}

func (v *View) lay(board minesmatch.Board) error {
	layout, err := board.Layout(v.opening.Race().Level)
	switch {
	case err != nil:
		return err
	case v.opening.Seats == 0, v.own != nil && layout != v.layout:
		return errUnexpected
	case v.own == nil:
		v.layout = layout
		v.own, err = race.NewLane(layout)
	}
	return err
}

// learn takes moves. The player's own are new only to an app that was started again.
func (v *View) learn(p minesmatch.Played) error {
	if v.own == nil || p.Seat < 0 || p.Seat >= v.opening.Seats || p.From < 0 || p.From > len(v.played[p.Seat]) || p.From+len(p.Moves) > race.MaxMoves {
		return errUnexpected
	}
	moves := v.played[p.Seat][:p.From:p.From]
	for _, m := range p.Moves {
		if moves = append(moves, m.Race()); p.Seat == v.opening.Seat && !v.dealt() && len(moves) > len(v.own.Moves()) {
			if _, err := v.own.Play(m.Race()); err != nil {
				return err
			}
		}
	}
	v.played[p.Seat] = moves
	return nil
}

func (v *View) follow(s minesmatch.Standings) error {
	if v.own == nil || len(s.Lanes) != v.opening.Seats {
		return errUnexpected
	}
	if start := v.room.Now() - s.Clock.Duration(); !v.dealt() || start < v.start {
		v.start = start
	}
	if v.told = s; v.opening.Seat >= 0 && s.Lanes[v.opening.Seat].Standing().State == race.Out {
		v.own.Retire()
	}
	v.send()
	return nil
}
