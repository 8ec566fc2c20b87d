package solver_test

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"recess/games/mines"
	"recess/games/mines/solver"
	"recess/internal/must"
	"recess/internal/testkit"
)

// at takes a column and a row for each cell.
func at(places ...int) (cells []mines.Cell) {
	for place := range slices.Chunk(places, 2) {
		cells = append(cells, mines.Cell{Column: place[0], Row: place[1]})
	}
	return cells
}

func TestHintTable(t *testing.T) {
	for name, c := range map[string]struct {
		position string
		total    int
		want     solver.Hint
	}{
		"a number needs all its cells": {"1....", 2, solver.Hint{
			Kind: solver.Mine, Reason: solver.OneNumber, Cells: at(1, 0), Numbers: at(0, 0), MinesLeft: 2,
		}},
		"a flagged mine is skipped and built on": {"1F1...", 2, solver.Hint{
			Kind: solver.Safe, Reason: solver.OneNumber, Cells: at(3, 0), Numbers: at(2, 0), MinesLeft: 1,
		}},
		"one-one": {"11.. ....", 2, solver.Hint{
			Kind: solver.Safe, Reason: solver.Overlap, Cells: at(2, 0, 2, 1), Numbers: at(0, 0, 1, 0), MinesLeft: 2, Pattern: solver.OneOne,
		}},
		"the last mine is spoken for": {".1...", 1, solver.Hint{
			Kind: solver.Safe, Reason: solver.MineCount, Cells: at(3, 0, 4, 0), Numbers: at(1, 0), MinesLeft: 1,
		}},
		"every mine is flagged": {"1F..", 1, solver.Hint{Kind: solver.Safe, Reason: solver.MineCount, Cells: at(2, 0, 3, 0)}},
		"a wrong flag comes first": {"0....F0", 1, solver.Hint{
			Kind: solver.WrongFlag, Reason: solver.OneNumber, Cells: at(5, 0), Numbers: at(6, 0), MinesLeft: 1,
		}},
		"one of two flags is wrong": {"F1F", 1, solver.Hint{
			Kind: solver.TooManyFlags, Reason: solver.OneNumber, Cells: at(0, 0, 2, 0), Numbers: at(1, 0), MinesLeft: 1,
		}},
		"an unproved flag proves nothing": {"F1.", 1, solver.Hint{Kind: solver.Guess, MinesLeft: 1, Chance: 0.5}},
		"nothing is left":                 {"1.", 1, solver.Hint{Kind: solver.Finished, MinesLeft: 1}},
	} {
		got := must.Get(solver.Analyze(drawn(c.position, c.total))).Hint()
		if got.Kind == solver.Guess {
			// Another test judges the choice of cell.
			got.Cells, got.Chance = nil, math.Round(got.Chance*100)/100
		}
		if !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}

func TestHintBeforeTheFirstClickIsThePromisedCell(t *testing.T) {
	game := must.Get(mines.NewWithRule(mines.Expert(), mines.Opening, 1))
	hint := must.Get(solver.Analyze(game.Position())).Hint()
	if hint.Kind != solver.Safe || hint.Reason != solver.FirstClick || !slices.Equal(hint.Cells, at(3, 3)) {
		t.Errorf("got %+v", hint)
	}
}

func expectTrueHint(t *testing.T, hint solver.Hint, layout mines.Layout) {
	t.Helper()
	safe := slices.DeleteFunc(slices.Clone(hint.Cells), layout.Mine)
	right := len(hint.Cells) > 0
	switch hint.Kind {
	case solver.Safe, solver.WrongFlag:
		right = right && len(safe) == len(hint.Cells)
	case solver.Mine:
		right = right && len(safe) == 0
	case solver.TooManyFlags:
		right = len(safe) > 0
	case solver.Guess:
		right = right && hint.Chance > 0 && hint.Chance < 1
	case solver.Finished:
		right = !right
	}
	if !right {
		t.Fatalf("the hint %+v is false", hint)
	}
}

func TestHintsAreProvedByTheirNumbersAndAreTheSimplest(t *testing.T) {
	seen := map[solver.Reason]int{}
	for seed := range testkit.Rounds[uint64](2500, 20_000) {
		position, layout := smallPosition(seed)
		hint, brute := must.Get(solver.Analyze(position)).Hint(), newBruteForce(position)
		expectTrueHint(t, hint, layout)
		if len(brute.bit) > 14 || hint.Kind == solver.Finished || hint.Kind == solver.TooManyFlags {
			continue
		}
		if fault := judgeHint(brute, hint); fault != "" {
			t.Fatalf("%s: %+v with %d mines in\n%s", fault, hint, position.Level().Mines, picture(position))
		}
		seen[hint.Reason]++
	}
	for _, reason := range []solver.Reason{solver.NoReason, solver.OneNumber, solver.Overlap, solver.Chain, solver.MineCount} {
		if seen[reason] == 0 {
			t.Errorf("no hint had reason %d: %v", reason, seen)
		}
	}
}

// judgeHint says what is wrong with a hint, if anything.
func judgeHint(brute bruteForce, hint solver.Hint) string {
	var flags uint64
	for c, bit := range brute.bit {
		if brute.position.Tile(c) == mines.Flag {
			flags |= bit
		}
	}
	safe, mine := brute.settled(brute.layouts(brute.numbers, 0, true))
	given, wanted := flags&mine, safe|mine&^flags
	if safe&flags != 0 {
		wanted = safe & flags
	}
	proved := func(totalCounts bool, numbers ...mines.Cell) uint64 {
		safe, mine := brute.settled(brute.layouts(numbers, given, totalCounts))
		return (safe | mine) & wanted
	}
	simplest := solver.NoReason
	note := func(reason solver.Reason, cells uint64) {
		if cells != 0 && (simplest == solver.NoReason || reason < simplest) {
			simplest = reason
		}
	}
	note(solver.MineCount, wanted)
	note(solver.Chain, proved(false, brute.numbers...))
	for i, a := range brute.numbers {
		note(solver.OneNumber, proved(false, a))
		for _, b := range brute.numbers[:i] {
			if simplest > solver.Overlap {
				note(solver.Overlap, proved(false, a, b))
			}
		}
	}
	switch {
	case hint.Reason != simplest:
		return "not the simplest reason"
	case (hint.Kind == solver.WrongFlag) != (safe&flags != 0):
		return "mistaken about wrong flags"
	case hint.Kind != solver.Guess && brute.mask(hint.Cells)&^proved(hint.Reason == solver.MineCount, hint.Numbers...) != 0:
		return "not proved by its numbers"
	default:
		return ""
	}
}

func TestEndgameGuessIsPerfect(t *testing.T) {
	judged := 0
	for seed := range testkit.Rounds[uint64](3000, 30_000) {
		position, _ := smallPosition(seed)
		brute := newBruteForce(position)
		hint := must.Get(solver.Analyze(position)).Hint()
		if hint.Kind != solver.Guess || len(brute.bit) > 7 {
			continue
		}
		judged++
		layouts := brute.layouts(brute.numbers, 0, true)
		wins := brute.bestWins(layouts, 0, hint.Cells[0])
		for c := range brute.bit {
			if better := brute.bestWins(layouts, 0, c); better > wins {
				t.Fatalf("%v wins %d and %v only %d, with %d mines in\n%s", c, better, hint.Cells[0], wins, position.Level().Mines, picture(position))
			}
		}
	}
	if judged < 50 {
		t.Errorf("only %d guesses were judged", judged)
	}
}

func TestForcedFiftyFiftyIsTakenBeforeSaferCells(t *testing.T) {
	hint := must.Get(solver.Analyze(drawn(`
		..F.................
		14F.................
		25F.................
		FFF.................`, 13))).Hint()
	if hint.Kind != solver.Guess || hint.Cells[0].Column > 1 || math.Abs(hint.Chance-0.5) > 1e-9 {
		t.Errorf("got %+v", hint)
	}
}

func TestWrongFlagsNeverMakeAHintFalse(t *testing.T) {
	for seed := range testkit.Rounds[uint64](25, 1000) {
		random := rand.New(rand.NewPCG(seed, 5))
		layout := must.Get(mines.Scatter(mines.Expert(), mines.Opening, mines.Cell{Column: 3, Row: 3}, seed))
		game := must.Get(mines.NewOnLayout(layout))
		game.SetOptions(mines.Options{QuestionMarks: seed%2 == 0})
		for range 40 {
			game.Apply(mines.Input{Kind: mines.Mark, Cell: randomCell(random, layout.Level())})
		}
		var last solver.Move
		watch(t, game, func(_ *solver.Analysis, move solver.Move) {
			expectTrueHint(t, move.Why, layout)
			last = move
		})
		if game.Status() == mines.Lost && last.Why.Kind != solver.Guess {
			t.Fatalf("seed %d: lost by %+v", seed, last)
		}
	}
}

func TestVerdict(t *testing.T) {
	for text, want := range map[string]solver.Verdict{
		".1.":       {Chance: 0.5, LeastChance: 0.5},
		".1...":     {Avoidable: true, Safe: mines.Cell{Column: 3}, Chance: 0.5},
		".1.....0.": {Avoidable: true, Safe: mines.Cell{Column: 6}, Chance: 0.5},
		".1.0":      {Avoidable: true, Safe: mines.Cell{Column: 2}, Chance: 1},
	} {
		if got := must.Get(solver.Analyze(drawn(text, 1))).Verdict(mines.Cell{}); got != want {
			t.Errorf("%s: got %+v, want %+v", text, got, want)
		}
	}
}

func TestEveryLossOnANoGuessBoardWasAvoidable(t *testing.T) {
	for seed := range testkit.Rounds[uint64](100, 2000) {
		random := rand.New(rand.NewPCG(seed, 6))
		layout := noGuess(t, mines.Expert(), seed)
		game := must.Get(mines.NewOnLayout(layout))
		for c, _ := layout.Start(); !game.Status().Over(); c = randomCell(random, layout.Level()) {
			game.Apply(mines.Input{Kind: mines.Reveal, Cell: c})
		}
		hit, _ := game.Hit()
		verdict := must.Get(solver.Analyze(game.Position())).Verdict(hit)
		if !verdict.Avoidable || layout.Mine(verdict.Safe) || game.Tile(verdict.Safe) != mines.Covered || verdict.Chance == 0 {
			t.Fatalf("seed %d: got %+v", seed, verdict)
		}
	}
}

func TestAutoplayerDoesAsTheWatchedSolver(t *testing.T) {
	var player solver.Autoplayer
	games, differ := testkit.Rounds[uint64](150, 3000), uint64(0)
	for seed := range games {
		layout := must.Get(mines.Scatter(mines.Level{Columns: 10, Rows: 10, Mines: 20}, mines.Safe, mines.Cell{}, seed))
		game := must.Get(mines.NewOnLayout(layout))
		watch(t, game, func(*solver.Analysis, solver.Move) {})
		if player.Wins(layout) != (game.Status() == mines.Won) {
			differ++
		}
	}
	// They may part where two guesses are equally good.
	if differ > games/10 {
		t.Errorf("%d of %d games ended differently", differ, games)
	}
}
