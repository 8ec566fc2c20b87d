package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"recess/internal/must"
	"recess/internal/testkit"
)

func TestLoadtestReportsOnAServerAndLeavesItEmpty(t *testing.T) {
	t.Parallel()
	server := startServerProcess(t, buildWithoutCgo(t), "--max-rooms", "3")
	var out, errs strings.Builder
	if status := run(t.Context(), strings.Fields("loadtest --rooms 3 --duration 1s --json --server "+server.address), nil, &out, &errs); status != 0 {
		t.Fatalf("status %d: %s", status, &errs)
	}
	var report map[string]float64
	must.Succeed(t, json.Unmarshal([]byte(out.String()), &report))
	_, hasLateness := report["step_late_p99_ms"]
	if dropped, ok := report["dropped"]; !ok || dropped != 0 || report["players"] != 12 || !hasLateness || report["steps"] == 0 || report["bytes_per_player_per_s"] == 0 {
		t.Errorf("it reported %s", &out)
	}
	testkit.Eventually(t, "the server is empty", func() bool { return server.health(t) == `{"rooms":0,"connections":0}` })

	if status := run(t.Context(), strings.Fields("loadtest --rooms 4 --server "+server.address), nil, &out, &errs); status == 0 || !strings.Contains(errs.String(), "server full") {
		t.Errorf("with one room too many: status %d, %q", status, &errs)
	}
}

func TestLoadtestPlaysTheOtherGames(t *testing.T) {
	t.Parallel()
	server := startServerProcess(t, buildWithoutCgo(t))
	for _, game := range loadGames[1:] {
		t.Run(game.name, func(t *testing.T) {
			t.Parallel()
			var out, errs strings.Builder
			arguments := []string{"loadtest", "--game", game.name, "--rooms", "2", "--duration", "2s", "--json", "--server", server.address}
			if status := run(t.Context(), arguments, nil, &out, &errs); status != 0 {
				t.Fatalf("status %d: %s", status, &errs)
			}
			var report loadReport
			must.Succeed(t, json.Unmarshal([]byte(out.String()), &report))
			if report.Players != 2*game.seats || report.Dropped > 0 || report.Steps == 0 || strings.Contains(out.String(), `"diverged":0`) != (game.name == "raiden") {
				t.Errorf("it reported %s", &out)
			}
		})
	}
}

func TestLatenessPercentilesRoundUp(t *testing.T) {
	var late lateness
	late.add(-time.Millisecond)
	for i := range 98 {
		late.add(time.Duration(i+1)*time.Millisecond - 10*time.Microsecond)
	}
	late.add(time.Hour)
	if got := [...]float64{late.percentile(1), late.percentile(50), late.percentile(99), late.percentile(100)}; got != [...]float64{0, 49, 98, 9999.9} {
		t.Errorf("the percentiles are %v", got)
	}
}

// TestAThousandPlayers logs how late the steps are, which depends on what else the machine is doing.
func TestAThousandPlayers(t *testing.T) {
	testkit.OnlyWhenProving(t, "builds and runs the real program")
	program := buildWithoutCgo(t)
	server := startServerProcess(t, program)
	output, err := exec.Command(program, "loadtest", "--server", server.address, "--rooms", "250", "--duration", "30s", "--json").Output()
	must.Succeed(t, err)
	var report loadReport
	must.Succeed(t, json.Unmarshal(output, &report))
	t.Logf("%s", output)
	if report.Players != 1000 || report.Dropped > 0 || report.BusiestBytesPerSec > 5000 {
		t.Error("want 1,000 players, none dropped, and at most 5 KB/s to each")
	}

	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", server.Process.Pid))
	if err != nil {
		t.Skip("only Linux tells the server's peak memory")
	}
	kibibytes, err := strconv.Atoi(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]))
	must.Succeed(t, err)
	load, _ := os.ReadFile("/proc/loadavg")
	megabytes := kibibytes * 1024 / 1e6
	t.Logf("the server took at most %d MB; the machine's load is %s", megabytes, load)
	if megabytes > 200 {
		t.Error("want at most 200 MB")
	}
}
