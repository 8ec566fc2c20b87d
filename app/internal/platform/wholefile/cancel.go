package wholefile

import (
	"context"
	"io"

	"recess/internal/progress"
)

// piece is as much as is written between two looks at the context.
const piece = 256 << 10

// BytesUntil makes a fill of content that is at hand. It reports progress, and gives up when the context ends.
func BytesUntil(ctx context.Context, content []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		for written := 0; ; written += piece {
			if err := progress.Report(ctx, min(written, len(content)), len(content)); err != nil || written >= len(content) {
				return err
			}
			if _, err := w.Write(content[written:min(written+piece, len(content))]); err != nil {
				return err
			}
		}
	}
}
