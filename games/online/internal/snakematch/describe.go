package snakematch

import (
	"slices"
	"strings"

	"recess/games/online/internal/wire"
	"recess/games/snake"
)

const noMove = '.'

// Describe returns a match as it stands after a step. Match and Start are left to the caller.
func Describe(game *snake.Game, step int) *Snapshot {
	s := &Snapshot{
		Step: step, Interval: wire.ToMillis(game.Interval()), Board: drawBoard(game.Board()), Phase: phaseOf(game),
		Snakes: []Snake{}, Fruits: appendFruits([]Fruit{}, game, step), State: game.Snapshot(),
		Portals: portalsOf(game.Board()), Gates: gatesOf(game, step),
	}
	for seat := range game.Players() {
		s.Players = append(s.Players, playerOf(game, seat))
	}
	for id := range snakeCount {
		if body := snakeByID(game, id); body != nil {
			s.Snakes = append(s.Snakes, snakeOf(id, body))
		}
	}
	return s
}

// Changes returns what a step did. The turns and Check are left to the caller.
func Changes(before, after *snake.Game, number int) *Step {
	s := &Step{Number: number}
	s.describeSnakes(before, after)
	s.describeFruits(before, after)
	for seat := range after.Players() {
		if before.Standing(seat) != after.Standing(seat) {
			s.Players = append(s.Players, playerOf(after, seat))
		}
	}
	if before.Phase() != after.Phase() || before.Countdown() != after.Countdown() {
		s.Phase = phaseOf(after)
	}
	if after.Config().Pack != snake.FirstPack || after.Config().Custom != nil { // the first pack has none to look for
		if gates := gatesOf(after, number); gates != gatesOf(before, number-1) {
			s.Gates = gates
		}
	}
	return s
}

func (s *Step) describeSnakes(before, after *snake.Game) {
	moves := make([]byte, 0, snakeCount)
	for id := range after.Players() * handCount {
		move := byte(noMove)
		switch old, now := snakeByID(before, id), snakeByID(after, id); {
		case old == nil && now == nil, follows(old, now, 0) && now.Len() == old.Len():
		case follows(old, now, 1) && now.Len() >= old.Len()-1 && now.Dot(0).Cell == after.Board().Adjacent(old.Dot(0).Cell, now.Dot(0).Heading):
			move = directions[now.Dot(0).Heading][0]
			if now.Len() > old.Len() {
				s.Grew = append(s.Grew, id)
			} else if now.Len() < old.Len() {
				s.Shrank = append(s.Shrank, id)
			}
		default:
			s.Snakes = append(s.Snakes, snakeOf(id, now))
		}
		moves = append(moves, move)
	}
	s.Moves = strings.TrimRight(string(moves), string(noMove))
}

// follows reports whether a snake is an older one with some new dots at its head, and any lost at its tail.
func follows(old, now *snake.Snake, newDots int) bool {
	if old == nil || now == nil || old.Ghost() != now.Ghost() || old.Done() != now.Done() || (old.Held() > 0) != (now.Held() > 0) ||
		now.Len() > old.Len()+newDots {
		return false
	}
	for i := newDots; i < now.Len(); i++ {
		if now.Dot(i) != old.Dot(i-newDots) {
			return false
		}
	}
	return true
}

func (s *Step) describeFruits(before, after *snake.Game) {
	const usual = 20 // room on the stack
	old := appendFruits(make([]Fruit, 0, usual), before, s.Number-1)
	now := appendFruits(make([]Fruit, 0, usual), after, s.Number)
	for _, fruit := range old {
		if !slices.Contains(now, fruit) {
			s.FruitsGone = append(s.FruitsGone, fruit.Cell)
		}
	}
	for _, fruit := range now {
		if !slices.Contains(old, fruit) {
			s.Fruits = append(s.Fruits, fruit)
		}
	}
}

// appendFruits adds none once a round is over, since they no longer have a last step.
func appendFruits(fruits []Fruit, game *snake.Game, step int) []Fruit {
	if game.Phase() != snake.PhaseCountdown && game.Phase() != snake.PhasePlaying {
		return fruits
	}
	gone, total := game.Wait()
	for i := range game.FruitCount() {
		f := game.Fruit(i)
		fruits = append(fruits, Fruit{Cell{f.Cell.X, f.Cell.Y}, FruitKind(f.Kind), step + total - gone + int(f.StepsLeft)})
	}
	return fruits
}

func snakeByID(game *snake.Game, id int) *snake.Snake {
	return game.Snake(id/handCount, snake.Hand(id%handCount))
}

func snakeOf(id int, s *snake.Snake) Snake {
	if s == nil {
		return Snake{ID: id, Cells: []Cell{}}
	}
	cells := make([]Cell, s.Len())
	for i := range cells {
		cells[i] = Cell{s.Dot(i).Cell.X, s.Dot(i).Cell.Y}
	}
	return Snake{id, cells, Direction(s.Dot(0).Heading), s.Ghost(), s.Done(), s.Held() > 0}
}

func playerOf(game *snake.Game, seat int) Player {
	standing := game.Standing(seat)
	p := Player{Seat: seat, Lives: standing.Lives, Score: standing.Score, RoundScore: standing.LevelScore, Wins: standing.Wins}
	if standing.Split {
		p.Halves = &standing.HalfScores
	}
	return p
}

func phaseOf(game *snake.Game) Phase {
	p := Phase{Name: phases[game.Phase()], Round: game.Round(), Countdown: game.Countdown()}
	if winner, won := game.Winner(); won {
		p.Winner = &winner
	}
	return p
}
