package server

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"recess/internal/must"
)

// The transcript was recorded between the first release's clients and its server, which had seed 1
// and a clock that moved only where a line says so. It never changes. Its lines are:
//
//	ann says MESSAGE
//	ann,bo hears MESSAGE
//	bo drops
//	time passes 170ms
//
// Measured round trips, and the room messages that brought nothing else, are left out.
const transcriptFile = "testdata/protocol1.txt"

type verb string

const (
	says   verb = "says"
	hears  verb = "hears"
	drops  verb = "drops"
	passes verb = "passes"
)

type transcriptLine struct {
	number int
	who    []string
	verb   verb
	text   string
}

func readTranscript(t *testing.T, file string) (lines []transcriptLine) {
	t.Helper()
	data, err := os.ReadFile(file)
	must.Succeed(t, err)
	for line := range strings.Lines(string(data)) {
		who, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
		does, text, _ := strings.Cut(rest, " ")
		lines = append(lines, transcriptLine{len(lines) + 1, strings.Split(who, ","), verb(does), text})
	}
	return lines
}

// object is a message as any JSON reader sees it. The guards do not use package wire, since they guard it.
type object = map[string]any

func parseObject(t *testing.T, text string) (parsed object) {
	t.Helper()
	must.Succeed(t, json.Unmarshal([]byte(text), &parsed))
	return parsed
}

// kindOf returns a message's one key.
func kindOf(message object) string { return strings.Join(slices.Sorted(maps.Keys(message)), ",") }

// difference names the first released key or value that today's lacks. Today's may have more keys.
func difference(path string, released, today any) string {
	switch released := released.(type) {
	case object:
		if today, ok := today.(object); ok {
			for _, key := range slices.Sorted(maps.Keys(released)) {
				if found := difference(path+"."+key, released[key], today[key]); found != "" {
					return found
				}
			}
			return ""
		}
	case []any:
		if today, ok := today.([]any); ok && len(today) == len(released) {
			for i := range released {
				if found := difference(fmt.Sprintf("%s[%d]", path, i), released[i], today[i]); found != "" {
					return found
				}
			}
			return ""
		}
	}
	if reflect.DeepEqual(released, today) {
		return ""
	}
	return fmt.Sprintf("%s was %v, and is %v", path, released, today)
}

func TestOnlyAnAddedKeyIsNoDifferenceFromTheRelease(t *testing.T) {
	released := parseObject(t, `{"step": {"grew": [1], "turns": [{"to": "n"}]}}`)
	for today, want := range map[string]string{
		`{"step": {"grew": [1], "turns": [{"to": "n", "new": 1}], "new": 2}}`: "",
		`{"step": {"grown": [1], "turns": [{"to": "n"}]}}`:                    ".step.grew was [1], and is <nil>",
		`{"step": {"grew": [1, 2], "turns": [{"to": "n"}]}}`:                  ".step.grew was [1], and is [1 2]",
		`{"step": {"grew": [1], "turns": [{"to": "north"}]}}`:                 ".step.turns[0].to was n, and is north",
	} {
		if got := difference("", released, parseObject(t, today)); got != want {
			t.Errorf("%s: %q, want %q", today, got, want)
		}
	}
}
