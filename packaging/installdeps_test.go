//go:build unix

// Package packaging_test checks the scripts that set a machine up and build the packages.
package packaging_test

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"recess/internal/must"
)

// machine is a folder of mock programs, and the script's whole PATH.
type machine struct {
	t   *testing.T
	bin string
}

// newMachine returns a Linux machine, used by root, that has every program and
// library but no package manager.
func newMachine(t *testing.T) machine {
	t.Helper()
	m := machine{t, t.TempDir()}
	m.mock("uname", "echo Linux")
	m.mock("id", "echo 0")
	for _, name := range []string{"gcc", "pkg-config", "Xvfb", "xdotool", "openbox", "setxkbmap", "bwrap", "sway", "grim", "nginx", "xz", "make", "git"} {
		m.mock(name, "")
	}
	return m
}

func (m machine) mock(name, body string) {
	m.t.Helper()
	if err := os.WriteFile(filepath.Join(m.bin, name), []byte("#!/bin/sh\n"+body+"\n"), 0o755); err != nil {
		m.t.Fatal(err)
	}
}

// borrow adds the real programs of these names, where there are any.
func (m machine) borrow(names ...string) {
	m.t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			must.Succeed(m.t, os.Symlink(path, filepath.Join(m.bin, name)))
		}
	}
}

func (m machine) remove(names ...string) {
	m.t.Helper()
	for _, name := range names {
		if err := os.Remove(filepath.Join(m.bin, name)); err != nil {
			m.t.Fatal(err)
		}
	}
}

const logCall = `echo "${0##*/} $*" >>"$CALLS"`

// addManager mocks a package manager that has every package but those named.
func (m machine) addManager(name string, absent ...string) {
	m.t.Helper()
	query := `for last; do :; done; case " ` + strings.Join(absent, " ") + ` " in *" $last "*) exit 1;; esac`
	switch name {
	case "apt-get":
		m.mock("dpkg-query", query+"; echo install ok installed")
		m.mock(name, logCall)
	case "dnf":
		m.mock("rpm", query)
		m.mock(name, logCall)
	case "pacman":
		m.mock(name, `if [ "$1" = --deptest ]; then `+query+"; else "+logCall+"; fi")
	}
}

type outcome struct {
	output string
	status int
	calls  []string // of the mocks that log
}

func (m machine) run(set string) outcome {
	m.t.Helper()
	return m.runCommand(exec.Command("/bin/sh", "install-deps.sh", set))
}

func (m machine) runCommand(cmd *exec.Cmd) outcome {
	m.t.Helper()
	log := filepath.Join(m.t.TempDir(), "calls")
	cmd.Env = append(cmd.Env, "PATH="+m.bin, "CALLS="+log)
	output, err := cmd.CombinedOutput()
	if exit := new(exec.ExitError); err != nil && !errors.As(err, &exit) {
		m.t.Fatal(err)
	}
	logged, _ := os.ReadFile(log) // absent if nothing was called
	calls := strings.FieldsFunc(string(logged), func(r rune) bool { return r == '\n' })
	return outcome{string(output), cmd.ProcessState.ExitCode(), calls}
}

// expect checks the status, the calls and a part of the output; "" means silence.
func (o outcome) expect(t *testing.T, status int, says string, calls ...string) {
	t.Helper()
	if o.status != status || !slices.Equal(o.calls, calls) {
		t.Errorf("status %d after %q, want %d after %q", o.status, o.calls, status, calls)
	}
	if !strings.Contains(o.output, says) || says == "" && o.output != "" {
		t.Errorf("output is %q, want %q", o.output, says)
	}
}

// managers holds, for each, the packages of the Wayland headers, the GL
// drivers and Xvfb, and the calls that come before a list of packages.
var managers = []struct {
	name, packages string
	prepare        []string
	install        string
}{
	{"apt-get", "libwayland-dev libgl1-mesa-dri xvfb", []string{"apt-get update -qq"}, "apt-get install -y --no-install-recommends "},
	{"dnf", "wayland-devel mesa-dri-drivers xorg-x11-server-Xvfb", nil, "dnf install -y "},
	{"pacman", "wayland mesa xorg-server-xvfb", nil, "pacman -S --needed --noconfirm "},
}

func TestEachManager(t *testing.T) {
	for _, manager := range managers {
		calls := append(slices.Clone(manager.prepare), manager.install+manager.packages)
		lacking := func(t *testing.T) machine {
			m := newMachine(t)
			m.addManager(manager.name, manager.packages)
			m.mock("pkg-config", `[ "$2" != wayland-client ]`)
			m.mock("sudo", logCall+`; exec "$@"`)
			m.remove("Xvfb")
			return m
		}

		t.Run(manager.name+" is left alone when nothing is missing", func(t *testing.T) {
			m := newMachine(t)
			m.addManager(manager.name)
			m.mock("id", "echo 1000")
			m.run("test").expect(t, 0, "")
		})
		t.Run(manager.name+" installs only what is missing", func(t *testing.T) {
			lacking(t).run("test").expect(t, 0, "needs: "+manager.packages, calls...)
		})
		t.Run(manager.name+" runs through sudo for a user", func(t *testing.T) {
			m := lacking(t)
			m.mock("id", "echo 1000")
			var through []string
			for _, call := range calls {
				through = append(through, "sudo "+call, call)
			}
			m.run("test").expect(t, 0, "through sudo", through...)
		})
		t.Run(manager.name+" is spelled out when there is no sudo", func(t *testing.T) {
			m := lacking(t)
			m.mock("id", "echo 1000")
			m.remove("sudo")
			m.run("test").expect(t, 1, "as root:\n  "+manager.install+manager.packages)
		})
	}
}

func TestBuildNeedsNoTestTools(t *testing.T) {
	m := newMachine(t)
	m.addManager("apt-get", "xvfb", "xdotool", "openbox", "x11-xkb-utils", "bubblewrap")
	m.remove("Xvfb", "xdotool", "openbox", "setxkbmap", "bwrap")
	m.run("build").expect(t, 0, "")
}

func TestEachSetAddsItsOwnNeeds(t *testing.T) {
	for set, packages := range map[string]string{
		"test":    "fonts-wqy-microhei",
		"package": "zip",
		"prove":   "fonts-wqy-microhei zip sgt-puzzles",
	} {
		m := newMachine(t)
		m.addManager("apt-get", "fonts-wqy-microhei", "zip", "sgt-puzzles")
		m.run(set).expect(t, 0, packages, "apt-get update -qq", "apt-get install -y --no-install-recommends "+packages)
	}
}

func TestAptNeverInstallsNginxWhichWouldRunAsAService(t *testing.T) {
	m := newMachine(t)
	m.addManager("apt-get", "nginx")
	m.remove("nginx")
	m.borrow("mkdir", "cp")
	m.mock("apt-get", logCall+"; : >nginx.deb")
	m.mock("dpkg-deb", `mkdir -p "$3/usr/sbin"; cp "$0" "$3/usr/sbin/nginx"`)
	script, err := filepath.Abs("install-deps.sh")
	must.Succeed(t, err)
	dir := t.TempDir()
	run := func() outcome {
		command := exec.Command("/bin/sh", script, "prove")
		command.Dir = dir
		return m.runCommand(command)
	}
	run().expect(t, 0, "Unpacking nginx", "apt-get download nginx nginx-core")
	run().expect(t, 0, "")
}

func TestWhatOnlyAptHasIsNotAskedOfOthers(t *testing.T) {
	m := newMachine(t)
	m.addManager("dnf", "-", "dpkg-dev", "sgt-puzzles")
	m.run("prove").expect(t, 0, "")
}

func TestProgramFromElsewhereIsAccepted(t *testing.T) {
	m := newMachine(t)
	m.addManager("apt-get", "gcc", "xdotool")
	m.run("test").expect(t, 0, "")
}

func TestHeadersAreNotReinstalledForWantOfPkgConfig(t *testing.T) {
	m := newMachine(t)
	m.addManager("pacman", "pkgconf")
	m.remove("pkg-config")
	m.run("build").expect(t, 0, "pkgconf", "pacman -S --needed --noconfirm pkgconf")
}

func TestFailedUpdateIsPassedOverButFailedInstallIsNot(t *testing.T) {
	m := newMachine(t)
	m.addManager("apt-get", "gcc")
	m.remove("gcc")
	m.mock("apt-get", logCall+"; exit 100")
	m.run("build").expect(t, 1, "could not be installed",
		"apt-get update -qq", "apt-get install -y --no-install-recommends gcc")
}

func TestUnknownManagerMattersOnlyWhenSomethingIsMissing(t *testing.T) {
	m := newMachine(t)
	m.run("test").expect(t, 0, "")
	m.remove("xdotool")
	m.run("test").expect(t, 1, "xdotool\nThere is no apt, dnf or pacman")
}

func TestMacOSAndWindowsNeedOnlyACompiler(t *testing.T) {
	for kernel, tool := range map[string]string{"Darwin": "xcode-select", "MINGW64_NT-10.0": "gcc"} {
		t.Run(kernel, func(t *testing.T) {
			m := newMachine(t)
			m.mock("uname", "echo "+kernel)
			m.mock("xcode-select", "")
			m.addManager("pacman", "mesa") // as MSYS2 has
			m.run("test").expect(t, 0, "")
			m.remove(tool)
			m.run("test").expect(t, 1, "docs/reference/building.md")
		})
	}
}

func TestUnknownSetGetsTheUsage(t *testing.T) {
	newMachine(t).run("all").expect(t, 2, "usage:")
}
