// Package diary keeps the first try at each daily game.
//
// Entries go by the date that was played and never by the clock, so a changed clock or time zone loses none.
package diary

import (
	"encoding/json"
	"math"

	"recess/app/internal/kit/records"
	"recess/games/daily"
	"recess/storage"
)

// Try is how a first try went. Its JSON is part of the stored format.
type Try struct {
	// Ended is false of one that has only begun.
	Ended   bool `json:"ended"`
	Cleared bool `json:"cleared,omitempty"`
	// Helped is whether the player took a hint or the like.
	Helped bool  `json:"helped,omitempty"`
	Millis int64 `json:"ms,omitempty"`
	Points int64 `json:"points,omitempty"`
	// Percent is how much of a board was opened.
	Percent int `json:"percent,omitempty"`
}

// Diary is a view of the player's records.
type Diary struct {
	store  *records.Store
	writes bool
}

// Open returns the diary, which keeps nothing new unless it writes.
func Open(store *records.Store, writes bool) Diary { return Diary{store: store, writes: writes} }

func (d Diary) shelf() *records.Shelf { return d.store.Shelf("daily") }

func key(date daily.Date, game string) string { return date.String() + "/" + game }

// Try returns the first try at a game, if that has begun.
func (d Diary) Try(date daily.Date, game string) (try Try, begun bool) {
	item, found := d.shelf().Get(key(date, game))
	return try, found && json.Unmarshal(item.Data, &try) == nil
}

// Counts reports whether a try that ended now would be the first.
func (d Diary) Counts(date daily.Date, game string) bool {
	try, _ := d.Try(date, game)
	return d.writes && !try.Ended
}

// Begin notes that a first try is under way.
func (d Diary) Begin(date daily.Date, game string) {
	if _, begun := d.Try(date, game); !begun && d.writes {
		d.put(date, game, Try{}, 0)
	}
}

// End keeps a try, unless it is not the first. Of two windows' or a backup's, the one that ended earlier stays.
func (d Diary) End(date daily.Date, game string, try Try, unixSeconds int64) {
	if try.Ended = true; d.Counts(date, game) {
		d.put(date, game, try, math.MaxInt64-max(unixSeconds, 0))
	}
}

func (d Diary) put(date daily.Date, game string, try Try, merit int64) {
	data, _ := json.Marshal(try) // it has only booleans and whole numbers
	d.shelf().Put(storage.Item{Key: key(date, game), Merit: merit, Data: data})
}

// Played reports whether the first try at any of a day's games has ended.
func (d Diary) Played(date daily.Date, games []string) bool {
	for _, game := range games {
		if try, _ := d.Try(date, game); try.Ended {
			return true
		}
	}
	return false
}

// Streak counts the played days in a row around a date. The date itself may be yet to be played.
func (d Diary) Streak(today daily.Date, games []string) (days int) {
	for date := today; d.Played(date, games); date++ { // a clock that was set back leaves played days ahead
		days++
	}
	for date := today - 1; d.Played(date, games); date-- {
		days++
	}
	return days
}

// Latest returns the last date that has a try, or else the given one if that is later.
func (d Diary) Latest(atLeast daily.Date) daily.Date {
	for _, item := range d.shelf().All() {
		if date, err := daily.ParseDate(item.Key[:min(len(item.Key), len("YYYY-MM-DD"))]); err == nil {
			atLeast = max(atLeast, date)
		}
	}
	return atLeast
}
