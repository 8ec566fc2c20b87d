package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"recess/games/mines"
	"recess/games/mines/formats"
	"recess/internal/testkit"
)

// runMines runs "recess-cli mines" with the words of line.
func runMines(t *testing.T, line, stdin string) (stdout, stderr string, status int) {
	t.Helper()
	var out, errs strings.Builder
	status = run(t.Context(), strings.Fields("mines "+line), strings.NewReader(stdin), &out, &errs)
	return out.String(), errs.String(), status
}

func minesOutput(t *testing.T, line, stdin string) string {
	t.Helper()
	stdout, stderr, status := runMines(t, line, stdin)
	if status != 0 || stderr != "" {
		t.Fatalf("%s: status %d, standard error %q", line, status, stderr)
	}
	return stdout
}

func TestGeneratePrintsDistinctBoardsThatASeedRepeats(t *testing.T) {
	for _, kind := range []string{"", "--no-guess"} {
		line := "generate --size 12x7 --mines 15 --count 20 " + kind
		text := minesOutput(t, line+" --seed 5", "")
		boards := map[mines.Layout]bool{}
		for board := range strings.SplitSeq(text+"\n"+minesOutput(t, line+" --seed 6", ""), "\n\n") {
			layout, err := formats.ReadBoard(strings.NewReader(board))
			if _, hasStart := layout.Start(); err != nil || !hasStart || layout.Level() != (mines.Level{Columns: 12, Rows: 7, Mines: 15}) {
				t.Fatalf("error %v in\n%s", err, board)
			}
			boards[layout] = true
		}
		if len(boards) != 40 {
			t.Errorf("%q: two seeds gave %d distinct boards of 40", kind, len(boards))
		}
		unseeded := minesOutput(t, line, "")
		if minesOutput(t, line+" --seed 5", "") != text || minesOutput(t, line, "") == unseeded {
			t.Errorf("%q: boards should repeat with a seed, and only then", kind)
		}
	}
}

func TestAnalyzePrintsChances(t *testing.T) {
	const position = "1.F\n...\n"
	file := filepath.Join(t.TempDir(), "позиция.txt")
	if err := os.WriteFile(file, []byte(position), 0o600); err != nil {
		t.Fatal(err)
	}
	text := minesOutput(t, "analyze - --mines 2 --json", position)
	var out strings.Builder
	if run(t.Context(), []string{"mines", "analyze", file, "--mines=2", "--json"}, nil, &out, &out); out.String() != text {
		t.Errorf("the file gave %s and standard input %s", out.String(), text)
	}
	var report analysisReport
	if err := json.Unmarshal([]byte(text), &report); err != nil {
		t.Fatal(err)
	}
	if rows := report.Probabilities; !report.Exact || rows[0][0] != nil || math.Abs(*rows[0][1]-1.0/3) > 1e-12 || *rows[0][2] != 0.5 {
		t.Errorf("got %s", text)
	}
}

func TestAnalyzeExplainsTheNextStep(t *testing.T) {
	for _, c := range []struct {
		position string
		mines    int
		want     string
	}{
		{"1.", 1, "  [1] mine\n\nEvery safe cell is open.\n"},
		{"0...", 1, "Safe: (row 1, column 2), by the number at (row 1, column 1)."},
		{"0F..", 1, "Wrong flag: (row 1, column 2), by the number"},
		{"1...", 2, "Mine: (row 1, column 2), by the number"},
		{"F1F", 1, "The number at (row 1, column 2) has too many flags"},
		{"11.\n...", 1, "Safe: (row 1, column 3) (row 2, column 3), by the numbers at"},
		{".1...........", 1, "and 2 more, by the count of mines left, 1."},
		{".1.", 1, "Best guess: (row 1, column 1), with a 50% chance"},
	} {
		if got := minesOutput(t, fmt.Sprint("analyze - --mines ", c.mines), c.position); !strings.Contains(got, c.want) {
			t.Errorf("%q gave\n%s\nwant %q", c.position, got, c.want)
		}
	}
}

func TestAutoplayIsTheSameOnAnyNumberOfCores(t *testing.T) {
	const line = "autoplay --size 16x16 --mines 50 --games 300 --seed 9 --json"
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	alone := minesOutput(t, line, "")
	runtime.GOMAXPROCS(5)
	if shared := minesOutput(t, line, ""); shared != alone || !strings.HasPrefix(alone, `{"games":300,"wins":`) {
		t.Errorf("one core gave %s and five %s", alone, shared)
	}
}

func TestAutoplayWinsExpert(t *testing.T) {
	// The short form allows for its small sample.
	games, slack := 1000, 0.05
	if testkit.Proving() {
		games, slack = 100_000, 0
	}
	for rule, goal := range map[string]float64{"safe": 0.40, "opening": 0.53} {
		text := minesOutput(t, fmt.Sprintf("autoplay --size 30x16 --mines 99 --games %d --first-click %s --seed 1 --json", games, rule), "")
		var report autoplayReport
		if err := json.Unmarshal([]byte(text), &report); err != nil {
			t.Fatal(err)
		}
		// A rate far over the best known would mean that the player sees the mines.
		if rate := float64(report.Wins) / float64(games); rate < goal-slack || rate > goal+0.03+slack {
			t.Errorf("%s: won %.4f, and the goal is %.2f", rule, rate, goal)
		}
		t.Log(rule, text)
	}
}

func TestAutoplayStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	options := autoplayOptions{games: math.MaxInt32}
	if _, err := options.play(ctx, mines.Expert(), mines.Safe, &progressLine{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestWilsonInterval(t *testing.T) {
	if low, high := wilsonInterval(40, 100); math.Abs(low-0.3094) > 1e-4 || math.Abs(high-0.4980) > 1e-4 {
		t.Errorf("40 of 100 gave %v to %v", low, high)
	}
}

func TestProgressGoesOnlyToATerminalAndIsErased(t *testing.T) {
	file, err := os.Create(filepath.Join(t.TempDir(), "log"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if newProgressLine(file).terminal != nil {
		t.Error("a file was taken for a terminal")
	}
	var screen strings.Builder
	line := progressLine{terminal: &screen}
	line.show(func() string { return "half" })
	line.erase()
	if got := screen.String(); got != "\rhalf\r    \r" {
		t.Errorf("the terminal got %q", got)
	}
}

func TestMinesErrorsAreOneLineThatNamesTheCause(t *testing.T) {
	for _, c := range [][3]string{
		{"genrate", "", `unknown command "genrate"`},
		{"generate --size 30 --mines 9", "", "such as 30x16"},
		{"generate --size 9x9", "", "--mines is needed"},
		{"generate --size 300x9 --mines 9", "", "5 to 255"},
		{"generate --size 9x9 --mines 81", "", "1 to 80 mines"},
		{"generate --count 0", "", "--count is at least 1"},
		{"generate --size 16x16 --mines 200 --no-guess --seed 1", "", "try 89 mines"},
		{"autoplay --games -1", "", "--games is at least 1"},
		{"autoplay --first-click lucky", "", "safe or opening"},
		{"analyze -", "1.", "--mines is needed"},
		{"analyze no-such-file --mines 1", "", "no-such-file"},
		{"analyze - --mines 1", "", "standard input: the input is empty"},
		{"analyze - --mines 1", "1..\n\n..\n", "line 3, column 3: this row is 2 wide"},
		{"analyze - --mines 1", "1.9", "line 1, column 3: unexpected character '9'"},
		{"analyze - --mines 3", "..\n.4", "row 2, column 2: the number is larger"},
		{"analyze - --mines 1", "0.1", "row 1, column 1: the number contradicts"},
		{"analyze - --mines 1", "1...1", "need at least 2"},
		{"analyze - --mines 2", ".1.", "at most 1"},
		{"analyze - --mines 7", ".1.", "0 to 2 mines, not 7"},
	} {
		stdout, stderr, status := runMines(t, c[0], c[1])
		if status == 0 || stdout != "" || strings.Count(stderr, "\n") != 1 || !strings.Contains(stderr, c[2]) {
			t.Errorf("%s: status %d, output %q, error %q; want %q", c[0], status, stdout, stderr, c[2])
		}
	}
}
