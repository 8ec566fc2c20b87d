package storage_test

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"recess/internal/must"
	"recess/storage"
)

// runInOwnMountNamespace runs the calling test again where it may mount over a new folder, unseen by others.
func runInOwnMountNamespace(t *testing.T) {
	t.Helper()
	self, err := os.Executable()
	must.Succeed(t, err)
	cmd := exec.CommandContext(t.Context(), self, "-test.v", "-test.run", "^"+t.Name()+"$")
	cmd.Env = append(os.Environ(), "RECESS_TEST_CHILD_DIR="+t.TempDir())
	cmd.SysProcAttr = &syscall.SysProcAttr{
		Cloneflags:  syscall.CLONE_NEWUSER | syscall.CLONE_NEWNS,
		UidMappings: []syscall.SysProcIDMap{{HostID: os.Geteuid(), Size: 1}},
		GidMappings: []syscall.SysProcIDMap{{HostID: os.Getegid(), Size: 1}},
	}
	output, err := cmd.CombinedOutput()
	var failed *exec.ExitError
	if errors.As(err, &failed) {
		t.Fatalf("%s", output)
	}
	if err != nil || bytes.Contains(output, []byte("--- SKIP")) {
		t.Skipf("this system allows no mount of our own: %v\n%s", err, output)
	}
}

func TestReallyFullDiskLosesNothing(t *testing.T) {
	if childDir == "" {
		runInOwnMountNamespace(t)
		return
	}
	if err := syscall.Mount("tmpfs", childDir, "tmpfs", 0, "size=1m"); err != nil {
		t.Skip(err)
	}
	s := storage.Open(childDir)
	win(s, "Ann", 20)
	s.BackUpOn(march(1))
	backups := readFiles(t, filepath.Join(childDir, "backups"))
	ballast := filepath.Join(childDir, "ballast")
	must.Succeed(t, os.WriteFile(ballast, make([]byte, 512<<10), 0o600))

	replay := strings.Repeat("x", 20<<10)
	var stored []storage.ResultID
	for s.Waiting() == 0 {
		stored = append(stored, lose(s, replay))
	}
	expectTroubles(t, s, storage.NotSaving)
	saveSnake(s, "under way")
	s.BackUpOn(march(1))
	expectFiles(t, filepath.Join(childDir, "backups"), backups)

	other := storage.Open(childDir)
	expectHeroes(t, other, "Ann")
	for _, id := range stored[:len(stored)-1] {
		expectReplay(t, other, id, replay)
	}

	must.Succeed(t, os.Remove(ballast))
	must.Succeed(t, s.Close())
	expectReplay(t, other, stored[len(stored)-1], replay)
	expectSavedGame(t, other, "under way")
}
