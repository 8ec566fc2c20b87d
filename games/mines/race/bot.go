package race

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"recess/games/mines"
	"recess/games/mines/solver"
)

// Strength is how well a bot races.
type Strength uint8

// The strengths. Person is no bot.
const (
	Person Strength = iota
	Easy
	Medium
	Hard
)

// habits are a strength's, in milliseconds.
type habits struct {
	// click is the time of any move, and travel that of each cell on the way to it.
	click, travel int
	// thought is what a step costs that one number does not show, for each degree that it is harder.
	thought int
	// slips is how many of a thousand flags come out as a click on the mine.
	slips int
}

var habitsOf = [...]habits{
	Easy:   {click: 1150, travel: 90, thought: 4000, slips: 40},
	Medium: {click: 500, travel: 45, thought: 1600, slips: 12},
	Hard:   {click: 215, travel: 20, thought: 500, slips: 3},
}

// bot reads only what a person would see, and works outward from where its pointer is.
type bot struct {
	habits
	lane    *Lane
	random  *rand.Rand
	pointer mines.Cell
	now     time.Duration
	// noticed are the moves that it has seen and not yet made.
	noticed []solver.Move
}

// Plan returns the moves with which a bot clears a board.
func Plan(layout mines.Layout, strength Strength, seed uint64) ([]Move, error) {
	if strength < Easy || strength > Hard {
		return nil, fmt.Errorf("race: no bot has strength %d", strength)
	}
	lane, err := NewLane(layout)
	if err != nil {
		return nil, err
	}
	const stream = 0x72616365 // "race"
	b := bot{habits: habitsOf[strength], lane: lane, random: rand.New(rand.NewPCG(seed, stream))}
	b.pointer, _ = layout.Start()
	b.click = b.click * (88 + b.random.IntN(25)) / 100 // its form on the day
	for b.spend(b.click); lane.standing.State == Racing; {
		next, err := b.choose()
		if err != nil {
			return nil, err
		}
		b.spend(b.click + b.travel*distance(b.pointer, next.Cell))
		slipped := b.random.IntN(1000) < b.slips
		if _, err := lane.Play(Move{At: b.now, Cell: next.Cell, Flag: next.Kind == mines.Mark && !slipped}); err != nil {
			return nil, err
		}
		b.pointer, b.now = next.Cell, max(b.now, lane.standing.StoppedUntil)
	}
	return lane.Moves(), nil
}

// spend lets about so many milliseconds pass.
func (b *bot) spend(usual int) {
	b.now += time.Duration(usual/2+b.random.IntN(usual+1)) * time.Millisecond
}

// choose looks at the board anew only when it has no move in mind near its pointer.
func (b *bot) choose() (solver.Move, error) {
	const near = 2
	b.noticed = slices.DeleteFunc(b.noticed, func(m solver.Move) bool { return b.lane.game.Tile(m.Cell) != mines.Covered })
	if len(b.noticed) > 0 && distance(b.pointer, b.nearest().Cell) <= near {
		return b.nearest(), nil
	}
	analysis, err := solver.Analyze(b.lane.game.Position())
	if err != nil {
		return solver.Move{}, err
	}
	if b.noticed = analysis.Obvious(); len(b.noticed) > 0 {
		return b.nearest(), nil
	}
	next, _ := analysis.NextMove()
	b.spend(b.thought * max(int(next.Why.Reason)-int(solver.OneNumber), 1))
	return next, nil
}

func (b *bot) nearest() solver.Move {
	return slices.MinFunc(b.noticed, func(x, y solver.Move) int { return distance(b.pointer, x.Cell) - distance(b.pointer, y.Cell) })
}

func distance(from, to mines.Cell) int {
	across, down := to.Column-from.Column, to.Row-from.Row
	return max(across, -across, down, -down)
}
