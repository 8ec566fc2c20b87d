//go:build linux

package e2e

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"recess/internal/testkit"
)

// patience bounds every wait. It is long, because a busy machine is no fault of the program.
const patience = testkit.Patience

// program is the path of the binary under test.
var program string

func TestMain(m *testing.M) {
	os.Exit(buildAndRun(m))
}

func buildAndRun(m *testing.M) int {
	dir, err := os.MkdirTemp("", "recess-e2e")
	if err != nil {
		fmt.Println(err)
		return 1
	}
	defer func() { _ = os.RemoveAll(dir) }()
	// As a player would install it, far from FyneApp.toml and Icon.png.
	install := exec.Command("go", "install", "recess")
	install.Env = append(os.Environ(), "GOBIN="+dir)
	if output, err := install.CombinedOutput(); err != nil {
		fmt.Printf("go install: %v\n%s", err, output)
		return 1
	}
	program = filepath.Join(dir, "recess")
	return m.Run()
}

// desktop is an X server of a test's own, with a window manager and an empty home folder.
type desktop struct {
	t    testing.TB
	home string
	env  []string
	// screen takes a picture of the whole screen.
	screen func() *image.RGBA
}

// windowManagerConfig binds no button in a window. That would freeze the pointer at each click, while xdotool moves on.
const windowManagerConfig = `<openbox_config xmlns="http://openbox.org/3.4/rc">
<theme><animateIconify>no</animateIconify><keepBorder>no</keepBorder></theme>
<mouse><context name="Root"><mousebind button="Left" action="Press"><action name="Focus"/></mousebind></context></mouse>
<applications><application class="*"><decor>no</decor></application></applications>
</openbox_config>`

func newDesktop(t testing.TB) *desktop { return newDesktopOfSize(t, 1280, 1024) }

func newDesktopOfSize(t testing.TB, width, height int) *desktop {
	return newXDesktop(t, width, height, "-nocursor")
}

// newHome is a desktop that has no display yet.
func newHome(t testing.TB) *desktop {
	home := t.TempDir()
	return &desktop{t: t, home: home, env: []string{
		"HOME=" + home, "PATH=" + os.Getenv("PATH"), "LANG=C.UTF-8",
		"DBUS_SESSION_BUS_ADDRESS=unix:path=" + filepath.Join(home, "no-bus"), "FYNE_DISABLE_DPI_DETECTION=1",
		"ALSA_CONFIG_PATH=" + os.DevNull, "RECESS_LAN=off", // so that no test is heard, or seen on the network
	}}
}

func newXDesktop(t testing.TB, width, height int, serverFlags ...string) *desktop {
	t.Helper()
	d := newHome(t)
	d.screen = d.frameBuffer
	server := exec.Command("Xvfb", append(serverFlags, "-displayfd", "1", "-screen", "0", fmt.Sprintf("%dx%dx24", width, height),
		"-fbdir", d.home, "-nolisten", "tcp", "-noreset", "-dpi", "96")...)
	numbers, err := server.StdoutPipe()
	d.must(err)
	d.spawn(server)
	number, err := bufio.NewReader(numbers).ReadString('\n')
	d.must(err)
	d.env = slices.Insert(d.env, 0, "DISPLAY=:"+strings.TrimSpace(number))

	config, ready := filepath.Join(d.home, "rc.xml"), filepath.Join(d.home, "ready")
	d.must(os.WriteFile(config, []byte(windowManagerConfig), 0o600))
	d.spawn(d.command("openbox", "--config-file", config, "--startup", "touch '"+ready+"'"))
	d.waitUntil("the window manager runs", func() bool {
		_, err := os.Stat(ready)
		return err == nil
	})
	return d
}

func (d *desktop) must(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

func (d *desktop) command(name string, args ...string) *exec.Cmd {
	command := exec.Command(name, args...)
	command.Env, command.Dir = d.env, d.home
	return command
}

// spawn starts a process that ends with the test. The channel is closed when it has exited.
func (d *desktop) spawn(command *exec.Cmd) <-chan struct{} {
	d.t.Helper()
	d.must(command.Start())
	exited := make(chan struct{})
	go func() {
		_ = command.Wait() // the tests that care read ProcessState
		close(exited)
	}()
	d.t.Cleanup(func() {
		_ = command.Process.Signal(syscall.SIGTERM)
		select {
		case <-exited:
		case <-time.After(patience):
			_ = command.Process.Kill()
			d.t.Errorf("%s ignored SIGTERM", command.Path)
		}
	})
	return exited
}

func (d *desktop) run(name string, args ...string) string {
	d.t.Helper()
	output, err := d.command(name, args...).CombinedOutput()
	if err != nil {
		d.t.Fatalf("%s %v: %v\n%s", name, args, err, output)
	}
	return strings.TrimSpace(string(output))
}

func (d *desktop) xdotool(args ...string) string {
	d.t.Helper()
	return d.run("xdotool", args...)
}

// waitUntil polls a condition. If it never holds, the test fails and leaves a screenshot.
func (d *desktop) waitUntil(what string, holds func() bool) {
	d.t.Helper()
	if !testkit.Await(holds) {
		d.t.Fatalf("waited in vain until %s; the screen is in %s", what, keep(d.screen()))
	}
}

// frameBuffer reads the screen, which Xvfb keeps in a file in the XWD format.
func (d *desktop) frameBuffer() *image.RGBA {
	data, err := os.ReadFile(filepath.Join(d.home, "Xvfb_screen0"))
	d.must(err)
	field := func(offset int) int { return int(binary.BigEndian.Uint32(data[offset:])) }
	const colourEntry = 12
	pixels := data[field(0)+field(76)*colourEntry:]
	for i := 0; i+3 < len(pixels); i += 4 {
		pixels[i], pixels[i+2], pixels[i+3] = pixels[i+2], pixels[i], 0xff
	}
	return &image.RGBA{Pix: pixels, Stride: field(48), Rect: image.Rect(0, 0, field(16), field(20))}
}
