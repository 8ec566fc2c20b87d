package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"recess/app/internal/platform/wholefile"
)

func convertCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "convert IN OUT",
		Short: "Write a replay or a board in another format",
		Long: "Convert reads any file that inspect reads, and writes it in the format of OUT's extension:\n" +
			".recess, .evf or .rawvf for a replay, and .mbf, .abf or .txt for the board alone.\n" +
			"OUT is replaced only once the whole of it is written.",
		Args: cobra.ExactArgs(2),
		RunE: func(command *cobra.Command, args []string) error {
			in, out := args[0], args[1]
			file, err := openReplayFile(in)
			if err != nil {
				return err
			}
			// A replay that does not play is not worth passing on.
			if _, err := inspectFile(command.Context(), file); err != nil {
				return fmt.Errorf("%s: %w", in, err)
			}
			data, err := file.Export(command.Context(), out)
			if err == nil {
				err = wholefile.Write(out, wholefile.Bytes(data))
			}
			if err != nil {
				return fmt.Errorf("%s: %w", out, err)
			}
			return nil
		},
	}
}
