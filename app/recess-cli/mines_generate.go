package main

import (
	"context"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"recess/games/mines"
	"recess/games/mines/formats"
	"recess/games/mines/solver"
)

type generateOptions struct {
	boardFlags
	noGuess bool
	count   int
}

func generateCommand() *cobra.Command {
	var options generateOptions
	command := &cobra.Command{
		Use:     "generate",
		Short:   "Print boards: * a mine, . a safe cell, S the safe cell to start on",
		Example: "  recess-cli mines generate --size 30x16 --mines 99 --no-guess",
		Args:    cobra.NoArgs,
		RunE:    func(command *cobra.Command, _ []string) error { return options.run(command) },
	}
	options.addTo(command)
	command.Flags().BoolVar(&options.noGuess, "no-guess", false, "only boards that logic alone clears from S")
	command.Flags().IntVar(&options.count, "count", 1, "how many boards, with an empty line between them")
	return command
}

func (o *generateOptions) run(command *cobra.Command) error {
	level, err := o.resolve(command)
	if err != nil {
		return err
	}
	if o.count < 1 {
		return fmt.Errorf("--count is at least 1, not %d", o.count)
	}
	out, progress := command.OutOrStdout(), newProgressLine(command.ErrOrStderr())
	defer progress.erase()
	// Boards that go to the terminal must not land in the middle of the line.
	sharesTerminal := newProgressLine(out).terminal != nil
	for board := range o.count {
		report := func(percent int) {
			progress.show(func() string {
				return fmt.Sprintf("board %d of %d, %d%% of its bound on work", board+1, o.count, percent)
			})
		}
		report(0)
		layout, err := o.board(command.Context(), level, board, report)
		if err != nil {
			return err
		}
		if sharesTerminal {
			progress.erase()
		}
		if board > 0 {
			if _, err := io.WriteString(out, "\n"); err != nil {
				return err
			}
		}
		if err := formats.WriteBoard(out, layout); err != nil {
			return err
		}
	}
	return nil
}

func (o *generateOptions) board(ctx context.Context, level mines.Level, board int, progress func(int)) (mines.Layout, error) {
	random := boardRandom(o.seed, board)
	start := mines.Cell{Column: random.IntN(level.Columns), Row: random.IntN(level.Rows)}
	if o.noGuess {
		return solver.Generate(ctx, level, start, random.Uint64(), progress)
	}
	return mines.Scatter(level, mines.Safe, start, random.Uint64())
}
