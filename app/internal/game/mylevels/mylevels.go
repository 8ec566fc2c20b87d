// Package mylevels keeps the Snake levels that the player has drawn or been sent, and turns them into codes and back.
package mylevels

import (
	"crypto/rand"
	"slices"

	"recess/app/internal/kit/records"
	"recess/app/internal/kit/text"
	"recess/games/snake"
	"recess/internal/names"
	"recess/storage"
)

// shelf holds each level as the text of its file, faults and all.
const shelf = "snake-levels"

// Level is one of My Levels.
type Level struct {
	// Key is the same in every backup, and in no other level. It is empty until the level is kept.
	Key    string
	Sketch snake.Sketch
	// Board is set by Playable alone.
	Board *snake.Board
}

// Title is the name to show.
func (l *Level) Title() string {
	if name := names.Clean(l.Sketch.Name); name != "" {
		return name
	}
	return text.Get("editor.unnamed")
}

// All returns the levels, the last changed first. One that only a later version can read is left on the shelf.
func All(store *records.Store) (levels []Level) {
	items := store.Shelf(shelf).All()
	slices.SortStableFunc(items, func(a, b storage.Item) int { return b.Changed.Compare(a.Changed) })
	for _, item := range items {
		if sketch, err := snake.ReadSketch(item.Data); err == nil {
			levels = append(levels, Level{Key: item.Key, Sketch: sketch})
		}
	}
	return levels
}

// Playable returns those of All that have no fault, with their boards.
func Playable(store *records.Store) (levels []Level) {
	for _, level := range All(store) {
		if level.Board, _ = level.Sketch.Check(); level.Board != nil {
			levels = append(levels, level)
		}
	}
	return levels
}

// Find returns the level that is drawn just as a sketch is, or else a new one that is not kept yet.
func Find(store *records.Store, sketch snake.Sketch) Level {
	for _, level := range All(store) {
		if level.Sketch == sketch {
			return level
		}
	}
	return Level{Sketch: sketch}
}

// Keep stores a level, and gives a new one its key.
func Keep(store *records.Store, level *Level) {
	if level.Key == "" {
		level.Key = rand.Text()
	}
	store.Shelf(shelf).Put(storage.Item{Key: level.Key, Data: level.Sketch.File()})
}

// Remove deletes a level.
func Remove(store *records.Store, level Level) { store.Shelf(shelf).Remove(level.Key) }

// FreeName returns a name that no level has: the one wished for, or that with a number.
func FreeName(store *records.Store, wish string) string {
	const numberRoom = 4
	levels, name, letters := All(store), wish, []rune(wish)
	stem := string(letters[:min(len(letters), snake.MaxNameLength-numberRoom)])
	for n := 2; slices.ContainsFunc(levels, func(l Level) bool { return l.Sketch.Name == name }); n++ {
		name = stem + " " + text.Number(n)
	}
	return name
}
