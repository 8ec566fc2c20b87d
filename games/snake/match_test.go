package snake

import "testing"

func TestWhoWinsARound(t *testing.T) {
	const lastMove = int64(240_000 - 1)
	tests := []struct {
		name, board string
		lives       [3]int8
		scores      [3]int16
		played      int64
		winner      int
	}{
		{"the first to clear", ">>Ar >>B. >>C.", [3]int8{1, 3, 3}, [3]int16{197, 199, 0}, 0, 0},
		{"two clear: the higher score", ">>Ar >>Bg >>C.", [3]int8{3, 3, 3}, [3]int16{199, 199, 0}, 0, 1},
		{"two clear alike: a draw", ">>Ar >>Br >>C.", [3]int8{3, 3, 3}, [3]int16{199, 199, 0}, 0, nobody},
		{"the last with a life", ">>A# >>B# >>C.", [3]int8{1, 1, 1}, [3]int16{90, 80, 0}, 0, 2},
		{"all out at once: the higher score", ">>A# >>B# >>C#", [3]int8{1, 1, 1}, [3]int16{10, 80, 0}, 0, 1},
		{"all out alike: a draw", ">>A# >>B# >>C#", [3]int8{1, 1, 1}, [3]int16{80, 80, 0}, 0, nobody},
		{"four minutes: the best score still in", ">>A# >>B. >>C.", [3]int8{1, 3, 1}, [3]int16{90, 10, 20}, lastMove, 2},
		{"four minutes alike: a draw", ">>A. >>B. >>C.", [3]int8{3, 2, 1}, [3]int16{5, 20, 20}, lastMove, nobody},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			g := drawnGame(t, test.board)
			g.playedMillis = test.played
			for i := range test.lives {
				g.players[i].lives, g.players[i].whole = test.lives[i], test.scores[i]
			}
			g.Step()
			if winner, ok := g.Winner(); g.Phase() != PhaseRoundOver || winner != test.winner || ok != (test.winner != nobody) {
				t.Errorf("phase %d, winner %d, want %d", g.Phase(), winner, test.winner)
			}
		})
	}
}

func TestAMatchResetsEachRoundAndGoesToTheMostWinsThenPoints(t *testing.T) {
	for _, winners := range [][]int{{0, 1, 0}, {1, 0}} {
		g := mustNew(t, Config{Players: 2, Rounds: len(winners), Level: 3})
		for round, winner := range winners {
			if got := g.Standing(0); g.Round() != round+1 || g.Level() != 3 || g.Played() != 0 || got.Lives != 3 || got.LevelScore != 0 {
				t.Fatalf("round %d starts on level %d after %v with %+v", g.Round(), g.Level(), g.Played(), got)
			}
			run(g, "~")
			g.players[0].lives, g.players[1].whole = 1, 150
			g.players[winner].whole = LevelGoal - 1
			wantKinds(t, feed(g, g.Snake(winner, RightHand), Red), EventAte, EventRoundOver)
			run(g, "~")
		}
		want := 3 - len(winners) // two wins to one, or one each and more points
		if winner, ok := g.Winner(); !ok || winner != want || !g.Finished() || g.Continue() {
			t.Errorf("rounds won by %v: phase %d, winner %d, want %d", winners, g.Phase(), winner, want)
		}
	}
}

func TestAMatchAloneLastsUntilTheLivesAreGone(t *testing.T) {
	g := drawnGame(t, `...>>A#`)
	g.config.Rounds = 1
	wantKinds(t, run(g, "...~"), EventCrashed, EventCrashed, EventCrashed, EventOut, EventRoundOver, EventMatchOver)
	if _, won := g.Winner(); won {
		t.Error("a match with no round won has a winner")
	}
}
