package snakescreen

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"recess/app/internal/game/action"
	"recess/app/internal/game/snakescreen/thumbs"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/replay"
	"recess/games/snake"
	"recess/games/snake/bot"
	"recess/storage"
	"recess/widgets/arena"
	"recess/widgets/snakefield"
)

// setup is a game to start. People have its first seats, and bots the others.
type setup struct {
	config   snake.Config
	people   int
	strength bot.Strength
	// daily is a day's challenge, which opens no level and wins no star.
	daily bool
}

func (setup) Game() screen.ID { return gameID }

func (s setup) slot() screen.SlotName {
	switch c := s.config; {
	case c.Endless != 0:
		return endlessSlot
	case c.Practice || c.Single || c.Custom != nil:
		return screen.PracticeSlot
	default:
		return screen.MainSlot
	}
}

// play is one game or match, through all its continues or rounds.
type play struct {
	setup
	tools    *action.Tools
	recorder *replay.SnakeRecorder
	game     *snake.Game
	source   *snakefield.Local
	// skipOffer lies over a match, and placard over any other game.
	skipOffer, placard *fyne.Container
}

func newPlay(tools *action.Tools, s setup, seed uint64) *play {
	s.config.Seed = seed
	game, err := snake.New(s.config)
	if err != nil {
		panic(err) // the settings are mended before they make a config
	}
	return playOn(tools, s, replay.RecordSnake(game))
}

func playOn(tools *action.Tools, s setup, recorder *replay.SnakeRecorder) *play {
	game := recorder.Game()
	var bots []*bot.Bot
	for seat := s.people; seat < game.Players(); seat++ {
		bots = append(bots, bot.New(seat, s.strength, s.config.Seed))
	}
	return &play{setup: s, tools: tools, recorder: recorder, game: game, source: snakefield.NewLocal(recorder, bots...)}
}

func (p *play) isMatch() bool { return p.config.Rounds > 0 }

// preview shows the board and the snakes that the start screen would play with.
func (p *play) preview() action.Run {
	return action.Run{Field: snakefield.New(p.source, nil, nil), Status: p.status}
}

// run plays the game on from where it stands.
func (p *play) run() action.Run {
	// A saved match may need more pads than there are by now.
	pads := max(p.tools.Host.Input.Pads(), p.people-snakefield.KeyboardSeats(p.config.Mode))
	field := snakefield.New(p.source, []int{0, 1, 2, 3}[:p.people], p.hear)
	field.SetPads(pads)
	run := action.Run{
		Field: field, Thumbs: thumbs.New(p.tools.Host, field), Status: p.status, Hints: func() []ui.KeyHint { return p.hints(pads) },
		List: listOf(p.config).Key, Unranked: !p.game.Ranked(), Recorder: p.recorder, Note: p.note(),
		Outcome: p.soloOutcome, Outro: 200 * time.Millisecond,
		Tense: func() bool { return p.game.Phase() == snake.PhasePlaying },
	}
	if p.isMatch() {
		p.asMatch(&run)
		return run
	}
	p.placard = container.New(ui.Arrange(placeHigh))
	run.Overlay, run.OffCounters = p.placard, true
	p.showPlacard()
	if p.config.Endless != 0 {
		p.asEndless(&run)
	} else if p.config.Single {
		run.Outcome, run.Brisk = p.singleOutcome, true
	}
	return run
}

func (s setup) hints(pads int) []ui.KeyHint {
	switch {
	case s.people > 1:
		return s.seatHints(pads)
	case s.config.Practice, s.config.Endless != 0 && s.config.Mode == snake.TwoHands:
		return handHints
	case s.config.Mode == snake.TwoHands:
		return slices.Concat(steerHints, handHints)
	default:
		return steerHints
	}
}

func playSound(host *screen.Host, game *snake.Game, event snake.Event) {
	if event.Kind == snake.EventLevelCleared && game.Config().Endless != 0 {
		host.Sound.SnakeFilled()
	} else {
		host.Sound.Snake(event)
	}
}

func (p *play) hear(event snake.Event) {
	playSound(p.tools.Host, p.game, event)
	thumbs.Feel(p.tools.Host, event, event.Player < p.people)
	if p.isMatch() {
		p.hearMatch(event)
		return
	}
	switch event.Kind {
	case snake.EventLevelCleared:
		p.keepProgress()
		p.showPlacard()
	case snake.EventGo:
		p.showPlacard()
	case snake.EventLevelStarted:
		p.showPlacard()
		p.tools.Tell(action.StatusChanged{})
	case snake.EventSplit:
		p.tools.Tell(action.StatusChanged{})
	default:
	}
}

func (p *play) status() arena.Status { return status(p.source, p.names()) }

// status is the readouts of a source's game as it stands. A match shows its players by name.
func status(source snakefield.Source, names []string) arena.Status {
	game, terms := source.Game, source.Game().Terms()
	if game().Config().Rounds > 0 {
		return matchStatus(source, names)
	}
	if game().Config().Endless != 0 {
		return endlessStatus(source)
	}
	goal := text.Count("snake.goal", int64(terms.LevelGoal))
	if game().Standing(0).Split {
		goal = text.Count("snake.half-goal", int64(terms.HalfGoal))
	} else if game().Config().Mode == snake.TwoHands {
		goal = text.Count("snake.split-goal", int64(terms.LevelGoal))
	}
	first := scoreReadout(source, 4)
	if par := game().Tally().Par; game().Config().Single && par > 0 {
		first = arena.Readout{Caption: timesLine(0, par), Size: 3, Value: func() int { return int(game().Tally().Time / time.Second) }}
	}
	return arena.Status{
		first,
		{Caption: text.Get("status.level"), Size: 2, Value: func() int { return game().Level() }},
		snakefield.GoalReadout(goal, source),
		{Caption: text.Get("status.lives"), Style: arena.Hearts, Size: terms.Lives, Value: func() int { return game().Standing(0).Lives }},
	}
}

func scoreReadout(source snakefield.Source, places int) arena.Readout {
	return arena.Readout{Caption: text.Get("status.score"), Size: places, Value: func() int { return source.Game().Standing(0).Score }}
}

func (p *play) result() storage.Result {
	return storage.Result{
		Levels: int64(p.game.LevelsCleared()), Points: int64(p.game.Standing(0).Score), Time: p.game.Played(),
		GameOver: p.game.Phase() == snake.PhaseGameOver,
	}
}

func (p *play) soloOutcome() (action.Outcome, bool) {
	game, outcome := p.game, action.Outcome{Result: p.result()}
	switch {
	case !game.Finished():
		return outcome, false
	case game.Phase() == snake.PhaseGameOver:
		outcome.Title = text.Get("panel.game-over")
		outcome.Sequel = action.Sequel{Label: text.Get("shared.continue"), Note: text.Get("heroes.unranked"), Run: func() action.Run {
			p.recorder.Continue()
			return p.run()
		}}
	case p.config.Custom != nil:
		outcome.Title = text.Get("snake.own-level-cleared")
	default:
		outcome.Title = text.Get("snake.ending")
	}
	return outcome, true
}
