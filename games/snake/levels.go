package snake

import (
	"embed"
	"fmt"
	"sync"
)

//go:embed levels/*.txt
var levelFiles embed.FS

// builtInLevels gives the game's levels in the order of their file names. Each is parsed when it is first played.
// They are part of the rules: to change one is to change RulesVersion.
var builtInLevels = func() (levels [Levels]func() *Board) {
	files, _ := levelFiles.ReadDir("levels") // the compiler has found the folder
	for i, file := range files {
		levels[i] = sync.OnceValue(func() *Board { return parseBuiltIn(file.Name()) })
	}
	return levels
}()

func parseBuiltIn(name string) *Board {
	text, _ := levelFiles.ReadFile("levels/" + name)
	board, err := ParseLevel(text)
	if err != nil {
		panic(fmt.Sprintf("snake: level %s: %v", name, err)) // a fault in the source, which any test finds
	}
	return board
}

func (c Config) board(level int) *Board {
	if c.Custom != nil {
		return c.Custom
	}
	return builtInLevels[level-1]()
}
