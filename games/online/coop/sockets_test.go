package coop

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"sync"
	"testing"
	"time"

	"recess/games/online"
	"recess/games/online/party"
	"recess/games/online/server"
	"recess/games/raiden"
	"recess/internal/testkit"
)

// roleVariable has this program play a part for the one that started it: "campaign", or the address of a room.
const roleVariable = "RECESS_ROLE"

func TestPlayARole(t *testing.T) {
	switch role := os.Getenv(roleVariable); role {
	case "":
		t.Skip("it runs only in the emulator")
	case "campaign":
		t.Log(campaignsEnd(t))
	default:
		guest := enter(t, role, false)
		guest.SetReady(true)
		t.Log(guest.flyToTheEnd(t))
	}
}

// onArm64 builds these tests for arm64, and returns what runs a role there.
func onArm64(t *testing.T) func(role string) string {
	testkit.OnlyWhenProving(t, "builds for arm64")
	emulator, err := exec.LookPath("qemu-aarch64")
	if err != nil || runtime.GOARCH == "arm64" {
		t.Skip("it takes another processor than arm64, and Debian's qemu-user")
	}
	binary := filepath.Join(t.TempDir(), "coop.test")
	build := exec.CommandContext(t.Context(), "go", "test", "-c", "-o", binary)
	build.Env = append(os.Environ(), "GOOS=linux", "GOARCH=arm64", "CGO_ENABLED=0")
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("building: %v\n%s", err, output)
	}
	return func(role string) string {
		run := exec.CommandContext(t.Context(), emulator, binary, "-test.v", "-test.run", "TestPlayARole")
		run.Env = append(os.Environ(), roleVariable+"="+role)
		output, err := run.CombinedOutput()
		if err != nil {
			t.Errorf("on arm64: %v\n%s", err, output)
		}
		return string(output)
	}
}

func mustSay(t *testing.T, output, want string) {
	t.Helper()
	if t.Log(want); !bytes.Contains([]byte(output), []byte(want)) {
		t.Errorf("but on arm64:\n%s", output)
	}
}

func TestASeededCampaignOnABadNetworkIsTheSameOnArm64(t *testing.T) {
	mustSay(t, onArm64(t)("campaign"), campaignsEnd(t))
}

func TestACampaignAgainstArm64OverRealSockets(t *testing.T) {
	play := onArm64(t)
	listener := listen(t)
	served := make(chan error)
	go func() { served <- server.Serve(t.Context(), listener, server.Options{}) }()
	t.Cleanup(func() {
		if err := <-served; err != nil {
			t.Error(err)
		}
	})
	lines := [...]*badLine{newBadLine(t, listener.Addr()), newBadLine(t, listener.Addr())}

	host, guestSays := enter(t, lines[0].room, true), make(chan string, 1)
	go func() { guestSays <- play(lines[1].room) }()
	testkit.Eventually(t, "the guest is ready", func() bool { return host.Status().CanStart() })
	host.Start()
	ctx, calm := context.WithCancel(t.Context())
	troubles := make(chan [][2]time.Time)
	go func() { troubles <- trouble(ctx, host, lines) }()
	end := host.flyToTheEnd(t)
	calm()

	var counted frames
	counted.add(host.stood, <-troubles)
	counted.judge(t)
	mustSay(t, <-guestSays, end)
}

func trouble(ctx context.Context, host *player, lines [2]*badLine) (troubles [][2]time.Time) {
	for turn := 0; ; turn++ {
		select {
		case <-ctx.Done():
			return troubles
		case <-time.After(troublePeriod):
		}
		began, which := time.Now(), turn/2%2
		if turn%2 == 0 {
			lines[which].stall()
		} else {
			lines[which].cut()
			isAway := func() bool { s := host.Status(); return s.Link != party.Connected || s.Lineup[which].Away }
			testkit.Await(func() bool { return isAway() || ctx.Err() != nil })
			testkit.Await(func() bool { return !isAway() || ctx.Err() != nil })
		}
		troubles = append(troubles, [2]time.Time{began, time.Now()})
	}
}

func enter(t *testing.T, room string, create bool) *player {
	address, err := online.ParseAddress(room)
	if err != nil {
		t.Fatal(err)
	}
	p := &player{Client: online.Join(address, options(create))}
	t.Cleanup(p.Leave)
	testkit.Eventually(t, "the player is in", func() bool { return p.Status().Link == party.Connected })
	p.Choose(one(create))
	return p
}

func (p *player) flyToTheEnd(t *testing.T) string {
	frames := time.NewTicker(frame)
	defer frames.Stop()
	for due := time.Now(); p.state().Stage < Over && p.Status().Link != party.Ended; <-frames.C {
		// As the window does, it makes up for a few frames that a busy machine has cost it.
		for caughtUp := 0; !due.After(time.Now()); due = due.Add(frame) {
			if caughtUp++; caughtUp <= 5 {
				p.tick(time.Now())
			}
		}
	}
	if s := p.state(); s.Stage != Over || s.Mends > 0 || p.flight.Game().Status().Phase != raiden.Ending {
		t.Fatalf("it ended with %+v, %+v", s, p.Status())
	}
	return fmt.Sprintf("%d steps give the replay %x", p.state().Agreed, sha256.Sum256(p.replay(t)))
}

func listen(t *testing.T) net.Listener {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	return listener
}

// badLine passes connections on to a server, 75 ms ±20 late each way.
type badLine struct {
	room string
	// flow is held during a stall.
	flow    sync.RWMutex
	mu      sync.Mutex
	sockets []net.Conn
}

func newBadLine(t *testing.T, to net.Addr) *badLine {
	listener := listen(t)
	l := &badLine{room: listener.Addr().String() + "/PAIR"}
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			far, err := net.Dial("tcp", to.String())
			if err != nil {
				near.Close()
				continue
			}
			l.mu.Lock()
			l.sockets = []net.Conn{near, far}
			l.mu.Unlock()
			go l.carry(near, far)
			go l.carry(far, near)
		}
	}()
	return l
}

func (l *badLine) carry(from, to net.Conn) {
	type packet struct {
		data []byte
		due  time.Time
	}
	underWay := make(chan packet, 1024)
	defer close(underWay)
	go func() {
		defer to.Close()
		for p := range underWay {
			time.Sleep(time.Until(p.due))
			l.flow.RLock()
			_, _ = to.Write(p.data) // a cut loses it
			l.flow.RUnlock()
		}
	}()
	for buffer := make([]byte, 1<<16); ; {
		n, err := from.Read(buffer)
		if err != nil {
			return
		}
		underWay <- packet{bytes.Clone(buffer[:n]), time.Now().Add(55*time.Millisecond + rand.N(40*time.Millisecond))}
	}
}

func (l *badLine) stall() {
	l.flow.Lock()
	defer l.flow.Unlock()
	time.Sleep(stallTime)
}

func (l *badLine) cut() {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, socket := range l.sockets {
		socket.Close()
	}
}
