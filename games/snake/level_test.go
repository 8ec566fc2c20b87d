package snake

import (
	"reflect"
	"strings"
	"testing"
)

func TestBuiltInLevelsAreFair(t *testing.T) {
	levels, err := builtInLevels()
	if err != nil {
		t.Fatal(err)
	}
	seen := map[cellSet]bool{}
	for i, board := range levels {
		if width, height := board.Size(); width != 40 || height != 30 || len(board.starts) != MaxPlayers {
			t.Errorf("level %d is %d by %d, with %d starts", i+1, width, height, len(board.starts))
		}
		if open := board.obstacles.count() == 0; open != (i == 0) || seen[board.obstacles] {
			t.Errorf("level %d: only the first is open, and no two are alike", i+1)
		}
		seen[board.obstacles] = true
		if board.obstacles.count()+board.reachable.count() != 40*30 {
			t.Errorf("level %d has a walled-off pocket", i+1)
		}
		for n := range board.reachable.count() {
			if cell := board.reachable.nth(n); waysOut(board, cell) < 2 {
				t.Errorf("level %d: a fruit at %v would be a trap", i+1, cell)
			}
		}
		for seat, start := range board.starts {
			for range 15 {
				if start.Cell = board.Neighbour(start.Cell, start.Heading); board.Obstacle(start.Cell) {
					t.Errorf("level %d: start %d leaves no time to react before %v", i+1, seat+1, start.Cell)
				}
			}
		}
	}
}

func waysOut(board *Board, cell Cell) int {
	ways := 0
	for d := range directionCount {
		if !board.Obstacle(board.Neighbour(cell, d)) {
			ways++
		}
	}
	return ways
}

func TestWhatEditorsAddMakesNoDifference(t *testing.T) {
	want, err := parseLevel("..1>....\n#<2.....")
	if err != nil {
		t.Fatal(err)
	}
	if starts := []Dot{{Cell{2, 0}, East}, {Cell{2, 1}, West}}; !reflect.DeepEqual(want.starts, starts) {
		t.Errorf("got starts %v, want %v", want.starts, starts)
	}
	got, err := parseLevel("\ufeff\r\n..1>....  \r\n\r\n#<2.....\t\r\n\r\n")
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v and error %v, want %v", got, err, want)
	}
}

func TestABadLevelNamesTheLineAndTheCause(t *testing.T) {
	const good = ".....1>.\n"
	tests := map[string]string{
		"\n \n":                    "the level is empty",
		good + "\n.......":         "line 3: the row has 7 cells, but the first has 8",
		good + "..é.....":          "line 2: unknown sign 'é' in column 3",
		strings.Repeat(".", 41):    "line 1: the row has 41 cells, and the limit is 40",
		strings.Repeat("..\n", 31): "line 31: the limit is 30 rows",
		"........":                 "the level has no start 1",
		good + ".....3>.":          "the level has no start 2",
		good + good:                "line 2: a second start 1",
		".....1<.":                 "line 1: start 1 needs one arrow",
		"....<1>.":                 "line 1: start 1 needs one arrow",
		"#....1>.":                 "line 1: start 1 has no room for a snake of 6",
		"..1>.":                    "line 1: start 1 has no room for a snake of 6",
		"...1>.2>....":             "line 1: start 2 has no room for a snake of 6",
		"#.....1>#.....2>":         "line 1: start 2 is walled off from start 1",
	}
	for text, want := range tests {
		if _, err := parseLevel(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}
