package mines

import "time"

// Input is one thing that a player did, with a mouse, a key or a finger.
type Input struct {
	Kind InputKind
	// Cell is where it happened, which may be outside the board.
	Cell Cell
	// At is the time on any monotonic clock that stands still while the game is paused.
	At time.Duration
}

// InputKind says what an Input is.
type InputKind uint8

// The kinds of input. Those of a mouse pass through the state machine.
const (
	Move InputKind = iota
	LeftDown
	LeftUp
	RightDown
	RightUp
	MiddleDown
	MiddleUp
	// ShiftLeftDown is a left press whose release chords.
	ShiftLeftDown
	// BothDown is the press of whichever of left and right is still up.
	BothDown
	// Cancel lets go of every button without acting, as when the window loses focus.
	Cancel
	// Reveal, from a key or a finger, opens a covered cell or chords an open one.
	Reveal
	// Mark, from a key or a finger or for a flag placed before a replay begins, marks a cell.
	Mark
	// Undo takes back the last move that changed the board, a losing one too. It counts as help.
	Undo
	// Help notes that the player was shown a hint, the probabilities or the solver's move.
	Help
)

// Clicks counts what a player pressed, whether or not it had an effect.
type Clicks struct {
	Left, Right, Double int
}

// Clicks returns the counts so far.
func (g *Game) Clicks() Clicks { return g.clicks }
