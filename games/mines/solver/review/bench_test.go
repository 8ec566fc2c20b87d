//go:build unix

package review_test

import (
	"slices"
	"syscall"
	"testing"
	"time"

	"recess/games/mines"
	"recess/games/mines/solver/review"
	"recess/games/replay"
	"recess/internal/must"
)

func cpuTime() time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		panic(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkExpertReview reviews whole games, in which every loss is undone: careful ones, reckless ones with
// a random click in every four, and those of people.
func BenchmarkExpertReview(b *testing.B) {
	sets := map[string][]*replay.Replay{}
	for seed := range uint64(20) {
		for name, slips := range map[string]int{"careful": 2, "reckless": 25} {
			sets[name] = append(sets[name], sloppy(mines.Expert(), mines.Safe, seed, slips, true))
		}
	}
	for _, r := range realReplays(b) {
		if game := must.Get(replay.PlayMines(b.Context(), r)).Final(); game.Level() == mines.Expert() && game.Status() == mines.Won {
			sets["real"] = append(sets["real"], r)
		}
	}
	for name, replays := range sets {
		b.Run(name, func(b *testing.B) {
			var times []time.Duration
			moments := 0
			for b.Loop() {
				start := cpuTime()
				moments += len(must.Get(review.Of(b.Context(), replays[len(times)%len(replays)])).Moments)
				times = append(times, cpuTime()-start)
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-cpu-ms")
			b.ReportMetric(times[len(times)-1].Seconds()*1000, "max-cpu-ms")
			b.ReportMetric(float64(moments)/float64(len(times)), "moments/game")
		})
	}
}
