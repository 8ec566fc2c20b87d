package main

import (
	"fmt"
	"io"
	"regexp"
	"runtime/debug"
	"strconv"
	"testing"
	"time"

	"recess/games/online"
	"recess/internal/must"
	"recess/internal/testkit"
)

// metric reads one figure of a server that was started with --metrics.
func (s serverProcess) metric(t *testing.T, name string) float64 {
	t.Helper()
	found := regexp.MustCompile(`(?m)^` + name + ` (\S+)$`).FindStringSubmatch(scrape(t, s.metricsAddress()))
	if found == nil {
		t.Skipf("this system has no %s", name)
	}
	value, err := strconv.ParseFloat(found[1], 64)
	must.Succeed(t, err)
	return value
}

// TestPlayersForEachCore logs what the server's own processor time would carry. Only drops and divergence fail it,
// since times depend on what else the machine is doing.
func TestPlayersForEachCore(t *testing.T) {
	testkit.OnlyWhenProving(t, "builds and runs the real program")
	program := buildWithoutCgo(t)
	defer debug.SetGCPercent(debug.SetGCPercent(testerGCPercent))
	for _, game := range loadGames {
		for _, rooms := range []int{25, 100, 250} {
			t.Run(fmt.Sprintf("%s/%d", game.name, rooms), func(t *testing.T) { measureCores(t, program, game, rooms) })
		}
	}
}

func measureCores(t *testing.T, program string, game loadGame, rooms int) {
	const duration, processorTime = 20 * time.Second, "process_cpu_seconds_total"
	server := startServerProcess(t, program, "--metrics", "127.0.0.1:0")
	address, err := online.ParseAddress(server.address)
	must.Succeed(t, err)
	crowd := &crowd{game: game}
	defer crowd.leave()
	must.Succeed(t, (&loadOptions{rooms: rooms}).fill(t.Context(), crowd, address, newProgressLine(io.Discard)))

	setUp := server.metric(t, processorTime)
	crowd.measuring.Store(true)
	time.Sleep(duration)
	crowd.measuring.Store(false)
	cores, memory := (server.metric(t, processorTime)-setUp)/duration.Seconds(), server.metric(t, "process_resident_memory_bytes")
	crowd.leave()

	r := crowd.report(rooms, duration)
	t.Logf("%d players, %.3f of a core, %.0f players a core, %.0f MB; %.2f s to set up; %d steps late by %.1f ms, %.1f at the 99th percentile; %d B/s",
		r.Players, cores, float64(r.Players)/cores, memory/1e6, setUp, r.Steps, r.LateMedian, r.LateP99, r.BytesPerSec)
	if r.Advanced != nil {
		t.Logf("%.2f%% of frames advanced", *r.Advanced)
	}
	if r.Dropped > 0 || r.Steps == 0 || r.Diverged != nil && *r.Diverged > 0 {
		t.Errorf("%d dropped, or some rooms diverged", r.Dropped)
	}
}
