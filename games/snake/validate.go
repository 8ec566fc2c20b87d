package snake

import (
	"errors"
	"fmt"
	"math"
	"time"
)

// maxPlayedMillis leaves Played room to go on without overflowing.
const maxPlayedMillis = math.MaxInt64 / int64(time.Millisecond) / 2

// validate checks what the rules rely on. It holds after every step, so a
// restored game that passes is as safe to play as a new one.
func (g *Game) validate() error {
	switch {
	case g.speed >= speedCount || g.phase >= phaseCount:
		return errors.New("unknown speed or phase")
	case !within(int(g.level), 0, len(g.levels)-1):
		return errors.New("unknown level")
	case g.phase == PhaseEnding && g.Level() != len(g.levels):
		return errors.New("an ending before the last level")
	case !within(g.countdown, 0, countdownFrom) || (g.countdown > 0) != (g.phase == PhaseCountdown):
		return errors.New("the countdown does not fit the phase")
	case !within(g.playedMillis, 0, maxPlayedMillis):
		return errors.New("impossible time")
	}
	if err := g.validatePlayers(); err != nil {
		return err
	}
	var solid cellSet
	if err := g.validateSnakes(&solid); err != nil {
		return err
	}
	return g.validateFruits(&solid)
}

func (g *Game) validatePlayers() error {
	if !within(len(g.players), 1, MaxPlayers) {
		return errors.New("impossible number of players")
	}
	const mostInALevel = LevelGoal - 1 + greenPoints
	reachedGoal := false
	for i, p := range g.players {
		if !within(p.lives, 0, startLives) || !within(p.levelScore, 0, mostInALevel) ||
			!within(p.score-int32(p.levelScore), 0, mostInALevel*int32(g.level)) {
			return fmt.Errorf("player %d has impossible lives or scores", i+1)
		}
		// The snakes of the last crash stay on the board to be seen.
		if onBoard := g.Snake(i, RightHand) != nil; onBoard != (p.lives > 0) && g.anyoneAlive() {
			return fmt.Errorf("the snake of player %d does not fit their lives", i+1)
		}
		reachedGoal = reachedGoal || p.levelScore >= LevelGoal
	}
	if reachedGoal != (g.phase == PhaseCleared || g.phase == PhaseEnding) {
		return errors.New("the scores do not fit the phase")
	}
	if g.phase != PhaseCrashed && g.anyoneAlive() == (g.phase == PhaseGameOver) {
		return errors.New("the lives do not fit the phase")
	}
	return nil
}

// validateSnakes adds the cells of every snake that is no ghost to solid.
func (g *Game) validateSnakes(solid *cellSet) error {
	previous := int8(-1)
	for _, s := range g.snakes {
		if s.player <= previous || int(s.player) >= len(g.players) || s.hand != RightHand {
			return errors.New("a snake has no owner of its own")
		}
		previous = s.player
		longest := startLength + int(g.players[s.player].levelScore)/greenPoints
		if !within(len(s.dots), minLength, longest) {
			return errors.New("a snake has an impossible length")
		}
		if !within(s.ghostMillis, 0, ghostMillis) || s.ghostMillis > 0 && !s.ghost {
			return errors.New("a snake has an impossible time as a ghost")
		}
		if err := errors.Join(s.validateDots(g.Board(), solid), s.validateTurns()); err != nil {
			return err
		}
	}
	return nil
}

func (s *Snake) validateDots(board *Board, solid *cellSet) error {
	expected := s.dots[0].Cell
	for _, dot := range s.dots {
		if dot.Cell != expected || dot.Heading >= directionCount {
			return errors.New("a snake is in pieces")
		}
		if !board.contains(dot.Cell) || !board.reachable.has(dot.Cell) || !s.ghost && solid.has(dot.Cell) {
			return errors.New("a snake is on a cell that is not free")
		}
		if !s.ghost {
			solid.add(dot.Cell)
		}
		expected = board.Neighbour(dot.Cell, dot.Heading.Opposite())
	}
	return nil
}

func (s *Snake) validateTurns() error {
	last := s.dots[0].Heading
	for i, turn := range s.turns {
		if i >= queueDepth || turn >= directionCount || turn == last || turn == last.Opposite() {
			return errors.New("a snake has an impossible turn")
		}
		last = turn
	}
	return nil
}

func (g *Game) validateFruits(taken *cellSet) error {
	if len(g.fruits) > fruitQuota(len(g.players)) {
		return errors.New("too many fruits")
	}
	board := g.Board()
	for _, fruit := range g.fruits {
		if fruit.Kind >= fruitKindCount || !within(fruit.StepsLeft, 1, maxFruitSteps) {
			return errors.New("an impossible fruit")
		}
		if !board.contains(fruit.Cell) || !board.reachable.has(fruit.Cell) || taken.has(fruit.Cell) {
			return errors.New("a fruit is on a cell that is not free")
		}
		taken.add(fruit.Cell)
	}
	return nil
}

func within[N int | int8 | int16 | int32 | int64 | uint8](n, least, most N) bool {
	return n >= least && n <= most
}
