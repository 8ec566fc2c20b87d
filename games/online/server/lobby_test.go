package server

import (
	"bytes"
	"fmt"
	"log/slog"
	"strings"
	"testing"
	"time"

	"recess/games/online/internal/wire"
	"recess/games/snake"
	"recess/internal/testkit"
)

func TestEachWrongHelloGetsItsOwnReason(t *testing.T) {
	s := startServer(t, func(o *Options) { o.Limits.Watchers = 1 })
	s.create()
	for _, c := range []struct {
		code, hello string
		want        wire.Reason
	}{
		{"OTHER", joinHello, wire.NoRoom},
		{code, createHello, wire.CodeTaken},
		{code, `{"hello": {"version": 2}}`, wire.OtherVersion},
		{code, `{"hello": {}}`, wire.OtherVersion},
		{code, `{"hello": {"version": 1, "rules": 999}}`, wire.OtherVersion},
		{code, `{"hello": {"version": 1, "token": "GUESS"}}`, wire.SeatLost},
		{"OTHER", `{"hello": {"version": 1, "token": "GUESS"}}`, wire.SeatLost},
		{code, `{"ready": true}`, wire.Malformed},
	} {
		s.open(c.code, "").send(c.hello).expectBye(c.want)
	}
	for range snake.MaxPlayers {
		s.join()
	}
	s.open(code, "").send(joinHello).expectBye(wire.RoomFull)
}

func TestOnlyTheHostCommandsTheRoom(t *testing.T) {
	s := startServer(t, nil)
	host, guest := s.create(), s.join()
	for _, command := range []string{`{"start": {}}`, `{"add_bot": "easy"}`, `{"remove": 1}`, `{"settings": ` + oneRound + `}`} {
		guest.expectRefusal(command, wire.NotHost)
	}
	if room := host.settle().room; len(room.Seats) != 2 || room.Playing || !bytes.Contains(room.Settings, []byte(`"rounds":3`)) {
		t.Errorf("a guest changed the room: %+v", room)
	}
	host.send(fmt.Sprintf(`{"remove": %d}`, guest.welcome.ID))
	guest.expectBye(wire.Removed)
	s.comeBack(guest).expectBye(wire.SeatLost)
}

func TestAMatchStartsOnceThereAreTwoAndAllAreReady(t *testing.T) {
	s := startServer(t, nil)
	host := s.create()
	host.expectRefusal(`{"start": {}}`, wire.NotReady)
	guest := s.join()
	host.expectRefusal(`{"start": {}}`, wire.NotReady)
	guest.send(`{"ready": true}`).settle()
	host.send(`{"settings": {"mode": "two_hands", "speed": "relaxed", "level": 5, "rounds": 7, "split": true}}`).send(`{"start": {}}`).settle()

	want := snake.Config{Seed: 1, Mode: snake.TwoHands, Speed: snake.Relaxed, Players: 2, Rounds: 7, Level: 5, Practice: true}
	if game, _ := s.game(); game.Config() != want {
		t.Errorf("the match is %+v, want %+v", game.Config(), want)
	}
	for _, command := range []string{`{"start": {}}`, `{"add_bot": "easy"}`, `{"ready": true}`, `{"settings": ` + oneRound + `}`} {
		host.expectRefusal(command, wire.NotNow)
	}
	host.expectRefusal(`{"from_a_later_version": 1}`, wire.Unknown)
}

func TestARematchNeedsEveryoneReadyAgain(t *testing.T) {
	s := startServer(t, nil)
	peers := s.startMatch(2, oneRound)
	s.stepUntil((*snake.Game).Finished)
	peers[0].expectRefusal(`{"start": {}}`, wire.NotReady)
	peers[1].send(`{"ready": true}`).settle()
	snapshot := peers[0].send(`{"start": {}}`).await(func(n notice) bool { return n.Snapshot != nil }).Snapshot
	if snapshot.Match != 2 || snapshot.Step != 0 || len(snapshot.Players) != 4 {
		t.Errorf("the rematch is number %d at step %d with %d players", snapshot.Match, snapshot.Step, len(snapshot.Players))
	}
}

func TestAPersonTakesABotsSeatInTheLobby(t *testing.T) {
	s := startServer(t, nil)
	host := s.create()
	for range 3 {
		host.send(`{"add_bot": "easy"}`)
	}
	host.expectRefusal(`{"add_bot": "easy"}`, wire.NotNow)
	if seat := s.join().seat(); seat != 1 {
		t.Errorf("the newcomer has seat %d, want 1", seat)
	}
}

func TestAFifthWatchesAndTakesAFreeSeatBetweenRounds(t *testing.T) {
	s := startServer(t, nil)
	peers := s.startMatch(4, twoRounds)
	s.stepUntil(moving)
	fifth := s.join()
	fifth.await(func(n notice) bool { return n.Snapshot != nil })
	peers[2].send(`{"leave": {}}`).expectBye(wire.Left)
	fifth.send(`{"sit": {}}`)
	for s.step().Phase() == snake.PhasePlaying {
		if fifth.seat() >= 0 {
			t.Fatal("the watcher got a seat within a round")
		}
	}
	if seat := fifth.seat(); seat != 2 {
		t.Errorf("between rounds the watcher has seat %d, want 2", seat)
	}
}

func TestTheRoomClosesWithItsHost(t *testing.T) {
	s := startServer(t, nil)
	host, guest := s.create(), s.join()
	host.send(`{"leave": {}}`)
	guest.expectBye(wire.HostLeft)

	host, guest = s.create(), s.join()
	host.drop(guest)
	s.clock.Advance(s.Limits.Grace)
	guest.expectBye(wire.HostLeft)
}

func TestAnIdleRoomCloses(t *testing.T) {
	s := startServer(t, nil)
	host := s.create()
	s.clock.Advance(s.Limits.RoomIdle - time.Minute)
	host.send(`{"add_bot": "easy"}`).settle()
	s.clock.Advance(s.Limits.RoomIdle - time.Minute)
	host.settle()
	s.clock.Advance(2 * time.Minute)
	host.expectBye(wire.RoomIdle)
}

func TestTheRoomShowsPings(t *testing.T) {
	s := startServer(t, nil)
	host := s.create()
	testkit.Eventually(t, "the ping shows", func() bool {
		s.clock.Advance(time.Second)
		host.expectRefusal(`{"start": {}}`, wire.NotReady)
		return host.send(`{"ready": false}`).settle().room.Seats[0].Ping > 0
	})
}

func TestNamesStayShortTextInTheRoomAndTheLog(t *testing.T) {
	var log bytes.Buffer
	s := startServer(t, func(o *Options) { o.Log = slog.New(slog.NewTextHandler(&log, nil)) })
	host := s.open(code, "").send(`{"hello": {"version": 1, "create": true, "name": "A\nlevel=ERROR \u001b[2J\u202e and much more"}}`)
	const want = "A level=ERROR [2J an"
	if !bytes.Contains(append(host.read(), host.read()...), []byte(`"name":"`+want+`"`)) {
		t.Errorf("the room does not show %q", want)
	}
	s.stop()
	if !strings.Contains(log.String(), `name="`+want+`"`) {
		t.Errorf("the log does not quote the name:\n%s", &log)
	}
}

func TestStoppingTellsEveryone(t *testing.T) {
	for personal, want := range map[bool]wire.Reason{false: wire.ServerStopped, true: wire.HostLeft} {
		s := startServer(t, func(o *Options) { o.Personal = personal })
		peers := s.startMatch(2, oneRound)
		if personal {
			s.open("SECOND", "").send(createHello).expectBye(wire.ServerFull)
		}
		s.stop()
		for _, p := range peers {
			p.expectBye(want)
		}
	}
}
