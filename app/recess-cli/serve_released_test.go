package main

import (
	"encoding/json"
	"os/exec"
	"path/filepath"
	"testing"

	"recess/internal/testkit"
)

// protocolOneRelease is the commit of the first program that spoke protocol 1.
const protocolOneRelease = "dff5f8f"

func buildProtocolOneRelease(t *testing.T) string {
	t.Helper()
	source := t.TempDir()
	archive := filepath.Join(source, "release.tar")
	if output, err := exec.Command("git", "-C", "../..", "archive", "-o", archive, protocolOneRelease).CombinedOutput(); err != nil {
		t.Skipf("this copy lacks the history that holds %s: %s", protocolOneRelease, output)
	}
	noError(t, exec.Command("tar", "-xf", archive, "-C", source).Run())
	return buildFolderWithoutCgo(t, filepath.Join(source, "app", "recess-cli"))
}

// A client drops its connection at the first step whose checksum is not its own.
func TestTodaysProgramPlaysWithTheReleasedOneBothWays(t *testing.T) {
	testkit.OnlyWhenProving(t, "builds the released program")
	released, today := buildProtocolOneRelease(t), buildWithoutCgo(t)
	for name, programs := range map[string]struct{ server, clients string }{
		"released clients": {today, released},
		"released server":  {released, today},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			server := startServerProcess(t, programs.server)
			output, err := exec.Command(programs.clients, "loadtest", "--server", server.address, "--rooms", "2", "--duration", "10s", "--json").Output()
			noError(t, err)
			var report loadReport
			noError(t, json.Unmarshal(output, &report))
			if report.Players != 8 || report.Dropped > 0 || report.Steps < 500 {
				t.Errorf("it reported %s", output)
			}
		})
	}
}
