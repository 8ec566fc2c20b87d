package snake

// EventKind says what happened.
type EventKind uint8

// The kinds of event. Later versions may add more.
const (
	// EventCountdown: the countdown shows a new number, [Game.Countdown]. The
	// first number of a new game comes before any step, so it has no event.
	EventCountdown EventKind = iota
	// EventGo: the countdown is over, and the next step is a move.
	EventGo
	// EventAte: the snake of Player and Hand ate Fruit at Cell.
	EventAte
	// EventCrashed: the snake of Player and Hand ran into Cell, for Cause.
	EventCrashed
	// EventLevelCleared: Player reached the level's goal.
	EventLevelCleared
	// EventLevelStarted: the next level, [Game.Level], is on the board.
	EventLevelStarted
	// EventGameOver: nobody has a life left. No step follows.
	EventGameOver
	// EventEnding: the last level was cleared. No step follows.
	EventEnding
)

// Cause says what a snake ran into.
type Cause uint8

// The causes of a crash.
const (
	noCrash Cause = iota
	HitObstacle
	HitSelf
	HitSnake
	HeadOn
)

// Event is something that happened in a step. Its kind says which of the other
// fields have a meaning.
type Event struct {
	Kind   EventKind
	Player int
	Hand   Hand
	Cell   Cell
	Fruit  FruitKind
	Cause  Cause
}

func (g *Game) emit(e Event) { g.events = append(g.events, e) }
