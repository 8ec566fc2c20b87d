package main

import (
	"context"
	"errors"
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
	// grade is what gradeName names.
	gradeName string
	grade     mines.Grade
}

func generateCommand() *cobra.Command {
	var options generateOptions
	command := &cobra.Command{
		Use:     "generate",
		Short:   "Print boards: * a mine, . a safe cell, S the safe cell to start on",
		Example: "  recess-cli mines generate --size 30x16 --mines 99 --no-guess --grade hard",
		Args:    cobra.NoArgs,
		RunE:    func(command *cobra.Command, _ []string) error { return options.run(command) },
	}
	options.addTo(command)
	command.Flags().BoolVar(&options.noGuess, "no-guess", false, "only boards that logic alone clears from S")
	command.Flags().StringVar(&options.gradeName, "grade", "", "with --no-guess, the hardest step that a board needs: easy (one number),\n"+
		"medium (two that overlap), hard (more together) or evil (the count of mines)")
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
	if err := o.resolveGrade(command); err != nil {
		return err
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

func (o *generateOptions) resolveGrade(command *cobra.Command) (err error) {
	if !command.Flags().Changed("grade") {
		return nil
	}
	if o.grade, err = mines.ParseGrade(o.gradeName); err != nil {
		return fmt.Errorf("--grade is easy, medium, hard or evil, not %q", o.gradeName)
	}
	if !o.noGuess {
		return errors.New("--grade needs --no-guess: only a board that logic clears has a grade")
	}
	return nil
}

func (o *generateOptions) board(ctx context.Context, level mines.Level, board int, progress func(int)) (mines.Layout, error) {
	// On the smallest boards, an opening in the middle leaves no room for a hard step.
	const mostStarts = 4
	random := boardRandom(o.seed, board)
	for starts := 1; ; starts++ {
		start := mines.Cell{Column: random.IntN(level.Columns), Row: random.IntN(level.Rows)}
		if !o.noGuess {
			return mines.Scatter(level, mines.Safe, start, random.Uint64())
		}
		layout, err := solver.GenerateGraded(ctx, level, o.grade, start, random.Uint64(), progress)
		if missed := new(solver.GradeError); !errors.As(err, &missed) || missed.OutOfRange() || starts == mostStarts {
			return layout, err
		}
	}
}
