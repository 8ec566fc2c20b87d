package screen

import (
	"errors"

	"recess/app/internal/kit/text"
	"recess/games/replay"
)

var replayCauses = map[replay.Cause]text.ID{
	replay.Unrecognised: "file.unknown", replay.Empty: "replay.empty", replay.Cut: "replay.cut",
	replay.Damaged: "replay.damaged", replay.TooLarge: "replay.too-large", replay.TooLong: "replay.too-long",
	replay.NewerFormat: "replay.newer", replay.NewerRules: "replay.newer", replay.Diverged: "replay.diverged",
	replay.UnsupportedMVF: "replay.mvf", replay.UnsupportedRules: "replay.other-rules",
	replay.UnwritableFormat: "replay.unwritable", replay.OnlyMines: "replay.only-mines", replay.NoMoves: "replay.no-moves",
	replay.NoBoard: "replay.no-board", replay.UsesUndo: "replay.uses-undo", replay.StartsMidGame: "replay.mid-game",
}

// ExplainReplay puts an error of package replay in the player's language.
func ExplainReplay(err error) error {
	var fault *replay.Error
	if !errors.As(err, &fault) || replayCauses[fault.Cause] == "" {
		return err
	}
	words := text.Fill(replayCauses[fault.Cause], text.Values{"Time": text.Minutes(fault.At), "Megabytes": text.Number(replay.MaxBytes >> 20)})
	if fault.Line > 0 {
		words = text.Fill("replay.at-line", text.Values{"Line": text.Number(fault.Line), "Cause": words})
	}
	return errors.New(words)
}
