package main

import (
	"os"
	"path/filepath"
	"testing"
)

func TestConvertKeepsTheGameThroughEveryFormat(t *testing.T) {
	from, folder := fileHolding(t, "in.rawvf", wonByChord), t.TempDir()
	for _, step := range []struct{ name, want string }{
		{"ü.EVF", `format="evf" ` + wonByChordFigures},
		{"ü.recess", `format="recess" ` + wonByChordFigures},
		{"ü.rawvf", `format="rawvf" ` + wonByChordFigures},
		{"ü.rawvf", `format="rawvf" ` + wonByChordFigures},
		{"ü.mbf", `format="mbf" width=4 bbbv=1`},
		{"ü.txt", `format="text" width=4 bbbv=1`},
	} {
		to := filepath.Join(folder, step.name)
		if stdout, stderr, status := runOnFiles(t, "convert", from, to); status != 0 || stdout+stderr != "" {
			t.Fatalf("to %s: status %d, %s%s", step.name, status, stdout, stderr)
		}
		wantInspected(t, to, step.want)
		from = to
	}
	if entries, err := os.ReadDir(folder); err != nil || len(entries) != 5 {
		t.Errorf("the folder holds %v, %v", entries, err)
	}
}

func TestAFailedConvertLeavesEverythingAsItWas(t *testing.T) {
	out := fileHolding(t, "out.evf", "precious")
	folder, good := filepath.Dir(out), fileHolding(t, "in.rawvf", wonByChord)
	if err := os.Mkdir(filepath.Join(folder, "folder.evf"), 0o700); err != nil {
		t.Fatal(err)
	}
	wantOneLineFailure(t, "cut short", "convert", fileHolding(t, "cut.rawvf", wonByChord[:30]), out)
	wantOneLineFailure(t, "no moves", "convert", fileHolding(t, "board.txt", "*.\n"), out)
	wantOneLineFailure(t, "undone", "convert", recordedGame("mines-format1-rules1-seeded.recess"), out)
	wantOneLineFailure(t, "only as .recess", "convert", recordedGame("snake-format1-rules1-custom-match.recess"), out)
	wantOneLineFailure(t, "must end in", "convert", good, filepath.Join(folder, "out.avf"))
	wantOneLineFailure(t, "not a file", "convert", good, filepath.Join(folder, "folder.evf"))
	wantOneLineFailure(t, "out.evf", "convert", good, filepath.Join(folder, "missing", "out.evf"))
	content, _ := os.ReadFile(out)
	if entries, err := os.ReadDir(folder); err != nil || len(entries) != 2 || string(content) != "precious" {
		t.Errorf("the folder holds %v, %v, and the old file %q", entries, err, content)
	}
}

func TestConvertTakesABoardInALineOfChat(t *testing.T) {
	for _, chat := range []string{"<Ann> try 3x2:u04 now", "see b=32&m=0g!", "mbf: 03 02 00 01 02 01", "Hard one\n```\n...\n..*\n```\n"} {
		out := filepath.Join(t.TempDir(), "board.mbf")
		_, stderr, _ := runOnFiles(t, "convert", fileHolding(t, "chat.txt", chat), out)
		if written, _ := os.ReadFile(out); string(written) != "\x03\x02\x00\x01\x02\x01" {
			t.Errorf("%q gives % x: %s", chat, written, stderr)
		}
	}
	wantOneLineFailure(t, "a seed, which only Simon Tatham's Mines can expand", "inspect", fileHolding(t, "chat.txt", "try 9x9n10#4711"))
	wantOneLineFailure(t, "one of . x ? # for a covered cell", "mines", "analyze", "--mines", "1", fileHolding(t, "position.txt", "1H\nHH\n"))
}
