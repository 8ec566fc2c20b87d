package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// wonByChord is a RAWVF in which the player's name is GBK, and the header's claims are false.
const wonByChord = "Player: \xcd\xf5\xbc\xce\xc4\xfe\nWidth: 4\nHeight: 3\nMines: 1\nTime: 9\nBBBV: 9\nBoard:\n*000\n0000\n0000\nEvents:\n" +
	"0.000 lc (20 3)\n0.000 lr (20 3)\n0.500 rc (3 3)\n0.510 rr (3 3)\n1.200 mc (20 3)\n1.250 mr (20 3)\n"

func runOnFiles(t *testing.T, args ...string) (stdout, stderr string, status int) {
	t.Helper()
	var out, errs strings.Builder
	status = run(t.Context(), args, strings.NewReader(""), &out, &errs)
	return out.String(), errs.String(), status
}

func fileHolding(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func recordedGame(name string) string {
	return filepath.Join("..", "..", "games", "replay", "testdata", name)
}

// wantInspected compares JSON values, given as key=value words.
func wantInspected(t *testing.T, path, want string) {
	t.Helper()
	stdout, stderr, status := runOnFiles(t, "inspect", path, "--json")
	var got map[string]json.RawMessage
	if err := json.Unmarshal([]byte(stdout), &got); err != nil || status != 0 {
		t.Fatalf("%s: status %d, %v, %s", path, status, err, stderr)
	}
	for word := range strings.FieldsSeq(want) {
		if key, value, _ := strings.Cut(word, "="); string(got[key]) != value {
			t.Errorf("%s: %s is %s, not %s", path, key, got[key], value)
		}
	}
}

func wantOneLineFailure(t *testing.T, cause string, args ...string) {
	t.Helper()
	stdout, stderr, status := runOnFiles(t, args...)
	if status == 0 || stdout != "" || strings.Count(stderr, "\n") != 1 || !strings.Contains(stderr, cause) {
		t.Errorf("%v: status %d, output %q, error %q; want one line with %q", args, status, stdout, stderr, cause)
	}
}

const wonByChordFigures = `width=4 height=3 mines=1 time_ms=1250 bbbv=1 solved_bbbv=1 openings=1 islands=0 won=true player="王嘉宁" clicks=3 bbbv_per_second=0.8`

func TestInspectPlaysAReplay(t *testing.T) {
	path := fileHolding(t, "партия 一.RAWVF", wonByChord)
	wantInspected(t, path, `format="rawvf" game="mines" `+wonByChordFigures)
	wantInspected(t, path, `zini=1 no_flags=false effective_clicks=3 correctness=1 rqp=1.5625 stnb=null estimated_time_ms=1250 path_cells=2.125`)
	stdout, _, _ := runOnFiles(t, "inspect", path)
	for _, want := range []string{"Player 王嘉宁", "Result won", "Time 1.250 s", "3BV/s 0.800", "Efficiency 33%", "ZiNi 1", "Throughput 0.333", "RQP 1.562", "QG 1.461", "Path 2.1 cells"} {
		if !strings.Contains(strings.Join(strings.Fields(stdout), " "), want) {
			t.Errorf("no %q in\n%s", want, stdout)
		}
	}
}

func TestInspectReadsABoard(t *testing.T) {
	wantInspected(t, fileHolding(t, "board.ABF", "\x03\x02\x00\x01\x02\x01"),
		`format="mbf" width=3 height=2 mines=1 time_ms=0 bbbv=2 zini=2 rqp=null solved_bbbv=0 won=false player="" bbbv_per_second=null`)
}

func TestInspectPlaysTheActionGames(t *testing.T) {
	for name, want := range map[string]string{
		"snake-format1-rules1-custom-match.recess": `game="snake" seed="2" rounds=3 custom_level=true result="finished"`,
		"snake-format1-rules2-gates-level.recess":  `rules=2 speed="fast" pack="gates" level=5 level_name="Dial" stars=2 result="won"`,
		"snake-format1-rules2-endless.recess":      `endless={"size":"small","walls":true,"length":80,"cells":80} result="won"`,
		"raiden-format1-rules1-pair.recess":        `game="raiden" difficulty="hard" mission=8`,
		"raiden-format1-rules2-pair.recess":        `game="raiden" course="campaign" fighters=["swift","ox"]`,
	} {
		wantInspected(t, recordedGame(name), `format="recess" player="Bot" `+want)
		if stdout, _, _ := runOnFiles(t, "inspect", recordedGame(name)); !strings.Contains(stdout, "Score") {
			t.Errorf("no score in\n%s", stdout)
		}
	}
}

func TestInspectNamesWhatIsWrong(t *testing.T) {
	wantOneLineFailure(t, "version of Minesweeper Clone", "inspect", fileHolding(t, "x.mvf", "\x11Minesweeper Clone 2004-2009"))
	wantOneLineFailure(t, "cut short: line 17", "inspect", fileHolding(t, "x.rawvf", wonByChord[:len(wonByChord)-5]), "--json")
	wantOneLineFailure(t, "line 2, column 3", "inspect", fileHolding(t, "x.txt", "*..\n..\n"))
	wantOneLineFailure(t, "missing.avf", "inspect", filepath.Join(t.TempDir(), "missing.avf"))
	huge := fileHolding(t, "x.evf", "")
	if err := os.Truncate(huge, 40<<20); err != nil {
		t.Fatal(err)
	}
	wantOneLineFailure(t, "limit of 32 MiB", "inspect", huge)
}
