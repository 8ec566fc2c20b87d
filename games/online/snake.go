package online

import (
	"encoding/json"
	"errors"
	"sync"

	"recess/games/online/internal/link"
	"recess/games/online/internal/snakematch"
	"recess/games/online/party"
	"recess/games/replay"
	"recess/games/snake"
)

// SnakeSettings are the [party.Settings] of [Snake].
type SnakeSettings = snakematch.Settings

// Snake describes the game for [Join]. The Follower of each of its matches is a [*SnakeMatch].
func Snake() party.Game {
	return snakeGame(func(match *link.Match) link.Follower {
		m := &SnakeMatch{match: match}
		m.onStep = m.record
		return m
	})
}

// SnakeWith is [Snake] for a bot. It is given each step as with [Options.OnStep], and nothing is recorded.
func SnakeWith(onStep func(*SnakeMatch, Step)) party.Game {
	return snakeGame(func(match *link.Match) link.Follower {
		m := &SnakeMatch{match: match}
		m.onStep = func(step Step) { onStep(m, step) }
		return m
	})
}

func snakeGame(follow func(*link.Match) link.Follower) link.Game {
	return link.Game{Served: snakematch.Game(), Opening: snakematch.SnapshotKind, Follow: follow}
}

// SnakeMatch is a client's copy of one match. It is safe for concurrent use.
type SnakeMatch struct {
	match  *link.Match
	onStep func(Step)
	// recorder belongs to the link's goroutine until the match has ended.
	recorder *replay.SnakeRecorder

	mu       sync.Mutex
	replica  *replica
	recorded bool
}

var errMisfit = errors.New("online: the message does not fit the match")

// Hear implements [party.Follower].
func (m *SnakeMatch) Hear(kind string, body []byte) error {
	switch kind {
	case snakematch.SnapshotKind:
		return m.hearSnapshot(body)
	case snakematch.StepKind:
		return m.hearStep(body)
	}
	return nil
}

func (m *SnakeMatch) hearSnapshot(body []byte) error {
	var snapshot snakematch.Snapshot
	if err := json.Unmarshal(body, &snapshot); err != nil {
		return err
	}
	restored, ok := restore(&snapshot)
	if !ok {
		return errMisfit
	}
	m.mu.Lock()
	if m.replica != nil && m.replica.step == restored.step {
		restored.unseen = m.replica.unseen
	}
	m.replica = restored
	m.mu.Unlock()
	m.onStep(Step{Match: m.match.Number, Number: snapshot.Step, Game: restored.game, Whole: true})
	return nil
}

func (m *SnakeMatch) hearStep(body []byte) error {
	var changes stepForRules
	if err := json.Unmarshal(body, &changes); err != nil {
		return err
	}
	seat, _ := m.match.Seat()
	m.mu.Lock()
	step, fits := m.replica.apply(changes, seat)
	step.Match, step.Late = m.match.Number, m.match.RoomTime()-m.replica.due(step.Number)
	m.mu.Unlock()
	if !fits {
		return errMisfit
	}
	m.onStep(step)
	return nil
}

func (m *SnakeMatch) record(step Step) {
	switch {
	case m.recorded:
		return
	case m.recorder == nil:
		game := &snake.Game{}
		game.CopyFrom(step.Game)
		m.recorder = replay.RecordSnake(game)
	case step.Whole:
		if m.recorder.Game().Checksum() != step.Game.Checksum() {
			m.recorder.Resync(step.Game)
		}
	default:
		for _, turn := range step.Turns {
			m.recorder.Steer(turn)
		}
		m.recorder.Step()
		for _, turn := range step.BotTurns {
			m.recorder.Steer(turn)
		}
	}
	if step.Game.Finished() {
		m.mu.Lock()
		defer m.mu.Unlock()
		m.recorded = true
	}
}

// Recording returns the match as the server confirmed it, or nil until it has ended.
func (m *SnakeMatch) Recording() *replay.SnakeRecorder {
	m.mu.Lock()
	defer m.mu.Unlock()
	if !m.recorded {
		return nil
	}
	return m.recorder
}

// Steer turns one of this player's snakes just before a step, or as soon after as the turn arrives.
func (m *SnakeMatch) Steer(step int, hand snake.Hand, to snake.Direction) {
	sendTurn(m.match, step, hand, to)
}

func sendTurn(match *link.Match, step int, hand snake.Hand, to snake.Direction) bool {
	return match.Send(snakematch.TurnKind, snakematch.Steer{Step: step, Hand: snakematch.Hand(hand), To: snakematch.Direction(to)})
}
