package replay

import (
	"bytes"
	"errors"

	"recess/games/internal/textfile"
	"recess/games/mines"
	"recess/games/mines/formats"
)

func readTextBoard(data []byte) (mines.Layout, error) {
	layout, err := formats.FindBoard(textfile.Decode(data))
	var fault *formats.Error
	switch {
	case !errors.As(err, &fault):
		return layout, err
	case fault.Cause == formats.Empty:
		return layout, &Error{Cause: Empty}
	case fault.Cause == formats.NotABoard:
		return layout, &Error{Cause: Unrecognised}
	case fault.Cause == formats.ForeignSeed:
		return layout, &Error{Cause: Unrecognised, detail: err}
	default:
		return layout, &Error{Cause: Damaged, detail: err}
	}
}

func writeTextBoard(layout mines.Layout) []byte {
	var text bytes.Buffer
	_ = formats.WriteBoard(&text, layout) // a buffer takes everything
	return text.Bytes()
}
