package bot

import (
	"math/rand/v2"
	"time"

	"recess/games/snake"
)

const (
	// reactionTime passes between what a learner sees and the key that answers it.
	reactionTime = 200 * time.Millisecond
	// Between two glances at the other half lies at least glanceGap, and up to glanceSpread more.
	glanceGap, glanceSpread = 250 * time.Millisecond, 500 * time.Millisecond
	// alarmTime is how near a crash must be for a glance to call it over.
	alarmTime = time.Second
	// maxLag is reactionTime in the shortest steps.
	maxLag = 3
)

var learnerStyle = style{sight: farSight, wary: true}

// Learner is the yardstick for how hard a level is. It plays alone, with two of a
// person's limits: each key comes 200 ms, rounded up to whole steps, after the sight
// that called for it, and it attends to one half at a time while the other runs straight on.
type Learner struct {
	random  rand.PCG
	planner planner
	// keys holds the turns on their way, one entry a step.
	keys [maxLag + 1]key
	// foreseen is the game as it will be when the next key lands.
	foreseen snake.Game

	attended snake.Hand
	// blindSteps are left until its attention has arrived at the attended half.
	blindSteps int
	nextGlance time.Duration
	// score is the attended half's when attention came to it.
	score int
	turns [1]snake.Turn
}

type key struct {
	turn    snake.Turn
	pressed bool
}

// NewLearner returns a learner for the first player.
func NewLearner(seed uint64) *Learner {
	l := &Learner{}
	l.random.Seed(seed, 0)
	return l
}

// Turns is as [Bot.Turns].
func (l *Learner) Turns(game *snake.Game) []snake.Turn {
	lag := int((reactionTime + game.Interval() - 1) / game.Interval())
	l.foreseen.CopyFrom(game)
	for _, k := range l.keys[:lag] {
		if k.pressed {
			l.foreseen.Steer(k.turn)
		}
		l.foreseen.Step()
	}
	l.keys[lag] = l.decide(game, lag)

	due := l.keys[0]
	copy(l.keys[:], l.keys[1:])
	l.keys[maxLag] = key{}
	if !due.pressed {
		return nil
	}
	return append(l.turns[:0], due.turn)
}

// decide plans from where the snakes will be, but only for the fruit that can be seen now.
func (l *Learner) decide(game *snake.Game, lag int) key {
	future := &l.foreseen
	if future.Phase() != snake.PhasePlaying && future.Phase() != snake.PhaseCountdown {
		return key{}
	}
	l.planner.survey(future)
	if future.Snake(0, snake.LeftHand) == nil {
		l.attended, l.blindSteps = snake.RightHand, 0
	} else if future.Phase() == snake.PhaseCountdown { // there is time to aim one after the other
		l.attended, l.blindSteps = otherHand(l.attended), 0
		return l.press(future.Snake(0, l.attended), l.clearestHeading(future.Snake(0, l.attended)))
	}
	if l.blindSteps > 0 {
		l.blindSteps--
		return key{}
	}
	s := future.Snake(0, l.attended)
	if l.isCalledAway(s) {
		l.attended, l.blindSteps = otherHand(l.attended), lag-1
		l.score = future.Standing(0).HalfScores[l.attended]
		return l.press(s, l.clearestHeading(s))
	}
	l.planner.want(future, s, learnerStyle, false)
	l.forgetUnseenFruit(game)
	return l.press(s, l.planner.choose(future, s, learnerStyle))
}

func (l *Learner) press(s *snake.Snake, heading snake.Direction) key {
	return key{snake.Turn{Hand: s.Hand(), Direction: heading}, heading != s.NextHeading()}
}

func otherHand(hand snake.Hand) snake.Hand { return snake.LeftHand - hand }

// isCalledAway says whether to leave a half: because a glance finds the other nearer
// to a crash, or because this one has had its fruit and can be left running.
func (l *Learner) isCalledAway(s *snake.Snake) bool {
	future := &l.foreseen
	other := future.Snake(0, otherHand(s.Hand()))
	if other == nil {
		return false
	}
	alarm := int(alarmTime / future.Interval())
	ownRun := l.planner.run(s.Dot(0).Cell, l.clearestHeading(s), alarm)
	fed := s.Done() || future.Standing(0).HalfScores[s.Hand()] > l.score
	if fed && !other.Done() && ownRun == alarm {
		return true
	}
	if future.Played() < l.nextGlance {
		return false
	}
	l.nextGlance = future.Played() + glanceGap + time.Duration(l.random.Uint64()%uint64(glanceSpread))
	return l.planner.run(other.Dot(0).Cell, other.NextHeading(), alarm) < ownRun
}

// clearestHeading is the one to leave a half running in.
func (l *Learner) clearestHeading(s *snake.Snake) snake.Direction {
	var best snake.Direction
	longest := -1
	for _, d := range choices(s) {
		if run := l.planner.run(s.Dot(0).Cell, d, snake.MaxHeight); run > longest {
			best, longest = d, run
		}
	}
	return best
}

func (l *Learner) forgetUnseenFruit(game *snake.Game) {
	for i := range l.foreseen.FruitCount() {
		cell, seen := l.foreseen.Fruit(i).Cell, false
		for j := range game.FruitCount() {
			seen = seen || game.Fruit(j).Cell == cell
		}
		if !seen {
			l.planner.wishes[spotOf(cell)] = wish{}
		}
	}
}

// run counts the moves that a head can make straight on, up to a limit.
func (p *planner) run(head snake.Cell, heading snake.Direction, limit int) int {
	at := spotOf(head)
	for moves := range limit {
		if at = p.neighbours[at][heading]; int(p.freeFrom[at]) > moves+1 {
			return moves
		}
	}
	return limit
}
