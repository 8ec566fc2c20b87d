package mines

import (
	"strings"
	"testing"
	"time"
)

func gameOnRows(t testing.TB, rows string) *Game {
	t.Helper()
	lines := strings.Fields(rows)
	var mined []Cell
	for row, line := range lines {
		for column, sign := range line {
			if sign == '*' {
				mined = append(mined, Cell{Column: column, Row: row})
			}
		}
	}
	layout, err := NewLayout(len(lines[0]), len(lines), mined)
	if err != nil {
		t.Fatal(err)
	}
	game, err := NewOnLayout(layout)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func TestStatisticsOfBoards(t *testing.T) {
	for _, c := range []struct {
		name, rows              string
		bbbv, openings, islands int
	}{
		{"an opening and a corner", "..*. ...* .... ....", 2, 1, 1},
		{"no mine", "... ...", 1, 1, 0},
		{"no zero", "... .*. ...", 8, 0, 1},
		{"zeros that meet at a corner", "*... .... .... ...*", 1, 1, 0},
		{"two openings", "..*..", 2, 2, 0},
		{"islands that meet at a corner", ".* *.", 2, 0, 1},
		{"islands apart", ".*.*.", 3, 0, 3},
	} {
		got := gameOnRows(t, c.rows).Statistics()
		if want := (Statistics{BBBV: c.bbbv, Openings: c.openings, Islands: c.islands}); got != want {
			t.Errorf("%s: got %+v, want %+v", c.name, got, want)
		}
	}
}

func TestAnOpeningIsSolvedOnlyWithAllItsZeros(t *testing.T) {
	game := gameOnRows(t, "..*. ...* .... ....")
	for _, step := range []struct {
		kind   InputKind
		cell   Cell
		solved int
	}{
		{Mark, Cell{Column: 3, Row: 3}, 0},
		{Reveal, Cell{Column: 1}, 0},
		{Reveal, Cell{}, 0},
		{Reveal, Cell{Column: 3}, 1},
		{Mark, Cell{Column: 3, Row: 3}, 1},
		{Reveal, Cell{Column: 2, Row: 3}, 2},
	} {
		game.Apply(Input{Kind: step.kind, Cell: step.cell, At: game.Clock() + time.Second})
		if got := game.Statistics().SolvedBBBV; got != step.solved {
			t.Fatalf("after %+v: %d solved", step, got)
		}
	}
	stats := game.Statistics()
	speed, _ := stats.Speed()
	efficiency, _ := stats.Efficiency()
	if stats.Time != 4*time.Second || stats.Clicks != (Clicks{Left: 3, Right: 2, Double: 1}) || speed != 0.5 || efficiency != 2.0/6 {
		t.Errorf("got %+v, speed %v, efficiency %v", stats, speed, efficiency)
	}
}

func TestRatesAreUndefinedWithoutTimeOrClicks(t *testing.T) {
	game := gameOnRows(t, "*.. ... ...")
	if _, defined := game.Statistics().Efficiency(); defined {
		t.Error("a game with no click has an efficiency")
	}
	game.Apply(Input{Kind: Reveal, Cell: Cell{Column: 2, Row: 2}, At: time.Minute})
	if _, defined := game.Statistics().Speed(); defined || game.Status() != Won {
		t.Errorf("status %v: a win in one click should have no speed", game.Status())
	}
}

func TestACloneKeepsHeldButtonsAndGoesItsOwnWay(t *testing.T) {
	game := gameOnRows(t, ".*.*.")
	game.Apply(Input{Kind: LeftDown})
	clone := game.Clone()
	if event := clone.Apply(Input{Kind: LeftUp}); event != Opened || game.OpenCells() != 0 || game.CanUndo() {
		t.Errorf("the clone's event is %v, and the original has %d cells open", event, game.OpenCells())
	}
}

func BenchmarkStatisticsOfTheLargestBoard(b *testing.B) {
	game, err := New(Level{Columns: MaxSide, Rows: MaxSide, Mines: 10000}, 1)
	if err != nil {
		b.Fatal(err)
	}
	game.Apply(Input{Kind: Reveal})
	for b.Loop() {
		game.Statistics()
	}
}
