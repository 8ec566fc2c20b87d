package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"recess/app/internal/platform/wholefile"
	"recess/games/replay"
	"recess/internal/progress"
)

func convertCommand(games gameList) *cobra.Command {
	return &cobra.Command{
		Use:   "convert IN OUT",
		Short: "Write a replay or a board in another format",
		Long: "Convert reads any file that inspect reads, and writes it in the format of OUT's extension:\n" +
			listFormats(func(f replay.Format) bool { return f.Writes(replay.Mines) }) +
			"OUT is replaced only once the whole of it is written.",
		Args: cobra.ExactArgs(2),
		RunE: func(command *cobra.Command, args []string) error {
			ctx, erase := showPercent(command)
			defer erase()
			return games.convert(ctx, args[0], args[1])
		},
	}
}

func (games gameList) convert(ctx context.Context, in, out string) error {
	const inspected, exported = 600, 950
	// A replay that does not play is not worth passing on.
	file, _, err := games.inspectPath(progress.Part(ctx, 0, inspected), in)
	if err != nil {
		return err
	}
	data, err := file.Export(progress.Part(ctx, inspected, exported), out)
	if err == nil {
		err = writeUnlessInterrupted(ctx, out, func(ctx context.Context) func(io.Writer) error {
			return wholefile.BytesUntil(progress.Part(ctx, exported, progress.Whole), data)
		})
	}
	if err != nil {
		return fmt.Errorf("%s: %w", out, err)
	}
	return nil
}

// writeUnlessInterrupted holds back the signals that end the program for as long as there is a draft to remove.
func writeUnlessInterrupted(ctx context.Context, path string, fill func(context.Context) func(io.Writer) error) error {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	err := wholefile.Write(path, fill(ctx))
	if errors.Is(err, context.Canceled) {
		return errors.New("interrupted, and not written")
	}
	return err
}
