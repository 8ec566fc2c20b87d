//go:build linux

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"recess/internal/testkit"
)

// ipSockets counts the window's sockets that the kernel lists under an IP protocol.
func (w *window) ipSockets() (count int) {
	process := fmt.Sprintf("/proc/%d/", w.process.Process.Pid)
	var tables string
	for _, protocol := range []string{"tcp", "tcp6", "udp", "udp6", "raw", "raw6"} {
		table, _ := os.ReadFile(process + "net/" + protocol) // there may be no IPv6
		tables += string(table)
	}
	files, err := filepath.Glob(process + "fd/*")
	w.must(err)
	for _, file := range files {
		target, _ := os.Readlink(file) // it may have been closed since
		if inode, ok := strings.CutPrefix(target, "socket:["); ok && strings.Contains(tables, " "+strings.TrimSuffix(inode, "]")+" ") {
			count++
		}
	}
	return count
}

func (w *window) activate() { w.xdotool("windowactivate", "--sync", w.id) }

// playTogether starts a match between a host in its lobby and a guest in the same.
// The host steers both halves, and the guest's screen must show it.
func playTogether(host, guest *window) {
	guest.clickText("I Am Ready")
	host.activate()
	host.clickText("Set Up…")
	host.waitForText("Rounds")
	host.press("Right", "Escape")
	host.waitForText("Add Bot")
	host.press("F2")
	for _, w := range []*window{host, guest} {
		w.waitForNoText("Free seat")
	}
	host.waitUntil("the guest's screen shows the host's turns", func() bool {
		host.press("e", "Down")
		shot := guest.shot()
		return headingOfHalf(shot, leftHalfColour) == "north" && headingOfHalf(shot, rightHalfColour) == "south"
	})
	host.press("ctrl+q")
	host.clickText("Close Room")
	guest.waitForText("The room has closed")
}

func TestTwoWindowsHostJoinAndPlay(t *testing.T) {
	d := newDesktopOfSize(t, 1700, 800)
	host := d.start("--game", "snake")
	host.xdotool("windowmove", "--sync", host.id, "0", "0")
	host.clickText("Play Online…")
	host.waitForText("Use a Server…")
	if count := host.ipSockets(); count > 0 {
		t.Errorf("Recess has %d IP sockets before the player hosts or joins", count)
	}
	host.press("Return")
	button := host.guide().await("Copy Address")
	host.waitUntil("the button says Copied, which it does only for a moment", func() bool {
		host.click(leftButton, button)
		return host.guide().shows("Copied")
	})
	if host.ipSockets() == 0 {
		t.Error("the test sees no socket even in a host")
	}

	guest := d.start("--game", "snake")
	guest.xdotool("windowmove", "--sync", guest.id, "850", "0")
	guest.clickText("Play Online…", "Join…", "Type an Address…")
	guest.waitForText("Room code")
	guest.press("ctrl+v", "Return")
	playTogether(host, guest)
}

// TestAGameOnTheLANIsJoinedWithOneClick puts each window in a network namespace, with one cable between them.
func TestAGameOnTheLANIsJoinedWithOneClick(t *testing.T) {
	testkit.OnlyWhenProving(t, "builds network namespaces")
	d := newDesktopOfSize(t, 1700, 800)
	ip := func(line string) { d.run("ip", strings.Fields(line)...) }
	names := [...]string{fmt.Sprint("recess-host-", os.Getpid()), fmt.Sprint("recess-guest-", os.Getpid())}
	for _, name := range names {
		if output, err := exec.Command("ip", "netns", "add", name).CombinedOutput(); err != nil {
			t.Skipf("network namespaces need root and iproute2: %v %s", err, output)
		}
		t.Cleanup(func() { ip("netns delete " + name) })
	}
	ip("-n " + names[0] + " link add name lan type veth peer name lan netns " + names[1])

	var windows [len(names)]*window
	for i, name := range names {
		ip(fmt.Sprintf("-n %s address add 192.0.2.%d/24 dev lan", name, i+1))
		ip("-n " + name + " link set lan up")
		ip("-n " + name + " link set lo up")
		w := &window{desktop: d, process: d.command("ip", "netns", "exec", name, "env", "RECESS_LAN=on", program, "--data-dir", d.dataDir(), "--game", "snake")}
		w.exited = d.spawn(w.process)
		w.id = d.run("timeout", "60", "xdotool", "search", "--sync", "--onlyvisible", "--pid", fmt.Sprint(w.process.Process.Pid))
		w.xdotool("windowmove", "--sync", w.id, fmt.Sprint(850*i), "0")
		windows[i] = w
	}
	host, guest := windows[0], windows[1]
	guest.clickText("Play Online…", "Join…")
	host.activate()
	host.clickText("Play Online…", "on this network")
	host.waitForText("at 192.0.2.1")
	guest.activate()
	guest.clickText("192.0.2.1")
	playTogether(host, guest)
}
