package solver_test

import (
	"reflect"
	"slices"
	"testing"

	"recess/games/mines"
	"recess/games/mines/solver"
	"recess/internal/must"
	"recess/internal/testkit"
)

func TestRoutesNameTheirPatterns(t *testing.T) {
	type name struct {
		pattern solver.Pattern
		reduced bool
		safe    []mines.Cell
	}
	for _, c := range []struct {
		position string
		total    int
		want     name
	}{
		{"11.. ....", 2, name{solver.OneOne, false, at(2, 0, 2, 1)}},
		{"...... ...... .1222.", 5, name{solver.OneTwo, false, at(0, 1, 0, 2)}},
		{"..... ..... 11211", 4, name{solver.OneTwoOne, false, at(0, 1, 2, 1, 4, 1)}},
		{"........ ........ 11122111", 7, name{solver.OneTwoTwoOne, false, at(1, 1, 2, 1, 5, 1, 6, 1)}},
		{"1F.. 22.. ....", 3, name{solver.OneOne, true, at(2, 0, 2, 1, 2, 2)}},
		{"1... 22.. ....", 3, name{solver.OneOne, true, at(2, 0, 2, 1, 2, 2)}},
		{"...... ...... 012210", 5, name{solver.NoPattern, false, at(0, 1, 1, 1)}},
	} {
		route := must.Get(solver.Analyze(drawn(c.position, c.total))).Route()
		last := route[len(route)-1]
		if got := (name{last.Pattern, last.Reduced, last.Cells}); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%q: got %+v, want %+v", c.position, got, c.want)
		}
	}
}

// expectProved checks each step against its own numbers, the right flags and the mines of the steps before.
func expectProved(t *testing.T, brute bruteForce, route []solver.Hint) {
	t.Helper()
	_, certain := brute.settled(brute.layouts(brute.numbers, 0, true))
	var given uint64
	for c, bit := range brute.bit {
		if brute.position.Tile(c) == mines.Flag {
			given |= bit & certain
		}
	}
	for i, step := range route {
		proved, mined := brute.settled(brute.layouts(step.Numbers, given, step.Reason == solver.MineCount))
		if step.Kind == solver.Mine {
			proved = mined
		}
		cells := brute.mask(step.Cells)
		if cells == 0 || cells&^proved != 0 || i < len(route)-1 && step.Kind != solver.Mine {
			t.Fatalf("step %d of %+v is not proved in\n%s", i, route, picture(brute.position))
		}
		given |= cells & mined
	}
}

func TestRoutesAreProvedStepByStep(t *testing.T) {
	longest := 0
	for seed := range testkit.Rounds[uint64](600, 20_000) {
		position, _ := smallPosition(seed)
		analysis, brute := must.Get(solver.Analyze(position)), newBruteForce(position)
		if len(brute.bit) > 12 {
			continue
		}
		if route := analysis.Route(); route[len(route)-1].Kind == solver.Safe {
			expectProved(t, brute, route)
		}
		for c := range brute.bit {
			chance, _ := analysis.Chance(c)
			route := analysis.RouteTo(c)
			if wanted := chance == 0 || chance == 1 && position.Tile(c) != mines.Flag; wanted != (route != nil) {
				t.Fatalf("%v has the chance %v and the route %+v in\n%s", c, chance, route, picture(position))
			}
			if route != nil {
				if expectProved(t, brute, route); !slices.Contains(route[len(route)-1].Cells, c) {
					t.Fatalf("the route %+v does not reach %v", route, c)
				}
				longest = max(longest, len(route))
			}
		}
	}
	if longest < 3 {
		t.Errorf("no route had more than %d steps", longest)
	}
}

func TestRoutesTakeAPlayerWithNoFlagsThroughABoard(t *testing.T) {
	seen := map[solver.Pattern]bool{}
	for seed := range testkit.Rounds[uint64](12, 300) {
		layout := must.Get(mines.Scatter(mines.Expert(), mines.Opening, mines.Cell{Column: 3, Row: 3}, seed))
		game := must.Get(mines.NewOnLayout(layout))
		for !game.Status().Over() {
			route := must.Get(solver.Analyze(game.Position())).Route()
			for _, step := range route {
				expectTrueHint(t, step, layout)
				seen[step.Pattern] = true
			}
			last := route[len(route)-1]
			if last.Kind != solver.Safe && last.Kind != solver.Guess {
				t.Fatalf("the route %+v opens nothing", route)
			}
			for _, c := range last.Cells {
				if game.Tile(c) == mines.Covered {
					game.Apply(mines.Input{Kind: mines.Reveal, Cell: c})
				}
			}
		}
	}
	for pattern := solver.OneOne; pattern <= solver.OneTwoTwoOne; pattern++ {
		if !seen[pattern] {
			t.Errorf("pattern %d never came up", pattern)
		}
	}
}

func TestObviousMovesNeedOneNumberAndBelieveNoWrongFlag(t *testing.T) {
	for position, want := range map[string][]solver.Move{
		"1.1..":  {{Kind: mines.Mark, Cell: at(1, 0)[0]}},
		"1F1...": {{Kind: mines.Reveal, Cell: at(3, 0)[0]}},
		"F1...":  nil,
		"0F...":  nil,
	} {
		got := must.Get(solver.Analyze(drawn(position, 2))).Obvious()
		if !slices.EqualFunc(got, want, func(a, b solver.Move) bool { return a.Kind == b.Kind && a.Cell == b.Cell }) {
			t.Errorf("%q: got %+v, want %+v", position, got, want)
		}
	}
}
