package minesmatch

import (
	"context"
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"time"

	"recess/games/mines/race"
	"recess/games/online/internal/clock"
	"recess/games/online/internal/room"
	"recess/games/online/internal/wire"
)

// table seats two people, and keeps what is broadcast.
type table struct {
	room.Table
	clock   clock.Manual
	began   time.Time
	told    []string
	jobs    int
	winners []int
	over    bool
}

func (*table) Number() int          { return 1 }
func (*table) Seed() uint64         { return 1 }
func (*table) Seats() int           { return 2 }
func (*table) Seat(int) room.Seat   { return room.Seat{} }
func (t *table) Now() time.Duration { return t.clock.Now().Sub(t.began) }
func (t *table) Broadcast(m []byte) { t.told = append(t.told, string(m)) }

func (t *table) Finish(winners ...int) { t.winners, t.over = winners, true }

func (t *table) After(delay time.Duration, call func()) func() {
	t.clock.After(delay, func() {
		if !t.over {
			call()
		}
	})
	return func() {}
}

func (t *table) Work(job func(context.Context), done func()) {
	t.jobs++
	job(context.Background())
	done()
}

func start() (*table, *match) {
	t := &table{}
	t.began = t.clock.Now()
	return t, Game().Usual.Start(t).(*match)
}

func TestAMatchThatIsEndedAtOnceCostsNoBoard(t *testing.T) {
	table, m := start()
	if err := m.Handle(0, MovesKind, []byte(`{"from":0,"moves":[[0,0,0,0]]}`)); !errors.Is(err, room.RefusalError(wire.NotNow)) {
		t.Errorf("a move before the board gave %v", err)
	}
	table.clock.Advance(dealDelay - time.Millisecond)
	table.Finish()
	if table.clock.Advance(time.Minute); table.jobs > 0 {
		t.Error("a board was made")
	}
}

func TestAQuietRaceSendsNothing(t *testing.T) {
	table, _ := start()
	if table.clock.Advance(time.Minute); len(table.told) != 2 {
		t.Errorf("the board and the first standings were followed by %q", table.told)
	}
}

func TestTheLargestMessagesFit(t *testing.T) {
	longest := Move{int32(MillisOf(race.TimeLimit)), 29, 15, 1}
	moves := make([]Move, mostMovesTold)
	for i := range moves {
		moves[i] = longest
	}
	if size := len(wire.Encode(PlayedKind, Played{From: race.MaxMoves, Moves: moves})); size > wire.MaxNoticeBytes {
		t.Errorf("a mines_played has %d bytes", size)
	}
	if size := len(wire.Encode(MovesKind, Moves{From: race.MaxMoves, Moves: moves[:MostMovesSent], GiveUp: true})); size > MostBytes/2 {
		t.Errorf("a mines_moves has %d bytes, with no room for spaces", size)
	}
}

// FuzzHandle has one request a line, from each seat in turn. Only a board that is cleared may win.
func FuzzHandle(f *testing.F) {
	table, m := start()
	table.clock.Advance(time.Second)
	moves, err := race.Plan(m.race.Layout(), race.Hard, 1)
	if err != nil {
		f.Fatal(err)
	}
	winning, _ := json.Marshal(Moves{Moves: MovesOf(moves)})
	f.Add(string(winning) + "\n" + `{"give_up":true}`)
	f.Add(`{"from":-1}` + "\n" + `{"from":0,"moves":[[1,2,3,4],[2147483647,-1]]}` + "\n" + `null`)
	f.Fuzz(func(t *testing.T, requests string) {
		table, m := start()
		table.clock.Advance(20 * time.Second)
		for i, body := range strings.Split(requests, "\n") {
			if !table.over {
				_ = m.Handle(i%2, MovesKind, []byte(body))
			}
		}
		m.Greet(0, func([]byte) {})
		for _, seat := range table.winners {
			recorder, err := race.Record(m.race.Layout(), m.race.Moves(seat))
			if err != nil || recorder.Game().MinesLeft() != 0 || !recorder.Game().Status().Over() {
				t.Fatalf("seat %d won with %v: %v", seat, m.race.Moves(seat), err)
			}
		}
	})
}

func FuzzSettings(f *testing.F) {
	f.Add(`{"level":"expert","grade":"evil"}`)
	f.Add(`{"level":"expert"}`)
	f.Fuzz(func(t *testing.T, written string) {
		if read, err := Game().ReadSettings([]byte(written)); err == nil {
			if _, err := race.Deal(t.Context(), read.(Settings).Race(), 1); err != nil {
				t.Fatal(err)
			}
		}
	})
}
