// Package taps is the example of "Adding a game" in docs/reference/architecture.md, as far as that needs no window.
// A key is pressed as often as can be in one second, alone or in a room. Only tests register it.
package taps

import (
	"context"
	"errors"
	"strconv"

	"recess/app/internal/headless"
	"recess/games/replay"
)

// Name is the game's on a command line, in the store and in a room.
const Name = "taps"

const (
	rulesVersion   = 1
	ticksPerSecond = 60
)

// Game is the rules.
type Game struct{ Ticks, Taps byte }

// Over reports whether the second has passed.
func (g *Game) Over() bool { return g.Ticks >= ticksPerSecond }

// input is what can be done to a game. Its values are stored.
type input byte

const (
	tap input = iota
	tick
)

func (g *Game) apply(in input) {
	if in == tap {
		g.Taps++
	} else {
		g.Ticks++
	}
}

func (g *Game) snapshot() []byte { return []byte{g.Ticks, g.Taps} }

func restore(snapshot []byte) (game *Game, rules int, err error) {
	if len(snapshot) != 2 {
		return nil, 0, errors.New("a game of taps is two bytes")
	}
	return &Game{Ticks: snapshot[0], Taps: snapshot[1]}, rulesVersion, nil
}

// Headless describes the game to recess-cli.
func Headless() headless.Game {
	return headless.Game{Recorded: Recorded(), Inspect: inspect, Room: Room().Served}
}

type findings struct {
	headless.Common
	Taps int `json:"taps"`
}

func (f findings) Print(row func(label, value string)) {
	f.Common.Print(row)
	row("Time", headless.Seconds(f.TimeMS))
	row("Taps", strconv.Itoa(f.Taps))
}

func inspect(ctx context.Context, common headless.Common, r *replay.Replay) (headless.Findings, error) {
	player, game, err := Play(ctx, r)
	if err != nil {
		return nil, err
	}
	player.Seek(player.Duration())
	common.TimeMS = player.Duration().Milliseconds()
	return findings{Common: common, Taps: int(game.Taps)}, nil
}
