package snakematch

import (
	"recess/games/online/internal/wire"
	"recess/games/snake"
)

// A match is told twice over. State, Turns and Check keep a copy of the rules in
// step with the server's. The other fields show the board to a client that has no rules.

const (
	handCount  = 2
	snakeCount = snake.MaxPlayers * handCount
)

// The kinds of message.
const (
	TurnKind     = "turn"
	SnapshotKind = "snapshot"
	StepKind     = "step"
)

// Steer turns one of the sender's snakes just before a step.
type Steer struct {
	Step int       `json:"step"`
	Hand Hand      `json:"hand"`
	To   Direction `json:"to"`
}

// Snapshot is a whole match after some step.
type Snapshot struct {
	Match int `json:"match"`
	Step  int `json:"step"`
	// Start is when step 0 was due, on the room's clock.
	Start    wire.Millis `json:"start_ms"`
	Interval wire.Millis `json:"interval_ms"`
	Board    []string    `json:"board"`
	Phase    Phase       `json:"phase"`
	Players  []Player    `json:"players"`
	Snakes   []Snake     `json:"snakes"`
	Fruits   []Fruit     `json:"fruits"`
	Portals  []Portal    `json:"portals,omitempty"`
	Gates    Gates       `json:"gates,omitzero"`
	State    []byte      `json:"state"`
}

// Step is what one step changed.
type Step struct {
	Number     int      `json:"number"`
	Moves      string   `json:"moves,omitempty"`
	Grew       []int    `json:"grew,omitempty"`
	Shrank     []int    `json:"shrank,omitempty"`
	Snakes     []Snake  `json:"snakes,omitempty"`
	FruitsGone []Cell   `json:"fruits_gone,omitempty"`
	Fruits     []Fruit  `json:"fruits,omitempty"`
	Players    []Player `json:"players,omitempty"`
	Phase      Phase    `json:"phase,omitzero"`
	Gates      Gates    `json:"gates,omitzero"`
	// Turns were given before the step. BotTurns were given after it, so that a
	// bot's head can be seen to swing round within its cell.
	Turns    []Turn `json:"turns,omitempty"`
	BotTurns []Turn `json:"bot_turns,omitempty"`
	Check    uint32 `json:"check"`
}

// Turn is a turn that the server gave to the rules.
type Turn struct {
	Snake uint8     `json:"snake"`
	To    Direction `json:"to"`
}

// TurnOf is the inverse of Turn.Rules.
func TurnOf(t snake.Turn) Turn {
	return Turn{uint8(t.Player*handCount) + uint8(t.Hand), Direction(t.Direction)}
}

// Rules returns the turn as the rules take it.
func (t Turn) Rules() snake.Turn {
	return snake.Turn{Player: int(t.Snake / handCount), Hand: snake.Hand(t.Snake % handCount), Direction: snake.Direction(t.To)}
}

// Phase says where a match stands.
type Phase struct {
	Name      string `json:"name"`
	Round     int    `json:"round"`
	Countdown int    `json:"countdown,omitempty"`
	Winner    *int   `json:"winner,omitempty"`
}

// Player is the standing of one seat.
type Player struct {
	Seat       int             `json:"seat"`
	Lives      int             `json:"lives"`
	Score      int             `json:"score"`
	RoundScore int             `json:"round_score"`
	Wins       int             `json:"wins"`
	Halves     *[handCount]int `json:"halves,omitempty"`
}

// Portal is one cell of a portal. A head that moves into it comes out beyond Exit.
type Portal struct {
	Cell Cell `json:"cell"`
	Exit Cell `json:"exit"`
}

// Gates says which of the board's two signs for a gate is Shut, up to and including LastStep.
type Gates struct {
	Shut     string `json:"shut"`
	LastStep int    `json:"last_step"`
}

// Cell is a column and a row.
type Cell [2]int8

// Snake is a whole snake. One with no cells has left the board.
type Snake struct {
	ID      int       `json:"id"`
	Cells   []Cell    `json:"cells"`
	Heading Direction `json:"heading"`
	Ghost   bool      `json:"ghost,omitempty"`
	Done    bool      `json:"done,omitempty"`
	Held    bool      `json:"held,omitempty"`
}

// Fruit is one fruit, which can be eaten up to and including LastStep.
type Fruit struct {
	Cell     Cell      `json:"cell"`
	Kind     FruitKind `json:"kind"`
	LastStep int       `json:"last_step"`
}
