package snake

import (
	"embed"
	"fmt"
	"sync"
)

//go:embed levels/*.txt
var levelFiles embed.FS

// builtInLevels returns the game's levels in the order of their file names.
// They are part of the rules: to change one is to change RulesVersion.
var builtInLevels = sync.OnceValue(func() (levels [Levels]*Board) {
	files, _ := levelFiles.ReadDir("levels") // the compiler has found the folder
	for i, file := range files {
		text, err := levelFiles.ReadFile("levels/" + file.Name())
		if err == nil {
			levels[i], err = ParseLevel(text)
		}
		if err != nil {
			panic(fmt.Sprintf("snake: level %s: %v", file.Name(), err)) // a fault in the source, which any test finds
		}
	}
	return levels
})

func (c Config) board(level int) *Board {
	if c.Custom != nil {
		return c.Custom
	}
	return builtInLevels()[level-1]
}
