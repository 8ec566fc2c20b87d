package minefield

import (
	"image"

	"recess/games/mines"
	"recess/widgets/clock"
	"recess/widgets/look"
	"recess/widgets/picture"
)

// sketch is a position that is drawn on a field, in the place of a game.
type sketch struct {
	position mines.Position
	flags    int
	pick     func(c mines.Cell, flag bool)
	// stroking is whether the left button is down, and picks each cell that it passes.
	stroking bool
}

// NewForPosition shows a position. pick is told of each cell that the player would open or drags over,
// and of each that the player would flag.
func NewForPosition(position mines.Position, c clock.Clock, pick func(c mines.Cell, flag bool)) *Field {
	f := newField(c)
	f.sketch = &sketch{pick: pick}
	f.SetPosition(position)
	return f
}

// SetPosition changes what a field from NewForPosition shows.
func (f *Field) SetPosition(position mines.Position) {
	level := position.Level()
	if f.game == nil || f.game.Level() != (mines.Level{Columns: level.Columns, Rows: level.Rows}) {
		// A game that is never played gives the field its size.
		blank, _ := mines.NewLayout(level.Columns, level.Rows, nil)
		f.game, _ = mines.NewOnLayout(blank)
		f.camera, f.cursor = f.firstView(level), mines.Cell{Column: level.Columns / 2, Row: level.Rows / 2}
	}
	f.sketch.position, f.sketch.flags = position, 0
	for i := range level.Columns * level.Rows {
		if position.Tile(mines.Cell{Column: i % level.Columns, Row: i / level.Columns}) == mines.Flag {
			f.sketch.flags++
		}
	}
	f.Refresh()
}

func (s *sketch) apply(kind mines.InputKind, c mines.Cell) {
	switch kind {
	case mines.LeftDown, mines.ShiftLeftDown:
		s.stroking = true
	case mines.LeftUp, mines.Cancel:
		s.stroking = false
	default:
	}
	if flag := kind == mines.RightDown || kind == mines.Mark; c != offBoard && (flag || s.stroking || kind == mines.Reveal) {
		s.pick(c, flag)
	}
}

func (f *Field) tile(c mines.Cell) mines.Tile {
	if f.sketch != nil {
		return f.sketch.position.Tile(c)
	}
	tile := f.game.Tile(c)
	if tile == mines.HitMine && f.lock == GivenUp {
		return mines.Mine
	}
	return tile
}

func (f *Field) unflagged() int {
	if f.sketch != nil {
		return f.sketch.position.Level().Mines - f.sketch.flags
	}
	return f.game.MinesLeft()
}

// Swatch paints one tile as the field shows it.
func (f *Field) Swatch(tile mines.Tile) picture.Painter {
	return picture.Square(func(side int, l look.Look) *image.RGBA {
		var tiles tileSet
		tiles.prepare(side, l)
		return tiles.get(tileKey{tile: tile, classic: f.preferences.Classic}).Image()
	})
}
