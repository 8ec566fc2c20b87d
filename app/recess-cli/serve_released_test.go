package main

import (
	"encoding/json"
	"os/exec"
	"testing"

	"recess/internal/must"
	"recess/internal/testkit"
)

// A client drops its connection at the first step whose checksum is not its own.
func TestTodaysProgramPlaysWithTheReleasedOneBothWays(t *testing.T) {
	testkit.OnlyWhenProving(t, "builds the released program")
	released, today := testkit.BuildReleased(t, "app/recess-cli"), buildWithoutCgo(t)
	for name, programs := range map[string]struct{ server, clients string }{
		"released clients": {today, released},
		"released server":  {released, today},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			server := startServerProcess(t, programs.server)
			output, err := exec.Command(programs.clients, "loadtest", "--server", server.address, "--rooms", "2", "--duration", "10s", "--json").Output()
			must.Succeed(t, err)
			var report loadReport
			must.Succeed(t, json.Unmarshal(output, &report))
			if report.Players != 8 || report.Dropped > 0 || report.Steps < 500 {
				t.Errorf("it reported %s", output)
			}
		})
	}
}
