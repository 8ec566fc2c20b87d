package lan

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"strings"
	"sync/atomic"
	"testing"

	"recess/games/online"
	"recess/games/snake"
	"recess/internal/must"
	"recess/internal/testkit"
)

const hostName = "Ann 安"

// lab makes networks that touch nothing else.
type lab struct{ *testing.T }

func newLab(t *testing.T) lab {
	testkit.OnlyWhenProving(t, "builds network namespaces")
	if _, err := exec.LookPath("ip"); err != nil || os.Geteuid() != 0 {
		t.Skip("network namespaces need root and iproute2")
	}
	return lab{t}
}

func (l lab) ip(format string, values ...any) {
	l.Helper()
	line := fmt.Sprintf(format, values...)
	if output, err := exec.Command("ip", strings.Fields(line)...).CombinedOutput(); err != nil {
		l.Fatalf("ip %s: %v\n%s", line, err, output)
	}
}

func (l lab) machine(role string) string {
	name := fmt.Sprintf("recess-test-%d-%s", os.Getpid(), role)
	if output, err := exec.Command("ip", "netns", "add", name).CombinedOutput(); err != nil {
		l.Skipf("this machine makes no network namespace: %s", output)
	}
	l.Cleanup(func() { l.ip("netns delete %s", name) })
	l.ip("-n %s link set lo up", name)
	return name
}

// connect puts a host at .1 of a network, on its interface lanN, and a new guest at .2.
func (l lab) connect(host string, n int, network string) (guest string) {
	guest = l.machine(network)
	l.ip("-n %s link add name lan%d type veth peer name lan netns %s", host, n, guest)
	l.ip("-n %s address add %s.1/24 dev lan%d", host, network, n)
	l.ip("-n %s address add %s.2/24 dev lan", guest, network)
	l.ip("-n %s link set lan%d up", host, n)
	l.ip("-n %s link set lan up", guest)
	return guest
}

// run runs one test on all machines at once, each in its role.
func (l lab) run(test string, machines map[string]string) {
	results := make(chan error)
	for role, name := range machines {
		machine := exec.Command("ip", "netns", "exec", name, os.Args[0], "-test.run", "^"+test+"$", "-test.v", "-test.timeout", "2m")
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
			l.Error(err)
		}
	}
}

// The host is on two networks, with no default route, and each has a guest.
func TestDiscoveryAndJoiningBetweenNamespaces(t *testing.T) {
	l := newLab(t)
	machines := map[string]string{"host": l.machine("host")}
	for i, network := range []string{"192.0.2", "198.51.100"} {
		machines[network] = l.connect(machines["host"], i, network)
	}
	l.run("TestOneMachine", machines)
}

func TestPhonesThatMayListNoInterfaceFindEachOther(t *testing.T) {
	l := newLab(t)
	host := l.machine("host")
	guest := l.connect(host, 0, "192.0.2")
	l.ip("-n %s route add default dev lan0", host)
	l.ip("-n %s route add default dev lan", guest)
	l.run("TestOnePhone", map[string]string{"host": host, "guest": guest})
}

// TestOnePhone is run by the test above, inside its namespaces.
func TestOnePhone(t *testing.T) {
	role := os.Getenv(roleVariable)
	if role == "" {
		t.Skip("it runs only inside a namespace")
	}
	testkit.Eventually(t, "the link is up", func() bool { return len(links()) == 1 })
	listInterfaces = func() ([]net.Interface, error) { return nil, os.ErrPermission }
	if role == "host" {
		beHost(t, 1)
	} else {
		beGuest(t, "192.0.2.1")
	}
}

// TestOneMachine is run by TestDiscoveryAndJoiningBetweenNamespaces, inside its namespaces.
func TestOneMachine(t *testing.T) {
	role := os.Getenv(roleVariable)
	if role == "" {
		t.Skip("it runs only inside a namespace")
	}
	testkit.Eventually(t, "the links are up", func() bool { return len(links()) == 2 || role != "host" && len(links()) == 1 })
	if role == "host" {
		beHost(t, 2)
	} else {
		beGuest(t, role+".1")
	}
}

func beHost(t *testing.T, guests int) {
	host, err := Open(hostName)
	must.Succeed(t, err)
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
	testkit.Eventually(t, "the guests are ready", func() bool { return len(client.Status().Seats) == 1+guests && client.Status().CanStart() })
	client.Start()
	testkit.Eventually(t, "the guests have steered", func() bool { return turned.Load() == 2<<guests-2 })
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
