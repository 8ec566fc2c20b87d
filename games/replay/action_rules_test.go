package replay

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"recess/games/raiden"
	"recess/internal/must"
	"recess/internal/testkit"
)

// nextRules is what "Changing the rules" in docs/reference/replays.md asks for, in both games: each edit puts some
// text after the first place where a file has its anchor. Each new field comes first in its struct.
var nextRules = []struct{ file, anchor, text string }{
	{"snake/rules.go", "const LatestRules = ", "1 + "},
	{"snake/game.go", "type player struct {\n", "meals uint8\n"},
	{"snake/coder.go", "func (c *coder) player(g *Game, i int) {\n", "if g.rules.version == LatestRules { number(c, &g.players[i].meals, 0, 255) }\n"},
	{"snake/move.go", "func (g *Game) score(s *Snake, fruit Fruit) {\n", "g.players[s.player].meals++\n"},
	{"raiden/rules.go", "const LatestRules = ", "1 + "},
	{"raiden/fighter.go", "type fighter struct {\n", "Awards int32\n"},
	{"raiden/fields.go", "func (f *fighter) fields(c *coder) {\n", "if c.rules == LatestRules { c.int32(\"Awards\", &f.Awards) }\n"},
	{"raiden/scoring.go", "func (g *Game) award(player int, points int32) {\n", "g.state.Fighters[player].Awards++\n"},
}

// No test can add a field to a struct, so this one builds the games again with nextRules and the files in
// testdata/nextrules laid over them, and runs the released fixtures and the new rules in that one process.
func TestAFurtherVersionOfTheRulesLeavesTheReleasedOnesAlone(t *testing.T) {
	games, folder := must.Get(filepath.Abs("..")), t.TempDir()
	overlay := map[string]string{}
	for file, source := range map[string]string{"snake/next.go": "snake.go", "raiden/next.go": "raiden.go", "replay/next_test.go": "replay.go"} {
		overlay[filepath.Join(games, file)] = filepath.Join(games, "replay", "testdata", "nextrules", source+".txt")
	}
	for i, edit := range nextRules {
		path, edited := filepath.Join(games, edit.file), filepath.Join(folder, fmt.Sprint(i, ".go"))
		source, editedBefore := overlay[path]
		if !editedBefore {
			source = path
		}
		before, after, found := strings.Cut(string(must.Get(os.ReadFile(source))), edit.anchor)
		if !found {
			t.Fatalf("%s no longer has %q", edit.file, edit.anchor)
		}
		overlay[path] = edited
		writeFile(t, edited, []byte(before+edit.anchor+edit.text+after))
	}
	testkit.OnlyWhenProving(t, "it compiles both games again")

	overlayFile := filepath.Join(folder, "overlay.json")
	writeFile(t, overlayFile, must.Get(json.Marshal(map[string]map[string]string{"Replace": overlay})))
	tests := []string{"TestTheNextRulesOfSnake", "TestTheNextRulesOfRaiden", "TestRecordedGamesEndAsTheyDid"}
	run := exec.CommandContext(t.Context(), "go", "test", "-v", "-vet=off", "-overlay", overlayFile, "-run", "^("+strings.Join(tests, "|")+")$")
	output, err := run.CombinedOutput()
	if err != nil || slices.ContainsFunc(tests, func(test string) bool { return !bytes.Contains(output, []byte("--- PASS: "+test+" ")) }) {
		t.Fatalf("%v\n%s", err, output)
	}
	t.Logf("%s", output)
}

func writeFile(t *testing.T, path string, data []byte) {
	t.Helper()
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
}

// crowdedFlight records a second of a game that starts with so many of an item in one of its lists.
func crowdedFlight(list, item string, count int) *RaidenRecorder {
	const header = len("RAIDEN") + 1 + crc32.Size
	snapshot := must.Get(raiden.New(raiden.Config{}).Snapshot())
	items := strings.Join(slices.Repeat([]string{item}, count), ",")
	body := strings.NewReplacer(`"`+list+`":[]`, `"`+list+`":[`+items+`]`, `"LastID":0`, `"LastID":1`).Replace(string(snapshot[header:]))
	game := must.Get(raiden.Restore(append(binary.BigEndian.AppendUint32(snapshot[:header-crc32.Size], crc32.ChecksumIEEE([]byte(body))), body...)))
	return must.Get(RecordRaiden(game))
}

func TestAFlightThatStartsCrowdedIsRefusedBeforeItsFirstStep(t *testing.T) {
	for list, item := range map[string]string{
		"Enemies": `{"ID":1,"Armour":1}`, "Shots": `{"Level":1}`, "Missiles": `{}`, "Bullets": `{}`, "Bonuses": `{}`,
	} {
		if _, err := play(t, crowdedFlight(list, item, 100).Replay("", someDate)); err != nil {
			t.Errorf("100 %s: %v", list, err)
		}
		r := crowdedFlight(list, item, 2500)
		_, playing := play(t, r.Replay("", someDate))
		_, resuming := ResumeRaiden(must.Get(r.Capture().Encode()))
		for _, err := range []error{playing, resuming} {
			if wantCause(t, list, err, Damaged); !strings.Contains(fmt.Sprint(err), errOvercrowded.Error()) {
				t.Errorf("%s: %v", list, err)
			}
		}
	}
}

func TestAFlightThatBreedsACrowdIsRefusedThere(t *testing.T) {
	carrier := fmt.Sprintf(`{"ID":1,"Kind":%d,"Armour":1,"Pos":{"X":60000,"Y":30000}}`, raiden.Carrier)
	r := crowdedFlight("Enemies", carrier, 400)
	for range raiden.StepsPerSecond {
		r.Step()
	}
	if _, err := play(t, r.Replay("", someDate)); causeOf(err) != Damaged || !errors.Is(err, errOvercrowded) {
		t.Errorf("got %v", err)
	}
}
