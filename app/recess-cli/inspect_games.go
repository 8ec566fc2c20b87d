package main

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"recess/app/internal/headless"
	"recess/games/raiden"
	"recess/games/replay"
	"recess/games/snake"
)

const unfinished = "unfinished"

var (
	snakeModes         = map[snake.Mode]string{snake.Classic: "classic", snake.TwoHands: "two-hands"}
	raidenDifficulties = map[raiden.Difficulty]string{raiden.Easy: "easy", raiden.Normal: "normal", raiden.Hard: "hard"}
	raidenCrafts       = [...]string{raiden.Kestrel: "kestrel", raiden.Swift: "swift", raiden.Ox: "ox"}
)

type snakeFindings struct {
	headless.Common
	Mode        string  `json:"mode"`
	Seed        uint64  `json:"seed,string"`
	Level       int     `json:"level"`
	CustomLevel bool    `json:"custom_level"`
	Rounds      int     `json:"rounds"`
	Scores      []int64 `json:"scores"`
	Result      string  `json:"result"`
	// Winner is a match's, counted from 1.
	Winner int    `json:"winner,omitzero"`
	Rules  int    `json:"rules"`
	Speed  string `json:"speed"`
	// Pack is that of a built-in level, and Stars are for one that was played by itself.
	Pack      string           `json:"pack,omitempty"`
	LevelName string           `json:"level_name,omitempty"`
	Stars     int              `json:"stars,omitzero"`
	Endless   *endlessFindings `json:"endless,omitempty"`
}

type endlessFindings struct {
	Size   string `json:"size"`
	Walls  bool   `json:"walls"`
	Length int    `json:"length"`
	Cells  int    `json:"cells"`
}

func inspectSnake(ctx context.Context, common headless.Common, r *replay.Replay) (headless.Findings, error) {
	player, err := replay.PlaySnake(ctx, r)
	if err != nil {
		return nil, err
	}
	game, config := player.Final(), player.Final().Config()
	common.TimeMS = player.Duration().Milliseconds()
	found := snakeFindings{
		Common: common,
		Mode:   snakeModes[config.Mode],
		Seed:   config.Seed, Level: game.Level(), CustomLevel: config.Custom != nil, Rounds: config.Rounds,
		Result: unfinished, Rules: game.Rules(), LevelName: game.Board().Name(),
		Speed: [...]string{snake.Normal: "normal", snake.Relaxed: "relaxed", snake.Fast: "fast"}[config.Speed],
	}
	if e := game.Endless(); config.Endless != 0 {
		size := [...]string{snake.Small: "small", snake.Medium: "medium", snake.Large: "large"}[config.Endless]
		found.Endless = &endlessFindings{Size: size, Walls: config.Walls, Length: e.Length, Cells: e.Cells}
	} else if config.Custom == nil {
		found.Pack = [...]string{snake.FirstPack: "journey", snake.PortalPack: "portals", snake.GatePack: "gates"}[config.Pack]
	}
	if config.Single {
		found.Stars = game.Tally().Stars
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

func (f snakeFindings) Print(row func(label, value string)) {
	f.Common.Print(row)
	row("Mode", f.Mode)
	row("Seed", strconv.FormatUint(f.Seed, 10))
	row("Speed", f.Speed)
	switch e := f.Endless; {
	case e != nil:
		row("Endless", e.Size+map[bool]string{false: ", joined edges", true: ", walls"}[e.Walls])
		row("Length", fmt.Sprint(e.Length, " of ", e.Cells))
	case f.CustomLevel:
		row("Level", "custom")
	default:
		row("Pack", f.Pack)
		row("Level", strconv.Itoa(f.Level))
	}
	if f.LevelName != "" {
		row("Name", f.LevelName)
	}
	if f.Stars > 0 {
		row("Stars", strconv.Itoa(f.Stars))
	}
	if f.Rounds > 0 {
		row("Rounds", strconv.Itoa(f.Rounds))
	}
	row("Result", f.Result)
	if f.Winner > 0 {
		row("Winner", fmt.Sprint("player ", f.Winner))
	}
	row("Time", headless.Seconds(f.TimeMS))
	row("Score", joinNumbers(f.Scores))
}

type raidenFindings struct {
	headless.Common
	Difficulty      string  `json:"difficulty"`
	Mission         int     `json:"mission"`
	MissionsCleared int     `json:"missions_cleared"`
	Continues       int     `json:"continues"`
	Scores          []int64 `json:"scores"`
	Result          string  `json:"result"`
	// These are left out under version 1 of the rules, which has no choice of either.
	Course   string   `json:"course,omitempty"`
	Fighters []string `json:"fighters,omitempty"`
}

func inspectRaiden(ctx context.Context, common headless.Common, r *replay.Replay) (headless.Findings, error) {
	player, err := replay.PlayRaiden(ctx, r)
	if err != nil {
		return nil, err
	}
	player.Seek(player.Duration())
	game, status := player.Game(), player.Final()
	common.TimeMS = player.Duration().Milliseconds()
	found := raidenFindings{
		Common:     common,
		Difficulty: raidenDifficulties[status.Difficulty],
		Mission:    status.Mission, MissionsCleared: status.MissionsCleared, Continues: status.Continues,
		Result: unfinished,
	}
	for seat := range game.Players() {
		found.Scores = append(found.Scores, game.Fighter(seat).Score)
		if game.Rules() > 1 {
			found.Course = [...]string{raiden.Campaign: "campaign", raiden.BossRush: "boss-rush", raiden.ScoreAttack: "score-attack"}[status.Course]
			found.Fighters = append(found.Fighters, raidenCrafts[game.Fighter(seat).Craft])
		}
	}
	if status.Lost {
		found.Result = "lost"
	} else if status.Over {
		found.Result = "finished"
	}
	return found, nil
}

func (f raidenFindings) Print(row func(label, value string)) {
	f.Common.Print(row)
	if f.Course != "" {
		row("Course", f.Course)
		row("Fighters", strings.Join(f.Fighters, ", "))
	}
	row("Difficulty", f.Difficulty)
	row("Mission", fmt.Sprintf("%d (%d cleared)", f.Mission, f.MissionsCleared))
	row("Continues", strconv.Itoa(f.Continues))
	row("Result", f.Result)
	row("Time", headless.Seconds(f.TimeMS))
	row("Score", joinNumbers(f.Scores))
}
