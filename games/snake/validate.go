package snake

import (
	"errors"
	"fmt"
	"slices"
)

// The most points, each reached with the best fruit from one short of the goal.
func (r *ruleset) mostAsAWhole() int16 { return r.levelGoal - 1 + slices.Max(r.points) }
func (r *ruleset) mostAsAHalf() int16  { return r.halfGoal - 1 + slices.Max(r.points) }
func (r *ruleset) mostInALevel() int16 { return r.mostAsAWhole() + handCount*r.mostAsAHalf() }

func (r *ruleset) mostBonus() int32 { return 2*r.parBonus + int32(r.lives)*r.lifeBonus }

// mostEarlier bounds the points of so many levels or rounds with their bonuses, or in Endless of so many dots.
func (g *Game) mostEarlier(levels, dots int) int32 {
	r := g.rules
	if g.isEndless() {
		return int32(dots) * int32(r.endless.points[Golden]) * int32(r.endless.mostMultiplier)
	}
	return int32(levels) * (int32(r.mostInALevel()) + r.mostBonus())
}

// validate checks what the rules rely on, beyond the range of each value. It
// holds after every step, so a restored game that passes is as safe to play as a new one.
func (g *Game) validate() error {
	if err := g.validateProgress(); err != nil {
		return err
	}
	for i := range g.Players() {
		if !g.scoresArePossible(i) || !g.snakesFitOwner(i) {
			return fmt.Errorf("player %d has impossible scores or snakes", i+1)
		}
	}
	var solid cellSet
	for s := range g.Snakes() {
		if err := errors.Join(s.validateDots(g.board, &solid), s.validateTurns()); err != nil {
			return err
		}
	}
	fruits := g.board.fixtures()
	for _, fruit := range g.liveFruits() {
		if !g.board.reachable.has(fruit.Cell) || fruits.has(fruit.Cell) {
			return errors.New("a fruit is on a cell that is not free")
		}
		fruits.add(fruit.Cell)
	}
	return nil
}

func (g *Game) validateProgress() error {
	staysOnLevel := g.isMatch() || g.hasOneLevel()
	gone, total := g.Wait()
	switch {
	case staysOnLevel && g.level != g.levelOfRound(), !staysOnLevel && g.Level() < g.config.Level:
		return errors.New("the level does not fit the game")
	case g.Round() > max(g.config.Rounds, 1) || g.winner != nobody && g.phase != PhaseRoundOver:
		return errors.New("the round does not fit the game")
	case gone >= max(total, 1):
		return errors.New("the wait does not fit the phase")
	case !g.phaseIsPossible():
		return errors.New("the phase does not fit the game")
	}
	return nil
}

func (g *Game) phaseIsPossible() bool {
	switch g.phase {
	case PhaseCrashed:
		return !g.isMatch() && !g.hasCleared(0)
	case PhaseGameOver:
		return !g.isMatch() && g.players[0].lives == 0
	case PhaseCleared, PhaseEnding:
		return !g.isMatch() && g.hasCleared(0)
	case PhaseRoundOver, PhaseMatchOver:
		return g.isMatch()
	default:
		alive := false
		for i := range g.Players() {
			if g.hasCleared(i) {
				return false
			}
			alive = alive || g.players[i].lives > 0
		}
		return alive
	}
}

func (g *Game) underWay() bool { return g.phase == PhaseCountdown || g.phase == PhasePlaying }

func (g *Game) scoresArePossible(player int) bool {
	p := &g.players[player]
	roundsOver := g.Round()
	if g.underWay() {
		roundsOver--
	}
	before := g.Level() - g.config.Level
	if g.isMatch() {
		before = g.Round() - 1
	}
	most := g.mostEarlier(before, g.endlessLength())
	if g.Tally().Stars > 0 {
		most += g.rules.mostBonus()
	}
	if int(p.wins) > roundsOver || p.earlier > most {
		return false
	}
	if g.isEndless() {
		return p.levelScore() == 0 && p.split == (g.config.Mode == TwoHands)
	}
	if p.split {
		return g.config.Mode == TwoHands
	}
	// A round may end on the move that would have split the snake.
	return p.levelScore() == p.whole && (p.whole < g.rules.levelGoal || !g.underWay() && g.phase != PhaseCrashed && g.phase != PhaseGameOver)
}

func (g *Game) snakesFitOwner(player int) bool {
	p := &g.players[player]
	for hand := range Hand(handCount) {
		s, expected := g.slot(player, hand), hand == RightHand || p.split
		if s.length == 0 {
			// Only a match takes snakes off the board, and only once their player is out.
			if expected && (p.lives > 0 || !g.isMatch()) {
				return false
			}
		} else if !expected || s.length < g.rules.minLength || s.holdMillis > 0 && (!s.ghost || s.ghostMillis == 0) || g.underWay() && (s.crashed || p.lives == 0) {
			return false
		}
	}
	return true
}

// validateDots adds the cells of a snake that others cannot overlap to solid.
func (s *Snake) validateDots(board *Board, solid *cellSet) error {
	expected := s.dots[0].Cell
	for _, dot := range s.body() {
		if dot.Cell != expected {
			return errors.New("a snake is in pieces")
		}
		isSolid := !s.ghost && !s.crashed
		if !board.reachable.has(dot.Cell) || isSolid && solid.has(dot.Cell) {
			return errors.New("a snake is on a cell that is not free")
		}
		if isSolid {
			solid.add(dot.Cell)
		}
		expected = board.Neighbour(dot.Cell, dot.Heading.Opposite())
	}
	return nil
}

func (s *Snake) validateTurns() error {
	last := s.dots[0].Heading
	for _, turn := range s.turns[:s.turnCount] {
		if turn == last || turn == last.Opposite() {
			return errors.New("a snake has an impossible turn")
		}
		last = turn
	}
	return nil
}

// validate checks that the starts of a restored board lie free and apart.
func (b *Board) validate() error {
	var solid cellSet
	for _, starts := range b.starts[:b.seats] {
		for _, start := range starts {
			var s Snake
			s.place(b, start, startRoom)
			if err := s.validateDots(b, &solid); err != nil {
				return fmt.Errorf("at a start, %w", err)
			}
		}
	}
	return nil
}

func within(n, least, most int) bool { return n >= least && n <= most }
