//go:build unix

package main

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"recess/app/internal/platform/wholefile"
	"recess/internal/must"
	"recess/internal/progress"
)

func TestASignalWhileWritingLeavesNoDraft(t *testing.T) {
	for _, sent := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
		out := fileHolding(t, "out.evf", "precious")
		drafts := 0
		err := writeUnlessInterrupted(t.Context(), out, func(ctx context.Context) func(io.Writer) error {
			return wholefile.BytesUntil(progress.With(ctx, func(done int) {
				if done > 0 {
					beside, _ := os.ReadDir(filepath.Dir(out))
					drafts += len(beside) - 1
					must.Succeed(t, syscall.Kill(os.Getpid(), sent))
					<-ctx.Done()
				}
			}), make([]byte, 1<<20))
		})
		content, _ := os.ReadFile(out)
		beside, _ := os.ReadDir(filepath.Dir(out))
		if drafts != 1 || len(beside) != 1 {
			t.Errorf("%v: %d drafts at the signal, and then the folder holds %v", sent, drafts, beside)
		}
		if err == nil || !strings.Contains(err.Error(), "interrupted") || string(content) != "precious" {
			t.Errorf("%v: error %v, and the file has %d bytes", sent, err, len(content))
		}
	}
}

func TestNamesReachTheTerminalCleaned(t *testing.T) {
	const hostile = "a\x1b[2J\u202eb\u009b"
	named := fileHolding(t, hostile+".rawvf", strings.Replace(wonByChord, "Width", "Player: "+hostile+"\nWidth", 1))
	damaged := fileHolding(t, hostile+".txt", "*.\n*\n")
	for _, args := range [][]string{
		{"inspect", named},
		{"inspect", named, "--json"},
		{"inspect", damaged},
		{"inspect", damaged + ".missing"},
		{"convert", named, filepath.Join(damaged, "out.evf")},
		{"mines", "analyze", damaged, "--mines", "1"},
		{"inspect", "--" + hostile},
	} {
		stdout, stderr, _ := runOnFiles(t, args...)
		if printed := stdout + stderr; !strings.Contains(printed, "a[2Jb") || strings.ContainsAny(printed, "\x1b\u202e\u009b") {
			t.Errorf("%q prints %q", args, printed)
		}
	}
}
