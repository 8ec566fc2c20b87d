package testkit

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// firstRelease is the commit of the first program that spoke protocol 1.
const firstRelease = "dff5f8f"

// BuildReleased builds a program of the first release, with no cgo, from its folder in the repository.
func BuildReleased(t *testing.T, folder string) (program string) {
	t.Helper()
	source := t.TempDir()
	archive, program := filepath.Join(source, "release.tar"), filepath.Join(source, "program.exe")
	root, _ := exec.Command("git", "rev-parse", "--show-toplevel").Output() // outside a repository, the next fails too
	if output, err := exec.Command("git", "-C", strings.TrimSpace(string(root)), "archive", "-o", archive, firstRelease).CombinedOutput(); err != nil {
		t.Skipf("this copy lacks the history that holds %s: %s", firstRelease, output)
	}
	for _, step := range [][]string{{"tar", "-xf", archive}, {"go", "build", "-o", program, "./" + folder}} {
		command := exec.Command(step[0], step[1:]...)
		command.Dir, command.Env = source, append(os.Environ(), "CGO_ENABLED=0")
		if output, err := command.CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", step[0], err, output)
		}
	}
	return program
}
