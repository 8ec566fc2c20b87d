package raidenscreen

import (
	"slices"

	"recess/app/internal/dialog/heroes"
	"recess/app/internal/game/action"
	"recess/app/internal/kit/text"
	"recess/games/raiden"
	"recess/storage"
)

// mode is a way to play that ranks.
type mode struct {
	// key is its value in modeSetting, and part of its lists' keys.
	key        string
	difficulty raiden.Difficulty
	course     raiden.Course
	// lists are its Heroes Lists' names, by the number of players. The first is the mode's own name.
	lists [raiden.MaxFighters]text.ID
}

var modes = [...]mode{
	{"easy", raiden.Easy, raiden.Campaign, [...]text.ID{"raiden.easy", "raiden.easy-two"}},
	{"normal", raiden.Normal, raiden.Campaign, [...]text.ID{"raiden.normal", "raiden.normal-two"}},
	{"hard", raiden.Hard, raiden.Campaign, [...]text.ID{"raiden.hard", "raiden.hard-two"}},
	{"rush", raiden.Normal, raiden.BossRush, [...]text.ID{"raiden.rush", "raiden.rush-two"}},
	{"attack", raiden.Normal, raiden.ScoreAttack, [...]text.ID{"raiden.attack", "raiden.attack-two"}},
}

// firstLists are the names of the lists of version 1 of the rules, by the number of players and the difficulty.
var firstLists = [raiden.MaxFighters][raiden.Hard + 1]text.ID{
	{"raiden.first-rules.easy", "raiden.first-rules.normal", "raiden.first-rules.hard"},
	{"raiden.first-rules.easy-two", "raiden.first-rules.normal-two", "raiden.first-rules.hard-two"},
}

func (m mode) config(players int) raiden.Config {
	return raiden.Config{Rules: raiden.LatestRules, Difficulty: m.difficulty, Course: m.course, Fighters: players}
}

// modeOf returns an index of modes.
func modeOf(config raiden.Config) int {
	return max(slices.IndexFunc(modes[:], func(m mode) bool {
		return m.course == config.Course && (m.course != raiden.Campaign || m.difficulty == config.Difficulty)
	}), 0)
}

// listOf returns the key of a game's list, such as "normal-2" under version 1 of the rules and "2/normal-2" under version 2.
func listOf(config raiden.Config) string {
	key := modes[modeOf(config)].key
	if config.Fighters > 1 {
		key += "-" + text.Number(config.Fighters)
	}
	if config.Rules > 1 {
		key = text.Number(config.Rules) + "/" + key
	}
	return key
}

// rankingOf says how far a game got in the words of its course. A Score Attack has only its score.
func rankingOf(course raiden.Course) *action.Ranking {
	columns := []heroes.Column{
		{Title: "status.score", Value: func(r storage.Result) string { return text.Number(r.Points) }},
		{Title: "raiden.mission", Value: func(r storage.Result) string { return text.Number(r.Levels + 1) }},
	}
	switch course {
	case raiden.BossRush:
		columns[1].Title = "raiden.tally.boss"
	case raiden.ScoreAttack:
		columns = columns[:1]
	case raiden.Campaign:
	}
	return &action.Ranking{Order: storage.ByPoints, Columns: columns, Feat: func(r storage.Result) string { return text.Count("unit.points", r.Points) }}
}

func allLists() (lists []action.List) {
	for player := range raiden.MaxFighters {
		for _, m := range modes {
			lists = append(lists, action.List{Key: listOf(m.config(player + 1)), Name: m.lists[player], Ranking: rankingOf(m.course)})
		}
	}
	for player, names := range firstLists {
		for difficulty, name := range names {
			config := raiden.Config{Rules: 1, Difficulty: raiden.Difficulty(difficulty), Fighters: player + 1}
			lists = append(lists, action.List{Key: listOf(config), Name: name, IfPlayed: true})
		}
	}
	return lists
}

// configOf returns what starts another game of the same kind, though no practice.
func configOf(game *raiden.Game) raiden.Config {
	s := game.Status()
	config := raiden.Config{Rules: game.Rules(), Difficulty: s.Difficulty, Course: s.Course, Fighters: game.Players()}
	for player := range game.Players() {
		config.Crafts[player] = game.Fighter(player).Craft
	}
	return config
}
