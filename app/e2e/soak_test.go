//go:build linux

package e2e

import (
	"bufio"
	"bytes"
	"cmp"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"recess/internal/testkit"
)

const (
	// soakRounds is how often each pastime has its turn. Each quarter has the same rounds.
	soakRounds = 12
	soakLength = 20 * time.Minute
)

var soakTrial = flag.Int("soak.trial", 0, "only try the soak's ways, for so many quick rounds")

// footprint is what the program holds at one moment.
type footprint struct{ residentMB, liveHeapMB, goroutines, openFiles int }

func TestTwentyMinutesOfBotPlayLeakNothing(t *testing.T) {
	testkit.OnlyWhenProving(t, "takes twenty minutes")
	t.Parallel()
	d := newDesktop(t)
	w, trace := d.startTraced("--game", "mines")
	g, round := w.guide(), pastimes(t)
	g.take(optionsMenu.choose("mines.rule-no-guess"), see("mines.prompt-no-guess")) // or the solver may lose at its first move

	var samples []footprint
	turns, start := cmp.Or(*soakTrial, soakRounds)*len(round), time.Now()
	for turn := range turns {
		p := round[turn%len(round)]
		if turn < len(round) || *soakTrial > 0 {
			t.Log(p.name, "at", time.Since(start).Round(time.Second))
		}
		g.take(p.begin)
		if *soakTrial == 0 {
			time.Sleep(time.Until(start.Add(soakLength * time.Duration(turn+1) / time.Duration(turns))))
		}
		samples = append(samples, w.footprint(trace))
		g.take(p.end)
	}
	w.quit()
	if *soakTrial > 0 {
		return
	}

	// The first quarter fills the caches, and Fyne keeps what is dropped for over a minute.
	quarters := slices.Collect(slices.Chunk(samples, turns/4))
	for _, measure := range []struct {
		name  string
		of    func(footprint) int
		slack int
	}{
		{"resident MB", func(f footprint) int { return f.residentMB }, 15},
		{"live heap MB", func(f footprint) int { return f.liveHeapMB }, 8},
		{"goroutines", func(f footprint) int { return f.goroutines }, 2},
		{"open files", func(f footprint) int { return f.openFiles }, 2},
	} {
		var medians []int
		for _, quarter := range quarters {
			var values []int
			for _, sample := range quarter {
				values = append(values, measure.of(sample))
			}
			medians = append(medians, percentile(values, 50))
		}
		t.Logf("%s, the median of each quarter: %v", measure.name, medians)
		if early, late := medians[1], medians[3]; early == 0 || late > early+measure.slack {
			t.Errorf("%s went from %d to %d", measure.name, early, late)
		}
	}
}

func percentile[N int | float64 | time.Duration](values []N, percent int) N {
	return slices.Sorted(slices.Values(values))[(len(values)*percent+99)/100-1]
}

// waitForMotion waits for more changes of the picture than a switch of games makes by itself.
func (w *window) waitForMotion() {
	w.t.Helper()
	w.waitUntil("the picture moves", w.moves())
}

func (d *desktop) moves() (enough func() bool) {
	var last []byte
	changes := 0
	return func() bool {
		if now := d.screen().Pix; !bytes.Equal(now, last) {
			last = now
			changes++
		}
		return changes > 8
	}
}

// startTraced starts Recess with Go's runtime reporting its collections and goroutines, to a file whose path it returns.
func (d *desktop) startTraced(args ...string) (w *window, trace string) {
	d.t.Helper()
	trace = filepath.Join(d.home, "trace")
	file, err := os.Create(trace)
	d.must(err)
	defer func() { d.must(file.Close()) }()
	command := d.command(program, append(args, "--data-dir", d.dataDir())...)
	command.Env = append(slices.Clone(d.env), "GODEBUG=gctrace=1,schedtrace=2000,scheddetail=1", "RECESS_LAN=off")
	command.Stderr = file
	w = d.open(command)
	w.waitForText("Options")
	return w, trace
}

var (
	collection = regexp.MustCompile(`\d+->\d+->(\d+) MB`)
	// The runtime also lists goroutines that have ended, with status 6.
	livingGoroutine = regexp.MustCompile(`^  G\d+: status=[^6]`)
)

func (w *window) footprint(trace string) footprint {
	w.t.Helper()
	pid := w.process.Process.Pid
	files, err := os.ReadDir(fmt.Sprintf("/proc/%d/fd", pid))
	w.must(err)
	f := footprint{residentMB: int(w.residentMB(pid)), openFiles: len(files)}

	report, err := os.ReadFile(trace)
	w.must(err)
	listed := 0
	for lines := bufio.NewScanner(bytes.NewReader(report)); lines.Scan(); {
		switch line := lines.Text(); {
		case strings.HasPrefix(line, "SCHED"):
			f.goroutines, listed = listed, 0 // the newest list may be half written
		case livingGoroutine.MatchString(line):
			listed++
		case strings.HasPrefix(line, "gc "):
			if sizes := collection.FindStringSubmatch(line); sizes != nil {
				f.liveHeapMB, _ = strconv.Atoi(sizes[1])
			}
		}
	}
	return f
}

func (d *desktop) residentMB(pid int) float64 {
	d.t.Helper()
	statm, err := os.ReadFile(fmt.Sprintf("/proc/%d/statm", pid))
	d.must(err)
	var mapped, resident int
	_, err = fmt.Sscan(string(statm), &mapped, &resident)
	d.must(err)
	return float64(resident*os.Getpagesize()) / (1 << 20)
}
