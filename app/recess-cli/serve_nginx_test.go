package main

import (
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"recess/games/online"
	"recess/internal/must"
	"recess/internal/testkit"
)

// startNginx runs the shipped configuration, changed only in its addresses and its
// certificate. It returns where it listens, and a client that trusts it.
func startNginx(t *testing.T, first, second string) (address string, trusting *http.Client) {
	t.Helper()
	nginx, err := exec.LookPath("nginx")
	if err != nil {
		if nginx, err = exec.LookPath("/usr/sbin/nginx"); err != nil {
			t.Skip("nginx is not installed")
		}
	}
	// The test server lends its certificate, and then its port.
	lender := httptest.NewTLSServer(nil)
	lender.Close()
	address = lender.Listener.Addr().String()
	key, err := x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey)
	must.Succeed(t, err)
	shipped, err := os.ReadFile("../../packaging/nginx/recess.conf")
	must.Succeed(t, err)

	dir := t.TempDir()
	site := strings.NewReplacer(
		"listen 443", "listen "+address, "127.0.0.1:7655", first, "127.0.0.1:7656", second,
		"/etc/ssl/certs", dir, "/etc/ssl/private", dir,
	).Replace(string(shipped))
	frame := "daemon off; pid nginx.pid; events {}\nhttp {\naccess_log off;\n"
	for _, kind := range []string{"client_body", "proxy", "fastcgi", "uwsgi", "scgi"} {
		frame += kind + "_temp_path " + dir + ";\n"
	}
	for name, content := range map[string][]byte{
		"nginx.conf":           []byte(frame + site + "}\n"),
		"play.example.org.pem": pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: lender.Certificate().Raw}),
		"play.example.org.key": pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}),
	} {
		must.Succeed(t, os.WriteFile(filepath.Join(dir, name), content, 0o600))
	}

	process := exec.Command(nginx, "-p", dir, "-c", "nginx.conf", "-e", "stderr")
	process.Stderr = os.Stderr
	must.Succeed(t, process.Start())
	t.Cleanup(func() {
		must.Succeed(t, process.Process.Signal(syscall.SIGTERM))
		must.Succeed(t, process.Wait())
	})
	testkit.Eventually(t, "nginx listens", func() bool {
		socket, err := net.Dial("tcp", address)
		return err == nil && socket.Close() == nil
	})
	return address, lender.Client()
}

func TestNginxSpreadsEachGamesRoomsOverTwoServersAndKeepsEachTogether(t *testing.T) {
	testkit.OnlyWhenProving(t, "builds and runs the real program")
	program := buildWithoutCgo(t)
	for _, game := range loadGames {
		t.Run(game.name, func(t *testing.T) { playThroughNginx(t, program, game) })
	}
}

func playThroughNginx(t *testing.T, program string, game loadGame) {
	const rooms, stepsEach = 24, 20
	var servers [2]serverProcess
	for i := range servers {
		servers[i] = startServerProcess(t, program, "--trusted-proxy", "127.0.0.1")
	}
	listening, trusting := startNginx(t, servers[0].address, servers[1].address)
	address, err := online.ParseAddress("wss://" + listening)
	must.Succeed(t, err)

	crowd := &crowd{game: game, trust: trusting.Transport.(*http.Transport).TLSClientConfig}
	defer crowd.leave()
	must.Succeed(t, (&loadOptions{rooms: rooms}).fill(t.Context(), crowd, address, newProgressLine(io.Discard)))
	crowd.measuring.Store(true)
	testkit.Eventually(t, "the players have had their steps", func() bool { return crowd.late.count() >= rooms*game.seats*stepsEach })

	for i, server := range servers {
		var health struct{ Rooms, Connections int }
		must.Succeed(t, json.Unmarshal([]byte(server.health(t)), &health))
		t.Logf("server %d has %d rooms and %d players", i+1, health.Rooms, health.Connections)
		if health.Rooms == 0 || health.Connections != game.seats*health.Rooms {
			t.Error("want some rooms on each server, with all their players")
		}
	}
	crowd.measuring.Store(false)
	crowd.leave()
	if report := crowd.report(rooms, time.Second); report.Dropped > 0 || report.Diverged != nil && *report.Diverged > 0 {
		t.Errorf("%+v", report)
	}
}
