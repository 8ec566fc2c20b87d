//go:build linux

package e2e

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// cage confines a program that gets random input, which can save over any file and join any address.
// The program can write only in the cage's home, and has a network and a list of processes of its own.
type cage struct {
	*desktop
	options []string
}

// den is the home of a cage.
func (d *desktop) den() string { return filepath.Join(d.home, "cage") }

// newCage skips the test where bubblewrap cannot make one.
func (d *desktop) newCage() cage {
	d.t.Helper()
	c := cage{desktop: d}
	d.must(os.MkdirAll(c.den(), 0o700))
	programs := filepath.Dir(program)
	c.options = []string{
		// Not --unshare-ipc: Mesa shares memory with the X server.
		"--unshare-user", "--unshare-net", "--unshare-pid", "--as-pid-1", "--cap-drop", "ALL", "--die-with-parent", "--new-session",
		"--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc",
		// A read-only socket still connects, so the folders that hold the user's are hidden.
		"--tmpfs", "/run", "--tmpfs", "/tmp",
		"--ro-bind", d.socket(), d.socket(), "--ro-bind", programs, programs, "--bind", c.den(), c.den(),
		"--remount-ro", "/run", "--remount-ro", "/tmp", "--remount-ro", "/dev", "--remount-ro", "/proc",
		"--chdir", c.den(), "--setenv", "HOME", c.den(), "--setenv", "TMPDIR", c.den(),
		"--setenv", "RECESS_LAN", "off", "--setenv", "ALSA_CONFIG_PATH", os.DevNull,
	}
	if output, err := c.command("true").CombinedOutput(); err != nil {
		d.t.Skipf("random input is sent only to a confined program, and bubblewrap cannot confine one here: %v\n%s", err, output)
	}
	return c
}

func (c cage) command(name string, args ...string) *exec.Cmd {
	return c.desktop.command("bwrap", slices.Concat(c.options, []string{"--", name}, args)...)
}

// open starts a program in the cage. It also returns the program's own process, as the window's is bubblewrap.
func (c cage) open(path string, args ...string) (*window, *os.Process) {
	c.t.Helper()
	command := c.command(path, args...)
	output, input, err := os.Pipe()
	c.must(err)
	defer func() { _, _ = output.Close(), input.Close() }()
	command.Args, command.ExtraFiles = slices.Insert(command.Args, 1, "--info-fd", "3"), []*os.File{input}
	w := c.desktop.open(command)
	var info struct {
		PID int `json:"child-pid"`
	}
	c.must(json.NewDecoder(output).Decode(&info))
	process, err := os.FindProcess(info.PID)
	c.must(err)
	return w, process
}

// withThreadChecks returns a copy of a program that Fyne watches for calls from the wrong thread. Fyne does not
// watch an app whose manifest says that it is migrated, so that one word of the embedded manifest is changed.
func withThreadChecks(t *testing.T, path string) string {
	t.Helper()
	migrated, notMigrated := []byte("fyneDo = true"), []byte("fyneDo =false")
	binary, err := os.ReadFile(path)
	if count := bytes.Count(binary, migrated); count != 1 {
		t.Fatalf("%s holds %q %d times: %v", path, migrated, count, err)
	}
	checked := path + "-" + t.Name()
	if err := os.WriteFile(checked, bytes.Replace(binary, migrated, notMigrated, 1), 0o700); err != nil {
		t.Fatal(err)
	}
	return checked
}

func TestCageHasOneFolderToWriteInAndNoNetwork(t *testing.T) {
	t.Parallel()
	c := newDesktop(t).newCage()
	for dir, writable := range map[string]bool{c.den(): true, c.home: false, filepath.Dir(program): false, "/var/tmp": false} {
		if err := c.command("test", "-w", dir).Run(); (err == nil) != writable {
			t.Errorf("test -w %s: %v", dir, err)
		}
	}
	ours, err := os.Readlink("/proc/self/ns/net")
	c.must(err)
	theirs, err := c.command("readlink", "/proc/self/ns/net").Output()
	c.must(err)
	if !strings.Contains(string(theirs), "net:[") || strings.Contains(string(theirs), ours) {
		t.Errorf("the test is on %s, and the cage says:\n%s", ours, theirs)
	}
}
