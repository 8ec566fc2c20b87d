package lan

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync/atomic"
	"testing"

	"recess/games/online"
	"recess/games/snake"
	"recess/internal/testkit"
)

const hostName = "Ann 安"

// TestDiscoveryAndJoiningBetweenNamespaces builds two networks that touch nothing else.
// The host is on both, with no default route, and each has a guest.
func TestDiscoveryAndJoiningBetweenNamespaces(t *testing.T) {
	testkit.OnlyWhenProving(t, "builds network namespaces")
	if _, err := exec.LookPath("ip"); err != nil || os.Geteuid() != 0 {
		t.Skip("network namespaces need root and iproute2")
	}
	ip := func(format string, values ...any) {
		t.Helper()
		line := fmt.Sprintf(format, values...)
		if output, err := exec.Command("ip", strings.Fields(line)...).CombinedOutput(); err != nil {
			t.Fatalf("ip %s: %v\n%s", line, err, output)
		}
	}
	namespace := func(role string) string {
		name := fmt.Sprintf("recess-test-%d-%s", os.Getpid(), role)
		if output, err := exec.Command("ip", "netns", "add", name).CombinedOutput(); err != nil {
			t.Skipf("this machine makes no network namespace: %s", output)
		}
		t.Cleanup(func() { ip("netns delete %s", name) })
		ip("-n %s link set lo up", name)
		return name
	}
	machines := map[string]string{"host": namespace("host")}
	for i, network := range []string{"192.0.2", "198.51.100"} {
		guest := namespace(network)
		machines[network] = guest
		ip("-n %s link add name lan%d type veth peer name lan netns %s", machines["host"], i, guest)
		ip("-n %s address add %s.1/24 dev lan%d", machines["host"], network, i)
		ip("-n %s address add %s.2/24 dev lan", guest, network)
		ip("-n %s link set lan%d up", machines["host"], i)
		ip("-n %s link set lan up", guest)
	}

	results := make(chan error)
	for role, name := range machines {
		machine := exec.Command("ip", "netns", "exec", name, os.Args[0], "-test.run", "^TestOneMachine$", "-test.v", "-test.timeout", "2m")
		machine.Env = []string{roleVariable + "=" + role, "PATH=" + os.Getenv("PATH")}
		go func() {
			output, err := machine.CombinedOutput()
			if err != nil || !strings.Contains(string(output), "--- PASS") {
				results <- fmt.Errorf("%s: %w\n%s", role, err, output)
			} else {
				results <- nil
			}
		}()
	}
	for range machines {
		if err := <-results; err != nil {
			t.Error(err)
		}
	}
}

// TestOneMachine is run by the test above, inside its namespaces.
func TestOneMachine(t *testing.T) {
	role := os.Getenv(roleVariable)
	if role == "" {
		t.Skip("it runs only inside a namespace")
	}
	testkit.Eventually(t, "the links are up", func() bool { return len(links()) == 2 || role != "host" && len(links()) == 1 })
	if role == "host" {
		beHost(t)
	} else {
		beGuest(t, role+".1")
	}
}

func beHost(t *testing.T) {
	host, err := Open(hostName)
	must(t, err)
	defer host.Close()
	if shared := host.Shared(); shared.Host != "192.0.2.1" || shared.Port != 0 {
		t.Errorf("the address to pass on is %v", shared)
	}
	var turned atomic.Uint32 // a bit for each player
	client := join(t, host.Local(), online.Options{Create: true, OnStep: func(step online.Step) {
		for _, turn := range step.Turns {
			turned.Or(1 << turn.Player)
		}
	}})
	testkit.Eventually(t, "both guests are ready", func() bool { return len(client.Status().Seats) == 3 && client.Status().CanStart() })
	client.Start()
	testkit.Eventually(t, "both guests have steered", func() bool { return turned.Load() == 0b110 })
}

func beGuest(t *testing.T, hostAddress string) {
	var games []Game
	testkit.Eventually(t, "a game is found", func() bool {
		games = Browse()
		return len(games) > 0
	})
	if len(games) != 1 || games[0].Name != hostName || games[0].Address.Host != hostAddress {
		t.Fatalf("found %+v, want one game at %s", games, hostAddress)
	}
	client := join(t, games[0].Address, online.Options{})
	client.SetReady(true)
	testkit.Eventually(t, "the match is on", func() bool { return client.Status().Match == 1 })
	client.Steer(1, snake.RightHand, snake.North)
	testkit.Eventually(t, "the host has left", func() bool { return client.Status().Reason == online.HostLeft })
	testkit.Eventually(t, "the game is no longer listed", func() bool { return len(Browse()) == 0 })
}
