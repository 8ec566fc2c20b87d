package minesscreen

import (
	"cmp"
	"fmt"
	"slices"

	"recess/app/internal/dialog/heroes"
	"recess/app/internal/kit/prefs"
	"recess/app/internal/kit/text"
	"recess/app/internal/screen"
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

// offeredLevels are the standard ones, and on a phone the one that fits its screen.
func offeredLevels() []namedLevel {
	if fitted := screenLevel(); fitted.Check() == nil {
		return append(slices.Clip(standardLevels), namedLevel{fitted, "mines.screen-level"})
	}
	return standardLevels
}

// standardIndex is the length of standardLevels for a custom board.
func standardIndex(level mines.Level) int {
	if i := slices.IndexFunc(standardLevels, func(l namedLevel) bool { return l.Level == level }); i >= 0 {
		return i
	}
	return len(standardLevels)
}

// variant is a level with a first-click rule, and under NoGuess a grade. Each has a Heroes List.
type variant struct {
	mines.Level
	rule  mines.FirstClick
	grade mines.Grade
}

const variantFormat = "%dx%d/%d/%s"

func (v variant) String() string {
	return fmt.Sprintf(variantFormat, v.Columns, v.Rows, v.Mines, v.storedRule())
}

func parseVariant(stored string) (v variant, ok bool) {
	var name string
	if _, err := fmt.Sscanf(stored, variantFormat, &v.Columns, &v.Rows, &v.Mines, &name); err != nil || v.Check() != nil {
		return variant{}, false
	}
	return v.underRule(name)
}

var variantSetting = prefs.Setting[string]{Key: "mines.level"}

func lastVariant(host *screen.Host) variant {
	if v, ok := parseVariant(variantSetting.Get(host.Settings)); ok {
		return v
	}
	return variant{Level: mines.Beginner()}
}

func (v variant) list() heroes.List {
	level := sizeOf(v.Level)
	if i := standardIndex(v.Level); i < len(standardLevels) {
		level = text.Get(standardLevels[i].name)
	} else if v.Level == rankingBeginner.Level {
		level = text.Get(rankingBeginner.name)
	} else if v.Level == screenLevel() {
		level = text.Fill("mines.screen-board", text.Values{"Columns": text.Number(v.Columns), "Rows": text.Number(v.Rows)})
	}
	return heroes.List{
		Key:   storage.List{Game: gameID, Board: v.String(), Order: storage.ByTime},
		Title: v.title(level),
	}
}

// listedVariants are the current one, the standard levels under its rule, every other that was won, and more.
func listedVariants(host *screen.Host, current variant, more ...string) []variant {
	listed := []variant{current}
	for _, standard := range offeredLevels() {
		listed = append(listed, current.on(standard.Level))
	}
	for _, stored := range append(host.Heroes.Played(gameID), more...) {
		if v, ok := parseVariant(stored); ok {
			listed = append(listed, v)
		}
	}
	slices.SortFunc(listed, func(a, b variant) int {
		return cmp.Or(
			cmp.Compare(a.rule, b.rule), cmp.Compare(a.grade, b.grade), cmp.Compare(standardIndex(a.Level), standardIndex(b.Level)),
			cmp.Compare(a.Columns*a.Rows, b.Columns*b.Rows), cmp.Compare(a.Columns, b.Columns), cmp.Compare(a.Mines, b.Mines),
		)
	})
	return slices.Compact(listed)
}
