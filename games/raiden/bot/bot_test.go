package bot_test

import (
	"slices"
	"testing"

	"recess/games/raiden"
	"recess/games/raiden/bot"
	"recess/internal/testkit"
)

const minute = 60 * raiden.StepsPerSecond

func seeds() int { return testkit.Rounds(5, 100) }

// flight is what came of one game, flown up to the ending.
type flight struct {
	raiden.Status
	missionSteps, bossSteps [raiden.Missions]int
	hits, withdrawals       [raiden.Missions]int
}

func fly(config raiden.Config) (f flight) {
	game, pilots := raiden.New(config), [...]bot.Pilot{{Player: 0}, {Player: 1}}
	inputs := make([]raiden.Input, game.Players())
	for f.Status = game.Status(); !f.Over && f.Phase != raiden.Ending; f.Status = game.Status() {
		for player := range inputs {
			inputs[player] = pilots[player].Input(game)
		}
		mission := f.Mission - 1
		f.missionSteps[mission]++
		if f.Phase == raiden.BossFight {
			f.bossSteps[mission]++
		}
		for _, event := range game.Step(inputs...) {
			switch event.Kind {
			case raiden.ShieldLost, raiden.FighterLost, raiden.BombDropped:
				f.hits[mission]++
			case raiden.BossWithdrew:
				f.withdrawals[mission]++
			default:
			}
		}
	}
	return f
}

func TestTheBotFinishesAllMissionsOnNormalInTwoToThreeMinutesEach(t *testing.T) {
	var finished []flight
	for seed := range seeds() {
		if f := fly(raiden.Config{Seed: uint64(seed), Difficulty: raiden.Normal}); !f.Lost {
			finished = append(finished, f)
		}
	}
	t.Logf("finished on %d of %d seeds", len(finished), seeds())
	if len(finished)*10 < seeds()*8 {
		t.Fatal("want at least four in five")
	}
	for mission := range raiden.Missions {
		var lengths, fights []int
		var hits, withdrawals int
		for _, f := range finished {
			lengths, fights = append(lengths, f.missionSteps[mission]), append(fights, f.bossSteps[mission])
			hits, withdrawals = hits+f.hits[mission], withdrawals+f.withdrawals[mission]
		}
		slices.Sort(lengths)
		slices.Sort(fights)
		shortest, longest, middle := lengths[0], lengths[len(lengths)-1], len(lengths)/2
		t.Logf("mission %d: %d s (%d to %d), of which the boss %d s; %d withdrawals; %d hits taken or bombed away", mission+1,
			lengths[middle]/raiden.StepsPerSecond, shortest/raiden.StepsPerSecond, longest/raiden.StepsPerSecond,
			fights[middle]/raiden.StepsPerSecond, withdrawals, hits)
		if shortest < 2*minute || longest > 3*minute {
			t.Errorf("mission %d does not last two to three minutes", mission+1)
		}
	}
}

func TestAFighterThatStandsStillAndFiresLosesWithinTwoMissions(t *testing.T) {
	for difficulty := raiden.Easy; difficulty <= raiden.Hard; difficulty++ {
		var longest int64
		var lostIn [2]int
		for seed := range seeds() {
			game := raiden.New(raiden.Config{Seed: uint64(seed), Difficulty: difficulty})
			for !game.Status().Over && game.Status().MissionsCleared < 2 {
				game.Step(raiden.Input{Buttons: raiden.Fire})
			}
			status := game.Status()
			if !status.Lost {
				t.Fatalf("seed %d: still playing at %+v", seed, status)
			}
			lostIn[status.Mission-1]++
			longest = max(longest, status.Steps)
		}
		t.Logf("difficulty %d: lost %d times in mission 1 and %d in mission 2, after at most %d s",
			difficulty, lostIn[0], lostIn[1], longest/raiden.StepsPerSecond)
	}
}

func TestTwoBotsBeatEveryBossInPracticeTheSameWayTwice(t *testing.T) {
	for mission := 1; mission <= raiden.Missions; mission++ {
		config := raiden.Config{Difficulty: raiden.Normal, Fighters: 2, Practice: raiden.Practice{Mission: mission, BossOnly: true}}
		f := fly(config)
		if f.Lost || f.MissionsCleared != mission || f.withdrawals[mission-1] > 0 || fly(config) != f {
			t.Errorf("mission %d: %+v", mission, f)
		}
	}
}

func TestTheBotUsesOnlyWhatKeysCanDo(t *testing.T) {
	game, pilot := raiden.New(raiden.Config{Difficulty: raiden.Hard, Practice: raiden.Practice{Mission: 8}}), new(bot.Pilot)
	for !game.Status().Over {
		input := pilot.Input(game)
		x, y := input.Move.X, input.Move.Y
		if input.Buttons&^(raiden.Fire|raiden.Bomb|raiden.Slow) != 0 || (x != 0 && y != 0 && x != y && x != -y) {
			t.Fatalf("step %d: %+v", game.Status().Steps, input)
		}
		game.Step(input)
	}
}
