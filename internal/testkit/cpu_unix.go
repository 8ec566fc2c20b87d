//go:build unix

package testkit

import (
	"syscall"
	"testing"
	"time"
)

// LoopCountingCPU runs a benchmark's loop, and also reports the processor time of a round, which a busy machine changes little.
func LoopCountingCPU(b *testing.B, round func()) {
	start := processorTime()
	for b.Loop() {
		round()
	}
	b.ReportMetric(float64(processorTime()-start)/float64(time.Millisecond)/float64(b.N), "cpu-ms/op")
}

func processorTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it cannot fail for the process itself
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
