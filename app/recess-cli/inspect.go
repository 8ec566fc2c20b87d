package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"recess/games/mines"
	"recess/games/replay"
	"recess/internal/names"
	"recess/internal/progress"
)

func inspectCommand() *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:   "inspect FILE",
		Short: "Play a replay or read a board, and print its figures",
		Long: "Inspect plays a replay through the game's rules and prints what came of it. It reads:\n" +
			listFormats(func(replay.Format) bool { return true }),
		Args: cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			ctx, erase := showPercent(command)
			_, found, err := inspectPath(ctx, args[0])
			if erase(); err != nil {
				return err
			}
			if asJSON {
				return json.NewEncoder(command.OutOrStdout()).Encode(found)
			}
			table := tabwriter.NewWriter(command.OutOrStdout(), 0, 0, 2, ' ', 0)
			found.print(func(label, value string) { fmt.Fprintf(table, "%s\t%s\n", label, value) })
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

func openPath(ctx context.Context, path string) (file replay.File, err error) {
	source, err := os.Open(path)
	if err != nil {
		return file, err
	}
	defer source.Close()
	data, err := io.ReadAll(io.LimitReader(source, replay.MaxBytes+1))
	if err != nil {
		return file, err
	}
	if file, err = replay.OpenContext(ctx, path, data); err != nil {
		return file, fmt.Errorf("%s: %w", path, err)
	}
	return file, nil
}

func inspectPath(ctx context.Context, path string) (file replay.File, found findings, err error) {
	const opened = progress.Whole / 2
	if file, err = openPath(progress.Part(ctx, 0, opened), path); err != nil {
		return file, nil, err
	}
	if found, err = inspectFile(progress.Part(ctx, opened, progress.Whole), file); err != nil {
		return file, nil, fmt.Errorf("%s: %w", path, err)
	}
	return file, found, nil
}

// findings are what a file turns out to hold. Their JSON keys are public.
type findings interface {
	print(row func(label, value string))
}

type commonFindings struct {
	Format string    `json:"format"`
	Game   string    `json:"game"`
	Player string    `json:"player"`
	Date   time.Time `json:"date,omitzero"`
	TimeMS int64     `json:"time_ms"`
}

func (f commonFindings) print(row func(label, value string)) {
	row("Format", f.Format)
	row("Game", f.Game)
	if f.Player != "" {
		row("Player", f.Player)
	}
	if !f.Date.IsZero() {
		row("Date", f.Date.Local().Format(time.DateTime))
	}
}

func seconds(ms int64) string { return fmt.Sprintf("%d.%03d s", ms/1000, ms%1000) }

func inspectFile(ctx context.Context, file replay.File) (findings, error) {
	common := commonFindings{Format: file.Format.String(), Game: replay.Mines.String()}
	r := file.Replay
	if r == nil {
		game, err := mines.NewOnLayout(file.Board)
		if err != nil {
			return nil, err
		}
		return minesFindingsOf(common, game, 0), nil
	}
	common.Game, common.Player, common.Date = r.Kind().String(), r.Player, r.Date
	switch r.Kind() {
	case replay.Snake:
		return inspectSnake(ctx, common, r)
	case replay.Raiden:
		return inspectRaiden(ctx, common, r)
	default:
		player, err := replay.PlayMines(ctx, r)
		if err != nil {
			return nil, err
		}
		player.Seek(player.Duration())
		return minesFindingsOf(common, player.Final(), player.Path()), nil
	}
}

func joinNumbers(numbers []int64) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(numbers), "[]"), " ", ", ")
}
