package snake

import (
	"errors"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func mustParse(tb testing.TB, text string) *Board {
	tb.Helper()
	board, err := ParseLevel([]byte(text))
	if err != nil {
		tb.Fatal(err)
	}
	return board
}

func TestBuiltInLevelsAreFair(t *testing.T) {
	seen := map[cellSet]bool{}
	for i, level := range v1.packs[0] {
		board := level.board()
		if width, height := board.Size(); width != 40 || height != 30 || board.Seats() != MaxPlayers {
			t.Errorf("level %d is %d by %d, with %d seats", i+1, width, height, board.Seats())
		}
		if open := board.obstacles.count() == 0; open != (i == 0) || seen[board.obstacles] {
			t.Errorf("level %d: only the first is open, and no two are alike", i+1)
		}
		seen[board.obstacles] = true
		for cell := range board.cells() {
			if !board.Obstacle(cell) && (!board.reachable.has(cell) || board.waysOut(cell) < 2) {
				t.Errorf("level %d: %v is in a pocket or a dead end", i+1, cell)
			}
		}
		for seat, starts := range board.starts {
			for _, start := range starts {
				if board.run(start, ampleRun, &board.obstacles) < ampleRun-2 {
					t.Errorf("level %d: player %d has no time to react at %v", i+1, seat+1, start)
				}
			}
		}
	}
}

func hasSafeLane(board *Board) bool {
	for cell := range board.cells() {
		if max(board.run(Dot{cell, East}, MaxWidth, &board.obstacles), board.run(Dot{cell, South}, MaxWidth, &board.obstacles)) == MaxWidth {
			return true
		}
	}
	return false
}

func TestFromLevelFourNoLaneIsSafe(t *testing.T) {
	for i, level := range v1.packs[0][3:] {
		if hasSafeLane(level.board()) {
			t.Errorf("on level %d a snake can run for ever", i+4)
		}
	}
}

func TestWhatEditorsAddMakesNoDifference(t *testing.T) {
	want := mustParse(t, "..1>....\n........\n<2......\n........\n#.......\n")
	if want.starts[0][RightHand] != (Dot{Cell{2, 0}, East}) || want.starts[1][RightHand] != (Dot{Cell{1, 2}, West}) {
		t.Errorf("got starts %v", want.starts)
	}
	const untidy = "\r\n; Étang\r\n..1>....  \r\n\r\n  ….....\t\r<2...... ; two\r\n........\u00a0\n#.......\r\n\r\n\x1a"
	files := []string{untidy, "\ufeff" + untidy}
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		marked, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(untidy)
		bare, _ := unicode.UTF16(order, unicode.IgnoreBOM).NewEncoder().String(strings.NewReplacer("…", "...", "\u00a0", " ").Replace(untidy))
		files = append(files, marked, bare)
	}
	for _, file := range files {
		if got := mustParse(t, file); *got != *want {
			t.Errorf("%q gives %v, want %v", file, got, want)
		}
	}
}

func TestStartsThatAreNotDrawnFindRoom(t *testing.T) {
	const open = "..........\n"
	for text, seats := range map[string]int{strings.Repeat(open, 2): 1, strings.Repeat(open, 4): 2, strings.Repeat(open, 20): 4} {
		if board := mustParse(t, text); board.Seats() != seats || board.validate() != nil {
			t.Errorf("%d seats at %v, want %d, in\n%s", board.Seats(), board.starts, seats, text)
		}
	}
	if got := mustParse(t, "#..1......\n"+open+open).starts[0][RightHand]; got != (Dot{Cell{3, 0}, West}) {
		t.Errorf("a start with no arrow, and room for its body on one side, is %v", got)
	}
}

func TestABadLevelNamesTheLineAndTheCause(t *testing.T) {
	const good, open = ".....1>.\n", "........\n"
	tests := map[string]string{
		"\n ; \n":                          "line 1: the file has no rows",
		good + "\n.......":                 "line 3: the row has 7 cells, but others have 8",
		".......\n" + good + open:          "line 1: the row has 7 cells, but others have 8",
		good + "  ..é.....":                "line 2: unknown sign 'é' in column 5",
		good + "..\xff.....":               "line 2: unknown sign '\ufffd' in column 3",
		strings.Repeat(".", 41):            "line 1: the row has 41 cells, and the limit is 40",
		strings.Repeat("..\n", 31):         "line 31: the limit is 30 rows",
		good + strings.Repeat(" ", 64<<10): "line 2: the file passes the limit of 65536 bytes",
		"\n" + open:                        "line 2: the board has no room to start",
		"##\n##":                           "line 1: the board has no room to start",
		good + "..b.....":                  "line 2: portal b in column 3 has no other end",
		good + good:                        "line 2: a second start 1 in column 6",
		good + "..>.....":                  "line 2: the arrow in column 3 must be",
		"....<1>.":                         "line 1: the arrow in column 5 must be",
		"#....1>.":                         "line 1: start 1 has no room for a snake of 6",
		"..1>.":                            "line 1: start 1 has no room for a snake of 6",
		"...1>.2>....":                     "line 1: start 2 has no room for a snake of 6",
		"#.....1>#.....2>":                 "line 1: start 2 is walled off",
	}
	for text, want := range tests {
		var levelErr *LevelError
		if _, err := ParseLevel([]byte(text)); !errors.As(err, &levelErr) || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.60q gives %v, want %q", text, err, want)
		}
	}
}

// Whatever is read must play, and must survive inside a snapshot.
func FuzzParseLevel(f *testing.F) {
	for _, seed := range []string{smallLevel, doorsLevel, "..1>....\n<2......\n........\n........", "\xff\xfe.\x00", "...............", ".\n1\nv\n" + strings.Repeat(".\n", 12)} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		board, err := ParseLevel(file)
		if levelErr := (*LevelError)(nil); errors.As(err, &levelErr) && levelErr.Line > 0 {
			return
		} else if err != nil {
			t.Fatalf("an error with no line: %v", err)
		}
		g, random := mustNew(t, Config{Rules: LatestRules, Mode: TwoHands, Players: board.Seats(), Custom: board}), newRandom(0)
		g.players[0].whole = LevelGoal - 1
		for range 100 {
			playStep(g, random)
			if restored, err := Restore(g.Snapshot()); err != nil || *restored.board != *board {
				t.Fatalf("error %v after%s", err, draw(g))
			}
		}
	})
}
