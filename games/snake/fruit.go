package snake

import (
	"math/bits"
	"slices"
)

// FruitKind says what a fruit does.
type FruitKind uint8

// The fruits.
const (
	Green  FruitKind = iota // one dot longer
	Orange                  // one dot shorter, but never under three
	Red                     // points only
	fruitKindCount
)

const (
	greenPoints, orangePoints, redPoints = 8, 5, 3

	fruitsForOneSnake, fruitsPerFurtherSnake = 4, 2
	minFruitSteps, maxFruitSteps             = 60, 100
)

// Points returns the score for eating the fruit.
func (k FruitKind) Points() int {
	switch k {
	case Green:
		return greenPoints
	case Orange:
		return orangePoints
	default:
		return redPoints
	}
}

// Fruit is one fruit on the board.
type Fruit struct {
	Cell Cell
	Kind FruitKind
	// StepsLeft counts the moves on which the fruit can still be eaten.
	StepsLeft uint8
}

// FruitCount returns the number of fruits on the board.
func (g *Game) FruitCount() int { return len(g.fruits) }

// Fruit returns a fruit, from 0 to FruitCount()-1. The oldest comes first.
func (g *Game) Fruit(i int) Fruit { return g.fruits[i] }

func fruitQuota(snakes int) int { return fruitsForOneSnake + fruitsPerFurtherSnake*(snakes-1) }

// fruitAt returns the index of the fruit on a cell, or -1.
func (g *Game) fruitAt(c Cell) int {
	return slices.IndexFunc(g.fruits, func(f Fruit) bool { return f.Cell == c })
}

func (g *Game) ageFruits() {
	for i := range g.fruits {
		g.fruits[i].StepsLeft--
	}
	g.fruits = slices.DeleteFunc(g.fruits, func(f Fruit) bool { return f.StepsLeft == 0 })
}

// clearFruitsUnder removes the fruit that a snake would hide where it appears.
func (g *Game) clearFruitsUnder(s *Snake) {
	g.fruits = slices.DeleteFunc(g.fruits, func(f Fruit) bool { return covers(s.dots, f.Cell) })
}

// growFruits fills the board up to its quota, or until no cell is free.
func (g *Game) growFruits() {
	quota := fruitQuota(len(g.snakes))
	if len(g.fruits) >= quota {
		return
	}
	free := g.Board().reachable
	for _, s := range g.snakes {
		for _, dot := range s.dots {
			free.remove(dot.Cell)
		}
	}
	for _, fruit := range g.fruits {
		free.remove(fruit.Cell)
	}
	for count := free.count(); count > 0 && len(g.fruits) < quota; count-- {
		cell := free.nth(g.randomBelow(count))
		free.remove(cell)
		odds := [...]FruitKind{Green, Green, Orange, Red}
		kind := odds[g.randomBelow(len(odds))]
		steps := minFruitSteps + g.randomBelow(maxFruitSteps-minFruitSteps+1)
		g.fruits = append(g.fruits, Fruit{cell, kind, uint8(steps)})
	}
}

// randomBelow scales the generator's output itself, so that a recorded game
// depends on PCG alone and not on how a Go release implements IntN.
func (g *Game) randomBelow(n int) int {
	scaled, _ := bits.Mul64(g.random.Uint64(), uint64(n))
	return int(scaled)
}
