// Package minesrace is the client's side of a race at Minesweeper.
//
// A player's moves act at once on a board of the client's own, and the server plays them again to confirm a finish.
package minesrace

import (
	"recess/games/online/internal/minesmatch"
	"recess/games/online/party"
)

type (
	// Settings are what the host chooses.
	Settings = minesmatch.Settings
	// Level is an index of race.Levels.
	Level = minesmatch.Level
	// Grade is a mines.Grade, from Easy to Evil.
	Grade = minesmatch.Grade
)

// Game describes the race to a client. The Follower of its matches is a *View.
func Game() party.Game {
	return party.Game{
		Served: minesmatch.Game(), Opening: minesmatch.OpeningKind,
		Follow: func(match *party.Match) party.Follower { return &View{room: match} },
	}
}
