package levelmap

import (
	"fmt"
	"time"

	"recess/app/internal/kit/prefs"
	"recess/app/internal/kit/records"
	"recess/games/snake"
	"recess/storage"
)

// firstReached is where the first release kept the furthest level of its only pack.
var firstReached = prefs.Setting[int]{Key: "snake.reached", Default: 1}

// Progress is what the player has done on the built-in levels. Each figure is the Merit of
// an item of its own, so that neither a second window nor an older backup can take it back.
type Progress struct{ store *records.Store }

// ProgressIn returns the progress that a store holds.
func ProgressIn(store *records.Store) Progress { return Progress{store} }

func (p Progress) shelf() *records.Shelf { return p.store.Shelf("snake-progress") }

func (p Progress) merit(key string) int {
	item, _ := p.shelf().Get(key)
	return int(item.Merit)
}

func (p Progress) raise(key string, merit int) {
	if item, found := p.shelf().Get(key); !found || int64(merit) > item.Merit {
		p.shelf().Put(storage.Item{Key: key, Merit: int64(merit)})
	}
}

func reachedKey(pack snake.Pack) string { return fmt.Sprintf("reached/%d", pack) }

func starsKey(c snake.Config) string {
	return fmt.Sprintf("stars/%d/%d/%d/%d", c.Rules, c.Pack, c.Level, c.Mode)
}

func timeKey(c snake.Config) string {
	return fmt.Sprintf("time/%d/%d/%d/%d/%d", c.Rules, c.Pack, c.Level, c.Mode, c.Speed)
}

// Reached returns the furthest level of a pack that is open.
func (p Progress) Reached(pack snake.Pack) int {
	level := p.merit(reachedKey(pack))
	if pack == snake.FirstPack {
		level = max(level, firstReached.Get(p.store))
	}
	return min(max(level, 1), snake.Levels)
}

// Stars returns the most won on a config's level, in its mode and at any speed.
func (p Progress) Stars(level snake.Config) int {
	return min(max(p.merit(starsKey(level)), 0), MostStars)
}

// BestTime returns that of a config's level, in its mode and at its speed, or zero.
func (p Progress) BestTime(level snake.Config) time.Duration {
	return time.Duration(max(-p.merit(timeKey(level)), 0)) * time.Millisecond
}

// Open opens the level after the one that a game has just cleared.
func (p Progress) Open(game *snake.Game) { p.raise(reachedKey(game.Config().Pack), game.Level()+1) }

// Keep notes the stars and the time of the level that a game has just cleared, if it has any.
func (p Progress) Keep(game *snake.Game) {
	if level, tally := game.Config(), game.Tally(); tally.Stars > 0 {
		level.Level = game.Level()
		p.raise(starsKey(level), tally.Stars)
		p.raise(timeKey(level), -int(tally.Time.Milliseconds()))
	}
}
