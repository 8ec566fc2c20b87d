package app

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"recess/app/internal/screen"
)

// options is what the command line asks for.
type options struct {
	game    screen.ID
	seed    uint64
	seeded  bool
	dataDir string
	file    string
}

func newCommand(version string, run func(options) error) *cobra.Command {
	cobra.MousetrapHelpText = "" // or a double click on Windows would not start the program

	var ids []string
	for _, game := range games() {
		ids = append(ids, string(game.ID))
	}
	command := &cobra.Command{
		Use:           "recess [flags] [FILE]",
		Short:         "Recess is Minesweeper, Snake and Raiden Lite in one window.\nFILE is a level or a board to play.",
		Version:       version,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	command.SetVersionTemplate("recess {{.Version}}\n")
	flags := command.Flags()
	game := flags.String("game", "", "skip the launcher and open this game: `"+strings.Join(ids, "|")+"`")
	seed := flags.String("seed", "", "start every game from the seed `N`; such games rank only with --data-dir")
	dataDir := flags.String("data-dir", "", "keep settings and records in `DIR` instead of the user's data folder")

	command.RunE = func(_ *cobra.Command, args []string) error {
		o := options{game: screen.ID(*game), seeded: flags.Changed("seed"), dataDir: *dataDir}
		if len(args) > 0 {
			o.file = args[0]
		}
		switch {
		case len(args) > 1:
			return fmt.Errorf("one file at a time: unexpected %q", args[1])
		case flags.Changed("game") && !slices.Contains(ids, *game):
			return fmt.Errorf("--game is one of %s, not %q", strings.Join(ids, ", "), *game)
		case flags.Changed("data-dir") && *dataDir == "":
			return errors.New("--data-dir needs a folder")
		case o.seeded:
			var err error
			if o.seed, err = strconv.ParseUint(*seed, 10, 64); err != nil {
				return fmt.Errorf("--seed is a whole number from 0 to %d, not %q", ^uint64(0), *seed)
			}
		}
		return run(o)
	}
	return command
}
