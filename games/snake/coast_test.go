package snake

import "testing"

func TestCoastingMovesLikeAStepButNeverScoresOrCrashes(t *testing.T) {
	for level := 1; level <= Levels; level++ {
		stepped, err := New(Config{Seed: 1, Mode: TwoHands, Practice: true, Players: MaxPlayers, Level: level})
		if err != nil {
			t.Fatal(err)
		}
		var coasted Game
		coasted.CopyFrom(stepped)
		for range 200 {
			coasted.Coast()
			stepped.Step()
			for s := range coasted.Snakes() {
				player, head := s.Player(), s.Dot(0)
				if coasted.Standing(player) != (Standing{Lives: Lives, Split: true}) || s.Len() != int(v1.startLength) || coasted.board.Obstacle(head.Cell) {
					t.Fatalf("level %d: player %d has %+v, and %d dots from %v", level, player, coasted.Standing(player), s.Len(), head)
				}
				if stepped.Phase() == PhasePlaying && stepped.Round() == 1 && stepped.Standing(player).Lives == Lives {
					if want := stepped.Snake(player, s.Hand()).Dot(0); head != want {
						t.Fatalf("level %d: player %d coasted to %v, but stepped to %v", level, player, head, want)
					}
				}
			}
		}
	}
}
