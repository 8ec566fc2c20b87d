package bot_test

import (
	"slices"
	"testing"

	"recess/games/raiden"
	"recess/games/raiden/bot"
	"recess/internal/testkit"
)

// campaign is what came of one lap under version 2, with as many continues as it took.
type campaign struct {
	score int64
	// cleared is the missions that were cleared before the first continue.
	cleared      int
	lost, length [raiden.Missions]int
}

// flyCampaigns flies one on each seed, with the crafts in turn.
func flyCampaigns(style bot.Style, difficulty raiden.Difficulty, seeds int) []campaign {
	campaigns := make([]campaign, seeds)
	for seed := range campaigns {
		game := raiden.New(raiden.Config{Rules: 2, Seed: uint64(seed), Difficulty: difficulty, Crafts: [2]raiden.Craft{raiden.Craft(seed % 3)}})
		c, pilot := &campaigns[seed], &bot.Pilot{Style: style, Seed: uint64(seed)}
		for s := game.Status(); s.Phase != raiden.Ending; s = game.Status() {
			input := pilot.Input(game)
			input.Buttons |= raiden.Continue
			for _, event := range game.Step(input) {
				if event.Kind == raiden.FighterLost {
					c.lost[s.Mission-1]++
				}
			}
			if c.length[s.Mission-1]++; s.Continues == 0 {
				c.cleared = s.MissionsCleared
			}
		}
		c.score = game.Status().Score
	}
	return campaigns
}

// median takes every nth campaign, from a first.
func median(campaigns []campaign, first, nth int, of func(campaign) int64) int64 {
	var values []int64
	for i := first; i < len(campaigns); i += nth {
		values = append(values, of(campaigns[i]))
	}
	slices.Sort(values)
	return values[len(values)/2]
}

func score(c campaign) int64 { return c.score }

func clearing(campaigns []campaign, missions int) int {
	return len(slices.DeleteFunc(slices.Clone(campaigns), func(c campaign) bool { return c.cleared < missions }))
}

func TestPlayingForScoreTriplesItWithEveryCraftAlike(t *testing.T) {
	seeds := testkit.Rounds(3, 51)
	scorers := flyCampaigns(bot.Scorer, raiden.Normal, seeds)
	var crafts []int64
	for craft := range 3 {
		crafts = append(crafts, median(scorers, craft, 3, score))
	}
	var lengths []int64
	for mission := range raiden.Missions {
		lengths = append(lengths, median(scorers, 0, 1, func(c campaign) int64 { return int64(c.length[mission] / raiden.StepsPerSecond) }))
	}
	t.Logf("%d of %d finished; median scores by craft %v; seconds by mission %v", clearing(scorers, raiden.Missions), seeds, crafts, lengths)
	if clearing(scorers, raiden.Missions) < seeds || slices.Min(lengths) >= 120 || slices.Max(lengths) < 220 || slices.Max(lengths) > 265 {
		t.Error("want all to finish, in missions of under two minutes to about four")
	}

	if !testkit.Proving() { // one game with each craft says too little of the medians
		return
	}
	forScore, forLife := median(scorers, 0, 1, score), median(flyCampaigns(bot.Survivor, raiden.Normal, seeds), 0, 1, score)
	t.Logf("median %d for score, %d for survival: %.2f times", forScore, forLife, float64(forScore)/float64(forLife))
	if forScore < 3*forLife || 5*slices.Max(crafts) > 6*slices.Min(crafts) {
		t.Error("want three times, and the crafts within 20%")
	}
}

func TestAPersonClearsTheFirstMissionOnEasyAndHalfOfTheCampaigns(t *testing.T) {
	testkit.OnlyWhenProving(t, "it flies 60 campaigns")
	const seeds = 60
	campaigns := flyCampaigns(bot.Person, raiden.Easy, seeds)
	first, all := clearing(campaigns, 1), clearing(campaigns, raiden.Missions)
	t.Logf("of %d: %d cleared mission 1, and %d the campaign", seeds, first, all)
	if 20*first < 19*seeds || 100*all < 35*seeds || 100*all > 65*seeds {
		t.Error("want 19 in 20, and 35% to 65%")
	}
}

func TestAPersonLosesMoreLivesInEachMissionOnNormalWithNoSpike(t *testing.T) {
	testkit.OnlyWhenProving(t, "it flies 90 campaigns")
	const seeds, spike = 90, 1.5
	var lost [raiden.Missions]float64
	for _, c := range flyCampaigns(bot.Person, raiden.Normal, seeds) {
		for mission, lives := range c.lost {
			lost[mission] += float64(lives) / seeds
		}
	}
	t.Logf("lives lost by mission: %.2f", lost)
	for mission := 1; mission < len(lost); mission++ {
		if more := lost[mission] - lost[mission-1]; more <= 0 || more > spike {
			t.Errorf("mission %d costs %.2f lives more than the one before", mission+1, more)
		}
	}
}
