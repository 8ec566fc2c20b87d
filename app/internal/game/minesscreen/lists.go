package minesscreen

import (
	"context"
	"fmt"
	"slices"

	"recess/app/internal/dialog/heroes"
	"recess/app/internal/kit/text"
	"recess/app/internal/screen"
	"recess/games/mines"
	"recess/games/replay"
	"recess/storage"
)

func (s *minesScreen) ShowHeroes() { s.host.Heroes.Show(s.Histories(nil)) }

var heroColumns = []heroes.Column{
	{Title: "heroes.time", Value: func(r storage.Result) string { return text.Seconds(r.Time) }},
	{Title: "heroes.bbbv", Value: func(r storage.Result) string { return text.Number(r.BBBV) }},
	{Title: "heroes.speed", Value: func(r storage.Result) string {
		if speed, defined := (mines.Statistics{Time: r.Time, SolvedBBBV: r.BBBV}).Speed(); defined {
			return fmt.Sprintf("%.2f", speed)
		}
		return "–"
	}},
}

// Histories implements screen.Historian.
func (s *minesScreen) Histories(played []string) heroes.Lists {
	lists := heroes.Lists{Columns: heroColumns, HasBBBV: true}
	for i, v := range listedVariants(s.host, s.variant, played...) {
		lists.All = append(lists.All, v.list())
		if v == s.variant {
			lists.Current = i
		}
	}
	for _, list := range []heroes.List{unlisted(screen.DailyList, "daily.title"), unlisted(raceList, "race.history")} {
		if slices.Contains(played, list.Key.Board) {
			lists.All = append(lists.All, list)
		}
	}
	return lists
}

// resultOf has what a game itself can say of its result.
func resultOf(game *mines.Game) storage.Result {
	figures := game.Figures()
	return storage.Result{
		Time: figures.Time, Lost: game.Status() != mines.Won, NoFlags: figures.NoFlags,
		BBBV: figures.BBBV, SolvedBBBV: figures.SolvedBBBV, Clicks: figures.Clicks.Total(),
	}
}

// measureReplay implements screen.Replays.Measure.
func measureReplay(ctx context.Context, r *replay.Replay) (storage.List, storage.Result, error) {
	player, err := replay.PlayMines(ctx, r)
	if err != nil {
		return storage.List{}, storage.Result{}, err
	}
	game := player.Final()
	switch {
	case game.Status() == mines.Ready:
		err = &replay.Error{Cause: replay.NoBoard}
	case game.Level().Check() != nil:
		err = &replay.Error{Cause: replay.UnsupportedRules}
	}
	return variant{Level: game.Level(), rule: mines.Safe}.list().Key, resultOf(game), err
}
