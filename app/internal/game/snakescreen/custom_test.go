package snakescreen

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"recess/app/internal/apptest"
	"recess/app/internal/screen"
	"recess/games/snake"
)

func TestAFaultyLevelGetsItsLineAndCause(t *testing.T) {
	const open = "........\n"
	for file, want := range map[string]string{
		open + open + ".....\n":              "Line 3: the row’s length is 5, but other rows have 8.",
		open + "..#.x...":                    "Line 2, column 5: “x” is no sign",
		"My level\n" + open:                  "Line 1, column 1: “M” is no sign",
		open + "..\u200b....":                "Line 2, column 3: “U+200B” is no sign",
		"####\n#..#\n####":                   "Line 1: the board has no room to start",
		"#..1>...\n" + open:                  "Line 1, column 4: start 1 has no room",
		strings.Repeat(open, 31):             "Line 31: a level has at most 30 rows.",
		strings.Repeat(open, 10_000):         "Line 7282: here the file passes 64 KB",
		"\xff\xfe.\x00.\x00#\x00?\x00\n\x00": "Line 1, column 4: “?” is no sign",
	} {
		if _, err := readLevel(screen.File{Data: []byte(file)}); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.40q gives %v, want %q", file, err, want)
		}
	}
}

func TestStrayFilesAreNotTakenForLevels(t *testing.T) {
	for _, file := range []string{"Dear diary,", "\x89PNG\r\n\x1a\n\x00\x00\x00\x02..#"} {
		if _, err := readLevel(screen.File{Data: []byte(file)}); !errors.Is(err, screen.ErrOtherKind) {
			t.Errorf("%q gives %v", file, err)
		}
	}
}

func TestAnOwnLevelIsPlayedToItsEndUnranked(t *testing.T) {
	file := []byte(strings.Repeat("................\n", 5) + ".....###........\n" + strings.Repeat("................\n", 5))
	path := filepath.Join(t.TempDir(), "pond.txt")
	if err := os.WriteFile(path, file, 0o600); err != nil {
		t.Fatal(err)
	}
	app := apptest.Start(t, Game())
	app.Drop(path)
	app.Pass(time.Second)
	app.Expect("Your Own Level", "pond.txt")
	app.Tap("Classic")
	board, _ := snake.ParseLevel(file)
	newPilot(app, snake.Config{Custom: board}).playUntil((*snake.Game).Finished)
	app.Pass(time.Second)
	app.Expect("Level Cleared!", "Not ranked")
	if len(heroesOf(app, "2/classic/normal")) > 0 || len(app.Store.Items()["snake-progress"]) > 0 {
		t.Error("an own level counted as a built-in one")
	}
	app.Tap("Start Screen")
	app.Tap("Close Level")
	app.Expect("Press Enter to play")
}
