package mines

// Tile is what a player sees on a cell. Tile(0) to Tile(8) are open cells with that many mines around.
type Tile uint8

// The tiles that are not numbers.
const (
	Covered Tile = iota + 9
	Flag
	Question
	// Mine, HitMine and WrongFlag show only after a loss.
	Mine
	HitMine
	WrongFlag
)

// Count returns the number on an open, safe cell.
func (t Tile) Count() (mines int, open bool) {
	if t >= Covered {
		return 0, false
	}
	return int(t), true
}

// Tile returns what shows on a cell of the board. It gives away no mine until the game is over.
func (g *Game) Tile(c Cell) Tile {
	s := g.board.squares[g.Level().index(c)]
	status := g.Status()
	switch {
	case s.cover == opened && s.mine:
		return HitMine
	case s.cover == opened:
		return Tile(s.around)
	case s.cover == flagged && status == Lost && !s.mine:
		return WrongFlag
	case s.cover == flagged, status == Won:
		return Flag
	case s.mine && status == Lost:
		return Mine
	case s.cover == questioned:
		return Question
	default:
		return Covered
	}
}
