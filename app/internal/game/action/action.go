// Package action is the screen that the action games share: start screen, play, pause, game over and retry.
//
// The screen calls a game's Director, and the director tells it events. One Activity at a time has the Display:
// the start screen, or a game on this machine. A match in a room has a Stage of its own.
package action

import (
	"slices"

	"recess/app/internal/dialog/heroes"
	"recess/app/internal/kit/text"
	"recess/app/internal/screen"
	"recess/games/daily"
	"recess/storage"
)

// Kind describes one action game.
type Kind struct {
	Game screen.Game
	// Lists are its Heroes Lists. The launcher shows the best of the first that has one.
	Lists   []List
	Order   storage.Order
	Columns []heroes.Column
	// Feat sums up a result in a few words.
	Feat func(storage.Result) string
	// Width is the field's in a window of the usual size.
	Width float32
	// DescribeDay, if set, makes the game part of the daily challenge. Its Director is then a Challenger.
	DescribeDay func(daily.Day) string
	// Direct makes the game's Director, when the game is first opened.
	Direct func(*Tools) Director
}

// List is one Heroes List.
type List struct {
	// Key names the list in the store.
	Key  string
	Name text.ID
	// Unlisted has a history but no Heroes List. Such lists come last.
	Unlisted bool
	// Retired is of rules that no new game has. It shows only if it has been played.
	Retired bool
}

// Register completes a game's description with the shared screen.
func Register(kind Kind) screen.Game {
	if kind.DescribeDay != nil {
		kind.Game.Daily, kind.Lists = &screen.Daily{Describe: kind.DescribeDay, Feat: dailyFeat}, append(slices.Clip(kind.Lists), dailyList)
	}
	game := kind.Game
	game.Open = func(host *screen.Host) screen.Screen { return open(host, kind) }
	game.Best = func(host *screen.Host) (string, bool) {
		for _, list := range kind.Lists {
			if best, ok := host.Heroes.Best(kind.list(list.Key).Key); ok {
				return text.Fill("launcher.result-on", text.Values{"Result": kind.Feat(best), "Board": text.Get(list.Name)}), true
			}
		}
		return "", false
	}
	return game
}

func (k Kind) indexOf(key string) int {
	return max(slices.IndexFunc(k.Lists, func(l List) bool { return l.Key == key }), 0)
}

func (k Kind) list(key string) heroes.List {
	list := k.Lists[k.indexOf(key)]
	return heroes.List{
		Key:   storage.List{Game: string(k.Game.ID), Board: key, Order: k.Order},
		Title: text.Get(list.Name), Unlisted: list.Unlisted,
	}
}
