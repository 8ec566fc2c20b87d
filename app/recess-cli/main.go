// Command recess-cli is the part of Recess that needs no window, and so no cgo.
package main

import (
	"context"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"recess/internal/names"
)

// version is set by the linker: -ldflags "-X main.version=1.2.3".
var version = "dev"

func rootCommand(games gameList) *cobra.Command {
	root := &cobra.Command{
		Use:           "recess-cli",
		Short:         "Recess without a window",
		Version:       version,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.CompletionOptions.DisableDefaultCmd = true
	root.AddCommand(
		inspectCommand(games),
		convertCommand(games),
		minesCommand(games),
		dailyCommand(),
		serveCommand(games),
		loadtestCommand(),
	)
	return root
}

func main() {
	os.Exit(run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// run carries out one command line and returns its exit status.
func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	return allGames().run(ctx, args, stdin, stdout, stderr)
}

func (games gameList) run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := rootCommand(games)
	// Given nil, cobra would read the process's own arguments.
	root.SetArgs(append([]string{}, args...))
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	if err := root.ExecuteContext(ctx); err != nil {
		// An error may hold a file's name, and Cobra spreads its "Did you mean" over several lines.
		fmt.Fprintln(stderr, "recess-cli:", names.Clean(err.Error()))
		return 1
	}
	return 0
}
