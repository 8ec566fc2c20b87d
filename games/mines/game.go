package mines

import (
	"cmp"
	"time"
)

// Status is how far a game has come.
type Status uint8

// The statuses, in the order that a game passes them.
const (
	// Ready is before the first cell opens: no time passes yet.
	Ready Status = iota
	Playing
	Won
	Lost
)

// Over reports whether the game is won or lost.
func (s Status) Over() bool { return s == Won || s == Lost }

// Options are the rules that a player may change, also in mid-game.
type Options struct {
	// QuestionMarks makes marking go blank, flag, question mark.
	QuestionMarks bool
	// ClickChords makes a left click on an open cell chord.
	ClickChords bool
}

// Event is what an input did to the board.
type Event uint8

// The events. An input has one; the end of the game hides the opening that caused it.
const (
	Nothing Event = iota
	Opened
	Marked
	Cleared
	Exploded
	// NeedsLayout is the first click of a NoGuess game. Nothing opens until Lay brings a board that
	// starts at the cell that Waiting returns.
	NeedsLayout
	Undone
)

// Game is one game of Minesweeper.
type Game struct {
	board board
	seed  uint64
	rule  FirstClick
	grade Grade
	// layout is empty until the mines are laid.
	layout        Layout
	awaited       Cell
	waiting       bool
	helped, known bool
	options       Options
	mouse         mouse
	clicks        Clicks
	// start is when the first cell opened, and latest is the time of the last input that was taken.
	start, latest time.Duration
}

// New starts a game. Its mines follow from the seed and the first cell opened, which is always safe.
func New(level Level, seed uint64) (*Game, error) { return NewWithRule(level, Safe, seed) }

// NewWithRule starts a game with a rule for its first click.
func NewWithRule(level Level, rule FirstClick, seed uint64) (*Game, error) {
	if err := cmp.Or(level.Check(), rule.check()); err != nil {
		return nil, err
	}
	return &Game{board: newBoard(level), seed: seed, rule: rule}, nil
}

// Level returns the size of the board and its number of mines.
func (g *Game) Level() Level { return g.board.level }

// Options returns the options that are in force.
func (g *Game) Options() Options { return g.options }

// SetOptions changes the options from the next input on.
func (g *Game) SetOptions(options Options) { g.options = options }

// Status returns how far the game has come.
func (g *Game) Status() Status {
	switch {
	case g.board.hits > 0:
		return Lost
	case g.board.safeOpen == 0:
		return Ready
	case g.board.cleared():
		return Won
	default:
		return Playing
	}
}

// MinesLeft is the mines less the flags. It can be negative.
func (g *Game) MinesLeft() int {
	if g.Status() == Won {
		return 0
	}
	return g.board.level.Mines - g.board.flags
}

// Clock is the time of the last input taken, from which a restored game's inputs carry on.
func (g *Game) Clock() time.Duration { return g.latest }

// Elapsed is the time, in whole milliseconds, from the first opened cell to now or to the end of the game.
// now is on the clock of the inputs.
func (g *Game) Elapsed(now time.Duration) time.Duration {
	if g.Status() == Ready {
		return 0
	}
	if g.Status().Over() {
		now = g.latest
	}
	return (max(now, g.latest) - g.start).Truncate(time.Millisecond)
}

// Apply plays one input. A game that is over ignores it, but for the Undo of a loss.
func (g *Game) Apply(in Input) Event {
	if g.Status().Over() && (in.Kind != Undo || !g.CanUndo()) {
		return Nothing
	}
	g.latest = max(g.latest, in.At)
	return g.finishMove(g.interpret(in))
}

func (g *Game) finishMove(event Event) Event {
	g.board.endMove()
	switch g.Status() {
	case Won:
		event = Cleared
	case Lost:
		event = Exploded
	default:
		return event
	}
	g.mouse = mouse{}
	return event
}

func (g *Game) open(c Cell) Event {
	if !g.Level().Contains(c) {
		return Nothing
	}
	i := g.Level().index(c)
	if !g.board.squares[i].openable() || g.waiting {
		return Nothing
	}
	if !g.laid() {
		if g.rule == NoGuess {
			g.awaited, g.waiting = c, true
			return NeedsLayout
		}
		g.lay(scatter(g.Level(), g.rule, c, g.seed))
	}
	if g.Status() == Ready {
		g.start = g.latest
	}
	g.spare(i)
	g.board.open(i)
	return Opened
}

func (g *Game) mark(c Cell) Event {
	if g.waiting && c == g.awaited {
		return Nothing
	}
	if g.Level().Contains(c) && g.board.mark(g.Level().index(c), g.options.QuestionMarks) {
		return Marked
	}
	return Nothing
}

func (g *Game) chord(c Cell) Event {
	if !g.Level().Contains(c) {
		return Nothing
	}
	i := g.Level().index(c)
	if g.spare(g.board.chorded(i, make([]int, 0, 8))...); g.board.chord(i) {
		return Opened
	}
	return Nothing
}

func (g *Game) isOpen(c Cell) bool {
	return g.Level().Contains(c) && g.board.squares[g.Level().index(c)].cover == opened
}
