package raidenscreen

import (
	"image"
	"slices"
	"time"

	"recess/app/internal/game/action"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/raiden"
	"recess/games/raiden/bot"
	"recess/games/replay"
	"recess/storage"
	"recess/widgets/arena"
	"recess/widgets/clock"
	"recess/widgets/look"
	"recess/widgets/raidenfield"
	"recess/widgets/sound"
)

const (
	demoSteps = 40 * raiden.StepsPerSecond
	// settleTime is how long the window's size must rest before the field is drawn sharply for it.
	settleTime = 150 * time.Millisecond
)

// newField makes a field with the player's options. redraw shows it again once it is sharp.
func newField(host *screen.Host, game *raiden.Game, onEvent func(raiden.Event), redraw func()) *raidenfield.Field {
	field := raidenfield.New(game, onEvent)
	var cancel clock.Cancel
	field.OnResize(func() {
		if cancel != nil {
			cancel()
		}
		cancel = host.Clock.After(settleTime, func() {
			field.Sharpen()
			redraw()
		})
	})
	applyOptions(host.Settings, field)
	return field
}

func (d *director) newField(game *raiden.Game, onEvent func(raiden.Event)) *raidenfield.Field {
	return newField(d.tools.Host, game, onEvent, func() { d.tools.Tell(action.FieldChanged{}) })
}

// Backdrop lets the bot fly the start of each mission in turn, and now and then a boss that the player has met.
func (d *director) Backdrop() action.Run {
	seed := d.tools.Host.Seeds.Next()
	if d.demos == 0 {
		d.demos = seed % raiden.Missions
	}
	d.demos++
	place := landmark{Mission: int(d.demos%raiden.Missions) + 1, Boss: true}
	place.Boss = d.demos%3 == 0 && !place.beyond(d.reached())
	game := raiden.New(raiden.Config{
		Rules: raiden.LatestRules, Seed: seed, Difficulty: raiden.Normal,
		Practice: raiden.Practice{Mission: place.Mission, BossOnly: place.Boss},
	})
	field, pilot := d.newField(game, nil), new(bot.Pilot)
	d.field = field
	field.SetSource(func(int) raiden.Input { return pilot.Input(game) })
	return action.Run{Field: field, Status: func() arena.Status { return status(game) }, Demo: true, Outcome: func() (action.Outcome, bool) {
		s := game.Status()
		return action.Outcome{}, s.Over || s.Phase == raiden.Tallying || (s.Phase == raiden.Waves && s.Steps >= demoSteps)
	}}
}

// notedField is a field with its notices.
type notedField struct {
	*raidenfield.Field
	notices *notices
}

// Tick implements arena.Field.
func (f *notedField) Tick() {
	f.Field.Tick()
	f.notices.update()
}

// flight is one game with people at the controls, through any continues.
type flight struct {
	notedField
	director *director
	config   raiden.Config
	recorder *replay.RaidenRecorder
	game     *raiden.Game
}

func (d *director) newFlight(config raiden.Config, recorder *replay.RaidenRecorder) *flight {
	f := &flight{director: d, config: config, recorder: recorder, game: recorder.Game()}
	f.Field, f.notices = d.newField(f.game, f.hear), newNotices(f.game)
	f.SetStepper(recorder.Step)
	return f
}

func (d *director) Answer(request screen.Request) action.Answer {
	asked, ok := request.Setup.(setup)
	if !ok {
		return action.ToStart{}
	}
	config := raiden.Config(asked)
	config.Seed = request.Seed
	recorder, err := replay.RecordRaiden(raiden.New(config))
	if err != nil {
		panic(err) // a new game can always be saved
	}
	return d.newFlight(config, recorder).run(false)
}

func (f *flight) hear(event raiden.Event) {
	f.director.tools.Host.Sound.Raiden(event)
	feel(f.director.tools.Host, event)
	if event.Kind == raiden.MissionStarted || event.Kind == raiden.BossAnnounced {
		f.director.reach(landmark{Mission: f.game.Status().Mission, Boss: event.Kind == raiden.BossAnnounced})
	}
}

// run plays the flight on from where it stands.
func (f *flight) run(continued bool) action.Run {
	run := action.Run{
		Field: f, Overlay: f.notices.layer, Status: func() arena.Status { return status(f.game) },
		Hints: func() []ui.KeyHint { return f.director.hints(f.game.Players()) },
		List:  listOf(f.config), Unranked: continued || f.game.Status().Practice, Recorder: f.recorder, Note: noteOf(f.config.Practice),
		Outcome: f.outcome, Outro: 1200 * time.Millisecond, Music: f.music,
		Tense: func() bool {
			return !slices.Contains([]raiden.Phase{raiden.Tallying, raiden.Ending}, f.game.Status().Phase)
		},
		OnShow: func() {
			f.director.field = f.Field
			applyOptions(f.director.settings(), f.Field)
		},
	}
	if ui.OnPhone() {
		f.FireByItself()
		run.Thumbs = newGestures(f.director.tools.Host)
		run.Overlay = withBombButton(run.Overlay, f.director.tools.Host)
	}
	if f.game.Players() > 1 {
		run.Keys = raidenfield.TwoPlayerKeys()
	}
	return run
}

func (f *flight) music() sound.Track {
	switch s := f.game.Status(); s.Phase {
	case raiden.Waves, raiden.Ending:
		return sound.MissionTrack(s.Mission, false)
	case raiden.BossFight:
		return sound.MissionTrack(s.Mission, true)
	default:
		return sound.NoMusic
	}
}

func (f *flight) outcome() (action.Outcome, bool) {
	s := f.game.Status()
	outcome := action.Outcome{Result: storage.Result{
		Levels: int64(s.Mission - 1), Points: s.Score, Time: time.Duration(s.Steps) * time.Second / raiden.StepsPerSecond,
		GameOver: s.Lost && s.MissionsCleared < f.game.Missions(),
	}}
	if !s.Over {
		return outcome, false
	}
	if !s.Lost {
		outcome.Title = text.Get("raiden.practice-over")
		return outcome, true
	}
	outcome.Title = text.Get("panel.game-over")
	outcome.Sequel = action.Sequel{Label: text.Get("raiden.continue"), Note: text.Get("heroes.unranked"), Run: func() action.Run {
		f.Continue()
		return f.run(true)
	}}
	return outcome, true
}

func status(game *raiden.Game) arena.Status {
	const fullBar = 200
	score := arena.Readout{Caption: text.Get("status.score"), Size: 7, Value: func() int { return int(game.Status().Score) }}
	target := arena.Readout{Caption: text.Get("raiden.target"), Style: arena.Bar, Size: fullBar, Value: func() int {
		s := game.Status()
		return int(min(s.MissionPoints, s.Target) * fullBar / s.Target)
	}}
	if game.Players() > 1 {
		return arena.Status{score, target, stock(game, 0, "raiden.first"), atRight(stock(game, 1, "raiden.second"))}
	}
	mission := arena.Readout{Caption: text.Get("raiden.mission"), Size: 2, Value: func() int { return game.Status().Mission }}
	shield := arena.Readout{Style: arena.Shields, Size: 1, Value: func() int {
		if f := game.Fighter(0); f.Shield && f.Lives > 0 {
			return 1
		}
		return 0
	}}
	return arena.Status{score, mission, target, atRight(stock(game, 0, "status.lives")), atRight(shield)}
}

func atRight(readout arena.Readout) arena.Readout {
	readout.Right = true
	return readout
}

// stock shows a player's lives and bombs.
func stock(game *raiden.Game, player int, caption text.ID) arena.Readout {
	return arena.Readout{
		Caption: text.Get(caption), Style: arena.Hearts, Size: 3,
		Value: func() int {
			f := game.Fighter(player)
			return f.Lives<<8 | f.Bombs
		},
		Paint: func(frame *image.RGBA, l look.Look) { raidenfield.PaintStock(frame, player, game.Fighter(player), l) },
	}
}
