package main

import (
	"bufio"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"recess/games/online"
	"recess/internal/must"
	"recess/internal/testkit"
)

// buildWithoutCgo returns the path of the program as it is shipped.
func buildWithoutCgo(t *testing.T) string {
	t.Helper()
	return buildFolderWithoutCgo(t, ".")
}

func buildFolderWithoutCgo(t *testing.T, folder string) string {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("the test stops the server with a signal")
	}
	program := filepath.Join(t.TempDir(), "recess-cli")
	build := exec.Command("go", "build", "-o", program, ".")
	build.Dir, build.Env = folder, append(os.Environ(), "CGO_ENABLED=0")
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return program
}

// serverProcess is recess-cli serve on a free port of loopback.
type serverProcess struct {
	*exec.Cmd
	address, firstLine string
	logPipe            io.Closer
	logLines           *bufio.Reader
	// log gives all but the first line, once the process has ended.
	log chan string
}

func startServerProcess(t *testing.T, program string, flags ...string) serverProcess {
	t.Helper()
	s := startUnreadServerProcess(t, program, flags...)
	go func() {
		rest, _ := io.ReadAll(s.logLines)
		s.log <- string(rest)
	}()
	return s
}

// startUnreadServerProcess reads only the first line of the log.
func startUnreadServerProcess(t *testing.T, program string, flags ...string) serverProcess {
	t.Helper()
	s := serverProcess{Cmd: exec.Command(program, append([]string{"serve", "--listen", "127.0.0.1:0"}, flags...)...), log: make(chan string, 1)}
	stderr, err := s.StderrPipe()
	must.Succeed(t, err)
	must.Succeed(t, s.Start())
	t.Cleanup(func() {
		_ = s.Process.Kill() // the test may have stopped it
		_ = s.Wait()
	})
	s.logPipe, s.logLines = stderr, bufio.NewReader(stderr)
	s.firstLine, _ = s.logLines.ReadString('\n')
	if s.address = regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(s.firstLine); s.address == "" {
		t.Fatalf("the server began with %q", s.firstLine)
	}
	return s
}

func (s serverProcess) health(t *testing.T) string {
	t.Helper()
	response, err := http.Get("http://" + s.address + "/healthz")
	must.Succeed(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	must.Succeed(t, err)
	return strings.TrimSpace(string(body))
}

// enterRoom returns a client that is in, or has been refused.
func enterRoom(t *testing.T, place string, options online.Options) *online.Client {
	t.Helper()
	address, err := online.ParseAddress(place)
	must.Succeed(t, err)
	client := online.Connect(address, options)
	t.Cleanup(client.Leave)
	testkit.Eventually(t, "the server answers", func() bool { return client.Status().Link != online.Connecting })
	return client
}

func TestServeKeepsItsLimitsAndTellsThePlayersOfASignal(t *testing.T) {
	t.Parallel()
	server := startServerProcess(t, buildWithoutCgo(t), "--max-rooms", "1")
	host := enterRoom(t, server.address+"/FIRST", online.Options{Create: true})
	if got := server.health(t); got != `{"rooms":1,"connections":1}` {
		t.Errorf("its health is %s", got)
	}
	if got := enterRoom(t, server.address+"/SECOND", online.Options{Create: true}).Status().Reason; got != online.ServerFull {
		t.Errorf("a second room got %q", got)
	}

	must.Succeed(t, server.Process.Signal(syscall.SIGTERM))
	testkit.Eventually(t, "the player is told", func() bool { return host.Status().Reason == online.ServerStopped })
	if log := <-server.log; !strings.Contains(log, `msg="room opened" room=FIRST`) || !strings.HasSuffix(log, "msg=stopped\n") {
		t.Errorf("it logged:\n%s", log)
	}
	must.Succeed(t, server.Wait())
}

func TestServeListensOnLoopbackUnlessToldOtherwise(t *testing.T) {
	if got := serveCommand(allGames()).Flag("listen").DefValue; got != "127.0.0.1:7654" {
		t.Errorf("it listens on %s", got)
	}
}

func TestBadOnlineFlagsGetOneLineThatNamesTheCause(t *testing.T) {
	for line, want := range map[string]string{
		"serve --listen 7654":                              "--listen",
		"serve --listen 127.0.0.1:0 --trusted-proxy nginx": "--trusted-proxy",
		"serve --listen 127.0.0.1:0 --log-level loud":      "--log-level",
		"serve --listen 127.0.0.1:0 --max-rooms 0":         "rooms",
		"serve --listen 127.0.0.1:0 --max-watchers 999":    "watchers",
		"serve --listen 127.0.0.1:0 --idle-timeout 0s":     "time",
		"serve --listen 127.0.0.1:0 --metrics 9654":        "--metrics",
		"loadtest": "--server",
		"loadtest --server 127.0.0.1:1 --game chess":    "--game is snake",
		"loadtest --server 127.0.0.1:99999":             "port",
		"loadtest --server 127.0.0.1:1 --rooms 0":       "--rooms",
		"loadtest --server 127.0.0.1:1 --duration 100h": "--duration",
	} {
		var out, errs strings.Builder
		status := run(t.Context(), strings.Fields(line), nil, &out, &errs)
		if status == 0 || out.Len() > 0 || !strings.Contains(errs.String(), want) || strings.Count(errs.String(), "\n") != 1 {
			t.Errorf("%s: status %d, %q", line, status, &errs)
		}
	}
}
