package raidenscreen

import (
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
	"recess/widgets/keys"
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
		Crafts:   [raiden.MaxFighters]raiden.Craft{d.craft(min(d.shown, d.config().Fighters-1))},
		Practice: raiden.Practice{Mission: place.Mission, BossOnly: place.Boss},
	})
	field, pilot := d.newField(game, nil), &bot.Pilot{Style: bot.Scorer}
	d.field = field
	field.SetSource(func(int) raiden.Input { return pilot.Input(game) })
	return action.Run{Field: field, Status: func() arena.Status { return status(game, 0) }, Demo: true, Outcome: func() (action.Outcome, bool) {
		s := game.Status()
		return action.Outcome{}, s.Over || s.Phase == raiden.Tallying || (s.Phase == raiden.Waves && s.Steps >= demoSteps)
	}}
}

// notedField is a field with its notices and the captions of its readouts.
type notedField struct {
	*raidenfield.Field
	notices  *notices
	captions captions
	// recaption has the readouts made again.
	recaption func()
}

func newNotedField(field *raidenfield.Field, game *raiden.Game, recaption func()) notedField {
	return notedField{Field: field, notices: newNotices(game), captions: captionsOf(game), recaption: recaption}
}

// Tick implements arena.Field.
func (f *notedField) Tick() {
	f.Field.Tick()
	f.follow()
}

// follow brings the words up to the game.
func (f *notedField) follow() {
	f.notices.update()
	if now := captionsOf(f.notices.game); now != f.captions {
		f.captions = now
		f.recaption()
	}
}

// flight is one game with people at the controls, through any continues.
type flight struct {
	notedField
	director *director
	config   raiden.Config
	recorder *replay.RaidenRecorder
	game     *raiden.Game
	// recordedFrom is the game's step at which a practice's recording began anew.
	recordedFrom int64
	// best is the score to beat, and bests each mission's.
	best  int64
	bests [raiden.Missions]int64
	// trainer is nil unless it is a practice.
	trainer *trainer
}

// plainFlight takes the recorder of a game that is resumed, or else nil.
func (d *director) plainFlight(config raiden.Config, game *raiden.Game, recorder *replay.RaidenRecorder) *flight {
	f := &flight{director: d, config: config, recorder: recorder, game: game, bests: d.missionBests(listOf(config))}
	f.notedField = newNotedField(d.newField(game, f.hear), game, func() { d.tools.Tell(action.StatusChanged{}) })
	f.SetStepper(func(inputs ...raiden.Input) []raiden.Event { return f.recorder.Step(inputs...) })
	if recorder == nil {
		f.record()
	}
	return f
}

// newFlight is plainFlight with the aids of a practice, or else the score to beat.
func (d *director) newFlight(config raiden.Config, game *raiden.Game, recorder *replay.RaidenRecorder) *flight {
	f := d.plainFlight(config, game, recorder)
	if game.Status().Practice {
		f.startTraining()
		f.captions = captionsOf(game)
	} else {
		f.best = d.tools.BestPoints(listOf(config))
	}
	return f
}

// record starts the recording from where the game stands.
func (f *flight) record() {
	recorder, err := replay.RecordRaiden(f.game)
	if err != nil {
		panic(err) // a game in memory can always be saved
	}
	f.recorder, f.recordedFrom = recorder, f.game.Status().Steps
}

// Capture implements action.Recorder.
func (f *flight) Capture() replay.Capture { return f.recorder.Capture() }

// Replay implements action.Recorder.
func (f *flight) Replay(name string, date time.Time) *replay.Replay {
	return f.recorder.Replay(name, date)
}

// Tick implements arena.Field.
func (f *flight) Tick() {
	if t := f.trainer; t != nil {
		if !t.due() && !f.game.Status().Over {
			return
		}
		t.keep(f.game)
	}
	f.notedField.Tick()
}

func (d *director) Answer(request screen.Request) action.Answer {
	d.practiceFrom = nil
	switch asked := request.Setup.(type) {
	case setup:
		config := raiden.Config(asked)
		config.Seed = request.Seed
		return d.newFlight(config, raiden.New(config), nil).run(false)
	case takeover:
		game := new(raiden.Game)
		game.CopyFrom(asked.from)
		game.Train(false)
		config := configOf(game)
		config.Practice.Mission = (game.Status().Mission-1)%raiden.Missions + 1
		run := d.newFlight(config, game, nil).run(false)
		run.Midway = true
		return run
	default:
		return action.ToStart{}
	}
}

func (f *flight) hear(event raiden.Event) {
	f.director.tools.Host.Sound.Raiden(event)
	feel(f.director.tools.Host, event)
	switch event.Kind {
	case raiden.MissionStarted, raiden.BossAnnounced, raiden.BossEnraged:
		// A practice may have been taken over from anyone's replay.
		if s := f.game.Status(); s.Course == raiden.Campaign && (!s.Practice || s.Mission <= f.director.reached().Mission) {
			f.director.reach(landmarkOf(f.game))
		}
		f.keepBests()
	case raiden.EndingStarted, raiden.GameOver, raiden.CourseFinished:
		f.keepBests()
	default:
	}
}

func (f *flight) unranked() bool { return f.game.Status().Practice || f.game.Status().Continues > 0 }

// run plays the flight on from where it stands.
func (f *flight) run(continued bool) action.Run {
	run := action.Run{
		Field: f, Overlay: f.notices.layer, Status: func() arena.Status { return status(f.game, f.best) }, Hints: f.hints,
		List: listOf(f.config), Unranked: continued || f.unranked(), Recorder: f, Note: noteOf(f.config.Practice),
		Drill: f.trainer != nil, Outcome: f.outcome, Outro: 1200 * time.Millisecond, Music: func() sound.Track { return sound.RaidenTrack(f.game) },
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
		addTouchControls(&run, f.director.tools.Host)
	}
	if f.game.Players() > 1 {
		run.Keys = twoPlayerKeys()
	}
	if f.trainer != nil {
		f.train(&run)
	}
	return run
}

func (f *flight) hints() []ui.KeyHint {
	hints := hints(f.director.settings(), f.game.Players())
	if f.trainer != nil {
		hints = append(hints, ui.Hint("raiden.rewind", [...]keys.Action{rewindAction, pairRewindAction}[f.game.Players()-1]))
	}
	return hints
}

func (f *flight) outcome() (action.Outcome, bool) {
	s := f.game.Status()
	outcome := action.Outcome{Result: resultOf(f.game)}
	outcome.Result.Unranked = f.unranked()
	if !s.Over {
		return outcome, false
	}
	outcome.Title, outcome.Debrief = text.Get(endTitle(s)), f.debrief
	switch {
	case s.Lost && s.Practice:
		outcome.Sequel = action.Sequel{Label: text.Get("raiden.rewind"), Note: text.Get("raiden.rewind-note"), Run: func() action.Run {
			f.rewind()
			return f.run(true)
		}}
	case s.Lost:
		outcome.Sequel = action.Sequel{Label: text.Get("shared.continue"), Note: text.Get("heroes.unranked"), Run: func() action.Run {
			f.Continue()
			return f.run(true)
		}}
	}
	return outcome, true
}

func resultOf(game *raiden.Game) storage.Result {
	s := game.Status()
	return storage.Result{
		Levels: int64(s.Mission - 1), Points: s.Score, Time: time.Duration(s.Steps) * time.Second / raiden.StepsPerSecond,
		GameOver: s.Lost && s.MissionsCleared < game.Missions(),
	}
}

func endTitle(s raiden.Status) text.ID {
	switch {
	case s.Lost:
		return "panel.game-over"
	case s.Practice:
		return "raiden.practice-over"
	case s.Phase == raiden.Tallying:
		return "raiden.course-cleared"
	default:
		return "raiden.time-up"
	}
}
