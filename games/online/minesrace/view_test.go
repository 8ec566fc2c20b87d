package minesrace

import (
	"strings"
	"testing"
	"time"

	"recess/games/mines"
	"recess/games/mines/race"
	"recess/games/online/internal/minesmatch"
)

// deafRoom counts requests, and answers none.
type deafRoom struct {
	now  time.Duration
	sent int
}

func (r *deafRoom) Now() time.Duration { return r.now }

func (r *deafRoom) Send(string, any) bool {
	r.sent++
	return true
}

// greeting has one message a line.
const greeting = `mines_race {"match":1,"seat":0,"seats":2,"level":"beginner","grade":"easy"}
mines_board {"start":[0,0],"mines":[[4,0],[4,1],[4,2],[4,3],[4,4],[4,5],[4,6],[4,7],[4,8],[8,8]]}
mines_played {"seat":0,"from":0,"moves":[[10,4,0,1]]}
mines_standings {"clock":20,"lanes":[{"state":"racing","percent":0,"moves":1},{"state":"finished","percent":100,"time":15,"moves":3}]}`

func tell(v *View, messages string) error {
	for line := range strings.Lines(messages) {
		kind, body, _ := strings.Cut(line, " ")
		if err := v.Hear(kind, []byte(body)); err != nil {
			return err
		}
	}
	return nil
}

func TestTheFastestHandStaysWithinTheServersRate(t *testing.T) {
	room := &deafRoom{}
	v := &View{room: room}
	if err := tell(v, greeting); err != nil {
		t.Fatal(err)
	}
	for range 60 {
		if _, err := v.Play(mines.Cell{Column: 8}, true); err != nil {
			t.Fatal(err)
		}
		room.now += time.Second / 60
	}
	const withStandings = 5
	if room.sent < 5 || room.sent+withStandings > minesmatch.PerSecond {
		t.Errorf("60 moves in a second made %d requests", room.sent)
	}
}

func FuzzHear(f *testing.F) {
	f.Add(greeting)
	f.Add(greeting + "\n" + greeting)
	f.Add(strings.Replace(greeting, `"seat":0,"seats"`, `"seat":-1,"seats"`, 1) + "\n" + `mines_standings {"over":true,"lanes":[{},{}]}`)
	f.Fuzz(func(t *testing.T, messages string) {
		v := &View{room: &deafRoom{}}
		_ = tell(v, messages)
		_, _ = v.Play(mines.Cell{Column: 8}, false)
		v.GiveUp()
		state := v.State()
		if state.Dealt && (state.Seat >= len(state.Standings) || state.Layout.Level() != state.Settings.Race().Level) {
			t.Fatalf("the view has %+v", state)
		}
		for seat := range state.Standings {
			if _, err := race.Record(state.Layout, v.Moves(seat)); state.Dealt && err != nil {
				t.Fatal(err)
			}
		}
	})
}
