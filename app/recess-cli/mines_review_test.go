package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"recess/games/mines"
	"recess/games/mines/formats"
	"recess/games/replay"
)

// writeReplay opens cells of a drawn board, a second apart, and returns the file.
func writeReplay(t *testing.T, board string, clicks ...mines.Cell) string {
	t.Helper()
	check := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	layout, err := formats.ReadBoard(strings.NewReader(board))
	check(err)
	game, err := mines.NewOnLayout(layout)
	check(err)
	recorder, err := replay.RecordMines(game)
	check(err)
	for i, c := range clicks {
		recorder.Apply(mines.Input{Kind: mines.Reveal, Cell: c, At: time.Duration(i) * time.Second}, replay.Pointer{})
	}
	data, err := recorder.Replay("", time.Time{}).Encode()
	check(err)
	path := filepath.Join(t.TempDir(), "game.recess")
	check(os.WriteFile(path, data, 0o600))
	return path
}

func TestReviewPrintsTheGuessesInOrder(t *testing.T) {
	path := writeReplay(t, "..*.\n*...\n", mines.Cell{}, mines.Cell{Column: 1}, mines.Cell{Column: 2})
	var report struct {
		Guesses []struct {
			Column, Row int
			Risk        float64
			Forced      bool
		}
	}
	if err := json.Unmarshal([]byte(minesOutput(t, "review --json "+path, "")), &report); err != nil {
		t.Fatal(err)
	}
	g := report.Guesses
	if len(g) != 2 || g[0].Column != 2 || g[0].Row != 1 || !g[0].Forced || int(g[0].Risk*100) != 33 || g[1].Column != 3 || g[1].Forced || g[1].Risk != 0.5 {
		t.Errorf("got %+v", g)
	}
	text := minesOutput(t, "review "+path, "")
	for _, want := range []string{"Needless guess at row 1, column 3, with a risk of 50%. It was a mine.", "Safe: (row 1, column 4)", "33% to live through them"} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is missing from\n%s", want, text)
		}
	}
	if clean := minesOutput(t, "review --json "+writeReplay(t, "..*\n", mines.Cell{}), ""); !strings.HasPrefix(clean, `{"guesses":[],`) {
		t.Errorf("a game with no guess gives %s", clean)
	}
}

func TestReviewAndGradesNameWhatIsWrong(t *testing.T) {
	for line, cause := range map[string]string{
		"review testdata/released/board.txt":                                       "no moves",
		"review ../../games/replay/testdata/snake-format1-rules1-two-hands.recess": "only Minesweeper",
		"review nowhere.avf":                                    "nowhere.avf",
		"generate --grade hard":                                 "--no-guess",
		"generate --no-guess --grade epic":                      `not "epic"`,
		"generate --no-guess --grade evil --size 5x5 --mines 1": "takes 3 to 10 mines",
	} {
		if stdout, stderr, status := runMines(t, line, ""); status == 0 || stdout != "" || strings.Count(stderr, "\n") != 1 || !strings.Contains(stderr, cause) {
			t.Errorf("%s: status %d, %q", line, status, stderr)
		}
	}
}

func TestEachGradeGivesItsOwnBoards(t *testing.T) {
	boards := map[string]bool{}
	for _, grade := range []string{"easy", "Medium", "hard", "EVIL"} {
		boards[minesOutput(t, "generate --no-guess --seed 1 --count 3 --grade "+grade, "")] = true
	}
	if len(boards) != 4 {
		t.Errorf("four grades gave %d sets of boards", len(boards))
	}
}
