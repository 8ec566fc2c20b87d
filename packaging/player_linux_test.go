package packaging_test

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"recess/internal/must"
	"recess/internal/testkit"
)

// player is a user who is not root, with an empty home folder outside the checkout.
type player struct {
	t    *testing.T
	home string
	// windowTests is the compiled package app/e2e.
	windowTests string
}

const nobody = 65534

// sharedDir returns a temporary folder that the player can read.
func sharedDir(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	must.Succeed(t, os.Chmod(filepath.Dir(dir), 0o755))
	must.Succeed(t, os.Chmod(dir, 0o755))
	return dir
}

func newPlayer(t *testing.T, windowTests string) player {
	t.Helper()
	p := player{t, sharedDir(t), windowTests}
	if os.Geteuid() == 0 {
		must.Succeed(t, os.Chown(p.home, nobody, nobody))
	}
	return p
}

// command prepares a command of the player's. ALSA has no configuration, so nothing is heard.
func (p player) command(name string, args ...string) *exec.Cmd {
	command := exec.Command(name, args...)
	command.Dir = p.home
	command.Env = []string{"HOME=" + p.home, "PATH=" + os.Getenv("PATH"), "LANG=C.UTF-8", "ALSA_CONFIG_PATH=" + os.DevNull}
	if os.Geteuid() == 0 {
		command.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	}
	return command
}

func (p player) run(name string, args ...string) string {
	p.t.Helper()
	return output(p.t, p.command(name, args...))
}

func output(t *testing.T, command *exec.Cmd) string {
	t.Helper()
	printed, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", command, err, printed)
	}
	return strings.TrimSpace(string(printed))
}

// playEachGame wins at Minesweeper, eats a fruit and shoots an enemy, with a shell command for Recess.
// It borrows the window tests. They get their program from `go install`, so they are given a go that installs this one.
func (p player) playEachGame(recess string, environment ...string) {
	p.t.Helper()
	tools := machine{p.t, sharedDir(p.t)}
	tools.mock("recess", "export ALSA_CONFIG_PATH=/dev/null\nexec "+recess+` "$@"`)
	tools.mock("go", fmt.Sprintf(`cp '%s/recess' "$GOBIN"`, tools.bin))
	games := []string{"TestWinnerIsOnTheListAfterARestart", "TestALevelOnTheCommandLineIsPlayedAndItsFruitScores", "TestShootingAnEnemyScores"}
	// One at a time: a prefix of Wine has one foreground window, whatever the display.
	tests := p.command(p.windowTests, "-test.v", "-test.parallel", "1", "-test.run", "^("+strings.Join(games, "|")+")$")
	tests.Env = slices.Concat(tests.Env, environment, []string{"PATH=" + tools.bin + ":" + os.Getenv("PATH")})
	printed := output(p.t, tests)
	for _, game := range games {
		if !strings.Contains(printed, "--- PASS: "+game) {
			p.t.Errorf("%s did not run:\n%s", game, printed)
		}
	}
}

// start runs a command until the returned function ends it, and returns its output as it comes.
func (p player) start(command *exec.Cmd) (printed io.Reader, end func()) {
	p.t.Helper()
	printed, err := command.StdoutPipe()
	must.Succeed(p.t, err)
	must.Succeed(p.t, command.Start())
	return printed, func() {
		_ = command.Process.Signal(syscall.SIGTERM)
		_ = command.Wait() // it reports the signal
	}
}

// makeData opens Recess with no --data-dir until it has made its file in the home folder, and returns the file's path.
func (p player) makeData(recess string) string {
	p.t.Helper()
	numbers, endServer := p.start(p.command("Xvfb", "-displayfd", "1", "-nolisten", "tcp"))
	defer endServer()
	number, err := bufio.NewReader(numbers).ReadString('\n')
	must.Succeed(p.t, err)

	command := p.command(recess, "--game", "mines")
	command.Env = append(command.Env, "DISPLAY=:"+strings.TrimSpace(number), "DBUS_SESSION_BUS_ADDRESS=unix:path="+p.home+"/no-bus")
	_, endRecess := p.start(command)
	defer endRecess()
	path := filepath.Join(p.home, ".local/share/recess/recess.db")
	testkit.Eventually(p.t, "Recess makes "+path, func() bool {
		info, err := os.Stat(path)
		return err == nil && info.Size() > 0
	})
	return path
}

// playThenUninstall holds that an installed Recess plays, and that the player's data outlasts it.
func (p player) playThenUninstall(recess string, uninstall func()) {
	p.t.Helper()
	if says := p.run(recess, "--version"); says != "recess "+readDetails(p.t).Version {
		p.t.Errorf("the version is %q", says)
	}
	p.playEachGame("'" + recess + "'")
	path := p.makeData(recess)
	data := read(p.t, path)
	uninstall()
	if exists(recess) {
		p.t.Errorf("%s is still there", recess)
	}
	if !slices.Equal(data, read(p.t, path)) {
		p.t.Error("the player's data changed")
	}
}
