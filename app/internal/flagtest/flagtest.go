// Package flagtest holds a program to the commands and flags of a release.
package flagtest

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// Describe returns a line for a command, for each of its flags, and likewise for each command below it.
func Describe(command *cobra.Command) []string {
	if !command.HasParent() {
		command.InitDefaultHelpCmd()
	}
	command.InitDefaultHelpFlag()
	command.InitDefaultVersionFlag()
	path := command.CommandPath()
	lines := []string{path}
	describe := func(f *pflag.Flag) {
		lines = append(lines, fmt.Sprintf("%s --%s %s default=%q alone=%q", path, f.Name, f.Value.Type(), f.DefValue, f.NoOptDefVal))
		if f.Shorthand != "" {
			lines = append(lines, fmt.Sprintf("%s -%s is --%s", path, f.Shorthand, f.Name))
		}
	}
	command.LocalFlags().VisitAll(describe)
	command.InheritedFlags().VisitAll(describe)
	for _, below := range command.Commands() {
		lines = append(lines, Describe(below)...)
	}
	return lines
}

// Keeps fails a test for each line of a release's description that is no longer true of the command.
func Keeps(t *testing.T, command *cobra.Command, descriptionPath string) {
	t.Helper()
	released, err := os.ReadFile(descriptionPath)
	if err != nil || len(released) == 0 {
		t.Fatalf("%s describes nothing: %v", descriptionPath, err)
	}
	present := Describe(command)
	for line := range strings.Lines(string(released)) {
		if line = strings.TrimSpace(line); !slices.Contains(present, line) {
			t.Errorf("released, but gone or changed: %s", line)
		}
	}
}
