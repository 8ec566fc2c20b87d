package testkit

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// OnOtherProcessors runs some of the package's tests again, built for those on which Go fuses multiply-add.
func OnOtherProcessors(t *testing.T, tests ...string) {
	t.Helper()
	OnlyWhenProving(t, "builds for other processors")
	t.Run("GOAMD64=v3", func(t *testing.T) {
		if runtime.GOARCH != "amd64" {
			t.Skip("this is no amd64 processor")
		}
		runBuiltFor(t, tests, []string{"GOAMD64=v3"})
	})
	t.Run("arm64", func(t *testing.T) {
		emulator, err := exec.LookPath("qemu-aarch64")
		if err != nil {
			t.Skip("qemu-aarch64 is missing: install Debian's qemu-user")
		}
		runBuiltFor(t, tests, []string{"GOOS=linux", "GOARCH=arm64"}, emulator)
	})
}

func runBuiltFor(t *testing.T, tests, target []string, emulator ...string) {
	t.Helper()
	binary := filepath.Join(t.TempDir(), "test.exe")
	build := exec.CommandContext(t.Context(), "go", "test", "-c", "-o", binary)
	build.Env = slices.Concat(os.Environ(), target, []string{"CGO_ENABLED=0"})
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("building: %v\n%s", err, output)
	}
	words := slices.Concat(emulator, []string{binary, "-test.v", "-test.run", "^(" + strings.Join(tests, "|") + ")$"})
	output, err := exec.CommandContext(t.Context(), words[0], words[1:]...).CombinedOutput()
	if strings.Contains(string(output), "microarchitecture support") {
		t.Skipf("this processor is too old: %s", output)
	}
	if err != nil || slices.ContainsFunc(tests, func(test string) bool { return !strings.Contains(string(output), "--- PASS: "+test+" ") }) {
		t.Fatalf("%v\n%s", err, output)
	}
	t.Logf("%s", output)
}
