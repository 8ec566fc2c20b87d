package minesscreen

import (
	"slices"
	"testing"

	"recess/games/mines"
	"recess/games/mines/solver"
	"recess/widgets/clock"
)

func TestOneAnalysisRunsAtATimeAndACancelledOneShowsNothing(t *testing.T) {
	game, err := mines.New(mines.Beginner(), 1)
	if err != nil {
		t.Fatal(err)
	}
	var (
		c              clock.Manual
		studied, shown []int
	)
	a := analyst{clock: &c}
	ask := func(number int) {
		a.ask(game.Position(), func(*solver.Analysis) func() {
			studied = append(studied, number)
			return func() { shown = append(shown, number) }
		})
		if c.Waiting() != 1 {
			t.Fatalf("%d analyses are under way", c.Waiting())
		}
	}
	settle := func() {
		for c.Waiting() > 0 {
			c.Frame(0)
		}
	}
	for number := range 100 {
		ask(number)
	}
	settle()
	ask(100)
	ask(101)
	a.cancel()
	ask(102)
	settle()
	if want := []int{0, 99, 102}; !slices.Equal(studied, want) || !slices.Equal(shown, want) {
		t.Errorf("studied %v and showed %v, not %v", studied, shown, want)
	}
}
