// Package coop is the client of Raiden Lite for two. A [Flight] plays its own fighter's inputs at once, guesses
// the partner's, and plays the game again from the last agreed step when the real ones come.
package coop

import (
	"sync"
	"time"

	"recess/games/online/internal/raidenmatch"
	"recess/games/online/internal/rollback"
	"recess/games/online/party"
	"recess/games/raiden"
	"recess/games/raiden/bot"
	"recess/games/replay"
)

// Settings are what the host chooses.
type Settings = raidenmatch.Settings

// Mode is a way to play.
type Mode = raidenmatch.Mode

// The modes. The first three are the campaign.
const (
	Easy        = raidenmatch.Easy
	Normal      = raidenmatch.Normal
	Hard        = raidenmatch.Hard
	BossRush    = raidenmatch.BossRush
	ScoreAttack = raidenmatch.ScoreAttack
)

// Game describes Raiden Lite to a client. The Follower of each of its matches is a *Flight.
func Game() party.Game {
	return party.Game{
		Served: raidenmatch.Game(), Opening: raidenmatch.FlightKind,
		Follow: func(match *party.Match) party.Follower { return &Flight{match: match} },
	}
}

// Stage is how far a flight has come.
type Stage uint8

// The stages.
const (
	Countdown  Stage = iota // to the first step
	Flying                  // or waiting to
	CatchingUp              // with steps that were played before, or that are played again
	Over                    // the game has been played to its end
	Diverged                // the games differed, and could not be mended
	Abandoned               // nobody flew for a long time
)

// Wait says why a flight stands still.
type Wait uint8

// The reasons to wait.
const (
	NotWaiting Wait = iota
	ForPartner      // the server has this player's inputs, and not the other's
	ForServer       // nothing comes from the server
	ForPlayers      // nobody is at the controls
)

// State is all that there is to say about a flight, but for its game.
type State struct {
	Stage Stage
	// Left is the time until the Countdown ends, and after that the time to continue a lost game.
	Left time.Duration
	// Manned says of each seat that its own player flies its fighter, and no bot.
	Manned [raiden.MaxFighters]bool
	// Wait is the reason if the latest tick made no step, and Waited counts such ticks in a row.
	Wait   Wait
	Waited int
	// Steps have been shown. Agreed of them were played from inputs that the server has.
	Steps, Agreed int
	// Mends counts the times that the players' checksums have differed.
	Mends int
}

// Flight is one client's copy of a match. One goroutine calls its methods: for each tick, Correct and then Step.
type Flight struct {
	match *party.Match

	mu sync.Mutex
	// opening is the server's latest, with what it has said of the pilots since.
	opening raidenmatch.Flight
	engine  *rollback.Engine
	end     *raidenmatch.End
	// seat is that of the latest tick, or raidenmatch.Nobody.
	seat int

	busy, leapt bool
	wait        Wait
	waited      int
	bot         bot.Pilot
	events      []raiden.Event

	pace   pace
	sender sender
	// published is the players' latest checksum, until a watcher has compared it.
	published raidenmatch.Check
	astray    bool
}

// Game returns the game to show, which is always the same value and only to be read.
func (f *Flight) Game() *raiden.Game {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.engine.Shown()
}

// Recorder returns the recording of the agreed game, which is the same for everyone. It is only to be read.
func (f *Flight) Recorder() *replay.RaidenRecorder {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.engine.Recorder()
}

// State returns how things stand.
func (f *Flight) State() State {
	f.mu.Lock()
	defer f.mu.Unlock()
	s := State{
		Stage: f.stage(), Left: time.Duration(f.engine.StepsToContinue()) * time.Second / raiden.StepsPerSecond,
		Wait: f.wait, Waited: f.waited, Steps: f.engine.Now(), Agreed: f.engine.Agreed(),
		Mends: f.opening.Mends,
	}
	if s.Stage == Countdown {
		s.Left = max(f.untilStart(), 0)
	}
	for seat, pilot := range f.opening.Pilots {
		s.Manned[seat] = pilot == seat
	}
	return s
}

func (f *Flight) untilStart() time.Duration { return f.opening.Start.Duration() - f.match.RoomTime() }

func (f *Flight) stage() Stage {
	switch end := f.end; {
	case f.astray || end != nil && end.Cause == raidenmatch.Diverged:
		return Diverged
	case end != nil && end.Cause != raidenmatch.Played:
		return Abandoned
	case end != nil && (f.engine.Ended() || f.engine.Agreed() >= end.Step):
		return Over
	case f.busy || f.lacksPast():
		return CatchingUp
	case f.engine.Now() == 0 && f.untilStart() > 0:
		return Countdown
	}
	return Flying
}

// lacksPast reports whether inputs from before this connection have yet to come.
func (f *Flight) lacksPast() bool {
	return f.engine.Tapes[0].Settled() < f.opening.Steps[0] || f.engine.Tapes[1].Settled() < f.opening.Steps[1]
}

// pilots reports whether this client gives the inputs of a seat's fighter.
func (f *Flight) pilots(seat int) bool {
	return f.seat != raidenmatch.Nobody && f.opening.Pilots[seat] == f.seat
}

func (f *Flight) atControls() bool { return f.seat != raidenmatch.Nobody && f.pilots(f.seat) }
