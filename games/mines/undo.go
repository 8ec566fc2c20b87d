package mines

// change is what lay over a cell before a move altered it. A move is a run of changes, so undo costs
// what the move cost, whatever the size of the board.
type change struct {
	cell     uint16
	before   cover
	endsMove bool
}

// endMove closes the run of changes since the last call.
func (b *board) endMove() {
	if n := len(b.history); n > 0 {
		b.history[n-1].endsMove = true
	}
}

// lastMove returns the changes of the latest move, of which there must be one.
func (b *board) lastMove() []change {
	first := len(b.history) - 1
	for first > 0 && !b.history[first-1].endsMove {
		first--
	}
	return b.history[first:]
}

// CanUndo reports whether an Undo input would take back a move. A win is final.
func (g *Game) CanUndo() bool {
	return len(g.board.history) > 0 && g.Status() != Won && !g.waiting
}

func (g *Game) undo() Event {
	if !g.CanUndo() {
		return Nothing
	}
	b := &g.board
	move := b.lastMove()
	for _, c := range move {
		b.setCover(int(c.cell), c.before)
	}
	b.history = b.history[:len(b.history)-len(move)]
	g.helped = true
	return Undone
}

// Helped reports whether the player has had help or has undone a move. Nothing takes that back.
func (g *Game) Helped() bool { return g.helped }

// Known reports whether the board was known before the game began, as a retried or pasted one is.
func (g *Game) Known() bool { return g.known }
