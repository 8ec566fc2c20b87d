package snake

import (
	"fmt"
	"io/fs"
	"sync"
)

// Pack is a run of Levels built-in levels, which starts at the first pace.
type Pack uint8

// The packs. Version 1 of the rules has only the first.
const (
	FirstPack Pack = iota
	PortalPack
	GatePack
)

// Packs is the number of packs in the latest rules.
const Packs = 3

// Level returns a built-in level of the latest rules, from 1 to Levels, as it is drawn.
func (p Pack) Level(number int) Sketch { return rulesetOf(LatestRules).packs[p][number-1].sketch() }

// level is a built-in level. Its board is made when it is first played.
type level struct {
	sketch func() Sketch
	board  func() *Board
}

// levelsIn gives the levels of a folder in the order of their file names. A fault in one is a fault in the source, which any test finds.
func levelsIn(files fs.FS, folder string) (levels []level) {
	names, _ := fs.Glob(files, folder+"/*.txt") // the pattern is sound
	for _, name := range names {
		levels = append(levels, level{
			sketch: func() Sketch { return readBuiltIn(files, name, ReadSketch) },
			board:  sync.OnceValue(func() *Board { return readBuiltIn(files, name, ParseLevel) }),
		})
	}
	return levels
}

func readBuiltIn[Level any](files fs.FS, name string, read func([]byte) (Level, error)) Level {
	text, _ := fs.ReadFile(files, name) // it was just listed
	level, err := read(text)
	if err != nil {
		panic(fmt.Sprintf("snake: %s: %v", name, err))
	}
	return level
}

func (g *Game) levels() []level { return g.rules.packs[g.config.Pack] }

func (g *Game) loadBoard() {
	switch {
	case g.config.Custom != nil:
		g.board = g.config.Custom
	case g.isEndless():
		g.board = endlessBoard(g.config)
	default:
		g.board = g.levels()[g.level-1].board()
	}
}
