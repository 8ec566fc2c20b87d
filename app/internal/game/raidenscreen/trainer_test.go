package raidenscreen

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"recess/app/internal/kit/text"
	"recess/app/internal/platform/gamepad"
	"recess/games/raiden"
	"recess/games/raiden/bot"
	"recess/games/replay"
	"recess/storage"
	"recess/widgets/keys"
)

func TestRewindingGoesBackFiveSecondsInPracticeAlone(t *testing.T) {
	c := start(t)
	game := c.play(raiden.Practice{}).game
	c.Pass(2 * time.Second)
	if c.Press(fyne.KeyR); game.Status().Steps < 119 || c.Shows("Rewind") {
		t.Fatalf("a real game went back to step %d", game.Status().Steps)
	}

	trainingSetting.Set(c.settings(), training{NoDeaths: true})
	f := c.play(raiden.Practice{Mission: 1})
	sums := map[int64]uint64{}
	for range 18 * raiden.StepsPerSecond {
		f.Tick()
		sums[f.game.Status().Steps] = f.game.Checksum()
	}
	pad := c.Plug(gamepad.Xbox)
	for _, rewind := range []func(){func() { c.Press(fyne.KeyR) }, func() { c.Tap("Rewind") }, func() { pad.Press(keys.North) }} {
		before := f.game.Status().Steps
		rewind()
		if now := f.game.Status().Steps; before-now < rewindSteps || before-now > rewindSteps+keepEvery || f.game.Checksum() != sums[now] {
			t.Errorf("from step %d to %d", before, now)
		}
	}
	c.Pass(2 * time.Second)
	if player, err := replay.PlayRaiden(t.Context(), f.Replay("", time.Time{})); err != nil || player.Final() != f.game.Status() {
		t.Errorf("the replay after a rewind: %v", err)
	}
}

func TestThePauseOfAPracticeSetsSlowMotionAndNoDeaths(t *testing.T) {
	c := start(t)
	game := c.play(raiden.Practice{Mission: 8}).game
	c.Press(fyne.KeyP, fyne.KeyDown, fyne.KeyDown, fyne.KeyDown, fyne.KeyRight, fyne.KeyRight, fyne.KeyDown, fyne.KeyDown, fyne.KeyRight, fyne.KeyP)
	c.Pass(2 * time.Second)
	before := game.Status().Steps
	if c.Pass(2 * time.Second); game.Status().Steps-before != raiden.StepsPerSecond || !c.Shows("HITS") || !c.Shows("BOMBS") || !c.Shows("PRACTICE · 50%") {
		t.Fatalf("%d steps in two seconds; %q", game.Status().Steps-before, c.Texts())
	}
	for range 60 * raiden.StepsPerSecond {
		c.flight.Tick()
	}
	if f := game.Fighter(0); f.Hits < 3 || f.Lives != 3 {
		t.Errorf("%+v", f)
	}
}

func TestEachOfTwoPlayersSeesTheirHits(t *testing.T) {
	c := start(t)
	playersSetting.Set(c.settings(), 2)
	trainingSetting.Set(c.settings(), training{NoDeaths: true})
	f := c.play(raiden.Practice{Mission: 8})
	for f.game.Fighter(1).Hits < 2 {
		f.Tick()
	}
	c.Expect("P2 · HITS 2", "P1 · HITS "+text.Number(f.game.Fighter(0).Hits))
}

func TestAPracticeMakesWayWithNoQuestion(t *testing.T) {
	c := start(t)
	practise := func() {
		c.Tap("Practice…")
		c.Tap("Start")
	}
	practise()
	for name, again := range map[string]func(){
		"New": func() { c.Press(fyne.KeyF2) },
		"another practice": func() {
			c.Press(fyne.KeyP)
			c.Tap("Start Screen")
			practise()
		},
		"Escape at its end": func() {
			for !c.flight.game.Status().Over {
				c.flight.Tick()
			}
			c.passUntil("Play Again")
			c.Press(fyne.KeyEscape)
			practise()
		},
	} {
		c.Pass(11 * time.Second)
		again()
		if c.Pass(time.Second); c.flight.game.Status().Steps == 0 || c.flight.game.Status().Steps > 2*raiden.StepsPerSecond {
			t.Fatalf("after %s it shows %q", name, c.Texts())
		}
	}
}

// lose plays a real game to its result, with the guns on and no steering.
func (c *cockpit) lose() *flight {
	f := c.play(raiden.Practice{})
	f.SetSource(func(int) raiden.Input { return raiden.Input{Buttons: raiden.Fire} })
	for !f.game.Status().Over {
		f.Tick()
	}
	c.passUntil("Your name")
	c.Pass(time.Second)
	c.Tap("Save")
	return f
}

func TestAResultSetsMissionsAgainstTheBestAndLeadsToEachLostLife(t *testing.T) {
	c := start(t)
	c.missionShelf().Put(storage.Item{Key: "2/normal/1", Merit: 100})
	lost := c.lose().game
	c.Expect("1: Harvest Country", "+"+text.Number(lost.Status().Score-100))
	if best := c.missionBests("2/normal")[0]; best != lost.Status().Score {
		t.Errorf("the best is now %d", best)
	}

	loss := slices.Collect(lost.Losses())[1]
	c.Tap("1 · " + text.Minutes(time.Duration(loss.Step)*stepLength))
	c.Pass(time.Second / 2)
	if s := c.flight.game.Status(); !s.Practice || s.Steps != loss.Step-rewindSteps || c.flight.game.Fighter(0).Lives < 2 || c.Shows("Game Over") {
		t.Fatalf("for %+v it is at %+v, and shows %q", loss, s, c.Texts())
	}
	c.passUntil("Game Over")
	if c.Expect("Rewind", "Not ranked"); len(c.heroes()) != 1 {
		t.Errorf("the heroes are %v", c.heroes())
	}
}

func TestTwoWhoFallTogetherGetOneSpot(t *testing.T) {
	at := func(mission int, steps int64) raiden.Loss { return raiden.Loss{Mission: mission, MissionSteps: steps} }
	spots := spotsOf([]raiden.Loss{at(1, 485), at(1, 530), at(1, 545), at(2, 545)})
	if want := []raiden.Loss{at(1, 485), at(1, 545), at(2, 545)}; !slices.Equal(spots, want) {
		t.Errorf("%v, want %v", spots, want)
	}
}

func TestAReplayIsTakenOverWhereItStands(t *testing.T) {
	c := start(t)
	watched := c.lose()
	c.Tap("Watch Replay")
	c.passUntil("Take Over")
	c.Pass(3 * time.Second)
	c.Tap("Take Over")
	c.Tap("Leave") // and not continue
	steps := c.flight.game.Status().Steps
	c.Pass(2 * time.Second)
	if s := c.flight.game.Status(); c.flight == watched || !s.Practice || steps < 170 || steps > 220 || s.Steps <= steps {
		t.Errorf("taken over at step %d, it is at %+v", steps, s)
	}
}

func TestEachModeAndFighterStartsAndRanksOnItsOwnList(t *testing.T) {
	c := start(t)
	c.Press(fyne.KeyDown, fyne.KeyDown, fyne.KeyDown, fyne.KeyRight, fyne.KeyRight)
	c.Expect("Ox, slow and wide")
	c.Choose("Score Attack")
	c.Press(fyne.KeyReturn)
	f := c.flight
	f.handToBot(func(s raiden.Status) bool { return s.Over })
	c.passUntil("Your name")
	heroes := c.Store.Heroes(storage.List{Game: "raiden", Board: "2/attack", Order: storage.ByPoints})
	if f.game.Fighter(0).Craft != raiden.Ox || len(heroes) != 1 || heroes[0].Points != f.game.Status().Score || heroes[0].GameOver {
		t.Errorf("%+v, with the heroes %+v", f.game.Status(), heroes)
	}
	c.Tap("Save")
	c.Tap("Play Again")
	c.Expect("BEST " + text.Number(heroes[0].Points))
	c.Choose("Boss Rush")
	c.Press(fyne.KeyReturn)
	c.Pass(time.Second)
	c.Expect("BOSS 1", "Thresher")
	c.flight.SetSource(func(int) raiden.Input { return raiden.Input{Buttons: raiden.Fire} })
	for !c.flight.game.Status().Over {
		c.flight.Tick()
	}
	if c.passUntil("Play Again"); !c.Shows("1: Thresher") || c.Shows("Mission") {
		t.Errorf("the result of a rush shows %q", c.Texts())
	}
}

func TestAPlayerWhoIsOutRejoinsUnranked(t *testing.T) {
	c := start(t)
	playersSetting.Set(c.settings(), 2)
	f := c.play(raiden.Practice{})
	first := new(bot.Pilot)
	f.SetSource(func(player int) raiden.Input {
		if player == 0 {
			return first.Input(f.game)
		}
		return f.PlayerInput(player)
	})
	for f.game.Fighter(1).Lives > 0 {
		f.Tick()
	}
	if c.Press(fyne.KeySlash); !c.Shows("BOMB TO REJOIN") {
		t.Fatalf("%q", c.Texts())
	}
	if c.Pass(3 * time.Second); f.game.Fighter(1).Lives > 0 {
		t.Fatal("a late try at a bomb rejoined")
	}
	c.Press(fyne.KeySlash)
	c.Pass(time.Second)
	if outcome, _ := f.outcome(); f.game.Fighter(1).Lives != 3 || !outcome.Result.Unranked || !c.Shows("PLAYER 2") {
		t.Errorf("%+v, %+v", f.game.Fighter(1), outcome.Result)
	}
}

func TestAGameOfTheFirstRulesIsResumedOntoItsOwnListAndFollowedByTheLatest(t *testing.T) {
	c := start(t)
	if c.Press(fyne.KeyF4); strings.Contains(strings.Join(c.Texts(), " "), "old rules") {
		t.Error("an empty list of the first rules shows")
	}
	recorder, err := replay.RecordRaiden(raiden.New(raiden.Config{Difficulty: raiden.Hard, Fighters: 2}))
	if err != nil {
		t.Fatal(err)
	}
	saved, err := recorder.Capture().Encode()
	if err != nil {
		t.Fatal(err)
	}
	run, next, err := c.Resume([]byte{0, 0}, saved)
	if err != nil || run.List != "hard-2" || run.Unranked || listOf(raiden.Config(next.(setup))) != "2/hard-2" {
		t.Errorf("it is on list %q, and %+v follows: %v", run.List, next, err)
	}
}
