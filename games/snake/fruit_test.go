package snake

import (
	"slices"
	"testing"
)

func TestEachFurtherSnakeBringsTwoFruits(t *testing.T) {
	for i, want := range []int{4, 6, 8, 10} {
		if got := mustNew(t, Config{Players: i + 1}).FruitCount(); got != want {
			t.Errorf("%d players have %d fruits, want %d", i+1, got, want)
		}
	}
	if got := mustNew(t, eightSnakes).FruitCount(); got != 18 {
		t.Errorf("eight snakes have %d fruits", got)
	}
}

func TestHalfOfTheFruitIsGreenAndEachLastsSixtyToAHundredSteps(t *testing.T) {
	var kinds [Red + 1]int
	var lives []uint8
	for seed := range uint64(1000) {
		for _, fruit := range mustNew(t, Config{Seed: seed}).liveFruits() {
			kinds[fruit.Kind]++
			lives = append(lives, fruit.StepsLeft)
		}
	}
	if !within(kinds[Green], 1880, 2120) || !within(kinds[Orange], 900, 1100) || !within(kinds[Red], 900, 1100) {
		t.Errorf("4000 fruits came as %v", kinds)
	}
	if least, most := slices.Min(lives), slices.Max(lives); least != 60 || most != 100 {
		t.Errorf("fruits last from %d to %d steps", least, most)
	}
}

func TestAFruitCanBeEatenUntilItsLastStep(t *testing.T) {
	for steps, want := range map[uint8]int{2: 0, 3: 3} {
		g := drawnGame(t, `>>A..r..................................`)
		g.fruits[0].StepsLeft = steps
		if run(g, "..."); g.Standing(0).Score != want {
			t.Errorf("a fruit three cells away with %d steps left gave %d points, want %d", steps, g.Standing(0).Score, want)
		}
	}
}

func TestFruitTakesTheLastFreeCellAndThenNone(t *testing.T) {
	g := drawnGame(t, `>>Ag.`)
	g.Step()
	if g.FruitCount() != 1 || g.Fruit(0).Cell != (Cell{4, 0}) {
		t.Fatalf("with one free cell the fruits are %v", g.fruits)
	}
	g.fruits[0].Kind = Green
	g.Step()
	g.Step()
	wantBoard(t, g, `A>>>>`)
	if g.FruitCount() != 0 {
		t.Errorf("with no free cell the fruits are %v", g.fruits)
	}
}

func TestFruitNeverGrowsInAPocket(t *testing.T) {
	board := mustParse(t, `
		..........
		..........
		##########
		#........#
		##########`)
	for seed := range uint64(100) {
		g := mustNew(t, Config{Seed: seed, Custom: board})
		if g.FruitCount() != 4 || slices.ContainsFunc(g.liveFruits(), func(f Fruit) bool { return f.Cell.Y > 1 }) {
			t.Fatalf("two rows can be reached, and the fruits are %v", g.liveFruits())
		}
	}
}
