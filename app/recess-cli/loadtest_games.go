package main

import (
	"math/rand/v2"
	"sync"
	"time"

	"recess/games/mines/race"
	"recess/games/online"
	"recess/games/online/coop"
	"recess/games/online/party"
	"recess/games/raiden"
	raidenbot "recess/games/raiden/bot"
	"recess/games/snake"
	"recess/games/snake/bot"
)

// loadGame is a game as a load test plays it.
type loadGame struct {
	name     string
	seats    int
	settings party.Settings
	// follow returns the game for one player's client. Each of its matches is to call p.playing once it is under
	// way, and p.late for each step. Work that needs a clock goes into p.each.
	follow func(p *loadPlayer) party.Game
}

// heaviestMatch has the most snakes and the shortest step.
var heaviestMatch = online.SnakeSettings{Mode: snake.TwoHands, Split: true, Level: snake.Levels, Rounds: snake.MaxRounds}

var loadGames = []loadGame{
	{"snake", snake.MaxPlayers, heaviestMatch, followSnake},
	{"raiden", raiden.MaxFighters, coop.Settings{Mode: coop.Hard}, followRaiden},
	{"mines", race.MaxSeats, busiestRace, followMines},
}

// snakePilots serve all rooms, since a bot keeps no plan. A thousand would not fit the processor's cache.
var snakePilots [snake.MaxPlayers]sync.Pool

func followSnake(p *loadPlayer) party.Game {
	seat := 0
	return online.SnakeWith(func(match *online.SnakeMatch, step online.Step) {
		if step.Whole {
			seat, _ = p.status().Seat()
		} else {
			p.late(step.Late)
		}
		if step.Game.Phase() == snake.PhasePlaying {
			p.playing()
		}
		pilot, kept := snakePilots[seat].Get().(*bot.Bot)
		if !kept {
			pilot = bot.New(seat, bot.Medium, rand.Uint64())
		}
		defer snakePilots[seat].Put(pilot)
		for _, turn := range pilot.Turns(step.Game) {
			match.Steer(step.Number+1, turn.Hand, turn.Direction)
		}
	})
}

// loadFlight is a player's part in one match of Raiden. A step is late by the time from playing it to its being agreed.
type loadFlight struct {
	*coop.Flight
	match  *party.Match
	pilot  raidenbot.Pilot
	before coop.State
	// played has the times of the latest steps, in a ring.
	played [2 * raiden.StepsPerSecond]time.Time
}

func followRaiden(p *loadPlayer) party.Game {
	f := &loadFlight{}
	p.each(time.Second/raiden.StepsPerSecond, func() {
		match := p.status().Match
		if match == nil {
			return
		}
		if match != f.match {
			*f = loadFlight{Flight: match.Follower.(*coop.Flight), match: match}
			f.pilot.Player, _ = match.Seat()
		}
		f.tick(p)
	})
	return coop.Game()
}

func (f *loadFlight) tick(p *loadPlayer) {
	f.Correct()
	game := f.Game()
	f.Step(func() raiden.Input {
		input := f.pilot.Input(game)
		if game.Fighter(f.pilot.Player).Lives == 0 {
			input.Buttons |= raiden.Continue
		}
		return input
	})
	state, now := f.State(), time.Now()
	for step := f.before.Steps; step < state.Steps; step++ {
		f.played[step%len(f.played)] = now
		p.playing()
	}
	for step := f.before.Agreed; step < state.Agreed && state.Mends == 0; step++ {
		p.late(now.Sub(f.played[step%len(f.played)]))
	}
	if state.Stage == coop.Flying && p.crowd.measuring.Load() {
		p.frames++
		p.waited += min(state.Waited, 1)
	}
	p.diverged = p.diverged || state.Mends > 0 || state.Stage == coop.Diverged
	f.before = state
}
