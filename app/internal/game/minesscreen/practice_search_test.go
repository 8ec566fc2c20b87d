package minesscreen

import (
	"context"
	"testing"

	"recess/games/mines"
	"recess/games/mines/solver"
)

func TestASearchReachesRareRangesAndStartsOnAnOpening(t *testing.T) {
	for _, wanted := range []bbbvRange{{170, 175}, {80, 80}, {290, 400}} {
		layout, bbbv := wanted.search(t.Context(), mines.Expert(), 1)
		game, _ := mines.NewOnLayout(layout)
		start, _ := layout.Start()
		game.Apply(mines.Input{Kind: mines.Reveal, Cell: start})
		if got := game.Statistics().BBBV; got != bbbv || wanted.distance(got) > 0 || game.Level() != mines.Expert() || game.Tile(start) != 0 {
			t.Errorf("%v gives a 3BV of %d on %v, which starts on a %d", wanted, got, game.Level(), game.Tile(start))
		}
	}
}

func TestASearchForTheImpossibleEndsWithTheNearest(t *testing.T) {
	level := mines.Level{Columns: 5, Rows: 5, Mines: 1}
	if _, bbbv := (bbbvRange{20, 24}).search(t.Context(), level, 1); bbbv != 4 {
		t.Errorf("the nearest has a 3BV of %d", bbbv)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, bbbv := (bbbvRange{1, 1}).search(ctx, mines.Expert(), 1); bbbv < 100 {
		t.Errorf("a cancelled search went on to %d", bbbv)
	}
}

func TestPracticeUnderNoGuessingNeedsNoGuess(t *testing.T) {
	wanted := bbbvRange{130, 135}
	layout, bbbv, err := wanted.searchNoGuess(t.Context(), variant{Level: mines.Expert(), rule: mines.NoGuess, grade: mines.Easy}, 1)
	if err != nil || wanted.distance(bbbv) > 0 || bbbvOf(layout) != bbbv {
		t.Fatalf("the search gives a 3BV of %d, and %v", bbbv, err)
	}
	game, _ := mines.NewOnLayout(layout)
	start, _ := layout.Start()
	for moves := []solver.Move{{Kind: mines.Reveal, Cell: start}}; len(moves) > 0; {
		for _, move := range moves {
			game.Apply(mines.Input{Kind: move.Kind, Cell: move.Cell})
		}
		if game.Status().Over() {
			break
		}
		analysis, _ := solver.Analyze(game.Position())
		moves = analysis.Obvious()
	}
	if game.Status() != mines.Won {
		t.Error("one number at a time does not clear an easy board")
	}
}
