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
)

func inspectCommand() *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:   "inspect FILE",
		Short: "Play a replay or read a board, and print its figures",
		Long: "Inspect plays a replay through the game's rules and prints what came of it.\n" +
			"It reads .recess, .avf, .rmv, .evf and .rawvf replays, and .mbf, .abf and text boards.",
		Args: cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			file, err := openReplayFile(args[0])
			if err != nil {
				return err
			}
			found, err := inspectFile(command.Context(), file)
			if err != nil {
				return fmt.Errorf("%s: %w", args[0], err)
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

func openReplayFile(path string) (replay.File, error) {
	source, err := os.Open(path)
	if err != nil {
		return replay.File{}, err
	}
	defer source.Close()
	data, err := io.ReadAll(io.LimitReader(source, replay.MaxBytes+1))
	if err != nil {
		return replay.File{}, err
	}
	file, err := replay.Open(path, data)
	if err != nil {
		return replay.File{}, fmt.Errorf("%s: %w", path, err)
	}
	return file, nil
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

func (f commonFindings) time() string { return fmt.Sprintf("%d.%03d s", f.TimeMS/1000, f.TimeMS%1000) }

func inspectFile(ctx context.Context, file replay.File) (findings, error) {
	common := commonFindings{Format: file.Format.String(), Game: replay.Mines.String()}
	r := file.Replay
	if r == nil {
		game, err := mines.NewOnLayout(file.Board)
		if err != nil {
			return nil, err
		}
		return minesFindingsOf(common, game), nil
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
		return minesFindingsOf(common, player.Final()), nil
	}
}

func joinNumbers(numbers []int64) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(numbers), "[]"), " ", ", ")
}
