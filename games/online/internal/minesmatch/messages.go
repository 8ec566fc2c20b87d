package minesmatch

import (
	"errors"
	"time"

	"recess/games/mines"
	"recess/games/mines/race"
	"recess/games/online/internal/wire"
)

// The kinds of message. Only the last is a request.
const (
	OpeningKind   = "mines_race"
	BoardKind     = "mines_board"
	PlayedKind    = "mines_played"
	StandingsKind = "mines_standings"
	MovesKind     = "mines_moves"
)

// The refusals of a mines_moves. Each but the first puts its player out of the race.
const (
	MovesMissing wire.Reason = "moves_missing"
	OffBoard     wire.Reason = "off_board"
	BadTime      wire.Reason = "bad_time"
	TooManyMoves wire.Reason = "too_many_moves"
)

// Millis is a time on the race's clock, in whole milliseconds.
type Millis int32

// MillisOf rounds a time down.
func MillisOf(d time.Duration) Millis {
	if d < 0 {
		d -= time.Millisecond - 1
	}
	return Millis(d.Milliseconds())
}

// Duration is the inverse of MillisOf.
func (m Millis) Duration() time.Duration { return time.Duration(m) * time.Millisecond }

// Opening begins a greeting.
type Opening struct {
	Match int `json:"match"`
	// Seat is the receiver's, or -1.
	Seat  int `json:"seat"`
	Seats int `json:"seats"`
	Settings
}

// Cell is a column and a row, from 0.
type Cell [2]int16

func cellOf(c mines.Cell) Cell  { return Cell{int16(c.Column), int16(c.Row)} }
func (c Cell) rule() mines.Cell { return mines.Cell{Column: int(c[0]), Row: int(c[1])} }

// Board is where the mines lie.
type Board struct {
	Start Cell   `json:"start"`
	Mines []Cell `json:"mines"`
}

func boardOf(layout mines.Layout) Board {
	start, _ := layout.Start()
	board := Board{Start: cellOf(start)}
	for row := range layout.Level().Rows {
		for column := range layout.Level().Columns {
			if c := (mines.Cell{Column: column, Row: row}); layout.Mine(c) {
				board.Mines = append(board.Mines, cellOf(c))
			}
		}
	}
	return board
}

// Layout returns the board, if it is one of the level.
func (b Board) Layout(level mines.Level) (mines.Layout, error) {
	if len(b.Mines) != level.Mines {
		return mines.Layout{}, errors.New("the board is of another level")
	}
	cells := make([]mines.Cell, len(b.Mines))
	for i, c := range b.Mines {
		cells[i] = c.rule()
	}
	layout, err := mines.NewLayout(level.Columns, level.Rows, cells)
	if err != nil {
		return layout, err
	}
	return layout.WithStart(b.Start.rule())
}

// Move is a time, a column, a row, and 1 for a flag or else 0.
type Move [4]int32

// MovesOf returns moves as they travel.
func MovesOf(moves []race.Move) []Move {
	sent := make([]Move, len(moves))
	for i, m := range moves {
		if sent[i] = (Move{int32(MillisOf(m.At)), int32(m.Cell.Column), int32(m.Cell.Row)}); m.Flag {
			sent[i][3] = 1
		}
	}
	return sent
}

// Race returns the move as the rules take it.
func (m Move) Race() race.Move {
	return race.Move{At: Millis(m[0]).Duration(), Cell: mines.Cell{Column: int(m[1]), Row: int(m[2])}, Flag: m[3] != 0}
}

// Moves is the request. From counts the player's moves before these, so that sending one twice does no harm.
type Moves struct {
	From   int    `json:"from"`
	Moves  []Move `json:"moves"`
	GiveUp bool   `json:"give_up,omitempty"`
}

// Played is some of a seat's moves, as the referee has them.
type Played struct {
	Seat  int    `json:"seat"`
	From  int    `json:"from"`
	Moves []Move `json:"moves"`
}

// Standings is how the race stands.
type Standings struct {
	// Clock is the race's time, which is negative in the countdown.
	Clock Millis `json:"clock"`
	Lanes []Lane `json:"lanes"`
	Over  bool   `json:"over,omitempty"`
}

// Lane is how one seat stands.
type Lane struct {
	State        State  `json:"state"`
	Percent      int    `json:"percent"`
	Mines        int    `json:"mines,omitempty"`
	StoppedUntil Millis `json:"stopped_until,omitempty"`
	Time         Millis `json:"time,omitempty"`
	// Moves counts those that the referee has taken.
	Moves int `json:"moves"`
}

func laneOf(s race.Standing, moves int) Lane {
	return Lane{State: State(s.State), Percent: s.Percent, Mines: s.Mines, StoppedUntil: MillisOf(s.StoppedUntil), Time: MillisOf(s.Time), Moves: moves}
}

// Standing returns the lane as the rules have it.
func (l Lane) Standing() race.Standing {
	return race.Standing{
		State: race.State(l.State), Percent: min(max(l.Percent, 0), 100), Mines: max(l.Mines, 0),
		StoppedUntil: l.StoppedUntil.Duration(), Time: max(l.Time.Duration(), 0),
	}
}

// State is "racing", "finished" or "out".
type State race.State

var states = []string{race.Racing: "racing", race.Finished: "finished", race.Out: "out"}

// MarshalText implements encoding.TextMarshaler.
func (s State) MarshalText() ([]byte, error) { return wire.Spell(states, s) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *State) UnmarshalText(text []byte) error { return wire.Read(states, text, s) }
