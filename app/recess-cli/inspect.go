package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"recess/app/internal/headless"
	"recess/games/mines"
	"recess/games/replay"
	"recess/internal/names"
	"recess/internal/progress"
)

func inspectCommand(games gameList) *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:   "inspect FILE",
		Short: "Play a replay or read a board, and print its figures",
		Long: "Inspect plays a replay through the game's rules and prints what came of it. It reads:\n" +
			listFormats(func(replay.Format) bool { return true }),
		Args: cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			ctx, erase := showPercent(command)
			_, found, err := games.inspectPath(ctx, args[0])
			if erase(); err != nil {
				return err
			}
			if asJSON {
				return json.NewEncoder(command.OutOrStdout()).Encode(found)
			}
			table := tabwriter.NewWriter(command.OutOrStdout(), 0, 0, 2, ' ', 0)
			found.Print(func(label, value string) { fmt.Fprintf(table, "%s\t%s\n", label, value) })
			return table.Flush()
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print one JSON object")
	return command
}

// listFormats names the extensions of the formats that wanted is true of, in lines for a help text.
func listFormats(wanted func(replay.Format) bool) string {
	extensions := map[bool][]string{}
	for _, format := range replay.Formats() {
		if wanted(format) {
			extensions[format.IsBoard()] = append(extensions[format.IsBoard()], format.Extensions()...)
		}
	}
	return fmt.Sprintf("  a replay as %s\n  a board as %s\n", names.Alternatives(extensions[false]), names.Alternatives(extensions[true]))
}

// showPercent returns the command's context, with its progress on a terminal until erase is called.
func showPercent(command *cobra.Command) (ctx context.Context, erase func()) {
	line, shown := newProgressLine(command.ErrOrStderr()), 0
	return progress.With(command.Context(), func(done int) {
		if done != shown {
			shown = done
			line.show(func() string { return fmt.Sprintf("%d%%", 100*done/progress.Whole) })
		}
	}), line.erase
}

func (games gameList) openPath(ctx context.Context, path string) (file replay.File, err error) {
	source, err := os.Open(path)
	if err != nil {
		return file, err
	}
	defer source.Close()
	data, err := io.ReadAll(io.LimitReader(source, replay.MaxBytes+1))
	if err != nil {
		return file, err
	}
	if file, err = games.recorded().Open(ctx, path, data); err != nil {
		return file, fmt.Errorf("%s: %w", path, err)
	}
	return file, nil
}

func (games gameList) inspectPath(ctx context.Context, path string) (file replay.File, found headless.Findings, err error) {
	const opened = progress.Whole / 2
	if file, err = games.openPath(progress.Part(ctx, 0, opened), path); err != nil {
		return file, nil, err
	}
	if found, err = games.inspectFile(progress.Part(ctx, opened, progress.Whole), file); err != nil {
		return file, nil, fmt.Errorf("%s: %w", path, err)
	}
	return file, found, nil
}

func (games gameList) inspectFile(ctx context.Context, file replay.File) (headless.Findings, error) {
	common := headless.Common{Format: file.Format.String(), Game: replay.Mines.String()}
	r := file.Replay
	if r == nil {
		game, err := mines.NewOnLayout(file.Board)
		if err != nil {
			return nil, err
		}
		return minesFindingsOf(common, game, 0), nil
	}
	game := games.of(r)
	common.Game, common.Player, common.Date = game.Recorded.Name, r.Player, r.Date
	return game.Inspect(ctx, common, r)
}

func joinNumbers(numbers []int64) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(numbers), "[]"), " ", ", ")
}
