package storage_test

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"testing"

	"recess/internal/must"
	"recess/internal/testkit"
	"recess/storage"
)

// childDir is the data folder if this process is a child, and otherwise empty.
// A test that starts children does their part too, in its first lines.
var childDir = os.Getenv("RECESS_TEST_CHILD_DIR")

type child struct {
	cmd    *exec.Cmd
	input  io.Closer
	output *bufio.Scanner
}

// startChild runs the calling test again in a process of its own, and waits
// until that has called awaitParent.
func startChild(t *testing.T, dir string) child {
	t.Helper()
	self, err := os.Executable()
	must.Succeed(t, err)
	cmd := exec.CommandContext(t.Context(), self, "-test.run", "^"+strings.ReplaceAll(t.Name(), "/", "$/^")+"$")
	cmd.Env = append(os.Environ(), "RECESS_TEST_CHILD_DIR="+dir)
	cmd.Stderr = os.Stderr
	input, err := cmd.StdinPipe()
	must.Succeed(t, err)
	output, err := cmd.StdoutPipe()
	must.Succeed(t, err)
	must.Succeed(t, cmd.Start())

	c := child{cmd, input, bufio.NewScanner(output)}
	if !c.output.Scan() || c.output.Text() != "ready" {
		t.Fatalf("the child began with %q", c.output.Text())
	}
	return c
}

func awaitParent() {
	fmt.Println("ready")
	_, _ = io.Copy(io.Discard, os.Stdin)
}

func (c child) release() { c.input.Close() }

func (c child) remainingLines() (lines []string) {
	for c.output.Scan() {
		lines = append(lines, c.output.Text())
	}
	return lines
}

// finish returns the output of a child, whose part of the test must pass.
func (c child) finish(t *testing.T) string {
	t.Helper()
	c.release()
	output := strings.Join(c.remainingLines(), "\n")
	if err := c.cmd.Wait(); err != nil {
		t.Fatalf("child: %v\n%s", err, output)
	}
	return output
}

func TestProcessesThatStartTogetherLoseNothing(t *testing.T) {
	t.Parallel()
	const processes, wins = 3, 8
	garbled := func(t *testing.T) string {
		dir := t.TempDir()
		writeFiles(t, dir, files{"recess.db": "garbage"})
		return dir
	}
	for _, c := range []struct {
		name             string
		folder           func(*testing.T) string
		open             func(string) *storage.Store
		results, damaged int
	}{
		{"creating", func(t *testing.T) string { return t.TempDir() + "/new" }, storage.OpenPatient, 0, 0},
		{"migrating", func(t *testing.T) string { return fixture(t, 1) }, storage.OpenNextVersion, 6, 0},
		{"damaged", garbled, storage.OpenPatient, 0, 1},
	} {
		t.Run(c.name, func(t *testing.T) {
			if childDir != "" {
				awaitParent()
				s := c.open(childDir)
				for i := range wins {
					id, _ := win(s, "unnamed", i)
					s.Rename(id, "named")
				}
				s.SetSetting(fmt.Sprint("process ", os.Getpid()), "here")
				for _, trouble := range s.TakeTroubles() {
					fmt.Println("trouble", trouble)
				}
				must.Succeed(t, s.Close())
				return
			}

			for range testkit.Rounds(3, 100) {
				dir := c.folder(t)
				troubles := strings.Count(runTogether(t, dir, processes), "trouble")
				if aside := len(readFiles(t, dir)) - 1; troubles != c.damaged || aside != c.damaged {
					t.Errorf("%d troubles and %d files set aside, want %d", troubles, aside, c.damaged)
				}
				for query, want := range map[string]int{
					"SELECT count(*) FROM results":                       processes*wins + c.results,
					"SELECT count(*) FROM results WHERE name = 'named'":  processes * wins,
					"SELECT count(*) FROM settings WHERE value = 'here'": processes,
				} {
					if got := queryInt(t, dir, query); got != want {
						t.Errorf("%s: %d, want %d", query, got, want)
					}
				}
			}
		})
	}
}

func runTogether(t *testing.T, dir string, processes int) (output string) {
	t.Helper()
	children := make([]child, processes)
	for i := range children {
		children[i] = startChild(t, dir)
	}
	for _, c := range children {
		c.release()
	}
	for _, c := range children {
		output += c.finish(t)
	}
	return output
}

func TestKilledProcessLosesNothingThatItSaved(t *testing.T) {
	t.Parallel()
	if childDir != "" {
		awaitParent()
		s := storage.Open(childDir)
		for len(s.TakeTroubles()) == 0 {
			s.SaveGame("snake", bytesOf("under way"))
			id, _ := s.AddResult(beginner, storage.Result{Name: "Ann", Replay: []byte("replay")})
			fmt.Println(id)
		}
		t.Fatal("the store has a trouble")
	}

	dir := t.TempDir()
	random := rand.New(rand.NewPCG(1, 2))
	for range testkit.Rounds(15, 500) {
		c := startChild(t, dir)
		c.release()
		var saved []string
		for n := random.IntN(4); len(saved) < n && c.output.Scan(); {
			saved = append(saved, c.output.Text())
		}
		// Watch for a journal, for a while, so that many kills land in a commit.
		for range random.IntN(2000) {
			if info, err := os.Stat(dbPath(dir) + "-journal"); err == nil && info.Size() > 2*pageSize {
				break
			}
		}
		must.Succeed(t, c.cmd.Process.Kill())
		saved = append(saved, c.remainingLines()...)
		_ = c.cmd.Wait() // it was killed

		expectTroubles(t, storage.Open(dir))
		ids := strings.Join(saved, ", ")
		if n := queryInt(t, dir, "SELECT count(*) FROM results JOIN replays USING (id) WHERE id IN ("+ids+")"); n != len(saved) {
			t.Fatalf("%d of the results %s are there", n, ids)
		}
	}
	if n := queryInt(t, dir, "SELECT count(*) FROM pragma_integrity_check WHERE integrity_check != 'ok'"); n > 0 {
		t.Errorf("the file has %d faults", n)
	}
}

func TestHalfWrittenTransactionIsRolledBack(t *testing.T) {
	source := crowded(t, 1000)
	// A tiny cache makes SQLite write to the file before the commit.
	_, err := connect(t, source).Exec("PRAGMA cache_size = 1; BEGIN; UPDATE results SET name = 'half written', time_ns = 0")
	must.Succeed(t, err)
	crashed := readFiles(t, source)
	if !strings.Contains(crashed["recess.db"], "half written") {
		t.Fatal("the transaction did not reach the file")
	}
	dir := t.TempDir()
	writeFiles(t, dir, crashed)

	s := open(t, dir)
	expectTroubles(t, s)
	if n := queryInt(t, dir, "SELECT count(*) FROM results WHERE time_ns > 0"); n != 1001 {
		t.Errorf("%d results are as they were, want 1001", n)
	}
}
