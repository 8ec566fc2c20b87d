package snake

// GateBeats is the number of beats for which a gate stays open, and then shut.
const GateBeats = 4

// Gate is the state of a gate. A shut one stops only a head: a body that is in it goes on through.
type Gate struct {
	// Shut says that the next move cannot enter it.
	Shut bool
	// MovesLeft counts the moves for which it stays as it is, from Moves down to 1.
	// Moves is a multiple of GateBeats.
	MovesLeft, Moves int
}

// Gate returns the sign of the gate on a cell, if there is one.
func (b *Board) Gate(c Cell) (sign Sign, ok bool) {
	switch {
	case b.contains(c) && b.gates[0].has(c):
		return OpenGateSign, true
	case b.contains(c) && b.gates[1].has(c):
		return ShutGateSign, true
	default:
		return FreeSign, false
	}
}

// Gate returns the state of the gate on a cell, if there is one. Gates keep time only while the snakes move.
func (g *Game) Gate(c Cell) (gate Gate, ok bool) {
	if _, ok := g.board.Gate(c); !ok {
		return Gate{}, false
	}
	moves := g.gateMoves()
	return Gate{Shut: g.shutGates().has(c), MovesLeft: moves - int(g.gateClock)%moves, Moves: moves}, true
}

func (g *Game) gateMoves() int { return GateBeats * max(g.stepsIn(g.rules.gateBeatMillis), 1) }

func (g *Game) shutGates() *cellSet { return &g.board.gates[1-int(g.gateClock)/g.gateMoves()] }

// beatGates moves the gates' clock on by a move. On a board with none, it stays at zero.
func (g *Game) beatGates() {
	if !g.board.hasGates() {
		return
	}
	moves := g.gateMoves()
	g.gateClock = uint8((int(g.gateClock) + 1) % (2 * moves))
	if int(g.gateClock)%moves == 0 {
		g.emit(Event{Kind: EventGatesMoved})
	} else if int(g.gateClock)%(moves/GateBeats) == 0 {
		g.emit(Event{Kind: EventGateBeat})
	}
}

func (b *Board) hasGates() bool { return b.gates != [2]cellSet{} }
