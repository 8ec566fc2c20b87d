package snakeonline

import (
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/online"
	"recess/games/online/party"
	"recess/games/snake"
)

const mostRounds = 9

// ways are the modes as the host chooses between them.
var ways = []struct {
	mode  snake.Mode
	split bool
	name  text.ID
}{
	{snake.TwoHands, false, "snake.two-hands"},
	{snake.TwoHands, true, "online.from-the-split"},
	{snake.Classic, false, "snake.classic"},
}

var speeds = [...]text.ID{snake.Normal: "snake.speed.normal", snake.Relaxed: "snake.speed.relaxed"}

func wayOf(settings online.SnakeSettings) int {
	for i, way := range ways {
		if way.mode == settings.Mode && way.split == settings.Split {
			return i
		}
	}
	return 0
}

func (s Snake) summary(settings party.Settings) string {
	set := settings.(online.SnakeSettings)
	line := text.Fill("online.summary", text.Values{
		"Mode": text.Get(ways[wayOf(set)].name), "Level": s.LevelName(set.Level), "Rounds": text.Count("online.rounds", int64(set.Rounds)),
	})
	if set.Speed != snake.Normal {
		line += " · " + text.Get(speeds[set.Speed])
	}
	return line
}

func (s Snake) choices(c screen.Choosing) []ui.Option {
	set := c.Settings.(online.SnakeSettings)
	row := func(label text.ID, count, selected int, name func(int) string, choose func(int)) ui.Option {
		option := ui.Option{Label: text.Get(label), Selected: min(selected, count-1), Changed: func(index int) {
			choose(index)
			c.Set(set)
		}}
		for i := range count {
			option.Values = append(option.Values, name(i))
		}
		return option
	}
	return []ui.Option{
		row("online.mode", len(ways), wayOf(set), func(i int) string { return text.Get(ways[i].name) },
			func(i int) { set.Mode, set.Split = ways[i].mode, ways[i].split }),
		row("status.level", snake.Levels, set.Level-1, func(i int) string { return s.LevelName(i + 1) },
			func(i int) { set.Level = i + 1 }),
		row("snake.rounds", mostRounds, set.Rounds-1, func(i int) string { return text.Number(i + 1) },
			func(i int) { set.Rounds = i + 1 }),
		row("snake.speed", len(speeds), int(set.Speed), func(i int) string { return text.Get(speeds[i]) },
			func(i int) { set.Speed = snake.Speed(i) }),
	}
}
