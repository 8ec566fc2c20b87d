package snakescreen

import (
	"slices"
	"strings"

	"recess/app/internal/dialog/heroes"
	"recess/app/internal/game/action"
	"recess/app/internal/kit/text"
	"recess/games/snake"
	"recess/storage"
)

var (
	// matches holds the history of matches, on one keyboard and online.
	matches = action.List{Key: "match", Name: "snake.match", Unlisted: true}
	// singles holds that of levels played by themselves, whose records are their stars and times.
	singles = action.List{Key: "levels", Name: "packs.singles", Unlisted: true}
)

var (
	pointsColumn = heroes.Column{Title: "status.score", Value: func(r storage.Result) string { return text.Number(r.Points) }}
	timeColumn   = heroes.Column{Title: "heroes.time", Value: func(r storage.Result) string { return text.Minutes(r.Time) }}
)

func levelsColumn(title text.ID) heroes.Column {
	return heroes.Column{Title: title, Value: func(r storage.Result) string { return text.Number(r.Levels) }}
}

// endlessRanking has the length in a result's Levels.
var endlessRanking = action.Ranking{
	Order: storage.ByPoints, Columns: []heroes.Column{pointsColumn, levelsColumn("endless.length"), timeColumn},
	Feat: func(r storage.Result) string { return text.Count("unit.points", r.Points) },
}

func feat(r storage.Result) string {
	points := text.Count("unit.points", r.Points)
	if r.Levels == 0 {
		return points
	}
	return text.Fill("snake.feat", text.Values{"Levels": text.Count("unit.levels", r.Levels), "Points": points})
}

// listOf returns a solo game's list. Its key is "classic/relaxed" under version 1 of the rules,
// and under version 2 such as "2/gates/classic/relaxed" or "2/endless/small/walls/classic/fast".
func listOf(c snake.Config) action.List {
	key := []string{[...]string{"classic", "two-hands"}[c.Mode], [...]string{"normal", "relaxed", "fast"}[c.Speed]}
	list := action.List{Name: modeNames[c.Mode], IfPlayed: c.Rules < snake.LatestRules || c.Pack != snake.FirstPack || c.Endless != 0}
	switch {
	case c.Single:
		return singles
	case c.Endless != 0:
		list.Name, list.Details, list.Ranking = "endless.title", []text.ID{sizeNames[c.Endless]}, &endlessRanking
		edges := "joined"
		if c.Walls {
			edges, list.Details = "walls", append(list.Details, "endless.walls")
		}
		if c.Mode == snake.TwoHands {
			list.Details = append(list.Details, modeNames[c.Mode])
		}
		key = slices.Insert(key, 0, "endless", [...]string{"small", "medium", "large"}[c.Endless-snake.Small], edges)
	case c.Pack != snake.FirstPack:
		list.Name, list.Details = packNames[c.Pack], []text.ID{modeNames[c.Mode]}
		key = slices.Insert(key, 0, [...]string{snake.PortalPack: "portals", snake.GatePack: "gates"}[c.Pack])
	}
	if c.Speed != snake.Normal {
		list.Details = append(list.Details, speedNames[c.Speed])
	}
	if c.Rules > 1 {
		key = slices.Insert(key, 0, text.Number(c.Rules))
	} else {
		list.Details = append(list.Details, "packs.old-rules")
	}
	list.Key = strings.Join(key, "/")
	return list
}

func allLists() (lists []action.List) {
	add := func(c snake.Config, fastest snake.Speed) {
		for _, c.Mode = range modes {
			for c.Speed = snake.Normal; c.Speed <= fastest; c.Speed++ {
				lists = append(lists, listOf(c))
			}
		}
	}
	for pack := range snake.Pack(snake.Packs) {
		add(snake.Config{Rules: snake.LatestRules, Pack: pack}, snake.Fast)
	}
	for size := snake.Small; size <= snake.Large; size++ {
		add(snake.Config{Rules: snake.LatestRules, Endless: size}, snake.Fast)
		add(snake.Config{Rules: snake.LatestRules, Endless: size, Walls: true}, snake.Fast)
	}
	add(snake.Config{}, snake.Relaxed)
	return append(lists, singles, matches)
}
