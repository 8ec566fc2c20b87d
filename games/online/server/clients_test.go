package server

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"recess/games/online"
	"recess/games/online/internal/snakematch"
	"recess/games/online/internal/wire"
	"recess/games/snake"
	"recess/games/snake/bot"
	"recess/internal/must"
	"recess/internal/testkit"
)

func (s *testServer) connect(options online.Options) *online.Client {
	s.t.Helper()
	address, err := online.ParseAddress(s.host + "/" + code)
	must.Succeed(s.t, err)
	client := online.Connect(address, options)
	s.t.Cleanup(client.Leave)
	testkit.Eventually(s.t, "the client is in", func() bool { return client.Status().Link == online.Connected })
	return client
}

func receive[T any](t *testing.T, from <-chan T) (value T) {
	t.Helper()
	select {
	case value = <-from:
	case <-time.After(patience):
		t.Fatal("nothing came")
	}
	return value
}

func TestFourClientsHoldTheServersStateAtEveryStepOfAMatchWithEightSnakes(t *testing.T) {
	s := startServer(t, nil)
	var (
		clients [snake.MaxPlayers]*online.Client
		states  [snake.MaxPlayers]chan []byte
		pilots  [snake.MaxPlayers]*bot.Bot
		replay  *snake.Game // from the config and the turns alone
	)
	for seat := range clients {
		states[seat], pilots[seat] = make(chan []byte, 2), bot.New(seat, bot.Hard, 1)
		clients[seat] = s.connect(online.Options{Create: seat == 0, OnStep: func(step online.Step) {
			if seat == 0 {
				replay = record(replay, step)
			}
			states[seat] <- step.Game.Snapshot()
		}})
		clients[seat].SetReady(true)
	}
	must.Succeed(t, clients[0].Configure(online.Settings{Mode: snake.TwoHands, Split: true, Level: 2, Rounds: 2}))
	testkit.Eventually(t, "all are ready", func() bool { status := clients[0].Status(); return status.CanStart() && len(status.Seats) == 4 })
	clients[0].Start()
	testkit.Eventually(t, "the match is on", func() bool { return clients[0].Status().Playing })

	withEight := 0
	for game, step := s.game(); ; game, step = s.step(), step+1 {
		for seat, client := range clients {
			if !bytes.Equal(receive(t, states[seat]), game.Snapshot()) {
				t.Fatalf("at step %d client %d has another state", step, seat)
			}
			for _, turn := range pilots[seat].Turns(game) {
				client.Steer(step+1, turn.Hand, turn.Direction)
			}
		}
		if len(snakematch.Describe(game, step).Snakes) == 8 && game.Phase() == snake.PhasePlaying {
			withEight++
		}
		if game.Finished() {
			if !bytes.Equal(replay.Snapshot(), game.Snapshot()) || withEight == 0 {
				t.Errorf("the recording ends otherwise, or eight snakes moved on only %d steps", withEight)
			}
			t.Logf("%d steps, %d with eight snakes", step, withEight)
			return
		}
	}
}

func record(replay *snake.Game, step online.Step) *snake.Game {
	if step.Whole {
		replay, _ = snake.New(step.Game.Config())
		return replay
	}
	for _, turn := range step.Turns {
		replay.Steer(turn)
	}
	replay.Step()
	for _, turn := range step.BotTurns {
		replay.Steer(turn)
	}
	return replay
}

func TestTheLargestRoomArrives(t *testing.T) {
	s := startServer(t, func(o *Options) { o.Limits.Watchers = wire.MaxWatchers })
	s.startMatch(4, `{"mode": "two_hands", "level": 12, "rounds": 15, "split": true}`)
	for range wire.MaxWatchers - 1 {
		watcher := &socketlessPeer{hear: func([]byte) {}}
		// JSON spells each of these signs with six bytes.
		s.room(code).Admit(watcher, wire.Hello{Name: strings.Repeat("<", wire.MaxNameLength)})
		s.room(code).Handle(watcher, wire.Request{Sit: &struct{}{}})
	}
	last := s.connect(online.Options{})
	testkit.Eventually(t, "the match has arrived", func() bool { return last.Status().Match == 1 })
	if got := len(last.Status().Watchers); got != wire.MaxWatchers {
		t.Errorf("the client knows of %d watchers", got)
	}

	p := s.open(code, "")
	last.Leave()
	p.send(joinHello).read()
	if size := len(p.read()); size <= 32<<10 {
		t.Errorf("at %d bytes the room no longer goes past the default limit of the library", size)
	}
}
