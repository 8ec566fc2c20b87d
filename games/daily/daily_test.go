package daily_test

import (
	"testing"
	"time"

	"recess/games/daily"
	"recess/games/mines"
	"recess/games/mines/solver"
	"recess/internal/must"
)

var goldenMonday = must.Get(daily.ParseDate("2027-01-04"))

// needsNoGuess has the solver play a board, and gives up at its first guess.
func needsNoGuess(layout mines.Layout) bool {
	game := must.Get(mines.NewOnLayout(layout))
	for !game.Status().Over() {
		move, _ := must.Get(solver.Analyze(game.Position())).NextMove()
		if move.Why.Kind == solver.Guess {
			return false
		}
		game.Apply(mines.Input{Kind: move.Kind, Cell: move.Cell})
	}
	return game.Status() == mines.Won
}

func TestTheDayIsTheLocalDate(t *testing.T) {
	instant := time.Date(2027, time.March, 1, 2, 30, 0, 0, time.UTC)
	for hours, want := range map[int]string{-3: "2027-02-28", 0: "2027-03-01", 14: "2027-03-01", -12: "2027-02-28"} {
		if got := daily.DateOf(instant.In(time.FixedZone("", hours*60*60))); got.String() != want {
			t.Errorf("at UTC%+d it is %v, want %s", hours, got, want)
		}
	}
}

func TestDatesAreReadStrictly(t *testing.T) {
	for _, written := range []string{"0001-01-01", "1969-12-31", "2028-02-29", "9999-12-31"} {
		date := must.Get(daily.ParseDate(written))
		if _, err := daily.Of(date).Mines.Board(); date.String() != written || err != nil {
			t.Errorf("%s came back as %v, %v", written, date, err)
		}
	}
	for _, written := range []string{"", "2027-02-29", "2027-1-4", "04.01.2027", "2027-01-04T00:00"} {
		if date, err := daily.ParseDate(written); err == nil {
			t.Errorf("%q was read as %v", written, date)
		}
	}
	if goldenMonday.OfWeek() != 0 || (goldenMonday-1).OfWeek() != 6 {
		t.Error("the week does not run from Monday to Sunday")
	}
}

func TestNoTwoDaysShareAGame(t *testing.T) {
	seen := map[uint64]daily.Date{}
	for date := goldenMonday; date < goldenMonday+3650; date++ {
		day := daily.Of(date)
		for _, seed := range []uint64{day.Mines.Seed, day.Snake.Config.Seed, day.Raiden.Seed} {
			if before, twice := seen[seed]; twice {
				t.Fatalf("%v has a seed of %v", date, before)
			}
			seen[seed] = date
		}
	}
}
