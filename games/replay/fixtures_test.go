package replay

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"recess/games/mines"
	"recess/games/raiden"
	"recess/games/snake"
	"recess/internal/must"
	"recess/internal/testkit"
)

var update = flag.Bool("update", false, "record the fixtures of the present rules again; never do so for released rules")

// A fixture's name is its game, its format and rules versions, and what it is of. Beside it lies a .want
// file with the state that it ends in.
const savedExtension = ".saved"

// recorder is what the three recorders share.
type recorder interface {
	Replay(player string, date time.Time) *Replay
	Capture() Capture
}

// fixtureScripts play games, and call keep for each file to be made of one.
var fixtureScripts = []func(keep func(name string, r recorder)){
	func(keep func(string, recorder)) {
		r := must.Get(RecordMines(must.Get(mines.NewWithRule(mines.Intermediate(), mines.Opening, 1))))
		sweep(r, 20)
		r.SetOptions(mines.Options{QuestionMarks: true, ClickChords: true})
		r.Pause(r.Game().Clock())
		for kind := range mines.Help + 1 {
			tap(r, kind, 0, 0)
		}
		keep("seeded"+savedExtension, r)
		sweep(r, 1000)
		keep("seeded"+Extension, r)
	},
	func(keep func(string, recorder)) {
		r := must.Get(RecordMines(must.Get(mines.NewWithRule(mines.Beginner(), mines.NoGuess, 1))))
		tap(r, mines.Reveal, 8, 8)
		r.StopWaiting()
		tap(r, mines.Reveal, 4, 4)
		must.Get(r.Lay(must.Get(mines.Scatter(mines.Beginner(), mines.Opening, mines.Cell{Column: 4, Row: 4}, 2)), 0))
		sweep(r, 1000)
		keep("laid"+Extension, r)
	},
	func(keep func(string, recorder)) {
		r := fairRecorder(1)
		guessBoldly(r, 30)
		keep("fair"+savedExtension, r)
		guessBoldly(r, 1000)
		keep("fair"+Extension, r)
	},
	func(keep func(string, recorder)) {
		r := RecordSnake(must.Get(snake.New(snake.Config{Rules: snake.LatestRules, Seed: 1, Mode: snake.TwoHands})))
		steerSnakes(r, 500, nil)
		keep("two-hands"+savedExtension, r)
		for range 20 {
			steerSnakes(r, 5000, nil)
			r.Continue()
		}
		keep("two-hands"+Extension, r)
	},
	func(keep func(string, recorder)) {
		r := RecordSnake(must.Get(snake.New(snake.Config{Rules: snake.LatestRules, Seed: 2, Players: 2, Rounds: 3, Custom: must.Get(snake.ParseLevel([]byte(walledLevel)))})))
		steerSnakes(r, 100, nil)
		r.Resync(r.Game())
		steerSnakes(r, 10_000, nil)
		keep("custom-match"+Extension, r)
	},
	func(keep func(string, recorder)) {
		for name, config := range map[string]snake.Config{
			"portals-tour": {Mode: snake.TwoHands, Practice: true, Players: 3, Rounds: 4, Tour: true, Pack: snake.PortalPack, Level: 10},
			"gates-level":  {Speed: snake.Fast, Single: true, Pack: snake.GatePack, Level: 5},
			"endless":      {Mode: snake.TwoHands, Endless: snake.Small, Walls: true},
		} {
			config.Rules, config.Seed = snake.LatestRules, 3
			r := RecordSnake(must.Get(snake.New(config)))
			steerSnakes(r, 150, nil)
			keep(name+savedExtension, r)
			steerSnakes(r, 10_000, nil)
			keep(name+Extension, r)
		}
	},
	func(keep func(string, recorder)) {
		r := must.Get(RecordRaiden(raiden.New(raiden.Config{Rules: raiden.LatestRules, Seed: 1, Difficulty: raiden.Normal})))
		flyOn(r, func(s raiden.Status) bool { return s.Phase == raiden.BossFight && s.PhaseSteps > 200 })
		keep("campaign"+savedExtension, r)
		flyOn(r, func(s raiden.Status) bool { return s.Mission > raiden.Missions })
		keep("campaign"+Extension, r)
	},
	func(keep func(string, recorder)) {
		r := must.Get(RecordRaiden(raiden.New(raiden.Config{Rules: raiden.LatestRules, Seed: 2, Difficulty: raiden.Hard, Fighters: 2, Crafts: [...]raiden.Craft{raiden.Swift, raiden.Ox}, Practice: raiden.Practice{Mission: raiden.Missions}})))
		flyOn(r, func(s raiden.Status) bool { return s.Over })
		keep("pair"+Extension, r)
	},
	func(keep func(string, recorder)) {
		for name, course := range map[string]raiden.Course{"boss-rush": raiden.BossRush, "score-attack": raiden.ScoreAttack} {
			r := must.Get(RecordRaiden(raiden.New(raiden.Config{Rules: raiden.LatestRules, Seed: 3, Difficulty: raiden.Normal, Course: course})))
			fly(r, 20*raiden.StepsPerSecond, nil)
			keep(name+savedExtension, r)
			flyOn(r, func(s raiden.Status) bool { return s.Over })
			keep(name+Extension, r)
		}
	},
	func(keep func(string, recorder)) {
		r := RecordSnake(must.Get(snake.New(snake.Config{Rules: snake.LatestRules, Seed: 4, Players: 2, Rounds: 1, Pack: snake.GatePack, Level: 2})))
		r.NameSeats([]string{"Ann", "王嘉宁"})
		steerSnakes(r, 10_000, nil)
		keep("named-seats"+Extension, r)
	},
}

// flyOn continues after each loss, until the game has come far enough.
func flyOn(r *RaidenRecorder, arrived func(raiden.Status) bool) {
	for !arrived(r.Game().Status()) {
		if r.Game().Status().Lost {
			r.Step(raiden.Input{Buttons: raiden.Continue})
		}
		fly(r, raiden.StepsPerSecond, nil)
	}
}

func recordFixtures(t *testing.T) {
	for _, script := range fixtureScripts {
		script(func(name string, r recorder) {
			replay := r.Replay("Bot", someDate)
			data := must.Get(replay.Encode())
			if strings.HasSuffix(name, savedExtension) {
				data = must.Get(r.Capture().Encode())
			}
			path := filepath.Join("testdata", fixturePrefix(replay.recording.kind, replay.recording.rules)+name)
			if err := errors.Join(os.WriteFile(path, data, 0o644), os.WriteFile(path+".want", []byte(outcome(t, path, data)), 0o644)); err != nil {
				t.Fatal(err)
			}
		})
	}
}

func fixturePrefix(kind Kind, rules int) string {
	return fmt.Sprintf("%v-format%d-rules%d-", kind, formatVersion, rules)
}

// outcome plays a replay to its end. A saved game is resumed first, so its snapshot must fit its recording.
func outcome(t *testing.T, path string, data []byte) string {
	t.Helper()
	r, err := Decode(data)
	if strings.HasSuffix(path, savedExtension) {
		r, err = resumeAndPlayOn(must.Get(decode(data, savedGame)).recording.kind, data)
	}
	var p Player
	if err == nil {
		p, err = play(t, r)
	}
	if err != nil {
		t.Fatalf("%s: %v\nA change to how a game plays out needs a new version of its rules: see docs/reference/replays.md.", path, err)
	}
	p.Seek(p.Duration())
	ending := fmt.Sprintf("%q %s, %v\n%s\n", r.Player, r.Date.Format(time.DateOnly), p.Duration(), state(p))
	if p, ok := p.(*SnakePlayer); ok && p.Seats() != nil {
		ending += fmt.Sprintf("seats %q\n", p.Seats())
	}
	return ending
}

func TestRecordedGamesEndAsTheyDid(t *testing.T) {
	if *update {
		recordFixtures(t)
	}
	for _, want := range must.Get(filepath.Glob(filepath.Join("testdata", "*.want"))) {
		path := strings.TrimSuffix(want, ".want")
		t.Run(filepath.Base(path), func(t *testing.T) {
			if got, want := outcome(t, path, must.Get(os.ReadFile(path))), string(must.Get(os.ReadFile(want))); got != want {
				t.Errorf("it ends in\n%snot\n%s", got, want)
			}
		})
	}
}

func TestEveryVersionOfTheRulesHasRecordedGames(t *testing.T) {
	for _, game := range ownGames {
		for rules := 1; rules <= game.LatestRules; rules++ {
			for _, extension := range []string{Extension, savedExtension} {
				if name := fixturePrefix(game.Kind, rules) + "*" + extension; must.Get(filepath.Glob(filepath.Join("testdata", name+".want"))) == nil {
					t.Errorf("there is no fixture %s: record it with -update", name)
				}
			}
		}
	}
}

func TestRecordedGamesEndTheSameOnOtherProcessors(t *testing.T) {
	testkit.OnOtherProcessors(t, "TestRecordedGamesEndAsTheyDid")
}
