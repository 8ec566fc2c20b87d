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
	Golden                  // only in Endless: one dot longer, and soon gone
)

// mostFruits is the room in a Game, which must hold the quota of any ruleset for eight snakes.
const mostFruits = 18

// Points returns the score for eating the fruit under version 1 of the rules. See [Game.Points].
func (k FruitKind) Points() int { return rulesetOf(RulesVersion).pointsFor(k) }

// Fruit is one fruit on the board.
type Fruit struct {
	Cell Cell
	Kind FruitKind
	// StepsLeft counts the moves on which the fruit can still be eaten. It stands still for the green ones of Endless.
	StepsLeft uint8
}

// FruitCount returns the number of fruits on the board.
func (g *Game) FruitCount() int { return int(g.fruitCount) }

// Fruit returns a fruit, from 0 to FruitCount()-1. The oldest comes first.
func (g *Game) Fruit(i int) Fruit { return g.liveFruits()[i] }

func (g *Game) liveFruits() []Fruit { return g.fruits[:g.fruitCount] }

// fruitAt returns the index of the fruit on a cell, or -1.
func (g *Game) fruitAt(c Cell) int {
	return slices.IndexFunc(g.liveFruits(), func(f Fruit) bool { return f.Cell == c })
}

func (g *Game) removeFruits(gone func(Fruit) bool) {
	g.fruitCount = uint8(len(slices.DeleteFunc(g.liveFruits(), gone)))
}

func (g *Game) ageFruits() {
	for i := range g.liveFruits() {
		if !g.isEndless() || g.fruits[i].Kind == Golden {
			g.fruits[i].StepsLeft--
		}
	}
	g.removeFruits(func(f Fruit) bool { return f.StepsLeft == 0 })
}

func (r *ruleset) fruitsFor(snakes int) int {
	return r.fruitsForOneSnake + r.fruitsPerFurtherSnake*(snakes-1)
}

func (g *Game) fruitQuota() int {
	snakes := 0
	for range g.Snakes() {
		snakes++
	}
	return g.rules.fruitsFor(snakes)
}

// growFruits fills the board up to its quota, or until no cell is free.
func (g *Game) growFruits() {
	if g.isEndless() {
		g.growEndlessFruits()
		return
	}
	r, quota := g.rules, g.fruitQuota()
	if g.FruitCount() >= quota {
		return
	}
	free := g.freeCells()
	for count := free.count(); count > 0 && g.FruitCount() < quota; count-- {
		cell := free.nth(g.randomBelow(count))
		free.remove(cell)
		kind := r.fruitOdds[g.randomBelow(len(r.fruitOdds))]
		steps := r.minFruitSteps + uint8(g.randomBelow(int(r.maxFruitSteps-r.minFruitSteps)+1))
		g.addFruit(Fruit{cell, kind, steps})
	}
}

func (g *Game) addFruit(fruit Fruit) {
	g.fruits[g.fruitCount] = fruit
	g.fruitCount++
}

// freeCells returns those on which a fruit may grow.
func (g *Game) freeCells() cellSet {
	free, taken := g.board.reachable, g.board.fixtures()
	for s := range g.Snakes() {
		taken.addDots(s.body())
	}
	for _, fruit := range g.liveFruits() {
		taken.add(fruit.Cell)
	}
	for y := range free {
		free[y] &^= taken[y]
	}
	return free
}

// randomBelow scales the generator's output itself, so that a recorded game
// depends on PCG alone and not on how a Go release implements IntN.
func (g *Game) randomBelow(n int) int {
	scaled, _ := bits.Mul64(g.random.Uint64(), uint64(n))
	return int(scaled)
}
