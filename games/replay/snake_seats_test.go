package replay_test

import (
	"slices"
	"testing"
	"time"

	"recess/games/replay"
	"recess/games/snake"
)

func TestTheLastNamesOfTheSeatsAreKeptFromRules2On(t *testing.T) {
	for rules, want := range map[int][]string{1: nil, 2: {"", "李雷", "two lines", "Bot 4"}} {
		game, err := snake.New(snake.Config{Rules: rules, Players: 4})
		if err != nil {
			t.Fatal(err)
		}
		recorder := replay.RecordSnake(game)
		recorder.NameSeats([]string{"a", "b"})
		recorder.Step()
		recorder.NameSeats([]string{"", "李\u202e雷", "two\nlines", "Bot 4", "a fifth"})
		file, err := recorder.Replay("", time.Time{}).Encode()
		if err != nil {
			t.Fatal(err)
		}
		read, err := replay.Decode(file)
		if err != nil {
			t.Fatal(err)
		}
		if player, err := replay.PlaySnake(t.Context(), read); err != nil {
			t.Error(err)
		} else if !slices.Equal(player.Seats(), want) {
			t.Errorf("rules %d: the seats are %q", rules, player.Seats())
		}
	}
}
