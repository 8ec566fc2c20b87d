package formats

import (
	"math/rand/v2"
	"strings"
	"testing"

	"recess/games/mines"
	"recess/internal/must"
)

const (
	tathamBoard = "*.*..**\n.*.*...\n.......\n.......\n....S..\n"
	linkBoard   = "*...\n....\n*...\n"
	hexBoard    = "...\n..*\n"
)

var sharedBoards = map[string]string{
	"7x5:4,4,m43cceb010":    tathamBoard,
	"7x5n6a:4,4,ua6a000000": tathamBoard,
	"7x5:a6a000000":         strings.Replace(tathamBoard, "S", ".", 1),
	"https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/mines.html#7x5:4,4,m43cceb010":       tathamBoard,
	"https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/mines.html#7x5%3A4%2C4%2Cm43cceb010": tathamBoard,
	"b=43&m=g20": linkBoard,
	"https://llamasweeper.com/#/game/board-editor?b=0403&amp;m=g20": linkBoard,
	"https://llamasweeper.com/#/game/board-editor?m=g20&b=43&x=1":   linkBoard,
	"b=43&m=g\n20":      linkBoard,
	"03 02 00 01 02 01": hexBoard,
	"030200010201":      hexBoard,
	"0302 0001\n02 01":  hexBoard,
	releasedCode:        releasedBoard,
	"\n" + linkBoard:    linkBoard,
}

func TestABoardIsFoundInALineOfChat(t *testing.T) {
	for form, want := range sharedBoards {
		for _, chat := range []string{
			"@", "[12:04] <Ann> try this 9x9: @ be quick, 10 mines", "this must be @ bad luck", "`@`", "look (@).", "\ufeff试试这个：@！",
			"Board of the day\r\n```text\r\n@\r\n```\r\nGood luck!\r\n", "> @", "b=2 or 30 @\n12 04",
		} {
			if strings.Contains(form, "*") && !strings.Contains(chat, "```") {
				continue
			}
			text := strings.Replace(chat, "@", form, 1)
			if layout, err := FindBoard(text); err != nil || boardText(t, layout) != want {
				t.Errorf("%q: error %v, or another board", text, err)
			}
		}
	}
}

func TestWordsAroundADrawingChangeNothing(t *testing.T) {
	const position = "01F.\n012.\n"
	for _, around := range []string{
		"My best board\n\n@", "# Expert 30x16, 99 mines\n@", "```\n@```\n", "```text\n@```", "**Hard one**\n---\n@\nWhat now?", "第三关\n@", "Best\n@",
	} {
		if layout, err := FindBoard(strings.Replace(around, "@", linkBoard, 1)); err != nil || boardText(t, layout) != linkBoard {
			t.Errorf("a board in %q: error %v, or other cells", around, err)
		}
		if got, err := ReadPosition(strings.NewReader(strings.Replace(around, "@", position, 1)), 2); err != nil || positionText(t, got) != position {
			t.Errorf("a position in %q: error %v, or other cells", around, err)
		}
	}
	for _, covered := range []string{"x", "X", "?", "？", "#"} {
		if got, err := ReadPosition(strings.NewReader("> "+strings.ReplaceAll(position, ".", covered)), 2); err != nil || positionText(t, got) != position {
			t.Errorf("%s for a covered cell: error %v, or other cells", covered, err)
		}
	}
}

func TestARowWithASlipIsNotTakenForATitle(t *testing.T) {
	for text, want := range map[string]Error{
		"*.o.\n....\n":          {Cause: BadCharacter, Line: 1, Column: 3, Found: 'o'},
		"*...\n*.o..\n":         {Cause: BadCharacter, Line: 2, Column: 3, Found: 'o'},
		"Title\n*.*.\noooo\n":   {Cause: BadCharacter, Line: 3, Column: 1, Found: 'o'},
		"*...\nor this\n..*.\n": {Cause: BadCharacter, Line: 2, Column: 1, Found: 'o'},
	} {
		if _, err := FindBoard(text); err == nil || err.Error() != want.Error() {
			t.Errorf("%q: %v, want %v", text, err, &want)
		}
	}
	if _, err := ReadPosition(strings.NewReader("..1?\n..1?\n"), 1); causeOf(err) != MixedSigns {
		t.Errorf("dots for empty cells beside ? for covered ones: %v", err)
	}
}

func TestWhatIsNoWholeBoardSaysWhy(t *testing.T) {
	for cause, texts := range map[Cause][]string{
		ForeignSeed:   {"try 9x9n10#123456789012345", "mines.html#16x16n40%23881", "9x9:r10,u,5f3a"},
		TooLargeBoard: {"300x5:m00", "b=300005&m=0", "99999999999999999999x99999999999999999999:m0"},
		DamagedCode: {
			"7x5:4,4,m43cceb01", "7x5:4,4,m43cceb0100", "7x5:0,0,ua6a000000", "7x5:9,9,ua6a000000", "b=43&m=g2", "b=43&m=g21", "b=7&m=0",
			"03 02 00 02 02 01", "03 02 00 01 02 01 00 00", "03 02 00 01 03 01", "see " + releasedCode[:20] + " and tell me",
		},
		NewerCode: {"see MINES2-ABC"},
		NotABoard: {"hello", "call 20260304 or 12340000", "well\n...\nno", "a * b = c", "#####\n#...#\n#####\n", "commit 7f3a9c21d4e5b6a7"},
		Empty:     {" \n"},
	} {
		for _, text := range texts {
			if _, err := FindBoard(text); causeOf(err) != cause {
				t.Errorf("%q: %v, want %v", text, err, &Error{Cause: cause})
			}
		}
	}
}

func TestCopiedFormsAreThoseOfTheOtherPrograms(t *testing.T) {
	for got, want := range map[string]string{
		TathamID(must.Get(FindBoard(tathamBoard))):       "7x5:4,4,m43cceb010",
		LlamasweeperLink(must.Get(FindBoard(linkBoard))): linkStart + "b=43&m=g20",
		HexMBF(must.Get(FindBoard(hexBoard))):            "03 02 00 01 02 01",
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestBoardsSurviveEveryForm(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	levels := []mines.Level{mines.Beginner(), mines.Intermediate(), mines.Expert(), {Columns: 255, Rows: 255, Mines: 9000}, {Columns: 5, Rows: 120, Mines: 9}}
	for range 100 {
		level := mines.Level{Columns: 5 + random.IntN(30), Rows: 5 + random.IntN(30)}
		level.Mines = 1 + random.IntN(level.MaxMines())
		levels = append(levels, level)
	}
	for _, level := range levels {
		layout := must.Get(mines.Scatter(level, mines.Safe, mines.Cell{Column: 1, Row: 2}, random.Uint64()))
		startless := strings.Replace(boardText(t, layout), "S", ".", 1)
		for text, want := range map[string]string{TathamID(layout): boardText(t, layout), LlamasweeperLink(layout): startless, HexMBF(layout): startless} {
			if got, err := FindBoard("here: " + text + " go"); err != nil || boardText(t, got) != want {
				t.Fatalf("%v as %.60s: error %v, or another board", level, text, err)
			}
		}
	}
}

func FuzzFindBoard(f *testing.F) {
	for form := range sharedBoards {
		f.Add("see " + form + " now")
	}
	f.Fuzz(func(t *testing.T, text string) {
		if layout, err := FindBoard(text); !refused(t, err) && must.Get(FindBoard(TathamID(layout))) != layout {
			t.Error("the board changes when shared again")
		}
	})
}
