package shell

import (
	"context"

	"recess/games/replay"
	"recess/storage"
)

// fillInOlderResults gives them, in the background, the figures that were not kept in their day.
func (s *Shell) fillInOlderResults() {
	for _, game := range s.Games {
		if game.Replays.Measure == nil {
			continue
		}
		s.chores.Start(func(ctx context.Context) {
			s.Store.FillIn(ctx, string(game.ID), func(stored *storage.Result) {
				r, err := replay.Games{game.Replays.Game}.Decode(stored.Replay)
				if err != nil {
					return // the result stays as it is
				}
				if _, now, err := game.Replays.Measure(ctx, r); err == nil {
					stored.BBBV, stored.SolvedBBBV, stored.Clicks, stored.NoFlags = now.BBBV, now.SolvedBBBV, now.Clicks, now.NoFlags
				}
			})
		}, func(bool) { s.host.Heroes.Reload() })
	}
}
