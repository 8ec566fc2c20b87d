//go:build unix

package solver_test

import (
	"fmt"
	"os/exec"
	"slices"
	"strconv"
	"syscall"
	"testing"
	"time"

	"recess/games/mines"
	"recess/games/mines/solver"
)

// cpuTime is what the process has used so far, garbage collection included. Unlike the clock,
// it does not grow while other programs have the processor.
func cpuTime() time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		panic(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// BenchmarkGenerate runs Simon Tatham's Mines too, where Debian's sgt-puzzles is installed.
func BenchmarkGenerate(b *testing.B) {
	for _, c := range []struct {
		level      mines.Level
		peerBoards int
	}{{mines.Expert(), 1000}, {dense, 100}} {
		name := fmt.Sprintf("%dx%dn%d", c.level.Columns, c.level.Rows, c.level.Mines)
		b.Run(name, func(b *testing.B) {
			start := cpuTime()
			for seed := uint64(0); b.Loop(); seed++ {
				noGuess(b, c.level, seed)
			}
			ours := milliseconds(cpuTime()-start) / float64(b.N)
			b.ReportMetric(ours, "cpu-ms/board")

			peer, err := exec.LookPath("sgt-mines")
			if err != nil {
				peer, err = exec.LookPath("/usr/games/sgt-mines")
			}
			if err != nil {
				b.Log("no comparison: sgt-mines, of Debian's sgt-puzzles, is not installed")
				return
			}
			command := exec.CommandContext(b.Context(), peer, "--generate", strconv.Itoa(c.peerBoards), name)
			if err := command.Run(); err != nil {
				b.Fatal(err)
			}
			theirs := milliseconds(command.ProcessState.UserTime()+command.ProcessState.SystemTime()) / float64(c.peerBoards)
			b.ReportMetric(theirs, "sgt-cpu-ms/board")
			b.ReportMetric(theirs/ours, "times-as-fast")
		})
	}
}

func BenchmarkGenerateLargest(b *testing.B) {
	start := cpuTime()
	for seed := uint64(0); b.Loop(); seed++ {
		noGuess(b, mines.Level{Columns: mines.MaxSide, Rows: mines.MaxSide, Mines: 13_400}, seed)
	}
	b.ReportMetric(milliseconds(cpuTime()-start)/float64(b.N), "cpu-ms/board")
}

func BenchmarkAutoplay(b *testing.B) {
	for _, rule := range []mines.FirstClick{mines.Safe, mines.Opening} {
		b.Run([]string{"safe", "opening"}[rule], func(b *testing.B) {
			var player solver.Autoplayer
			start := cpuTime()
			for seed := uint64(0); b.Loop(); seed++ {
				player.Wins(must(mines.Scatter(mines.Expert(), rule, rule.BestStart(mines.Expert()), seed)))
			}
			b.ReportMetric(float64(b.N)/(cpuTime()-start).Seconds(), "games/cpu-s")
		})
	}
}

// BenchmarkExpertHint times the probabilities and the hint, from nothing, at every move of whole games.
func BenchmarkExpertHint(b *testing.B) {
	var all, guesses []time.Duration
	for seed := uint64(0); b.Loop(); seed++ {
		game := must(mines.New(mines.Expert(), seed))
		start := cpuTime()
		watch(b, game, func(_ *solver.Analysis, move solver.Move) {
			took := cpuTime() - start
			if all = append(all, took); move.Why.Kind == solver.Guess {
				guesses = append(guesses, took)
			}
			start = cpuTime()
		})
	}
	for name, times := range map[string][]time.Duration{"": all, "guess-": guesses} {
		if slices.Sort(times); len(times) > 0 {
			b.ReportMetric(milliseconds(times[len(times)*99/100]), name+"p99-cpu-ms")
			b.ReportMetric(milliseconds(times[len(times)-1]), name+"max-cpu-ms")
		}
	}
}

// BenchmarkTangledHint is near the worst case: the largest board, as one part that is too wide to count.
func BenchmarkTangledHint(b *testing.B) {
	position, _ := lattice(mines.MaxSide)
	start := cpuTime()
	for b.Loop() {
		must(solver.Analyze(position)).Hint()
	}
	b.ReportMetric(milliseconds(cpuTime()-start)/float64(b.N), "cpu-ms/op")
}
