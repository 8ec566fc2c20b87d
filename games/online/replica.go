package online

import (
	"slices"
	"time"

	"recess/games/online/internal/snakematch"
	"recess/games/snake"
)

const (
	// maxUnseenEvents bounds what piles up while no view takes it.
	maxUnseenEvents = 64
	// forgetAfter is the number of steps after which a turn with no answer is taken as lost.
	forgetAfter = 32
	// maxStep keeps the time of a step within a time.Duration.
	maxStep = 1 << 30
)

// replica is the server's match, kept by giving the same turns to the same rules.
type replica struct {
	step int
	// start is when step 0 was due, on the room's clock.
	start time.Duration
	game  *snake.Game
	// astray says that a step has given another state than the server's, which is not to be shown.
	astray bool
	// sent holds this player's turns that the server has yet to confirm, oldest first.
	sent   []sentTurn
	unseen []snake.Event

	turns, botTurns []snake.Turn // of the latest step
}

type sentTurn struct {
	step int
	turn snake.Turn
}

// stepForRules is all that a client with the rules reads of a snakematch.Step.
type stepForRules struct {
	Number   int               `json:"number"`
	Turns    []snakematch.Turn `json:"turns"`
	BotTurns []snakematch.Turn `json:"bot_turns"`
	Check    uint32            `json:"check"`
}

func restore(snapshot *snakematch.Snapshot) (*replica, bool) {
	game, err := snake.Restore(snapshot.State)
	if err != nil || game.Config().Rounds == 0 || !max(snapshot.Start, -snapshot.Start).Valid() || snapshot.Step < 0 || snapshot.Step >= maxStep {
		return nil, false
	}
	return &replica{step: snapshot.Step, start: snapshot.Start.Duration(), game: game}, true
}

func (r *replica) due(step int) time.Duration { return r.start + time.Duration(step)*r.game.Interval() }

// apply makes the server's step, and reports whether that gave the server's state. If not, the game waits for a snapshot.
// It steps in place: to copy the game would take longer than the step.
func (r *replica) apply(changes stepForRules, seat int) (step Step, fits bool) {
	if changes.Number != r.step+1 || r.astray {
		return Step{}, false
	}
	interval := r.game.Interval()
	r.turns = steer(r.game, changes.Turns, r.turns[:0])
	events := r.game.Step()
	r.botTurns = steer(r.game, changes.BotTurns, r.botTurns[:0])
	if r.astray = r.game.Checksum() != changes.Check; r.astray {
		return Step{}, false
	}
	r.step++
	r.start += time.Duration(r.step) * (interval - r.game.Interval()) // the pace changes with a tour's level

	r.unseen = append(r.unseen, events...)
	r.unseen = slices.Delete(r.unseen, 0, max(len(r.unseen)-maxUnseenEvents, 0))
	for _, turn := range r.turns {
		if turn.Player == seat && len(r.sent) > 0 {
			r.sent = r.sent[1:]
		}
	}
	r.sent = slices.DeleteFunc(r.sent, func(s sentTurn) bool { return s.step < r.step-forgetAfter })
	return Step{Number: r.step, Game: r.game, Turns: r.turns, BotTurns: r.botTurns}, true
}

func steer(game *snake.Game, turns []snakematch.Turn, given []snake.Turn) []snake.Turn {
	for _, turn := range turns {
		game.Steer(turn.Rules())
		given = append(given, turn.Rules())
	}
	return given
}
