package main

import (
	"context"
	"fmt"
	"strconv"

	"recess/app/internal/headless"
	"recess/games/mines"
	"recess/games/replay"
)

type minesFindings struct {
	headless.Common
	Width      int     `json:"width"`
	Height     int     `json:"height"`
	Mines      int     `json:"mines"`
	BBBV       int     `json:"bbbv"`
	SolvedBBBV int     `json:"solved_bbbv"`
	Openings   int     `json:"openings"`
	Islands    int     `json:"islands"`
	ZiNi       int     `json:"zini"`
	Won        bool    `json:"won"`
	Result     string  `json:"result"`
	Helped     bool    `json:"helped"`
	NoFlags    bool    `json:"no_flags"`
	Clicks     int     `json:"clicks"`
	Left       int     `json:"left_clicks"`
	Right      int     `json:"right_clicks"`
	Double     int     `json:"double_clicks"`
	Effective  int     `json:"effective_clicks"`
	Path       float64 `json:"path_cells"`
	// These are null where they are not defined.
	EstimatedMS *int64   `json:"estimated_time_ms"`
	Speed       *float64 `json:"bbbv_per_second"`
	Efficiency  *float64 `json:"efficiency"`
	Correctness *float64 `json:"correctness"`
	Throughput  *float64 `json:"throughput"`
	RQP         *float64 `json:"rqp"`
	QG          *float64 `json:"qg"`
	STNB        *float64 `json:"stnb"`
}

const unplayed = "unplayed"

var minesResults = map[mines.Status]string{mines.Ready: unplayed, mines.Playing: unfinished, mines.Won: "won", mines.Lost: "lost"}

func inspectMines(ctx context.Context, common headless.Common, r *replay.Replay) (headless.Findings, error) {
	player, err := replay.PlayMines(ctx, r)
	if err != nil {
		return nil, err
	}
	player.Seek(player.Duration())
	return minesFindingsOf(common, player.Final(), player.Path()), nil
}

func minesFindingsOf(common headless.Common, game *mines.Game, path float64) minesFindings {
	f := game.Figures()
	layout, _ := game.Layout()
	estimated, hasEstimate := f.EstimatedTime()
	common.TimeMS = f.Time.Milliseconds()
	return minesFindings{
		Common: common,
		Width:  f.Level.Columns, Height: f.Level.Rows, Mines: f.Level.Mines,
		BBBV: f.BBBV, SolvedBBBV: f.SolvedBBBV, Openings: f.Openings, Islands: f.Islands, ZiNi: layout.ZiNi(),
		Won: game.Status() == mines.Won, Result: minesResults[game.Status()], Helped: game.Helped(), NoFlags: f.NoFlags,
		Clicks: f.Clicks.Total(), Left: f.Clicks.Left, Right: f.Clicks.Right, Double: f.Clicks.Double,
		Effective: f.EffectiveClicks, Path: path,
		EstimatedMS: ifDefined(estimated.Milliseconds(), hasEstimate),
		Speed:       ifDefined(f.Speed()), Efficiency: ifDefined(f.Efficiency()),
		Correctness: ifDefined(f.Correctness()), Throughput: ifDefined(f.Throughput()),
		RQP: ifDefined(f.RQP()), QG: ifDefined(f.QG()), STNB: ifDefined(f.STNB()),
	}
}

func ifDefined[Number int64 | float64](value Number, defined bool) *Number {
	if !defined {
		return nil
	}
	return &value
}

func (f minesFindings) Print(row func(label, value string)) {
	f.Common.Print(row)
	row("Board", fmt.Sprintf("%dx%d, %d mines", f.Width, f.Height, f.Mines))
	row("3BV", strconv.Itoa(f.BBBV))
	row("ZiNi", strconv.Itoa(f.ZiNi))
	row("Openings", strconv.Itoa(f.Openings))
	row("Islands", strconv.Itoa(f.Islands))
	if f.Result == unplayed {
		return
	}
	if f.NoFlags {
		f.Result += ", with no flags"
	}
	if f.Helped {
		f.Result += ", with help"
	}
	figure := func(label, format string, value *float64, times float64) {
		if value != nil {
			row(label, fmt.Sprintf(format, *value*times))
		}
	}
	row("Result", f.Result)
	row("Time", headless.Seconds(f.TimeMS))
	if f.EstimatedMS != nil && !f.Won {
		row("Estimated time", headless.Seconds(*f.EstimatedMS))
	}
	row("Solved 3BV", strconv.Itoa(f.SolvedBBBV))
	figure("3BV/s", "%.3f", f.Speed, 1)
	row("Clicks", fmt.Sprintf("%d (%d left, %d right, %d double)", f.Clicks, f.Left, f.Right, f.Double))
	figure("Efficiency", "%.0f%% (IOE)", f.Efficiency, 100)
	figure("Correctness", "%.0f%%", f.Correctness, 100)
	figure("Throughput", "%.3f", f.Throughput, 1)
	figure("RQP", "%.3f", f.RQP, 1)
	figure("QG", "%.3f", f.QG, 1)
	figure("STNB", "%.1f", f.STNB, 1)
	row("Path", fmt.Sprintf("%.1f cells", f.Path))
}
