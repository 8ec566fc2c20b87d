package main

import (
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"recess/games/online"
	"recess/games/snake/bot"
	"recess/internal/must"
	"recess/internal/testkit"
)

func scrape(t *testing.T, address string) string {
	t.Helper()
	response, err := http.Get("http://" + address + "/metrics")
	must.Succeed(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	must.Succeed(t, err)
	return string(body)
}

func (s serverProcess) metricsAddress() string {
	_, address, _ := strings.Cut(strings.TrimSpace(s.firstLine), "metrics=")
	return address
}

func TestMetricsAreServedOnTheirOwnAddress(t *testing.T) {
	t.Parallel()
	server := startServerProcess(t, buildWithoutCgo(t), "--metrics", "127.0.0.1:0")
	host := enterRoom(t, server.address+"/FIRST", online.Options{Create: true})
	host.AddBot(bot.Easy)
	host.Start()
	enterRoom(t, server.address+"/SECOND", online.Options{})

	for _, line := range []string{
		`recess_rooms 1`, `recess_connections 1`, `recess_matches\{game="snake"\} 1`, `recess_matches\{game="raiden"\} 0`,
		`recess_connections_ended_total\{reason="no_room"\} 1`, `recess_timer_late_seconds_count [1-9]\d*`,
		`recess_messages_total\{direction="received"\} [1-9]\d*`, `recess_message_bytes_total\{direction="sent"\} [1-9]\d*`, `go_goroutines \d+`,
	} {
		testkit.Eventually(t, "the metrics have "+line, func() bool {
			return regexp.MustCompile(`(?m)^` + line + `$`).MatchString(scrape(t, server.metricsAddress()))
		})
	}
	if page := scrape(t, server.address); strings.Contains(page, "recess_") {
		t.Error("players can read the metrics")
	}
}

func TestSystemdTakesTheUnitAndTheServerItsFlags(t *testing.T) {
	unit, err := os.ReadFile("../../packaging/systemd/recess.service")
	must.Succeed(t, err)
	examples := regexp.MustCompile(`RECESS_FLAGS=([^"\n]+)`).FindAllSubmatch(unit, -1)
	for _, flags := range examples {
		must.Succeed(t, serveCommand(allGames()).ParseFlags(strings.Fields(string(flags[1]))))
	}
	analyze, err := exec.LookPath("systemd-analyze")
	if len(examples) != 2 {
		t.Fatalf("the unit has %d sets of flags", len(examples))
	} else if err != nil {
		t.Skip("systemd is not installed")
	}
	path := filepath.Join(t.TempDir(), "recess.service")
	must.Succeed(t, os.WriteFile(path, []byte(strings.Replace(string(unit), "=recess-cli ", "="+analyze+" ", 1)), 0o644))
	if output, err := exec.Command(analyze, "verify", path).CombinedOutput(); err != nil || strings.Contains(string(output), "recess.service") {
		t.Errorf("%v\n%s", err, output)
	}
}
