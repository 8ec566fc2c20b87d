package raidenscreen

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"recess/app/internal/apptest"
	"recess/app/internal/game/action"
	"recess/app/internal/screen"
	"recess/games/raiden"
	"recess/games/raiden/bot"
	"recess/storage"
)

// cockpit is the app, with a view of the game on its display.
type cockpit struct {
	*apptest.App
	*director
	flight *flight
}

// Answer implements action.Director, and notes the flight.
func (c *cockpit) Answer(request screen.Request) action.Answer {
	answer := c.director.Answer(request)
	c.flight = answer.(action.Run).Field.(*flight)
	return answer
}

func start(t *testing.T) *cockpit {
	t.Helper()
	c, watched := &cockpit{}, kind()
	watched.Direct = func(tools *action.Tools) action.Director {
		c.director = &director{tools: tools}
		return c
	}
	c.App = apptest.Start(t, action.Register(watched))
	return c
}

// play starts a game as the start screen does, and returns it.
func (c *cockpit) play(practice raiden.Practice) *flight {
	config := c.config()
	config.Practice = practice
	c.tools.Host.Tell(c.tools.Host.Request(setup(config), screen.MainSlot))
	return c.flight
}

func (c *cockpit) passUntil(words string) {
	c.T.Helper()
	for range 600 {
		if c.Shows(words) {
			return
		}
		c.Pass(time.Second / 2)
	}
	c.Expect(words)
}

func (c *cockpit) heroes() []storage.Result {
	return c.Store.Heroes(storage.List{Game: "raiden", Board: "2/normal", Order: storage.ByPoints})
}

// handToBot lets the bot fly, out of the app's sight, until the game has got somewhere.
func (f *flight) handToBot(arrived func(raiden.Status) bool) {
	pilot := &bot.Pilot{Style: bot.Scorer}
	f.SetSource(func(int) raiden.Input { return pilot.Input(f.game) })
	for !arrived(f.game.Status()) && !f.game.Status().Over {
		f.Field.Tick()
	}
}

func TestTheDemoPlaysOnByItselfAndLeavesNoTrace(t *testing.T) {
	c := start(t)
	first := c.field
	c.Pass((demoSteps/raiden.StepsPerSecond + 1) * time.Second)
	c.Expect("Fighter", "Normal")
	if c.field == first || c.reached() != (landmark{Mission: 1}) || len(c.heroes()) > 0 {
		t.Errorf("the same demo: %v; reached %+v; heroes %v", c.field == first, c.reached(), c.heroes())
	}
}

func TestTheStartScreenAndTheMenuChooseTheGame(t *testing.T) {
	c := start(t)
	c.Press(fyne.KeyDown, fyne.KeyRight, fyne.KeyDown, fyne.KeyRight)
	c.Expect("Hard", "P2 fly")
	if !c.Item("Hard").Checked || c.List() != "2/hard-2" {
		t.Errorf("the board is %q", c.List())
	}
	c.Choose("Easy")
	c.Press(fyne.KeyReturn)
	c.Pass(time.Second)
	c.Expect("MISSION 1", "Harvest Country", "PLAYER 2")
	if c.Pass(2 * time.Second); c.Shows("Harvest Country") || c.List() != "2/easy-2" {
		t.Errorf("on board %q: %q", c.List(), c.Texts())
	}
}

func TestTwoPlayersHaveKeysOfTheirOwn(t *testing.T) {
	c := start(t)
	playersSetting.Set(c.Store, 2)
	game := c.play(raiden.Practice{}).game
	before := [...]raiden.Fighter{game.Fighter(0), game.Fighter(1)}
	for _, key := range []fyne.KeyName{fyne.KeyW, fyne.KeyLeft, desktop.KeyShiftRight, fyne.KeyX} {
		c.Hold(key)
	}
	c.Pass(time.Second / 6)
	first, second := game.Fighter(0), game.Fighter(1)
	if first.Pos.X != before[0].Pos.X || first.Pos.Y >= before[0].Pos.Y || first.Bombs != 2 || first.Slowed ||
		second.Pos.X >= before[1].Pos.X || second.Pos.Y != before[1].Pos.Y || second.Bombs != 3 || !second.Slowed {
		t.Errorf("%+v and %+v", first, second)
	}
}

func TestKeysThatWereHeldAreLetGoByAPause(t *testing.T) {
	for name, interrupt := range map[string]func(*cockpit){
		"another window": (*cockpit).LoseFocus,
		"the pause key":  func(c *cockpit) { c.Press(fyne.KeyP) },
	} {
		c := start(t)
		game := c.play(raiden.Practice{}).game
		c.Hold(fyne.KeySpace)
		c.Hold(fyne.KeyLeft)
		c.Pass(time.Second / 6)
		interrupt(c) // the releases go unheard
		c.Expect("Paused")
		place := game.Fighter(0).Pos
		c.Press(fyne.KeyReturn)
		c.Pass(3 * time.Second)
		if shots := slices.Collect(game.Shots()); len(shots) > 0 || game.Fighter(0).Pos != place {
			t.Errorf("after %s: %d shots, and the fighter went from %v to %v", name, len(shots), place, game.Fighter(0).Pos)
		}
		c.Hold(fyne.KeyLeft)
		if c.Pass(time.Second / 6); game.Fighter(0).Pos.X >= place.X {
			t.Errorf("after %s the key works no more", name)
		}
	}
}

func TestSixtyStepsASecondAtAnyRateOfFrames(t *testing.T) {
	c := start(t)
	for _, rate := range []time.Duration{30, 60, 144} {
		game := c.play(raiden.Practice{}).game
		for range 5 * rate {
			c.Clock.Frame(time.Second / rate)
		}
		if steps := game.Status().Steps; steps < 299 || steps > 301 {
			t.Errorf("%d steps in five seconds at %d frames a second", steps, rate)
		}
	}
}

func TestALostGameRanksAndItsContinueDoesNot(t *testing.T) {
	c := start(t)
	game := c.play(raiden.Practice{}).game
	c.Hold(fyne.KeySpace)
	c.passUntil("Your name")
	c.LetGo(fyne.KeySpace)
	c.Tap("Save")
	c.Expect("Game Over", "Rank 1")
	ranked := game.Status().Score

	c.Tap("Continue")
	c.Hold(fyne.KeySpace)
	c.passUntil("Game Over")
	heroes := c.heroes()
	if s := game.Status(); s.Continues != 1 || s.Score <= ranked || len(heroes) != 1 || heroes[0].Points != ranked || c.Shows("Rank") {
		t.Errorf("%+v, with the heroes %+v", s, heroes)
	}
}

func TestEnterAfterALossPlaysAgainAsInSnake(t *testing.T) {
	c := start(t)
	game := c.play(raiden.Practice{Mission: 1}).game
	c.passUntil("Game Over")
	c.Pass(time.Second)
	if c.Press(fyne.KeyReturn); c.Shows("Game Over") || game.Status().Continues != 0 {
		t.Errorf("%q, after %+v", c.Texts(), game.Status())
	}
}

func TestAMissionShowsItsWarningAndTallyAndOpensPractice(t *testing.T) {
	c := start(t)
	c.Tap("Practice…")
	if c.Press(fyne.KeyDown, fyne.KeyRight, fyne.KeyDown, fyne.KeyRight); c.Shows("Reaper") || !c.Shows("1: Harvest Country") {
		t.Fatalf("at first: %q", c.Texts())
	}
	f := c.play(raiden.Practice{})
	f.handToBot(func(s raiden.Status) bool { return s.MidBoss })
	c.Pass(time.Second)
	c.Expect("Reaper")
	c.passUntil("Catch the convoy")
	f.handToBot(func(s raiden.Status) bool { return s.Phase == raiden.Alarm })
	c.Pass(time.Second)
	c.Expect("WARNING", "Thresher")
	f.handToBot(func(s raiden.Status) bool { return s.Phase == raiden.Tallying })
	c.passUntil("Mission 1 cleared")
	c.Pass(3 * time.Second)
	c.Expect("Boss 5000", "Seconds left ×", "Bonus")
	c.passUntil("Coral Strait")

	c.Choose("Normal")
	c.Tap("Practice…")
	if !c.Shows("2: Coral Strait") {
		t.Fatalf("after the first mission: %q", c.Texts())
	}
	c.Press(fyne.KeyDown, fyne.KeyLeft, fyne.KeyDown, fyne.KeyLeft)
	c.Expect("Thresher, phase 2")
	c.Press(fyne.KeyDown, fyne.KeyRight, fyne.KeyDown, fyne.KeyLeft)
	c.Tap("Start")
	c.Pass(time.Second)
	c.Expect("WARNING", "Thresher")
	if boss, _ := c.flight.game.Boss(); boss.Phase != 2 || c.flight.game.Fighter(0).Gun != raiden.Laser || c.flight.game.Fighter(0).GunLevel != 5 {
		t.Errorf("%+v against %+v", c.flight.game.Fighter(0), boss)
	}
}

func TestPracticeIsInTheMenuAndEnterStartsIt(t *testing.T) {
	c := start(t)
	c.Press(fyne.KeyReturn)
	c.Choose("Practice…")
	c.Expect("Hit boxes")
	c.Press(fyne.KeyReturn)
	if c.Pass(time.Second); c.Shows("Hit boxes") || !c.Shows("MISSION 1") {
		t.Errorf("after Enter: %q", c.Texts())
	}
}

func TestPracticeKeepsItsChoicesThroughAChangeOfSettings(t *testing.T) {
	c := start(t)
	c.reach(landmark{Mission: 2})
	c.Tap("Practice…")
	c.Press(fyne.KeyDown, fyne.KeyLeft, fyne.KeyDown, fyne.KeyRight, fyne.KeyF3)
	c.Expect("1: Harvest Country", "Reaper")
	c.Tap("Back")
	if c.Press(fyne.KeyF3); c.Shows("Hit boxes") {
		t.Errorf("after Back: %q", c.Texts())
	}
}

func TestAPracticeEndsUnranked(t *testing.T) {
	c := start(t)
	c.play(raiden.Practice{Mission: 1, BossOnly: true}).handToBot(func(s raiden.Status) bool { return s.Over })
	c.passUntil("Practice Over")
	if !c.Shows("Not ranked") || c.Shows("Continue") || len(c.heroes()) > 0 {
		t.Errorf("%q, with the heroes %v", c.Texts(), c.heroes())
	}
}

func TestTheEndingLeadsToTheSecondLap(t *testing.T) {
	c := start(t)
	c.play(raiden.Practice{}).handToBot(func(s raiden.Status) bool { return s.Phase == raiden.Ending })
	for _, words := range []string{"The war is won", "Welcome home", "But listen", "MISSION 9 Harvest Country"} {
		c.passUntil(words)
	}
	if reached := c.reached(); reached != (landmark{Mission: raiden.Missions, Boss: true, Phase: 2}) {
		t.Errorf("reached %+v", reached)
	}
}

func TestSettingsThatMakeNoSenseAreReadAsTheNearest(t *testing.T) {
	c := start(t)
	c.Store.SetSetting(modeSetting.Key, `"nightmare"`)
	c.Store.SetSetting(playersSetting.Key, "7")
	c.Store.SetSetting(reachedSetting.Key, `{"mission": 99}`)
	c.Tap("Practice…")
	if c.Expect("8: The Foundry"); c.List() != "2/normal-2" {
		t.Errorf("the board is %q", c.List())
	}
}

func TestShakeAndFlashesAreRemembered(t *testing.T) {
	c := start(t)
	c.Choose("Screen Shake")
	if c.Item("Screen Shake").Checked || shakeSetting.Get(c.Store) || !c.Item("Flashes").Checked {
		t.Error("only the shake should be off")
	}
}

func TestEveryNoticeFitsTheSmallestWindow(t *testing.T) {
	start(t)
	n := newNotices(raiden.New(raiden.Config{Fighters: 2}))
	for phase := raiden.Waves; phase <= raiden.Ending; phase++ {
		for mission := 1; mission <= raiden.Missions; mission++ {
			n.shown = notice{phase: phase, mission: mission, page: mission % len(endingPages)}
			if size := n.card(inFull).MinSize(); size.Width > 330 || size.Height > 290 {
				t.Errorf("%+v is %v", n.shown, size)
			}
		}
	}
}

func TestHelpNamesEveryBonusAndKey(t *testing.T) {
	c := start(t)
	c.Press(fyne.KeyF1)
	page := strings.ToLower(strings.Join(c.Texts(), " "))
	for _, word := range []string{"vulcan", "laser", "homing", "rockets", "bomb", "shield", "extra lives", "arc", "chain", "rewind", "medal", "slow", "p2 bomb"} {
		if !strings.Contains(page, word) {
			t.Errorf("Help lacks %q", word)
		}
	}
}
