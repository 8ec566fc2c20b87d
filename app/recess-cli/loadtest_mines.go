package main

import (
	"math/rand/v2"
	"sync"
	"time"

	"recess/games/mines"
	"recess/games/mines/race"
	"recess/games/online/minesrace"
	"recess/games/online/party"
)

// busiestRace has the boards that take longest to make.
var busiestRace = minesrace.Settings{Level: minesrace.Level(len(race.Levels()) - 1), Grade: minesrace.Grade(mines.Evil)}

// loadRacer is a player's part in one race. A step is a move, and is late by the time until the standings count it.
type loadRacer struct {
	minesrace.Racer
	counted int
	planned bool
}

// planning has the racers plan one at a time. All at once, they would starve the tester's own connections.
var planning sync.Mutex

func followMines(p *loadPlayer) party.Game {
	const glance = 20 * time.Millisecond
	var r loadRacer
	p.each(glance, func() {
		match := p.status().Match
		if match == nil {
			return
		}
		if view := match.Follower.(*minesrace.View); view != r.View {
			r = loadRacer{Racer: minesrace.Racer{View: view, Strength: race.Hard, Seed: rand.Uint64()}}
		}
		r.tick(p)
	})
	return minesrace.Game()
}

func (r *loadRacer) tick(p *loadPlayer) {
	if !r.planned {
		if !r.View.State().Dealt {
			return
		}
		planning.Lock()
		defer planning.Unlock()
		r.planned = true
	}
	_, _, err := r.Act()
	state := r.View.State()
	if !state.Dealt || state.Seat < 0 {
		return
	}
	p.refused = p.refused || err != nil || state.Standings[state.Seat].State == race.Out
	for moves := r.View.Moves(state.Seat); r.counted < min(state.Taken, len(moves)); r.counted++ {
		p.playing()
		p.late(state.Now - moves[r.counted].At)
	}
}
