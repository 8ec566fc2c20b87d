package minesscreen

import (
	"cmp"
	"fmt"
	"slices"

	"recess/app/internal/heroes"
	"recess/app/internal/prefs"
	"recess/app/internal/screen"
	"recess/app/internal/text"
	"recess/games/mines"
	"recess/storage"
)

type namedLevel struct {
	mines.Level
	name text.ID
}

var standardLevels = []namedLevel{
	{mines.Beginner(), "mines.beginner"}, {mines.Intermediate(), "mines.intermediate"}, {mines.Expert(), "mines.expert"},
}

func standardName(level mines.Level) (text.ID, bool) {
	for _, standard := range standardLevels {
		if standard.Level == level {
			return standard.name, true
		}
	}
	return "", false
}

// boardFormat names a level in the store. Its last part is the rule for the first click.
const boardFormat = "%dx%d/%d/safe"

func boardName(level mines.Level) string {
	return fmt.Sprintf(boardFormat, level.Columns, level.Rows, level.Mines)
}

func parseBoard(name string) (level mines.Level, ok bool) {
	_, err := fmt.Sscanf(name, boardFormat, &level.Columns, &level.Rows, &level.Mines)
	return level, err == nil && level.Check() == nil
}

var levelSetting = prefs.Setting[string]{Key: "mines.level"}

func lastLevel(host *screen.Host) mines.Level {
	if level, ok := parseBoard(levelSetting.Get(host.Settings)); ok {
		return level
	}
	return mines.Beginner()
}

func board(level mines.Level) heroes.Board {
	title := text.Fill("mines.custom-board", text.Values{
		"Columns": text.Number(level.Columns), "Rows": text.Number(level.Rows),
		"Mines": text.Count("unit.mines", int64(level.Mines)),
	})
	if name, ok := standardName(level); ok {
		title = text.Get(name)
	}
	return heroes.Board{List: storage.List{Game: gameID, Board: boardName(level), Order: storage.ByTime}, Title: title}
}

// listedLevels are the standard levels, then the current and every won custom board, from the smallest.
func listedLevels(host *screen.Host, current mines.Level) (levels []mines.Level) {
	for _, standard := range standardLevels {
		levels = append(levels, standard.Level)
	}
	for _, name := range append(host.Heroes.Played(gameID), boardName(current)) {
		if level, ok := parseBoard(name); ok && !slices.Contains(levels, level) {
			levels = append(levels, level)
		}
	}
	slices.SortFunc(levels[len(standardLevels):], func(a, b mines.Level) int {
		return cmp.Or(cmp.Compare(a.Columns*a.Rows, b.Columns*b.Rows), cmp.Compare(a.Columns, b.Columns), cmp.Compare(a.Mines, b.Mines))
	})
	return levels
}
