package lobby

import (
	"testing"

	"recess/games/online"
	"recess/games/online/lan"
)

func TestTheListOfGamesKeepsItsOrderAndOutlastsLostPackets(t *testing.T) {
	var s search
	for _, step := range []struct{ answer, want string }{
		{"B", "B"}, {"AB", "BA"}, {"A", "BA"}, {"", "BA"}, {"A", "A"},
	} {
		var answer []lan.Game
		for _, code := range step.answer {
			answer = append(answer, lan.Game{Address: online.Address{Code: string(code)}})
		}
		s.take(answer)
		got := ""
		for _, game := range s.games {
			got += game.Address.Code
		}
		if got != step.want {
			t.Fatalf("after the answer %q the list is %q, want %q", step.answer, got, step.want)
		}
	}
}
