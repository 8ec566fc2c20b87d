package online

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"recess/games/online/internal/netsim"
	"recess/games/online/party"
	"recess/games/replay"
	"recess/games/snake"
	"recess/internal/must"
)

// startAgainstBots returns a host on a slow line, in a match that has just begun.
func startAgainstBots(t *testing.T, settings SnakeSettings, bots int) (*netsim.Route, *party.Client, *SnakeMatch) {
	route := netsim.New(t, 1, Snake().Served).Route(oneWay, jitter)
	host := route.Join(party.Options{Create: true, Games: []party.Game{Snake()}})
	for range bots {
		host.AddBot(party.Hard)
	}
	must.Succeed(t, host.Pick("snake", settings))
	host.Start()
	route.Until("the match is on", func() bool { return host.Status().Live })
	return route, host, host.Status().Match.Follower.(*SnakeMatch)
}

func TestAViewKeepsItsPaceAndARecordingItsStepsThroughATour(t *testing.T) {
	route, host, match := startAgainstBots(t, SnakeSettings{Speed: snake.Fast, Pack: snake.GatePack, Tour: true, Level: 12, Rounds: 2}, 1)
	view, levels := match.View(), map[int]bool{}
	for !view.Game().Finished() {
		route.Advance(frame)
		before := view.Step()
		view.Tick()
		levels[view.Game().Level()] = true
		ahead := time.Duration(view.Step()-match.replica.step) * view.Game().Interval()
		if leap := view.Step() - before; host.Status().Link != party.Connected || ahead > 300*time.Millisecond || leap > 2 || leap < -4 {
			t.Fatalf("on level %d the view leaps %d steps, to %v ahead", view.Game().Level(), leap, ahead)
		}
	}
	player, err := replay.PlaySnake(t.Context(), match.Recording().Replay("", time.Time{}))
	must.Succeed(t, err)
	if !levels[12] || !levels[1] || !bytes.Equal(player.Final().Snapshot(), view.Game().Snapshot()) {
		t.Errorf("the levels were %v, or the recording ends otherwise", levels)
	}
}

func TestAHostsOwnLevelIsPlayedByAsManyAsItSeats(t *testing.T) {
	const wall = "################\n"
	sketch, err := snake.ReadSketch([]byte(strings.Repeat(wall, 4) + strings.Repeat("#..........#####\n", 4) + strings.Repeat(wall, 4)))
	must.Succeed(t, err)
	settings := SnakeSettings{Level: 3, Rounds: 1, Own: string(sketch.File())}
	_, host, match := startAgainstBots(t, settings, 3)
	board, err := snake.ParseLevel(sketch.File())
	must.Succeed(t, err)
	if game := match.View().Game(); *game.Board() != *board || game.Players() != board.Seats() || board.Seats() == snake.MaxPlayers || host.Status().Settings != settings {
		t.Errorf("%d play %+v", game.Players(), game.Config())
	}
}

func TestACrashOnFoundryLeavesTimeToChooseAWay(t *testing.T) {
	const foundry = 10
	route, _, match := startAgainstBots(t, SnakeSettings{Mode: snake.TwoHands, Split: true, Level: foundry, Rounds: 1}, 1)
	view := match.View()
	var losses []time.Time
	for lives := snake.Lives; lives > 0 && view.Game().Phase() != snake.PhaseRoundOver; lives = view.Game().Standing(0).Lives {
		route.Advance(frame)
		if view.Tick(); view.Game().Standing(0).Lives < lives {
			losses = append(losses, route.Now())
		}
	}
	if len(losses) < 2 || losses[1].Sub(losses[0]) < 2*time.Second {
		t.Errorf("lives were lost at %v", losses)
	}
}
