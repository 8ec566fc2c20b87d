package server

import (
	"bytes"
	"fmt"
	"slices"
	"testing"
	"time"

	"recess/games/online/internal/snakematch"
	"recess/games/online/internal/wire"
	"recess/games/snake"
)

func (p *peer) turn(step int, to snake.Direction) *peer {
	return p.send(fmt.Sprintf(`{"turn": {"step": %d, "hand": "right", "to": "%c"}}`, step, "nesw"[to]))
}

func heading(g *snake.Game, player int) snake.Direction {
	return g.Snake(player, snake.RightHand).Dot(0).Heading
}

func clockwise(d snake.Direction) snake.Direction { return (d + 1) % 4 }

func TestTwoTurnsWithinOneStepBothHappenOneAStep(t *testing.T) {
	s := startServer(t, nil)
	host := s.startMatch(1, oneRound)[0]
	first := clockwise(heading(s.stepUntil(moving), 0))
	_, step := s.game()
	host.turn(step+1, first).turn(step+1, clockwise(first)).settle()
	if got, want := [...]snake.Direction{heading(s.step(), 0), heading(s.step(), 0)}, [...]snake.Direction{first, clockwise(first)}; got != want {
		t.Errorf("the snake headed %v, want %v", got, want)
	}
}

func TestATurnWaitsForItsStepOrHappensAtOnceIfLate(t *testing.T) {
	for ahead, wantAfter := range map[int]int{4: 4, 1: 1, -5: 1, 1000: 0} {
		s := startServer(t, nil)
		host := s.startMatch(1, oneRound)[0]
		to := clockwise(heading(s.stepUntil(moving), 0))
		_, step := s.game()
		host.turn(step+ahead, to).settle()
		after := 0
		for i := 1; i <= 6 && after == 0; i++ {
			if heading(s.step(), 0) == to {
				after = i
			}
		}
		if after != wantAfter {
			t.Errorf("a turn for %d steps ahead happened after %d, want %d", ahead, after, wantAfter)
		}
	}
}

func TestAClientSteersOnlyItsOwnSnakes(t *testing.T) {
	s := startServer(t, nil)
	peers := s.startMatch(4, oneRound)
	watcher := s.join()
	before := s.stepUntil(moving)
	for _, p := range []*peer{peers[1], watcher} {
		to := "nesw"[clockwise(heading(before, 1))]
		p.send(fmt.Sprintf(`{"turn": {"step": 0, "snake": 0, "player": 0, "seat": 0, "to": "%c"}}`, to)).settle()
	}
	after := s.step()
	for player := range after.Players() {
		if turned := heading(after, player) != heading(before, player); turned != (player == 1) {
			t.Errorf("player %d turned: %v", player, turned)
		}
	}
}

func TestAPlayerWhoLosesALifeAndComesBackHasTheSameSeatAndOneSetOfSnakes(t *testing.T) {
	s := startServer(t, nil)
	peers := s.startMatch(2, `{"mode": "two_hands", "level": 1, "rounds": 1, "split": true}`)
	guest := peers[1]
	for game := s.stepUntil(moving); game.Standing(1).Lives == snake.Lives; game = s.step() {
		guest.turn(0, clockwise(heading(game, 1))).settle()
	}
	guest.drop(peers[0])
	want := s.step().Standing(1)

	back := s.comeBack(guest).welcomed()
	snapshot := back.await(func(n notice) bool { return n.Snapshot != nil }).Snapshot
	own := slices.DeleteFunc(snapshot.Snakes, func(s snakematch.Snake) bool { return s.ID/2 != 1 })
	if p := snapshot.Players[1]; back.seat() != 1 || len(back.room.Seats) != 4 || len(own) != 2 || p.Lives != want.Lives || p.Score != want.Score {
		t.Fatalf("back in seat %d of %d with %d snakes and %+v, want %+v", back.seat(), len(back.room.Seats), len(own), p, want)
	}
	s.step() // the stand-in's last turn
	to := clockwise(heading(s.step(), 1))
	back.turn(0, to).settle()
	if heading(s.step(), 1) != to {
		t.Error("the player does not steer again")
	}
}

func TestABotSteersForADroppedPlayerWhoHasThirtySeconds(t *testing.T) {
	s := startServer(t, nil)
	peers := s.startMatch(3, `{"mode": "classic", "level": 1, "rounds": 15}`)
	host, early, late := peers[0], peers[1], peers[2]
	early.drop(host)
	late.drop(host)
	s.clock.Advance(30*time.Second - time.Millisecond)
	if game, _ := s.game(); game.Standing(1).Score == 0 {
		t.Error("nobody fed the dropped player's snake")
	}
	early = s.comeBack(early).welcomed()
	s.clock.Advance(time.Millisecond)
	s.comeBack(late).expectBye(wire.SeatLost)
	if early.seat() != 1 || early.room.Seats[2].Bot == nil {
		t.Errorf("the seats are %+v", early.room.Seats)
	}
}

func TestComingBackReplacesAConnectionThatSeemsAlive(t *testing.T) {
	s := startServer(t, nil)
	old := s.create()
	back := s.comeBack(old).welcomed()
	old.expectBye(wire.Replaced)
	s.clock.Advance(2 * s.Limits.Grace)
	if back.seat() != 0 || back.room.Seats[0].Away || len(old.welcome.Token) < 26 {
		t.Errorf("the seats are %+v, and the token is %q", back.room.Seats, old.welcome.Token)
	}
}

func TestTheRoundGoesOnWhenAPlayerLeavesBeforeTheFirstStep(t *testing.T) {
	s := startServer(t, nil)
	peers := s.startMatch(2, oneRound)
	peers[1].send(`{"leave": {}}`).expectBye(wire.Left)
	if game := s.stepUntil((*snake.Game).Finished); game.Standing(1).Score == 0 {
		t.Error("no bot played on in the empty seat")
	}
	if room := peers[0].settle().room; room.Playing || len(room.Seats) != 3 {
		t.Errorf("after the match the room is %+v, want the seat free again", room)
	}
}

func TestAServerThatSleptDoesNotRushThroughTheLostSteps(t *testing.T) {
	s := startServer(t, nil)
	host := s.startMatch(1, oneRound)[0]
	s.clock.Skip(time.Minute)
	s.clock.Advance(0)
	snapshot := host.await(func(n notice) bool { return n.Snapshot != nil }).Snapshot
	if _, step := s.game(); step != 1 || (snapshot.Start+snapshot.Interval).Duration() != time.Minute {
		t.Errorf("the match is at step %d, and starts at %v ms", step, snapshot.Start)
	}
}

func TestAFaultInOneRoomLeavesTheOthersRunning(t *testing.T) {
	s := startServer(t, nil)
	healthy := s.startMatch(1, oneRound)[0]
	unlucky := s.open("FAULTY", "").send(createHello).send(`{"add_bot": "easy"}`).send(`{"start": {}}`).settle()
	s.room("FAULTY").Admit(&socketlessPeer{hear: func(message []byte) {
		if bytes.HasPrefix(message, []byte(`{"step"`)) {
			panic("a fault within a step")
		}
	}}, wire.Hello{})

	s.stepUntil(moving)
	unlucky.expectBye(wire.RoomFault)
	healthy.await(func(n notice) bool { return n.Step != nil && n.Step.Phase.Name == "playing" })
	s.open("FAULTY", "").send(createHello).welcomed()
}
