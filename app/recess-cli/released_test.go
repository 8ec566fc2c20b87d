package main

import (
	"encoding/hex"
	"encoding/json"
	"flag"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"recess/app/internal/flagtest"
	"recess/internal/must"
)

var releasedProgram = flag.String("record", "", "record testdata/released/runs.txt with this released recess-cli")

// releasedRuns has each command line after a prompt, and then what the release printed. For a convert
// to OUT, that is the file in hex.
const (
	releasedRuns = "testdata/released/runs.txt"
	prompt       = "$ recess-cli "
)

func TestReleasedFlagsStay(t *testing.T) {
	flagtest.Keeps(t, rootCommand(allGames()), "testdata/released/flags.txt")
}

func TestReleasedCommandsPrintWhatTheyPrinted(t *testing.T) {
	transcript, err := os.ReadFile(releasedRuns)
	must.Succeed(t, err)
	runs := strings.Split(string(transcript), prompt)[1:]
	if len(runs) == 0 {
		t.Fatal("no run is recorded")
	}
	var recorded strings.Builder
	for _, one := range runs {
		line, want, _ := strings.Cut(one, "\n")
		got := outputOf(t, line)
		recorded.WriteString(prompt + line + "\n" + got)
		switch {
		case *releasedProgram != "":
		case strings.HasPrefix(line, "mines autoplay"): // a better solver wins other games
			wins := regexp.MustCompile(`"wins":\d+`)
			wantJSONKept(t, line, wins.ReplaceAllString(want, `"wins":0`), wins.ReplaceAllString(got, `"wins":0`))
		case strings.Contains(line, "--json"):
			wantJSONKept(t, line, want, got)
		case got != want:
			t.Errorf("%s gives\n%s\nbut gave\n%s", line, got, want)
		}
	}
	if *releasedProgram != "" {
		must.Succeed(t, os.WriteFile(releasedRuns, []byte(recorded.String()), 0o600))
	}
}

func outputOf(t *testing.T, line string) string {
	t.Helper()
	args := strings.Fields(line)
	last := &args[len(args)-1]
	writesFile := strings.HasPrefix(*last, "OUT.")
	if writesFile {
		*last = filepath.Join(t.TempDir(), *last)
	}
	var output string
	if *releasedProgram != "" {
		printed, err := exec.Command(*releasedProgram, args...).Output()
		must.Succeed(t, err)
		output = string(printed)
	} else {
		stdout, stderr, status := runOnFiles(t, args...)
		if output = stdout; status != 0 {
			t.Fatalf("%s: status %d, %s", line, status, stderr)
		}
	}
	if writesFile {
		written, err := os.ReadFile(*last)
		must.Succeed(t, err)
		output += hex.EncodeToString(written) + "\n"
	}
	return output
}

// What a load test measures differs from run to run, so those keys are held to their type alone.
func TestReleasedServerReportsStay(t *testing.T) {
	t.Parallel()
	server := startServerProcess(t, buildWithoutCgo(t))
	health, err := os.ReadFile("testdata/released/healthz.json")
	must.Succeed(t, err)
	wantJSONKept(t, "/healthz", string(health), server.health(t))

	report, err := os.ReadFile("testdata/released/loadtest.json")
	must.Succeed(t, err)
	var want, got map[string]any
	must.Succeed(t, json.Unmarshal(report, &want))
	stdout, stderr, _ := runOnFiles(t, "loadtest", "--rooms", "1", "--duration", "300ms", "--json", "--server", server.address)
	if err := json.Unmarshal([]byte(stdout), &got); err != nil {
		t.Fatal(err, stderr)
	}
	for key := range want {
		if measured, ok := got[key].(float64); ok && (strings.HasPrefix(key, "step") || strings.HasPrefix(key, "bytes")) {
			want[key] = measured
		}
	}
	for _, loss := range lostFrom("", want, got) {
		t.Errorf("loadtest: %s", loss)
	}
}

func wantJSONKept(t *testing.T, source, released, present string) {
	t.Helper()
	var want, got any
	must.Succeed(t, json.Unmarshal([]byte(released), &want))
	must.Succeed(t, json.Unmarshal([]byte(present), &got))
	for _, loss := range lostFrom("", want, got) {
		t.Errorf("%s: %s", source, loss)
	}
}

// lostFrom lists what a decoded JSON value has lost or changed. An object may gain keys.
func lostFrom(path string, released, present any) (losses []string) {
	switch want := released.(type) {
	case map[string]any:
		got, _ := present.(map[string]any)
		for key, value := range want {
			if _, kept := got[key]; kept {
				losses = append(losses, lostFrom(path+"."+key, value, got[key])...)
			} else {
				losses = append(losses, path+"."+key+" is gone")
			}
		}
		return losses
	case []any:
		if got, ok := present.([]any); ok && len(got) == len(want) {
			for i := range want {
				losses = append(losses, lostFrom(fmt.Sprintf("%s[%d]", path, i), want[i], got[i])...)
			}
			return losses
		}
	case float64:
		const rounding = 1e-12 // some processors fuse a product and a sum
		if got, ok := present.(float64); ok && math.Abs(got-want) <= rounding {
			return nil
		}
	default:
		if released == present {
			return nil
		}
	}
	return []string{fmt.Sprintf("%s is %v, but was %v", path, present, released)}
}

func TestOnlyNewKeysGetPastTheGuardOfJSON(t *testing.T) {
	const released = `{"a": 1, "b": null, "c": [{"d": "2"}]}`
	for present, losses := range map[string]int{
		`{"a": 1, "b": null, "c": [{"d": "2", "new": 3}], "new": 4}`: 0,
		`{"a": 1.001, "b": null, "c": [{"d": "2"}]}`:                 1,
		`{"a": 1, "c": [{"d": "2"}]}`:                                1,
		`{"a": 1, "b": 0, "c": [{"d": 2}]}`:                          2,
		`{"a": 1, "b": null, "c": []}`:                               1,
		`[]`:                                                         3,
	} {
		var want, got any
		must.Succeed(t, json.Unmarshal([]byte(released), &want))
		must.Succeed(t, json.Unmarshal([]byte(present), &got))
		if found := lostFrom("", want, got); len(found) != losses {
			t.Errorf("%s: found %q, want %d losses", present, found, losses)
		}
	}
}
