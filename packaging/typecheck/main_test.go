package main

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

func TestAFaultIsFoundOnItsOwnSystemAlone(t *testing.T) {
	const mistyped, cgo = "var _ int = part.Name", "// int one() { return 1; }\nimport \"C\"\n"
	source := func(head, body string) *fstest.MapFile {
		return &fstest.MapFile{Data: []byte("package m\n" + head + "import \"m/part\"\nvar _ = part.Name\n" + body)}
	}
	dir := t.TempDir()
	err := os.CopyFS(dir, fstest.MapFS{
		"go.mod":       {Data: []byte("module m\ngo 1.24.0\n")},
		"part/part.go": {Data: []byte("package part\nconst Name = \"\"\n")},
		"sound.go":     source(cgo, "const n int = C.N\nvar _ [n]int\nfunc one() int { return int(C.one()) }"),
		"wide.go":      source("", "var _ int = 1 << 40"),
		"a_ios.go":     source(cgo, "func f() { C.one(); "+mistyped+" }"),
		"a_freebsd.go": source("", mistyped),
		"a_windows.go": source("", "var _ = part.Absent"),
	})
	if err != nil {
		t.Fatal(err)
	}
	faulty := map[string]string{"android/arm": "wide.go", "ios/arm64": "a_ios.go", "freebsd/amd64": "a_freebsd.go", "windows/amd64": "a_windows.go"}
	var found string
	if err := checkAll(dir, targets); err != nil {
		found = err.Error()
	}
	for system, file := range faulty {
		if !strings.Contains(found, fmt.Sprintf("%s: %s%c%s:", system, dir, os.PathSeparator, file)) {
			t.Errorf("%s was passed for %s", file, system)
		}
	}
	if strings.Count(found, "\n")+1 != len(faulty) {
		t.Errorf("the faults are\n%s", found)
	}
}
