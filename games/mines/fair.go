package mines

import (
	"encoding/binary"
	"slices"

	"recess/games/mines/internal/fair"
)

// spare keeps the promise of the rule Fair for cells that one click is about to open.
//
// The mines move only when one of the cells holds one. Otherwise the layout is already an even draw from
// those that leave the cells safe.
func (g *Game) spare(opening ...int) {
	b := &g.board
	mined := func(i int) bool { return b.squares[i].mine }
	// While nothing is open, the start cell is certainly safe.
	if g.rule != Fair || b.safeOpen == 0 || !slices.ContainsFunc(opening, mined) {
		return
	}
	seen := fair.Board{Columns: b.level.Columns, Cells: make([]fair.Cell, len(b.squares))}
	for i, s := range b.squares {
		seen.Cells[i] = fair.Cell{Open: s.cover == opened, Mine: s.mine}
	}
	// The draw follows from the position, so a saved game needs no state for it.
	var seed [32]byte
	for i, word := range []uint64{g.seed, uint64(b.safeOpen), uint64(opening[0])} {
		binary.BigEndian.PutUint64(seed[8*i:], word)
	}
	if !seen.Spare(opening, seed) {
		return
	}
	layout := layoutOf(b.level, func(i int) bool { return seen.Cells[i].Mine })
	layout.start, layout.hasStart = g.layout.Start()
	if layout.hasStart && layout.Mine(layout.start) {
		// Only a start that the player passed over can have been covered.
		layout.start = b.level.cellAt(opening[0])
	}
	for i := range b.squares {
		b.squares[i].mine, b.squares[i].around = false, 0
	}
	g.lay(layout)
}
