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
	// EventLevelCleared: a single player reached the level's goal, or filled the board of Endless.
	EventLevelCleared
	// EventLevelStarted: the next level, or the next round, is on the board.
	EventLevelStarted
	// EventGameOver: a single player has no life left.
	EventGameOver
	// EventEnding: the last level was cleared.
	EventEnding
	// EventSplit: the snake of Player split at Cell.
	EventSplit
	// EventHalfDone: the half of Player and Hand reached HalfGoal at Cell.
	EventHalfDone
	// EventOut: Player lost their last life of a round.
	EventOut
	// EventRoundOver: a round is decided. See [Game.Winner].
	EventRoundOver
	// EventMatchOver: the last round was played. See [Game.Winner].
	EventMatchOver
	// EventPortal: the snake of Player and Hand went into the portal at Cell.
	EventPortal
	// EventGateBeat: a beat has gone by, and the gates stay as they are.
	EventGateBeat
	// EventGatesMoved: on their last beat, the open gates shut and the shut ones opened.
	EventGatesMoved
	// EventGolden: a golden fruit grew at Cell.
	EventGolden
	// EventStreak: the multiplier of Endless rose.
	EventStreak
	// EventStreakLost: the multiplier of Endless fell back to one.
	EventStreakLost
)

// maxEvents allows three for each snake, one for each player and three for the game.
const maxEvents = 3*maxSnakes + MaxPlayers + 3

// Cause says what a snake ran into.
type Cause uint8

// The causes of a crash.
const (
	noCrash Cause = iota
	HitObstacle
	HitSelf
	HitSnake
	HeadOn
	HitGate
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
	// Points is what the meal scored, in Endless alone.
	Points int
}

func (g *Game) emit(e Event) {
	g.events[g.eventCount] = e
	g.eventCount++
}
