//go:build unix

package solver_test

import (
	"fmt"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strconv"
	"syscall"
	"testing"
	"time"

	"recess/games/mines"
	"recess/games/mines/solver"
	"recess/internal/must"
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
		hardest    mines.Grade
		peerBoards int
	}{{mines.Expert(), mines.Evil, 1000}, {dense, mines.Ungraded, 100}} {
		name := fmt.Sprintf("%dx%dn%d", c.level.Columns, c.level.Rows, c.level.Mines)
		for grade := range c.hardest + 1 {
			b.Run(name+"/"+grade.String(), func(b *testing.B) {
				start := cpuTime()
				for seed := uint64(0); b.Loop(); seed++ {
					graded(b, c.level, grade, seed)
				}
				ours := milliseconds(cpuTime()-start) / float64(b.N)
				b.ReportMetric(ours, "cpu-ms/board")
				if theirs, installed := timePeer(b, name, c.peerBoards); installed {
					b.ReportMetric(theirs, "sgt-cpu-ms/board")
					b.ReportMetric(theirs/ours, "times-as-fast")
				}
			})
		}
	}
}

func timePeer(b *testing.B, level string, boards int) (each float64, installed bool) {
	peer, err := exec.LookPath("sgt-mines")
	if err != nil {
		peer, err = exec.LookPath("/usr/games/sgt-mines")
	}
	if err != nil {
		b.Log("no comparison: sgt-mines, of Debian's sgt-puzzles, is not installed")
		return 0, false
	}
	command := exec.CommandContext(b.Context(), peer, "--generate", strconv.Itoa(boards), level)
	if err := command.Run(); err != nil {
		b.Fatal(err)
	}
	return milliseconds(command.ProcessState.UserTime()+command.ProcessState.SystemTime()) / float64(boards), true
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
				player.Wins(must.Get(mines.Scatter(mines.Expert(), rule, rule.BestStart(mines.Expert()), seed)))
			}
			b.ReportMetric(float64(b.N)/(cpuTime()-start).Seconds(), "games/cpu-s")
		})
	}
}

// BenchmarkExpertHint times the probabilities and the hint, from nothing, at every move of whole games.
func BenchmarkExpertHint(b *testing.B) {
	var all, guesses []time.Duration
	for seed := uint64(0); b.Loop(); seed++ {
		game := must.Get(mines.New(mines.Expert(), seed))
		start := cpuTime()
		watch(b, game, func(_ *solver.Analysis, move solver.Move) {
			took := cpuTime() - start
			if all = append(all, took); move.Why.Kind == solver.Guess {
				guesses = append(guesses, took)
			}
			start = cpuTime()
		})
	}
	reportTail(b, "", all)
	reportTail(b, "guess-", guesses)
}

// BenchmarkTangledHint is near the worst case: the largest board, as one part that is too wide to count.
func BenchmarkTangledHint(b *testing.B) {
	position, _ := lattice(mines.MaxSide)
	start := cpuTime()
	for b.Loop() {
		must.Get(solver.Analyze(position)).Hint()
	}
	b.ReportMetric(milliseconds(cpuTime()-start)/float64(b.N), "cpu-ms/op")
}

// BenchmarkFairClick times each click of whole Expert games, and apart those that lay the mines again. The player
// opens a safe cell if there is one, and otherwise any that could be safe, which strews the numbers widely.
func BenchmarkFairClick(b *testing.B) {
	var all, relaid []time.Duration
	for seed := uint64(0); b.Loop(); seed++ {
		game, random := must.Get(mines.NewWithRule(mines.Expert(), mines.Fair, seed)), rand.New(rand.NewPCG(seed, 2))
		for !game.Status().Over() {
			for _, c := range carefulClicks(game.Position(), random) {
				before, _ := game.Layout()
				start := cpuTime()
				event := game.Apply(mines.Input{Kind: mines.Reveal, Cell: c})
				took := cpuTime() - start
				if event != mines.Nothing {
					all = append(all, took)
				}
				if after, _ := game.Layout(); after != before && before != (mines.Layout{}) {
					relaid = append(relaid, took)
				}
			}
		}
		if game.Status() != mines.Won {
			b.Fatalf("seed %d: careful play lost", seed)
		}
	}
	reportTail(b, "", all)
	reportTail(b, "relaid-", relaid)
}

func carefulClicks(position mines.Position, random *rand.Rand) (safe []mines.Cell) {
	analysis := must.Get(solver.Analyze(position))
	var doubtful []mines.Cell
	for c := range cellsOf(position.Level()) {
		if chance, covered := analysis.Chance(c); covered && chance == 0 {
			safe = append(safe, c)
		} else if covered && chance < 1 {
			doubtful = append(doubtful, c)
		}
	}
	if len(safe) > 0 {
		return safe
	}
	return []mines.Cell{doubtful[random.IntN(len(doubtful))]}
}

func reportTail(b *testing.B, prefix string, times []time.Duration) {
	if slices.Sort(times); len(times) > 0 {
		b.ReportMetric(milliseconds(times[len(times)*99/100]), prefix+"p99-cpu-ms")
		b.ReportMetric(milliseconds(times[len(times)-1]), prefix+"max-cpu-ms")
	}
}
