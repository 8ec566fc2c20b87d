package replay

import (
	"bytes"
	"context"
	"errors"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"recess/internal/must"
	"recess/internal/progress"
)

func TestEveryRowHasANameAndExtensionsOfItsOwn(t *testing.T) {
	seen := map[string]bool{"": true}
	for _, format := range Formats() {
		for _, word := range append(format.Extensions(), format.String()) {
			if seen[word] || word != strings.ToLower(word) {
				t.Errorf("format %d has %q", format, word)
			}
			seen[word] = true
		}
		if row := format.row(); row.read == nil || row.holds == 0 || len(row.extensions) == 0 {
			t.Errorf("the row of %v is not complete", format)
		}
	}
}

func TestTheInstalledFileTypesAreThoseOfTheTable(t *testing.T) {
	declared := map[string]string{}
	types := string(must.Get(os.ReadFile("../../packaging/linux/file-types.xml")))
	for _, section := range regexp.MustCompile(`(?s)<mime-type type="application/(.*?)">.*?</mime-type>`).FindAllStringSubmatch(types, -1) {
		for _, glob := range regexp.MustCompile(`pattern="\*(.*?)"`).FindAllStringSubmatch(section[0], -1) {
			declared[glob[1]] = section[1]
		}
	}
	typeOf := map[content]string{anyReplay: "x-recess-replay", minesReplay: "x-minesweeper-replay", minesBoard: "x-minesweeper-board"}
	for _, row := range formatTable {
		for _, extension := range row.extensions {
			if extension == textExtension { // which is the text editor's
				continue
			}
			if declared[extension] != typeOf[row.holds] {
				t.Errorf("file-types.xml must list %s under %s", extension, typeOf[row.holds])
			}
			delete(declared, extension)
		}
	}
	if len(declared) > 0 {
		t.Errorf("file-types.xml lists what is not read: %v", declared)
	}
}

func TestTheManualListsTheTable(t *testing.T) {
	manual := string(must.Get(os.ReadFile("../../docs/reference/replays.md")))
	for _, format := range Formats() {
		line := regexp.MustCompile("(?m)^\\| `" + strings.Join(format.Extensions(), "`, `") + "` \\|.*\\| (.*) \\|").FindStringSubmatch(manual)
		if line == nil || (line[1] != "no") != format.Writes(Mines) {
			t.Errorf("docs/reference/replays.md says of %v: %q", format, line)
		}
	}
}

func TestLongWorkReportsItsProgressAndStopsAtOnce(t *testing.T) {
	long := []byte(rawvfHeader + rawvfBoard + "0 lc (20 3)\n0 lr (20 3)\n" + strings.Repeat("1 mv (1 1)\n", 2000))
	imported := must.Get(Open("x.rawvf", long))
	works := map[string]func(context.Context) error{
		"open":     func(ctx context.Context) error { _, err := ownGames.Open(ctx, "x.rawvf", long); return err },
		"as EVF":   func(ctx context.Context) error { _, err := imported.Export(ctx, ".evf"); return err },
		"as board": func(ctx context.Context) error { _, err := imported.Export(ctx, ".mbf"); return err },
		"Snake":    func(ctx context.Context) error { _, err := PlaySnake(ctx, smallReplays()[1]); return err },
		"Raiden":   func(ctx context.Context) error { _, err := PlayRaiden(ctx, smallReplays()[2]); return err },
	}
	for name, work := range works {
		var heard []int
		err := work(progress.With(t.Context(), func(done int) { heard = append(heard, done) }))
		if err != nil || !slices.IsSorted(heard) || len(slices.Compact(heard)) < 50 || slices.Max(heard) < 900 || slices.Max(heard) > progress.Whole {
			t.Errorf("%s: %v after %v", name, err, heard)
		}
		for _, stopAt := range []int{100, 800} {
			ctx, cancel := context.WithCancel(t.Context())
			late := 0
			err = work(progress.With(ctx, func(done int) {
				if done >= stopAt {
					late++
					cancel()
				}
			}))
			if cancel(); !errors.Is(err, context.Canceled) || late != 1 {
				t.Errorf("%s, cancelled at %d: %v after %d more steps", name, stopAt, err, late-1)
			}
		}
	}
}

func TestAReleasedFileLosesWhatItsNameHides(t *testing.T) {
	r := smallReplays()[0]
	r.Player = "aXXXb"
	kind, body, err := unseal(must.Get(r.Encode()), replayFile)
	body = bytes.Replace(must.Get(body, err), []byte("XXX"), []byte("\u202e"), 1)
	if got := must.Get(Decode(must.Get(seal(replayFile, kind, body)))).Player; got != "ab" {
		t.Errorf("the name is %q", got)
	}
}
