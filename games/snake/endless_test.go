package snake

import (
	"slices"
	"testing"
)

// serve puts a fruit in front of the snake, and makes the move.
func serve(g *Game, kind FruitKind) []Event {
	s := g.slot(0, RightHand)
	g.fruitCount = 0
	g.addFruit(Fruit{g.board.Neighbour(s.dots[0].Cell, s.NextHeading()), kind, 9})
	events := g.Step()
	g.fruitCount = 0
	return events
}

func TestQuickMealsMultiplyPointsUntilTheStreakRunsOut(t *testing.T) {
	g := playing(t, Config{Endless: Large}, "")
	var points []int
	for range 14 {
		points = append(points, serve(g, Green)[0].Points)
	}
	points = append(points, serve(g, Golden)[0].Points)
	if want := []int{10, 10, 10, 20, 20, 20, 30, 30, 30, 40, 40, 40, 50, 50, 250}; !slices.Equal(points, want) || g.Standing(0).Score != 650 {
		t.Errorf("the meals score %v, and %d in all", points, g.Standing(0).Score)
	}
	for e := g.Endless(); e.MovesLeft > 1; e = g.Endless() {
		if run(g, "."); g.Endless().Multiplier != 5 || g.Endless().MovesLeft != e.MovesLeft-1 {
			t.Fatalf("%+v follows %+v", g.Endless(), e)
		}
	}
	if events := run(g, "."); !slices.Equal(kindsOf(events), []EventKind{EventStreakLost}) || g.Endless().Multiplier != 1 || g.Endless().Length != 18 {
		t.Errorf("%v, and then %+v", events, g.Endless())
	}
}

func TestEndlessHasOneLifeAndNoContinue(t *testing.T) {
	for walls, wantOver := range map[bool]bool{true: true, false: false} {
		g := playing(t, Config{Endless: Small, Walls: walls}, "")
		if run(g, "........"); (g.Phase() == PhaseGameOver) != wantOver || g.Continue() || !g.Ranked() || g.Terms().Lives != 1 {
			t.Errorf("with walls %t, the phase is %d", walls, g.Phase())
		}
	}
}

func TestGreenFruitStaysAndGoldenFruitIsRareAndSoonGone(t *testing.T) {
	const meals = 400
	golden := 0
	for seed := range uint64(meals) {
		g := mustNew(t, Config{Rules: 2, Seed: seed, Endless: Large})
		run(g, "~")
		g.fruits[0].Cell = g.board.Neighbour(head(g), East)
		if !slices.Contains(kindsOf(g.Step()), EventGolden) {
			continue
		}
		golden++
		if green := g.Fruit(0); green.Cell.Y != head(g).Y && g.Fruit(1).Cell.Y != head(g).Y {
			for range 120 {
				g.Step()
			}
			if !slices.Equal(g.liveFruits(), []Fruit{green}) {
				t.Errorf("seed %d leaves %v", seed, g.liveFruits())
			}
		}
	}
	if !within(golden, meals/12, meals/6) {
		t.Errorf("%d golden fruits in %d meals", golden, meals)
	}
}
