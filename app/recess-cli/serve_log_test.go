package main

import (
	"errors"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"recess/games/online"
	"recess/internal/must"
	"recess/internal/testkit"
)

var lossReport = regexp.MustCompile(`level=WARN msg="log lines dropped" count=(\d+)`)

// refuse makes the server log a line for each of some requests.
func (s serverProcess) refuse(t *testing.T, requests int) {
	t.Helper()
	web := http.Client{Timeout: testkit.Patience}
	for range requests {
		response, err := web.Get("http://" + s.address + "/rooms/x")
		must.Succeed(t, err)
		response.Body.Close()
	}
}

func (s serverProcess) expectToServe(t *testing.T) *online.Client {
	t.Helper()
	host := enterRoom(t, s.address+"/ROOM", online.Options{Create: true})
	if status := host.Status(); status.Link != online.Connected {
		t.Fatalf("it made no room: %s", status.Reason)
	}
	return host
}

func (s serverProcess) expectToStop(t *testing.T, player *online.Client) {
	t.Helper()
	defer time.AfterFunc(testkit.Patience, func() { _ = s.Process.Kill() }).Stop()
	must.Succeed(t, s.Process.Signal(syscall.SIGTERM))
	must.Succeed(t, s.Wait())
	testkit.Eventually(t, "the player is told", func() bool { return player.Status().Reason == online.ServerStopped })
}

func TestServeOutlivesTheReaderOfItsLog(t *testing.T) {
	t.Parallel()
	program := buildWithoutCgo(t)
	// A pipe of 64 KiB holds under 900 of these lines.
	const overflow = queuedLogLines + 1100

	t.Run("closed", func(t *testing.T) {
		server := startUnreadServerProcess(t, program, "--log-level", "debug")
		must.Succeed(t, server.logPipe.Close())
		server.refuse(t, 10)
		server.expectToStop(t, server.expectToServe(t))
	})
	t.Run("never read", func(t *testing.T) {
		server := startUnreadServerProcess(t, program, "--log-level", "debug")
		server.refuse(t, overflow)
		server.expectToStop(t, server.expectToServe(t))
	})
	t.Run("read again", func(t *testing.T) {
		server := startUnreadServerProcess(t, program, "--log-level", "debug")
		server.refuse(t, overflow)
		defer time.AfterFunc(testkit.Patience, func() { _ = server.Process.Kill() }).Stop()
		dropped := 0
		for read := 0; read+dropped != overflow; {
			line, err := server.logLines.ReadString('\n')
			if err != nil {
				t.Fatalf("of %d lines, %d came and %d were said to be dropped: %v", overflow, read, dropped, err)
			}
			if report := lossReport.FindStringSubmatch(line); report != nil {
				count, _ := strconv.Atoi(report[1])
				dropped += count
			} else {
				read++
			}
		}
		if dropped == 0 {
			t.Skip("this system's pipes hold all the lines")
		}
	})
}

// fullDisk has room again after some writes have failed.
type fullDisk struct {
	strings.Builder
	failures int
}

func (d *fullDisk) Write(line []byte) (int, error) {
	if d.failures--; d.failures >= 0 {
		return 0, errors.New("no space left")
	}
	return d.Builder.Write(line)
}

func TestLinesThatCouldNotBeWrittenAreCountedToo(t *testing.T) {
	disk := &fullDisk{failures: 2}
	log := newLossyLog(disk)
	for _, line := range []string{"one\n", "two\n", "three\n"} {
		_, err := log.Write([]byte(line))
		must.Succeed(t, err)
	}
	log.end()
	<-log.ended
	if got := disk.String(); !strings.HasPrefix(got, "three\n") || !strings.HasSuffix(got, `msg="log lines dropped" count=2`+"\n") {
		t.Errorf("the log is %q", got)
	}
}
