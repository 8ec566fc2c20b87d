package main

import (
	"context"
	"fmt"
	"strconv"

	"recess/games/mines"
	"recess/games/raiden"
	"recess/games/replay"
	"recess/games/snake"
)

const unfinished = "unfinished"

type minesFindings struct {
	commonFindings
	Width      int    `json:"width"`
	Height     int    `json:"height"`
	Mines      int    `json:"mines"`
	BBBV       int    `json:"bbbv"`
	SolvedBBBV int    `json:"solved_bbbv"`
	Openings   int    `json:"openings"`
	Islands    int    `json:"islands"`
	Won        bool   `json:"won"`
	Result     string `json:"result"`
	Helped     bool   `json:"helped"`
	Clicks     int    `json:"clicks"`
	Left       int    `json:"left_clicks"`
	Right      int    `json:"right_clicks"`
	Double     int    `json:"double_clicks"`
	// These two are null where they would divide by zero.
	Speed      *float64 `json:"bbbv_per_second"`
	Efficiency *float64 `json:"efficiency"`
}

const unplayed = "unplayed"

func minesFindingsOf(common commonFindings, game *mines.Game) minesFindings {
	level, stats := game.Level(), game.Statistics()
	common.TimeMS = stats.Time.Milliseconds()
	results := map[mines.Status]string{mines.Ready: unplayed, mines.Playing: unfinished, mines.Won: "won", mines.Lost: "lost"}
	return minesFindings{
		commonFindings: common,
		Width:          level.Columns, Height: level.Rows, Mines: level.Mines,
		BBBV: stats.BBBV, SolvedBBBV: stats.SolvedBBBV, Openings: stats.Openings, Islands: stats.Islands,
		Won: game.Status() == mines.Won, Result: results[game.Status()], Helped: game.Helped(),
		Clicks: stats.Clicks.Total(), Left: stats.Clicks.Left, Right: stats.Clicks.Right, Double: stats.Clicks.Double,
		Speed: ifDefined(stats.Speed()), Efficiency: ifDefined(stats.Efficiency()),
	}
}

func ifDefined(value float64, defined bool) *float64 {
	if !defined {
		return nil
	}
	return &value
}

func (f minesFindings) print(row func(label, value string)) {
	f.commonFindings.print(row)
	row("Board", fmt.Sprintf("%dx%d, %d mines", f.Width, f.Height, f.Mines))
	row("3BV", strconv.Itoa(f.BBBV))
	row("Openings", strconv.Itoa(f.Openings))
	row("Islands", strconv.Itoa(f.Islands))
	if f.Result == unplayed {
		return
	}
	if f.Helped {
		f.Result += ", with help"
	}
	row("Result", f.Result)
	row("Time", f.time())
	row("Solved 3BV", strconv.Itoa(f.SolvedBBBV))
	if f.Speed != nil {
		row("3BV/s", fmt.Sprintf("%.3f", *f.Speed))
	}
	row("Clicks", fmt.Sprintf("%d (%d left, %d right, %d double)", f.Clicks, f.Left, f.Right, f.Double))
	if f.Efficiency != nil {
		row("Efficiency", fmt.Sprintf("%.0f%%", 100**f.Efficiency))
	}
}

type snakeFindings struct {
	commonFindings
	Mode        string  `json:"mode"`
	Seed        uint64  `json:"seed,string"`
	Level       int     `json:"level"`
	CustomLevel bool    `json:"custom_level"`
	Rounds      int     `json:"rounds"`
	Scores      []int64 `json:"scores"`
	Result      string  `json:"result"`
	// Winner is a match's, counted from 1.
	Winner int `json:"winner,omitzero"`
}

func inspectSnake(ctx context.Context, common commonFindings, r *replay.Replay) (findings, error) {
	player, err := replay.PlaySnake(ctx, r)
	if err != nil {
		return nil, err
	}
	game, config := player.Final(), player.Final().Config()
	common.TimeMS = player.Duration().Milliseconds()
	found := snakeFindings{
		commonFindings: common,
		Mode:           map[snake.Mode]string{snake.Classic: "classic", snake.TwoHands: "two-hands"}[config.Mode],
		Seed:           config.Seed, Level: game.Level(), CustomLevel: config.Custom != nil, Rounds: config.Rounds,
		Result: unfinished,
	}
	for seat := range game.Players() {
		found.Scores = append(found.Scores, int64(game.Standing(seat).Score))
	}
	if game.Finished() {
		found.Result = map[snake.Phase]string{snake.PhaseGameOver: "lost", snake.PhaseEnding: "won", snake.PhaseMatchOver: "finished"}[game.Phase()]
		if winner, ok := game.Winner(); ok {
			found.Winner = winner + 1
		}
	}
	return found, nil
}

func (f snakeFindings) print(row func(label, value string)) {
	f.commonFindings.print(row)
	row("Mode", f.Mode)
	row("Seed", strconv.FormatUint(f.Seed, 10))
	if f.CustomLevel {
		row("Level", "custom")
	} else {
		row("Level", strconv.Itoa(f.Level))
	}
	if f.Rounds > 0 {
		row("Rounds", strconv.Itoa(f.Rounds))
	}
	row("Result", f.Result)
	if f.Winner > 0 {
		row("Winner", fmt.Sprint("player ", f.Winner))
	}
	row("Time", f.time())
	row("Score", joinNumbers(f.Scores))
}

type raidenFindings struct {
	commonFindings
	Difficulty      string  `json:"difficulty"`
	Mission         int     `json:"mission"`
	MissionsCleared int     `json:"missions_cleared"`
	Continues       int     `json:"continues"`
	Scores          []int64 `json:"scores"`
	Result          string  `json:"result"`
}

func inspectRaiden(ctx context.Context, common commonFindings, r *replay.Replay) (findings, error) {
	player, err := replay.PlayRaiden(ctx, r)
	if err != nil {
		return nil, err
	}
	player.Seek(player.Duration())
	game, status := player.Game(), player.Final()
	common.TimeMS = player.Duration().Milliseconds()
	found := raidenFindings{
		commonFindings: common,
		Difficulty:     map[raiden.Difficulty]string{raiden.Easy: "easy", raiden.Normal: "normal", raiden.Hard: "hard"}[status.Difficulty],
		Mission:        status.Mission, MissionsCleared: status.MissionsCleared, Continues: status.Continues,
		Result: unfinished,
	}
	for seat := range game.Players() {
		found.Scores = append(found.Scores, game.Fighter(seat).Score)
	}
	if status.Lost {
		found.Result = "lost"
	} else if status.Over {
		found.Result = "finished"
	}
	return found, nil
}

func (f raidenFindings) print(row func(label, value string)) {
	f.commonFindings.print(row)
	row("Difficulty", f.Difficulty)
	row("Mission", fmt.Sprintf("%d (%d cleared)", f.Mission, f.MissionsCleared))
	row("Continues", strconv.Itoa(f.Continues))
	row("Result", f.Result)
	row("Time", f.time())
	row("Score", joinNumbers(f.Scores))
}
