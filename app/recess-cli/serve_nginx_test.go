package main

import (
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"

	"recess/games/online"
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
	noError(t, err)
	shipped, err := os.ReadFile("../../packaging/nginx/recess.conf")
	noError(t, err)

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
		noError(t, os.WriteFile(filepath.Join(dir, name), content, 0o600))
	}

	process := exec.Command(nginx, "-p", dir, "-c", "nginx.conf", "-e", "stderr")
	process.Stderr = os.Stderr
	noError(t, process.Start())
	t.Cleanup(func() {
		noError(t, process.Process.Signal(syscall.SIGTERM))
		noError(t, process.Wait())
	})
	testkit.Eventually(t, "nginx listens", func() bool {
		socket, err := net.Dial("tcp", address)
		return err == nil && socket.Close() == nil
	})
	return address, lender.Client()
}

func TestNginxSpreadsRoomsOverTwoServersAndKeepsEachTogether(t *testing.T) {
	testkit.OnlyWhenProving(t, "builds and runs the real program")
	const rooms, stepsEach = 24, 50
	program := buildWithoutCgo(t)
	var servers [2]serverProcess
	for i := range servers {
		servers[i] = startServerProcess(t, program, "--trusted-proxy", "127.0.0.1")
	}
	address, trusting := startNginx(t, servers[0].address, servers[1].address)

	var playing atomic.Int64
	onStep := func(step online.Step) {
		if step.Number == stepsEach {
			playing.Add(1)
		}
	}
	for room := range rooms {
		place := fmt.Sprintf("wss://%s/room%d", address, room)
		host := enterRoom(t, place, online.Options{Create: true, HTTP: trusting, OnStep: onStep})
		for range 3 {
			enterRoom(t, strings.ToUpper(place), online.Options{HTTP: trusting, OnStep: onStep}).SetReady(true)
		}
		testkit.Eventually(t, "all four are in one room", func() bool { return len(host.Status().Seats) == 4 && host.Status().CanStart() })
		noError(t, host.Configure(heaviestMatch))
		host.Start()
	}
	testkit.Eventually(t, "every player has had their steps", func() bool { return playing.Load() == 4*rooms })

	for i, server := range servers {
		var health struct{ Rooms, Connections int }
		noError(t, json.Unmarshal([]byte(server.health(t)), &health))
		t.Logf("server %d has %d rooms and %d players", i+1, health.Rooms, health.Connections)
		if health.Rooms == 0 || health.Connections != 4*health.Rooms {
			t.Error("want some rooms on each server, with four players in each")
		}
	}
}
