package minesscreen

import (
	"context"
	"testing"

	"recess/games/mines"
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
