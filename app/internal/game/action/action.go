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
	// Slots are its places for saved games besides the main one and that of practice.
	Slots []Slot
	// Width is the field's in a window of the usual size.
	Width float32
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
	// IfPlayed shows it only once it has been played, as suits one of many, or one of old rules.
	IfPlayed bool
	// Details follow the Name in its title.
	Details []text.ID
	// Ranking, if set, stands in for the Kind's.
	Ranking *Ranking
}

// Ranking is how the results of a list are ordered and shown: see [Kind].
type Ranking struct {
	Order   storage.Order
	Columns []heroes.Column
	Feat    func(storage.Result) string
}

// Register completes a game's description with the shared screen.
func Register(kind Kind) screen.Game {
	if kind.Game.Daily != nil {
		kind.Lists = append(slices.Clip(kind.Lists), dailyList)
	}
	game := kind.Game
	game.Open = func(host *screen.Host) screen.Screen { return open(host, kind) }
	game.Best = func(host *screen.Host) (string, bool) {
		for _, list := range kind.Lists {
			if best, ok := host.Heroes.Best(kind.list(list.Key).Key); ok {
				return text.Fill("launcher.result-on", text.Values{"Result": kind.ranking(list.Key).Feat(best), "Board": kind.list(list.Key).Title}), true
			}
		}
		return "", false
	}
	return game
}

func (k Kind) indexOf(key string) int {
	return max(slices.IndexFunc(k.Lists, func(l List) bool { return l.Key == key }), 0)
}

func (k Kind) ranking(key string) Ranking {
	if own := k.Lists[k.indexOf(key)].Ranking; own != nil {
		return *own
	}
	return Ranking{k.Order, k.Columns, k.Feat}
}

func (k Kind) list(key string) heroes.List {
	list, ranking := k.Lists[k.indexOf(key)], k.ranking(key)
	title := text.Get(list.Name)
	for _, detail := range list.Details {
		title = text.Fill("heroes.list-with", text.Values{"Name": title, "Detail": text.Get(detail)})
	}
	return heroes.List{
		Key:   storage.List{Game: string(k.Game.ID), Board: key, Order: ranking.Order},
		Title: title, Unlisted: list.Unlisted, Columns: ranking.Columns,
	}
}
