package snake

import (
	"slices"
	"strings"
	"testing"
)

func TestOneSnakeMovesEatsAndCrashes(t *testing.T) {
	tests := []struct {
		name, before, script, after string
		score                       int
		cause                       Cause
	}{
		{name: "each dot follows the one before", script: ".", before: `
			.v....
			.>>A..`, after: `
			......
			.>>>A.`},
		{name: "east is joined to west", script: "..", before: `...>>A`, after: `>A...>`},
		{name: "north is joined to south", script: "^.", before: `
			>>A.
			....
			....`, after: `
			.>^.
			....
			..A.`},
		{name: "two quick turns happen one a step", script: "^<..", before: `
			.....
			>>>A.`, after: `
			..A<.
			..>^.`},
		{name: "the first of two turns comes alone", script: "^<.", before: `
			.....
			>>>A.`, after: `
			...A.
			.>>^.`},
		{name: "a third turn is dropped", script: "^<v...", before: `
			.....
			>>>A.`, after: `
			.A<<.
			...^.`},
		{name: "turning back is ignored", script: "<.", before: `>>A..`, after: `.>>A.`},
		{name: "turning back from a queued turn is ignored", script: "^v..", before: `
			....
			....
			>>A.`, after: `
			..A.
			..^.
			..^.`},
		{name: "a repeated key takes no place in the queue", script: ">>^^<..", before: `
			....
			>>A.`, after: `
			.A<.
			..^.`},
		{name: "a snake of four circles a square", script: "^.>.v.<.^.", before: `
			>v.
			A<.
			...`, after: `
			Av.
			^<.
			...`},
		{name: "green adds a dot", script: ".", before: `>>Ag.`, after: `>>>A.`, score: 8},
		{name: "orange takes a dot", script: ".", before: `>>>Ao.`, after: `..>>A.`, score: 5},
		{name: "orange leaves the least length", script: ".", before: `>>Ao.`, after: `.>>A.`, score: 5},
		{name: "red only scores", script: ".", before: `>>Ar.`, after: `.>>A.`, score: 3},
		{name: "an obstacle stops the board", script: ".", before: `>>A#.`, after: `>>A#.`, cause: HitObstacle},
		{name: "an obstacle beyond an edge", script: ".", before: `#.>>A`, after: `#.>>A`, cause: HitObstacle},
		{name: "a snake of five bites itself", script: "^.", before: `
			>>v.
			.A<.
			....`, after: `
			>>v.
			.A<.
			....`, cause: HitSelf},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			g := drawnGame(t, test.before)
			causes := crashCauses(g, run(g, test.script))
			wantBoard(t, g, test.after)
			want := Standing{Lives: 3, Score: test.score, LevelScore: test.score}
			if test.cause != noCrash {
				want.Lives--
			}
			if got := g.Standing(0); got != want || causes[0] != test.cause {
				t.Errorf("got %+v and cause %d, want %+v and cause %d", got, causes[0], want, test.cause)
			}
		})
	}
}

func crashCauses(g *Game, events []Event) []Cause {
	causes := make([]Cause, g.Players())
	for _, event := range events {
		if event.Kind == EventCrashed {
			causes[event.Player] = event.Cause
		}
	}
	return causes
}

func TestTwoSnakesMeetAlikeInEitherOrder(t *testing.T) {
	tests := []struct {
		name, board string
		causes      [2]Cause
		scores      [2]int
	}{
		{name: "heads meet in a cell", board: `...>>A.B<<...`, causes: [2]Cause{HeadOn, HeadOn}},
		{name: "heads swap cells", board: `...>>AB<<...`, causes: [2]Cause{HeadOn, HeadOn}},
		{name: "heads swap across an edge", board: `B<<......>>A`, causes: [2]Cause{HeadOn, HeadOn}},
		{name: "a head-on over a fruit feeds nobody", board: `...>>AgB<<...`, causes: [2]Cause{HeadOn, HeadOn}},
		{name: "following a tail", board: `
			>>Av...
			...v...
			...B...
			.......`},
		{name: "the tail of a growing snake stays", board: `
			>>Av...
			...v...
			...B...
			...g...`, causes: [2]Cause{HitSnake, noCrash}, scores: [2]int{0, 8}},
		{name: "running into a side", board: `
			...v...
			>>Av...
			...B...
			.......`, causes: [2]Cause{HitSnake, noCrash}},
		{name: "running into a snake that crashes", board: `
			...v...
			>>Av...
			...B...
			...#...`, causes: [2]Cause{HitSnake, HitObstacle}},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			for swap, board := range []string{test.board, strings.NewReplacer("A", "B", "B", "A").Replace(test.board)} {
				g := drawnGame(t, board)
				causes := crashCauses(g, run(g, "."))
				for i, cause := range test.causes {
					want := Standing{Lives: 3, Score: test.scores[i], LevelScore: test.scores[i]}
					if cause != noCrash {
						want.Lives--
					}
					if got := g.Standing(i ^ swap); got != want || causes[i^swap] != cause {
						t.Errorf("player %d: got %+v and cause %d, want %+v and cause %d", i^swap, got, causes[i^swap], want, cause)
					}
				}
				if g.Phase() != PhasePlaying {
					t.Errorf("the board stopped in phase %d", g.Phase())
				}
			}
		})
	}
}

func TestASnakeRestartsAsAGhostInARivalsPath(t *testing.T) {
	g := drawnGame(t, `
		.....v..........................
		.....v..........................
		.....B..........................
		................................
		....>>Ag........................
		......#.........................
		................................
		................................`)
	run(g, "v.")
	ghost := g.Snake(0, RightHand)
	if !ghost.Ghost() || g.Standing(0).Lives != 2 {
		t.Fatalf("after the crash: ghost %t, %+v", ghost.Ghost(), g.Standing(0))
	}
	// B crosses the ghost as the ghost passes over a fruit.
	if events := run(g, "..........."); len(events) > 0 || !ghost.Ghost() {
		t.Fatalf("within two seconds: events %+v, ghost %t", events, ghost.Ghost())
	}
	if run(g, "."); ghost.Ghost() {
		t.Error("still a ghost after two seconds and clear of others")
	}
}

func TestAGhostStaysOneUntilItIsClear(t *testing.T) {
	g := drawnGame(t, `
		....v...
		....v...
		....B...
		.>>A....
		........
		........
		........
		........`)
	ghost := g.Snake(0, RightHand)
	ghost.ghost = true
	for step, want := range []bool{true, true, true, false} {
		if events := run(g, "."); len(events) > 0 || ghost.Ghost() != want {
			t.Fatalf("step %d: events %+v, ghost %t", step+1, events, ghost.Ghost())
		}
	}
}

func TestAPlayerWithNoLifeLeavesNothingBehind(t *testing.T) {
	g := drawnGame(t, `
		.v..v
		.v..v
		.B..C
		.....
		>>A#.
		.....`)
	g.players[0].lives = 1
	events := run(g, "...")
	wantBoard(t, g, `
		.....
		.....
		.....
		.v..v
		.v.#v
		.B..C`)
	if want := []Event{{Kind: EventCrashed, Cell: Cell{3, 4}, Cause: HitObstacle}, {Kind: EventOut}}; !slices.Equal(events, want) {
		t.Errorf("got events %+v, want %+v", events, want)
	}
	if g.Steer(Turn{Direction: North}) {
		t.Error("a player with no snake could steer")
	}
}

func TestEitherHandSteersAPlayersOnlySnake(t *testing.T) {
	g := drawnGame(t, ">>A.. ..... .....")
	if !g.Steer(Turn{Hand: LeftHand, Direction: South}) || !g.Steer(Turn{Hand: RightHand, Direction: West}) {
		t.Fatal("a turn was refused")
	}
	run(g, "..")
	wantBoard(t, g, `
		..v..
		.A<..
		.....`)
}

func TestInvalidTurnsAreIgnored(t *testing.T) {
	g := drawnGame(t, ">>A.. .....")
	for _, turn := range []Turn{{Player: -1}, {Player: 1}, {Player: 256}, {Hand: 2}, {Direction: 4}} {
		if g.Steer(turn) {
			t.Errorf("%+v was taken", turn)
		}
	}
}
