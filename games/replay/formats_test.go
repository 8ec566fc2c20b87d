package replay

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"recess/games/mines"
	"recess/games/replay/internal/foreign"
	"recess/internal/must"
)

func finalOf(t *testing.T, name string, data []byte) (*mines.Game, *Replay) {
	t.Helper()
	file, err := Open(name, data)
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return must.Get(PlayMines(t.Context(), file.Replay)).Final(), file.Replay
}

func TestEveryVersionOfEveryFormatGivesTheSameGame(t *testing.T) {
	for _, s := range samples() {
		game, r := finalOf(t, s.name, s.data)
		if stats := game.Statistics(); tiles(game) != sampleWon || stats.Time != 1250*time.Millisecond || stats.Clicks.Right != 1 || stats.Clicks.Double != 1 {
			t.Errorf("%s: %s", s.name, minesSummary(game))
		}
		undated := s.name == "old.AVF" || s.name == "text.rawvf"
		if r.Player != s.player || r.Date.IsZero() != undated || !undated && r.Date.Format(time.DateTime) != someDate.Format(time.DateTime) {
			t.Errorf("%s: played by %q on %v", s.name, r.Player, r.Date)
		}
		if marks := game.Options().QuestionMarks; marks != (s.name == "old.AVF") {
			t.Errorf("%s: question marks %v", s.name, marks)
		}
	}
}

func TestACutBinaryFileSaysSo(t *testing.T) {
	for _, s := range samples() {
		// These have no end that could be missed: text, and a name that is followed by a free line.
		end := map[string]int{"text.rawvf": 0, "free.avf": bytes.Index(s.data, []byte("Zoë"))}
		length, special := end[s.name]
		if !special {
			length = len(s.data)
		}
		if signature := bytes.Index(s.data, []byte("Minesweeper")); signature >= 0 {
			length = signature
		}
		for i := len(foreign.RMVSignature); i < length; i++ {
			_, err := Open(s.name, s.data[:i])
			wantCause(t, fmt.Sprintf("%s cut to %d bytes", s.name, i), err, Cut)
		}
	}
}

func TestShortMovesOfRMVAddToThePosition(t *testing.T) {
	_, r := finalOf(t, "x.rmv", rmvSample(2, "", rmv2Properties, nil, rmv2Events))
	p := must.Get(PlayMines(t.Context(), r))
	p.Seek(100 * time.Millisecond)
	if got, _ := p.Pointer(); got != (spot{22 * cellUnits / 24, 10 * cellUnits / 24}).pointer() {
		t.Errorf("the pointer is at %v", got)
	}
}

func TestAnAbandonedRMVLastsUntilItsEnd(t *testing.T) {
	game, _ := finalOf(t, "x.rmv", rmvSample(2, "", rmv2Properties, nil, slices.Concat(rmvMouse(3, 0, 30, 3), []byte{17}, be(3, 4000))))
	if game.Status() != mines.Playing || game.Statistics().Time != 4*time.Second {
		t.Error(minesSummary(game))
	}
}

func TestRAWVFAsProgramsAndEditorsWriteIt(t *testing.T) {
	for name, text := range map[string]string{
		"CRLF":           strings.ReplaceAll(rawvfSample, "\n", " \r\r\n\n"),
		"CR":             strings.ReplaceAll(rawvfSample, "\n", "\r"),
		"mark":           "\ufeff" + rawvfSample,
		"UTF-16":         must.Get(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(rawvfSample)),
		"capitals":       strings.ToUpper(rawvfSample),
		"no Events line": strings.TrimSpace(strings.Replace(rawvfSample, "Events:\n", "", 1)),
		"tabs":           strings.ReplaceAll(rawvfSample, " ", "\t"),
		"other keys":     "a title\nLevel: Expert\nTime:\nMode: UPK\n" + rawvfSample,
		"larger cells":   "SquareSize: 32\n" + strings.ReplaceAll(strings.ReplaceAll(rawvfSample, "(20 3)", "(63 31)"), "(3 3)", "(31 31)"),
		"a late start":   strings.Replace(rawvfSample, "0.00 lr", "0.03 lr", 1),
	} {
		if game, _ := finalOf(t, name+".txt", []byte(text)); tiles(game) != sampleWon || game.Statistics().Time != 1250*time.Millisecond {
			t.Errorf("%s: %s", name, minesSummary(game))
		}
	}
}

func TestRAWVFSwitchesQuestionMarks(t *testing.T) {
	twice := func(x int) string { return strings.Repeat(fmt.Sprintf("0 rc (%d 0)\n0 rr (0 0)\n", x), 2) }
	text := rawvfHeader + "QuestionMarks: ON\n" + rawvfBoard + twice(0) + "0 mt\n" + twice(16) + "0 mt 1 1 (0 0)\n" + twice(32)
	if game, _ := finalOf(t, "x.rawvf", []byte(text)); tiles(game) != "?.?. .... ...." {
		t.Error(tiles(game))
	}
}

func TestFaultyFilesNameTheirCause(t *testing.T) {
	rmv2 := func(name string, events ...byte) string {
		return string(rmvSample(2, name, rmv2Properties, nil, events))
	}
	for _, c := range []struct {
		name, data string
		want       Cause
		line       int
	}{
		{"x.png", "\x89PNG\r\n", Unrecognised, 0},
		{"level.txt", walledLevel, Unrecognised, 0},
		{"notes.txt", "* Buy milk.\n", Unrecognised, 0},
		{"blank.txt", " \n", Empty, 0},
		{"ragged.txt", "*..\n..\n", Damaged, 0},
		{"short.mbf", "\x03\x02\x00\x02\x02\x01", Cut, 0},
		{"long.mbf", "\x03\x02\x00\x01\x02\x01\x00", Damaged, 0},
		{"twice.mbf", "\x03\x02\x00\x02\x02\x01\x02\x01", Damaged, 0},
		{"outside.abf", "\x03\x02\x00\x01\x01\x02", Damaged, 0},
		{"no width.mbf", "\x00\x02\x00\x00", Damaged, 0},
		{"level.avf", "\x34....\x07...", Damaged, 0},
		{"event.avf", string(avfSample(52, 127, "[3|]", avfEvent(2, 0, 0, 0), "")), Damaged, 0},
		{"5.evf", "\x05\x00", NewerFormat, 0},
		{"recursive.evf", string(evf4Sample(11, evf4Events)), UnsupportedRules, 0},
		{"event.evf", string(evf4Sample(0, []byte{50, 0})), Damaged, 0},
		{"3.rmv", "*rmv\x00\x03", NewerFormat, 0},
		{"unsigned.rmv", "rmv*\x00\x01", Damaged, 0},
		{"not UTF-8.rmv", string(rmvSample(2, gbkName, rmv2Properties, nil, rmv2Events)), Damaged, 0},
		{"short move first.rmv", rmv2("", 28, 1, 1), Damaged, 0},
		{"clock change.rmv", rmv2("", 0, 1, 2, 3, 4), Damaged, 0},
		{"cheat.rawvf", "Mode: Cheat\n" + rawvfSample, UnsupportedRules, 1},
		{"marathon.rawvf", rawvfHeader + "level: MARATHON\n" + rawvfBoard, UnsupportedRules, 4},
		{"no size.rawvf", rawvfBoard, Damaged, 1},
		{"wide.rawvf", "Width: 99999999999\n", Damaged, 1},
		{"count.rawvf", strings.Replace(rawvfSample, "Mines: 1", "Mines: 2", 1), Damaged, 0},
		{"row.rawvf", strings.Replace(rawvfSample, "*000", "*00", 1), Damaged, 6},
		{"event.rawvf", rawvfHeader + rawvfBoard + "1.0 zz (1 1)\n", Damaged, 8},
		{"cut.rawvf", rawvfHeader + rawvfBoard + "1.0 lc (1 1", Cut, 8},
		{"all header.rawvf", strings.Repeat("Timestamp: x\n", 10_000), Damaged, 0},
		{"no board.rawvf", rawvfHeader, Cut, 0},
		{"slow.rawvf", rawvfHeader + rawvfBoard + "0 rc (1 1)\n999999 rr (1 1)\n", TooLong, 0},
	} {
		_, err := Open(c.name, []byte(c.data))
		wantCause(t, c.name, err, c.want)
		if fault := new(Error); errors.As(err, &fault) && fault.Line != c.line {
			t.Errorf("%s: %v, want line %d", c.name, err, c.line)
		}
	}
}

func TestWrittenFilesByteForByte(t *testing.T) {
	r := must.Get(RecordMines(must.Get(mines.NewOnLayout(boardOf("S.. ..*")))))
	tap(r, mines.MiddleDown, -1, 0)
	tap(r, mines.Reveal, 1, 1)
	r.Apply(mines.Input{Kind: mines.Reveal, Cell: mines.Cell{Column: 2, Row: 1}, At: 70 * time.Second}, Pointer{})
	for name, want := range map[string]string{
		"x.MBF": "\x03\x02\x00\x01\x02\x01",
		"x.txt": "S..\n..*\n",
		"x.rawvf": "RawVF_Version: Rev6.1\nProgram: Recess\nVersion: 1\nPlayer: Zoë\nLevel: Custom\nWidth: 3\nHeight: 2\nMines: 1\n" +
			"Marks: Off\nTime: 69.500\nBBBV: 2\nMode: Classic\nBoard:\n000\n00*\nEvents:\n0.000 mc 4 3 (48 32)\n" +
			"0.000 lc 2 2 (20 28)\n0.000 lr 2 2 (20 28)\n69.500 lc 3 2 (40 24)\n69.500 lr 3 2 (40 24)\n",
		"x.evf": string(slices.Concat(
			[]byte{4, 0, 0, 2, 3, 0, 1, 16, 0, 0, 0, 2}, be(4, 69500), []byte("XX"), make([]byte, 16),
			[]byte("Recess\x00Zoë\x00\x00\x00"), []byte{0, 0, 0x04, 0, 0},
			evf4Mouse(1, 0, 48, 32), evf4Mouse(6, 0, 0, 0), evf4Mouse(2, 250, -28, -4), evf4Mouse(3, 0, 0, 0),
			[]byte{255, 255, 255, 255}, be(2, 69500-65535), evf4Mouse(2, 0, 20, -4), evf4Mouse(3, 0, 0, 0), []byte{0, 0, 0},
		)),
	} {
		if got := string(must.Get(File{Replay: r.Replay("Zoë", time.Time{})}.Export(t.Context(), name))); got != want {
			t.Errorf("%s is\n%q, not\n%q", name, got, want)
		}
	}
}

// realRows returns the folder of real files, and the rows of its tables. The files belong to others, and so
// are not in this repository.
func realRows(t *testing.T, tables ...string) (folder string, rows [][]string) {
	if folder = os.Getenv("RECESS_REAL_REPLAYS"); folder == "" {
		t.Skip("RECESS_REAL_REPLAYS names no folder")
	}
	for _, name := range tables {
		table := csv.NewReader(bytes.NewReader(must.Get(os.ReadFile(filepath.Join(folder, name)))))
		table.Comma = '\t'
		listed := must.Get(table.ReadAll())[1:]
		if rows = append(rows, listed...); len(listed) == 0 {
			t.Fatal(name, "lists no file")
		}
	}
	return folder, rows
}

func TestRealBoardsHaveTheZiNiOfTheReferenceProgram(t *testing.T) {
	folder, rows := realRows(t, "zini.tsv")
	for _, row := range rows {
		game, _ := finalOf(t, row[0], must.Get(os.ReadFile(filepath.Join(folder, row[0]))))
		if layout, _ := game.Layout(); fmt.Sprint(layout.ZiNi()) != row[1] {
			t.Errorf("%s: ZiNi is %d, want %s", row[0], layout.ZiNi(), row[1])
		}
	}
}

func TestThePathCountsFromTheFirstCellAndOnlyOverTheBoard(t *testing.T) {
	events := "0 rc (60 40)\n0 rr (60 40)\n0 lc (16 0)\n0 lr (16 0)\n1 mv (40 32)\n2 mv (900 0)\n3 mv (0 0)\n4 mv (16 0)\n"
	_, r := finalOf(t, "x.rawvf", []byte(rawvfHeader+rawvfBoard+events))
	p := must.Get(PlayMines(t.Context(), r))
	for _, step := range []struct {
		at   int
		want float64
	}{{4, 3.5}, {1, 2.5}, {3, 2.5}, {0, 0}} {
		if p.Seek(time.Duration(step.at) * time.Second); p.Path() != step.want {
			t.Errorf("after %d s the path is %v, want %v", step.at, p.Path(), step.want)
		}
	}
}

func TestRealReplaysGiveTheirFiguresAlsoAfterConverting(t *testing.T) {
	folder, rows := realRows(t, "expected.tsv", "expected-mvf.tsv")
	for _, row := range rows {
		name, format, want := row[0], row[1], strings.Join(row[2:11], " ")
		file := must.Get(Open(name, must.Get(os.ReadFile(filepath.Join(folder, name)))))
		original := must.Get(PlayMines(t.Context(), file.Replay)).Final()
		if got := figuresOf(original); got != want || file.Format.String() != format {
			t.Errorf("%s: %v %s, want %s %s", name, file.Format, got, format, want)
		}
		for _, to := range []string{".recess", ".evf", ".rawvf"} {
			game, r := finalOf(t, name+to, must.Get(file.Export(t.Context(), to)))
			// EVF has no question marks, and so not the clicks that clear them.
			sameClicks := game.Clicks() == original.Clicks() || to == ".evf" && original.Options().QuestionMarks
			if got := figuresOf(game); got != want || r.Player != file.Replay.Player || !sameClicks {
				t.Errorf("%s as %s: %s by %q with %v, want %s with %v", name, to, got, r.Player, game.Clicks(), want, original.Clicks())
			}
		}
		for _, to := range []string{".mbf", ".abf", ".txt"} {
			if layout, _ := original.Layout(); must.Get(Open(to, must.Get(file.Export(t.Context(), to)))).Board != layout {
				t.Errorf("%s as %s: another board", name, to)
			}
		}
	}
}

func figuresOf(game *mines.Game) string {
	level, s := game.Level(), game.Statistics()
	return fmt.Sprint(level.Columns, level.Rows, level.Mines, s.Time.Milliseconds(), s.BBBV, s.SolvedBBBV, s.Openings, s.Islands, game.Status() == mines.Won)
}
