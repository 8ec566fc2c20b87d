// Package heroes records results, asks for the player's name and shows the Heroes Lists.
package heroes

import (
	"slices"
	"time"

	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/records"
	"recess/games/replay"
	"recess/storage"
	"recess/widgets/clock"
)

// List is one Heroes List, with the name of its level or mode.
type List struct {
	Key   storage.List
	Title string
	// Unlisted has a history, but none of its games can rank.
	Unlisted bool
	// Columns, if set, stand in for those of the game's other lists.
	Columns []Column
}

// Config is what a Keeper is made from.
type Config struct {
	Records *records.Store
	Dialogs *modal.Stack
	Games   []string
	// Replays are the games whose replays LoadReplay reads.
	Replays replay.Games
	// Ranked is false where the lists are shown, but nothing is added to them.
	Ranked bool
	// Watch shows a result's replay, and calls back once the player has closed the viewer.
	Watch func(result storage.Result, back func())
	// Recorded follows each result that has reached the store.
	Recorded func()
}

// Keeper keeps the Heroes Lists of all games.
type Keeper struct {
	config  Config
	store   *records.Store
	dialogs *modal.Stack
	overview
	// latest is marked in the lists.
	latest storage.ResultID
}

// overview is what pages ask for while they are built, and so is kept in memory.
type overview struct {
	bests map[storage.List]storage.Result
	// played are each game's boards that have any result.
	played map[string][]string
}

// NewKeeper makes a keeper, which knows of no result until Reload has been answered.
func NewKeeper(config Config) *Keeper {
	return &Keeper{config: config, store: config.Records, dialogs: config.Dialogs}
}

// Reload brings Best, Played and Tried up to date, in the background.
func (k *Keeper) Reload() {
	records.Ask(k.store, func(disk *storage.Store) overview {
		o := overview{bests: disk.Bests(k.config.Games...), played: map[string][]string{}}
		for _, game := range k.config.Games {
			o.played[game] = disk.PlayedBoards(game)
		}
		return o
	}, func(o overview) { k.overview = o })
}

// Best returns the first result of a list, if it has any.
func (k *Keeper) Best(list storage.List) (storage.Result, bool) {
	best, ok := k.bests[list]
	return best, ok
}

// Tried returns the boards of a game that have any history.
func (k *Keeper) Tried(game string) []string { return slices.Clone(k.played[game]) }

// Played returns the boards of a game that have heroes.
func (k *Keeper) Played(game string) []string {
	return slices.DeleteFunc(k.Tried(game), func(board string) bool {
		_, hasHero := k.bests[storage.List{Game: game, Board: board}]
		return !hasHero
	})
}

// Recorder is a game's recorder.
type Recorder interface {
	Replay(player string, date time.Time) *replay.Replay
}

// Name returns the last name used.
func (k *Keeper) Name() string { return lastName.Get(k.store) }

// Replay returns a recorder's game so far, under the last name used.
func (k *Keeper) Replay(recorder Recorder, date time.Time) *replay.Replay {
	return recorder.Replay(lastName.Get(k.store), date)
}

// Record stores a finished game under the last name used, so that nothing that follows can lose it.
// The saved game in the result's Slot ends with it.
func (k *Keeper) Record(list List, result storage.Result, recorder Recorder) Standing {
	result.Name, result.Unranked = lastName.Get(k.store), result.Unranked || !k.config.Ranked
	var game *replay.Replay
	if recorder != nil {
		game = k.Replay(recorder, result.When)
	}
	p := &placing{list: list, name: result.Name}
	records.Ask(k.store, func(disk *storage.Store) (at place) {
		if game != nil {
			result.Replay, _ = game.Encode() // the result counts even if its replay is past the limits
		}
		at.id, at.rank = disk.AddResult(list.Key, result)
		return at
	}, func(at place) { p.place, k.latest = at, at.id })
	k.Reload()
	k.store.Then(func() {
		p.settle()
		k.config.Recorded()
	})
	if result.Lost || result.Unranked {
		return Standing{}
	}
	return Standing{p}
}

// LoadReplay reads the replay of a stored result in the background, under the name that the result has.
func (k *Keeper) LoadReplay(result storage.Result, loaded func(*replay.Replay, error)) clock.Cancel {
	var err error
	return records.Ask(k.store, func(disk *storage.Store) (r *replay.Replay) {
		data, _ := disk.Replay(result.ID)
		if r, err = k.config.Replays.Decode(data); err == nil {
			r.Player = result.Name
		}
		return r
	}, func(r *replay.Replay) { loaded(r, err) })
}
