// Package snakeeditor has the pages of My Levels, and the editor in which they are drawn and tried.
package snakeeditor

import (
	"recess/app/internal/game/mylevels"
	"recess/app/internal/kit/text"
	"recess/app/internal/screen"
	"recess/games/snake"
	"recess/widgets/arena"
	"recess/widgets/snakefield"
)

// Workshop is what the pages share with the game whose levels they make.
type Workshop struct {
	Host *screen.Host
	Game screen.ID
	// Mode and Speed are those of a test.
	Mode  snake.Mode
	Speed snake.Speed

	Status    func(snakefield.Source) arena.Status
	PackName  func(snake.Pack) string
	LevelName func(snake.Pack, int) string
	// Play takes a level, with its Board, to the game's start screen.
	Play func(mylevels.Level)
}

func (w Workshop) leave() { w.Host.Tell(screen.Return{}) }

func command(label text.ID, run func()) screen.Command {
	return screen.Command{Label: text.Get(label), Run: run}
}
