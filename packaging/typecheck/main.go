// Typecheck checks the types of the module in the working folder as each other system would build it. It needs
// no C compiler for them, which go vet does. So it sees no fault in C code, in the use of C's names, or in linking.
package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
)

type target struct{ os, arch, tags string }

var targets = []target{
	{os: "android", arch: "arm64"},
	{os: "android", arch: "arm"}, // where an int has 32 bits
	{os: "ios", arch: "arm64"},
	{os: "darwin", arch: "arm64"},
	{os: "freebsd", arch: "amd64", tags: "x11"},
	{os: "windows", arch: "amd64"},
	{os: "linux", arch: "arm64"},
}

func main() {
	if err := checkAll(".", targets); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func checkAll(dir string, targets []target) error {
	sources := sources{positions: token.NewFileSet(), parsed: map[string]*ast.File{}}
	var faults []error
	for _, t := range targets {
		for _, fault := range check(dir, t, sources) {
			faults = append(faults, fmt.Errorf("%s/%s: %w", t.os, t.arch, fault))
		}
	}
	return errors.Join(faults...)
}

// listing is what go list says of a package.
type listing struct {
	ImportPath, Dir   string
	GoFiles, CgoFiles []string
	ImportMap         map[string]string
	Module            struct {
		Main      bool
		GoVersion string
	}
}

// list returns each package after those that it imports.
func list(dir string, t target) (packages []listing, err error) {
	command := exec.Command(cmp.Or(os.Getenv("GO"), "go"), "list", "-deps", "-tags", t.tags,
		"-json=ImportPath,Dir,GoFiles,CgoFiles,ImportMap,Module", "./...")
	var complaint bytes.Buffer
	command.Dir, command.Stderr = dir, &complaint
	command.Env = append(os.Environ(), "GOOS="+t.os, "GOARCH="+t.arch, "CGO_ENABLED=1")
	output, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("go list: %w\n%s", err, &complaint)
	}
	for decoder := json.NewDecoder(bytes.NewReader(output)); decoder.More(); {
		var p listing
		if err := decoder.Decode(&p); err != nil {
			return nil, err
		}
		packages = append(packages, p)
	}
	return packages, nil
}

// sources parses each file once for all targets.
type sources struct {
	positions *token.FileSet
	parsed    map[string]*ast.File
}

func (s sources) of(p listing) (files []*ast.File, err error) {
	for _, name := range slices.Concat(p.GoFiles, p.CgoFiles) {
		path := filepath.Join(p.Dir, name)
		if s.parsed[path] == nil {
			file, err := parser.ParseFile(s.positions, path, nil, parser.SkipObjectResolution)
			if err != nil {
				return nil, err
			}
			s.parsed[path] = file
		}
		files = append(files, s.parsed[path])
	}
	return files, nil
}

// fromC matches the false faults that come of not knowing C's types and constants.
var fromC = regexp.MustCompile(`invalid type|(constant|key|case) unknown`)

type importer func(path string) *types.Package

func (find importer) Import(path string) (*types.Package, error) { return find(path), nil }

// check reports the faults of the module's own packages. Of the others it reads only the declarations.
func check(dir string, t target, sources sources) (faults []error) {
	packages, err := list(dir, t)
	if err != nil {
		return []error{err}
	}
	checked := map[string]*types.Package{"unsafe": types.Unsafe}
	for _, p := range packages {
		if checked[p.ImportPath] != nil {
			continue
		}
		files, err := sources.of(p)
		if err != nil {
			return append(faults, err)
		}
		config := types.Config{
			FakeImportC: true, IgnoreFuncBodies: !p.Module.Main, Sizes: types.SizesFor("gc", t.arch),
			Importer: importer(func(path string) *types.Package { return checked[cmp.Or(p.ImportMap[path], path)] }),
			Error: func(fault error) {
				if p.Module.Main && !fromC.MatchString(fault.Error()) {
					faults = append(faults, fault)
				}
			},
		}
		if p.Module.Main {
			config.GoVersion = "go" + p.Module.GoVersion
		}
		checked[p.ImportPath], _ = config.Check(p.ImportPath, sources.positions, files, nil) // Error has had each fault
	}
	return faults
}
