package server

import (
	"strings"
	"testing"

	"recess/games/online/internal/wire"
	"recess/games/snake"
)

const (
	newHost  = `{"hello": {"version": 1, "create": true, "games": {"snake": 2, "later": 1}}}`
	newGuest = `{"hello": {"version": 1, "games": {"snake": 99}}}`
	gates    = `{"pick": {"game": "snake", "settings": {"level": 1, "rounds": 1, "pack": "gates"}}}`
)

func TestAReleasedClientKeepsARoomToWhatItHas(t *testing.T) {
	s := startServer(t, nil)
	host := s.open(code, "").send(newHost).welcomed()
	old := s.join().send(`{"ready": true}`).settle()
	if room := host.settle().room; len(room.Games) != 1 || room.Games["snake"] != 1 || !room.Seats[1].Older {
		t.Errorf("the room is %+v", room)
	}
	host.expectRefusal(gates, wire.Unsupported)
	host.send(`{"start": {}}`).settle()
	if game, _ := s.game(); game.Rules() != 1 {
		t.Errorf("it is played under rules %d", game.Rules())
	}
	host.expectRefusal(`{"end": {}}`, wire.Unsupported)

	old.send(`{"leave": {}}`).expectBye(wire.Left)
	host.send(`{"end": {}}`).send(gates).settle()
	s.open(code, "").send(joinHello).expectBye(wire.OtherVersion)
	s.open(code, "").send(newGuest).welcomed().send(`{"ready": true}`).settle()
	host.send(`{"start": {}}`).settle()
	if game, _ := s.game(); game.Rules() != 2 || game.Config().Pack != snake.GatePack {
		t.Errorf("the match is %+v", game.Config())
	}
}

func TestAReleasedClientIsNotToldOfAFinishedMatchThatItCannotRead(t *testing.T) {
	s := startServer(t, nil)
	s.open(code, "").send(newHost).welcomed().send(`{"add_bot": "easy"}`).send(`{"settings": ` + oneRound + `}`).send(`{"start": {}}`).settle()
	s.open(code, "").send(joinHello).expectBye(wire.OtherVersion)
	s.stepUntil((*snake.Game).Finished)
	if next := s.join().send(`{"ping": {"sent": 1}}`).read(); !strings.HasPrefix(string(next), `{"pong"`) {
		t.Errorf("it hears %.80s", next)
	}
}

func TestOnlyAStandingServersRoomOutlivesItsHost(t *testing.T) {
	for _, personal := range []bool{false, true} {
		s := startServer(t, func(o *Options) { o.Personal = personal })
		host, guest := s.open(code, "").send(newHost).welcomed(), s.join()
		if host.send(`{"leave": {}}`); personal {
			guest.expectBye(wire.HostLeft)
		} else {
			guest.awaitRoom(func(r *wire.Room) bool { return r.Host == guest.welcome.ID })
		}
	}
}

func TestAPickHasLimitsOfItsOwn(t *testing.T) {
	s := startServer(t, nil)
	host := s.open(code, "").send(newHost).welcomed()
	padded := func(size int) string { return gates + strings.Repeat(" ", size-len(gates)) }
	host.send(padded(wire.MaxPickBytes)).settle()
	host.expectRefusal(`{"pick": {"game": "later"}}`, wire.Unsupported)
	host.expectRefusal(`{"pick": {"game": "snake", "settings": {"level": 1, "rounds": 1, "own": "no level"}}}`, wire.BadSettings)
	s.open(code, "").send(newGuest).welcomed().send(padded(wire.MaxPickBytes + 1)).expectBye(wire.TooLarge)

	for range savedSeconds*picksASecond - 3 {
		host.send(gates)
	}
	host.settle().send(gates).expectBye(wire.TooFast)
}
