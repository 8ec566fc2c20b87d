package bot

import (
	"slices"
	"testing"

	"recess/games/raiden"
)

func TestAPersonActsOnAFewThreatsOfAFifthOfASecondAgo(t *testing.T) {
	game := raiden.New(raiden.Config{Rules: 2, Difficulty: raiden.Hard, Practice: raiden.Practice{Mission: 8, BossOnly: true, NoDeaths: true}})
	pilot, most := &Pilot{Style: Person}, 0
	var wasClear []bool // of threats, in each step so far
	for step := range 30 * raiden.StepsPerSecond {
		input := pilot.Input(game)
		wasClear = append(wasClear, len(pilot.person.glances[step%(mostDelay+1)].threats) == 0)
		if most = max(most, len(pilot.sight.threats)); step%reaction == 0 && step > mostDelay {
			if then := wasClear[step-mostDelay : step-leastDelay+1]; !slices.Contains(then, len(pilot.sight.threats) == 0) {
				t.Fatalf("step %d: it minds %d threats, though the sky was clear then: %v", step, len(pilot.sight.threats), then)
			}
		}
		game.Step(input)
	}
	if most != attended {
		t.Errorf("it minded up to %d threats", most)
	}
}
