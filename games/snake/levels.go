package snake

import (
	"fmt"
	"io/fs"
	"sync"
)

// levelsIn gives the built-in levels of a folder in the order of their file names. Each is parsed when it is first played.
func levelsIn(files fs.FS, folder string) (levels []func() *Board) {
	names, _ := fs.Glob(files, folder+"/*.txt") // the pattern is sound
	for _, name := range names {
		levels = append(levels, sync.OnceValue(func() *Board { return parseBuiltIn(files, name) }))
	}
	return levels
}

func parseBuiltIn(files fs.FS, name string) *Board {
	text, _ := fs.ReadFile(files, name) // it was just listed
	board, err := ParseLevel(text)
	if err != nil {
		panic(fmt.Sprintf("snake: %s: %v", name, err)) // a fault in the source, which any test finds
	}
	return board
}

func (g *Game) loadBoard() {
	if g.board = g.config.Custom; g.board == nil {
		g.board = g.rules.levels[g.level-1]()
	}
}
