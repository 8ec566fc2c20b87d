package mines

import (
	"testing"
	"time"
)

const twoMines = `
	..*.
	...*
	....
	....`

func TestRules(t *testing.T) {
	cases := []struct {
		name, board, script, want string
		options                   Options
		status                    Status
		event                     Event
		minesLeft                 int
	}{
		{
			name: "a safe cell shows its count", board: twoMines, script: "2,1 lc lr",
			status: Playing, event: Opened, minesLeft: 2, want: `
			####
			##2#
			####
			####`,
		},
		{
			name: "a zero opens outward", board: twoMines, script: "0,3 lc lr",
			status: Playing, event: Opened, minesLeft: 2, want: `
			01##
			012#
			0011
			0000`,
		},
		{
			name: "a win flags the mines that are left", board: twoMines, script: "0,3 lc lr 3,0 lc lr",
			status: Won, event: Cleared, want: `
			01F2
			012F
			0011
			0000`,
		},
		{
			name: "a loss shows the mines, the one hit and wrong flags", script: "0,0 rc rr 1,0 rc rr 2,1 lc lr",
			status: Lost, event: Exploded, minesLeft: 1, board: `
			*..
			*.*`, want: `
			Fx#
			*#!`,
		},
		{
			name: "a finished game ignores input", board: "*..", script: "0,0 lc lr 2,0 lc lr rc rr",
			status: Lost, minesLeft: 1, want: "!##",
		},
		{
			name: "a left click on a flag does nothing", board: "*..", script: "0,0 rc rr lc lr",
			want: "F##",
		},
		{
			name: "the counter goes negative", board: "*..", script: "0,0 mark 1,0 mark 2,0 mark",
			event: Marked, minesLeft: -2, want: "FFF",
		},
		{
			name: "marks go flag, blank", board: "*..", script: "0,0 mark mark",
			event: Marked, minesLeft: 1, want: "###",
		},
		{
			name: "marks go flag, question mark, blank with the option", options: Options{QuestionMarks: true},
			board: "*..", script: "0,0 mark 1,0 mark mark 2,0 mark mark mark", event: Marked, want: "F?#",
		},
		{
			name: "a question mark protects nothing and is no flag", options: Options{QuestionMarks: true},
			board: ".*..", script: "1,0 mark mark 2,0 mark mark 3,0 reveal 2,0 reveal",
			status: Playing, minesLeft: 1, want: "#?10",
		},
		{
			name: "a wrong flag stays inside an opening", board: twoMines, script: "0,0 rc rr 0,3 lc lr",
			status: Playing, event: Opened, minesLeft: 1, want: `
			F1##
			012#
			0011
			0000`,
		},
		{
			name: "a chord on a zero opens where a flag was", board: twoMines,
			script: "0,0 rc rr 0,3 lc lr 3,0 lc lr 0,0 rc rr 0,1 mc mr", status: Won, event: Cleared, want: `
			01F2
			012F
			0011
			0000`,
		},
		{
			name: "a chord with too few flags opens nothing", board: twoMines, script: "2,1 lc lr 2,0 rc rr 2,1 mc mr",
			status: Playing, minesLeft: 1, want: `
			##F#
			##2#
			####
			####`,
		},
		{
			name: "a chord with too many flags opens nothing", script: "1,0 reveal 0,0 mark 0,1 mark 1,0 reveal",
			status: Playing, minesLeft: -1, board: `
			*..
			...`, want: `
			F1#
			F##`,
		},
		{
			name: "a chord that hits a mine loses, whatever else it opens", script: "1,0 reveal 0,1 mark 1,0 reveal",
			status: Lost, event: Exploded, board: `
			*..
			...`, want: `
			!10
			x10`,
		},
	}
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			g := drawn(c.board)
			g.SetOptions(c.options)
			event := play(t, g, c.script)
			expectPicture(t, g, c.want)
			if g.Status() != c.status || event != c.event || g.MinesLeft() != c.minesLeft {
				t.Errorf("status %d, event %d, %d mines left; want %d, %d, %d",
					g.Status(), event, g.MinesLeft(), c.status, c.event, c.minesLeft)
			}
		})
	}
}

func TestOpeningTheLastSafeCellAndAMineTogetherLoses(t *testing.T) {
	g := drawn(`
		*.*
		...`)
	// A chord hits a mine only beside a wrong flag, which keeps a safe cell covered. So the cells are opened
	// directly, to hold the order of the two checks.
	play(t, g, "1,0 reveal 0,1 reveal 1,1 reveal")
	g.board.open(0)
	g.board.open(5)
	if g.Status() != Lost || !g.board.cleared() {
		t.Errorf("status %d with cleared=%v, want a loss on a cleared board", g.Status(), g.board.cleared())
	}
}

func TestFlagBeforeTheFirstClickStays(t *testing.T) {
	g := mustNew(t, Beginner(), 1)
	play(t, g, "8,8 rc rr")
	if g.MinesLeft() != 9 || g.Status() != Ready {
		t.Fatalf("%d mines left in status %d", g.MinesLeft(), g.Status())
	}
	play(t, g, "0,0 lc lr")
	if g.Tile(Cell{8, 8}) != Flag || g.MinesLeft() != 9 {
		t.Errorf("the flag is gone:\n%s", picture(g))
	}
}

func TestTimeRunsFromTheFirstOpenCellToTheEnd(t *testing.T) {
	g := drawn(twoMines)
	g.Apply(Input{Kind: Mark, Cell: Cell{2, 0}, At: time.Second})
	if got := g.Elapsed(time.Minute); got != 0 {
		t.Errorf("%v passed before any cell opened", got)
	}
	g.Apply(Input{Kind: Reveal, Cell: Cell{0, 3}, At: time.Minute})
	if got := g.Elapsed(time.Minute + 1500900*time.Microsecond); got != 1500*time.Millisecond {
		t.Errorf("%v passed in play, want 1.5s", got)
	}
	g.Apply(Input{Kind: Reveal, Cell: Cell{3, 0}, At: time.Hour})
	g.Apply(Input{Kind: Move, At: 2 * time.Hour})
	if got := g.Elapsed(3 * time.Hour); got != 59*time.Minute {
		t.Errorf("the game took %v, want 59m", got)
	}
}

func TestFirstClickCanWin(t *testing.T) {
	g := mustNew(t, Level{Columns: 5, Rows: 5, Mines: 24}, 1)
	if event := play(t, g, "2,2 lc lr"); event != Cleared || g.Elapsed(time.Hour) != 0 {
		t.Errorf("event %d after %v", event, g.Elapsed(time.Hour))
	}
}

func TestLevelLimits(t *testing.T) {
	for level, playable := range map[Level]bool{
		{5, 5, 21}: true, {5, 5, 24}: true, {255, 255, 65024}: true,
		{5, 5, 25}: false, {5, 5, 0}: false, {4, 9, 1}: false, {9, 256, 1}: false, {-9, -9, 1}: false,
	} {
		if _, err := New(level, 1); (err == nil) != playable {
			t.Errorf("%+v: error %v", level, err)
		}
	}
}

func mustNew(tb testing.TB, level Level, seed uint64) *Game {
	tb.Helper()
	g, err := New(level, seed)
	if err != nil {
		tb.Fatal(err)
	}
	return g
}

func BenchmarkOpenLargestBoard(b *testing.B) {
	for b.Loop() {
		mustNew(b, Level{Columns: MaxSide, Rows: MaxSide, Mines: 1}, 1).Apply(Input{Kind: Reveal})
	}
}
