package race

import (
	"cmp"
	"time"
)

// State says whether a player is still in the race.
type State uint8

// The states.
const (
	Racing State = iota
	Finished
	// Out is of one who gave up, left or ran out of time.
	Out
)

// Standing is all that rivals may know of a player while the race runs.
type Standing struct {
	State State
	// Percent is the share that is open of the cells that the start left. It is 100 only at the finish.
	Percent int
	// Mines counts the penalties, and StoppedUntil is the end of the latest.
	Mines        int
	StoppedUntil time.Duration
	// Time is that of the finish.
	Time time.Duration
}

// Place returns a seat's place, from 1: by time, and behind all finishers by progress. Equals share a place.
func Place(standings []Standing, seat int) int {
	own, place := standings[seat], 1
	for _, other := range standings {
		if cmp.Or(cmp.Compare(own.Percent, other.Percent), cmp.Compare(other.Time, own.Time)) < 0 {
			place++
		}
	}
	return place
}

// Winners returns the seats with the best time. There are none if nobody finished.
func Winners(standings []Standing) (seats []int) {
	for seat, s := range standings {
		if s.State == Finished && Place(standings, seat) == 1 {
			seats = append(seats, seat)
		}
	}
	return seats
}
