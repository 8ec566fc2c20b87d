package snakescreen

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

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
}

func (setup) Game() screen.ID { return gameID }

// play is one game or match, through all its continues or rounds.
type play struct {
	setup
	tools    *action.Tools
	recorder *replay.SnakeRecorder
	game     *snake.Game
	source   *snakefield.Local
	// skipOffer lies over a match.
	skipOffer *fyne.Container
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
		List: lists[p.config.Mode][p.config.Speed].Key, Unranked: !p.game.Ranked(), Recorder: p.recorder, Note: p.note(),
		Outcome: p.soloOutcome, Outro: 200 * time.Millisecond,
		Tense: func() bool { return p.game.Phase() == snake.PhasePlaying },
	}
	if p.isMatch() {
		p.asMatch(&run)
	}
	return run
}

func (s setup) hints(pads int) []ui.KeyHint {
	switch {
	case s.people > 1:
		return s.seatHints(pads)
	case s.config.Practice:
		return handHints
	case s.config.Mode == snake.TwoHands:
		return slices.Concat(steerHints, handHints)
	default:
		return steerHints
	}
}

func (p *play) hear(event snake.Event) {
	p.tools.Host.Sound.Snake(event)
	thumbs.Feel(p.tools.Host, event, event.Player < p.people)
	if p.isMatch() {
		p.hearMatch(event)
		return
	}
	switch event.Kind {
	case snake.EventLevelCleared:
		if p.config.Custom != nil {
			return
		}
		p.tools.Tell(action.Announcement{Words: text.Fill("snake.level-cleared", text.Values{"Level": text.Number(p.game.Level())})})
		if next, store := min(p.game.Level()+1, snake.Levels), p.tools.Host.Settings; next > reached.Get(store) {
			reached.Set(store, next)
		}
	case snake.EventSplit, snake.EventLevelStarted:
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
	goal := text.Count("snake.goal", int64(terms.LevelGoal))
	if game().Standing(0).Split {
		goal = text.Count("snake.half-goal", int64(terms.HalfGoal))
	} else if game().Config().Mode == snake.TwoHands {
		goal = text.Count("snake.split-goal", int64(terms.LevelGoal))
	}
	return arena.Status{
		{Caption: text.Get("status.score"), Size: 4, Value: func() int { return game().Standing(0).Score }},
		{Caption: text.Get("status.level"), Size: 2, Value: func() int { return game().Level() }},
		snakefield.GoalReadout(goal, source),
		{Caption: text.Get("status.lives"), Style: arena.Hearts, Size: terms.Lives, Value: func() int { return game().Standing(0).Lives }},
	}
}

func (p *play) soloOutcome() (action.Outcome, bool) {
	game := p.game
	outcome := action.Outcome{Result: storage.Result{
		Levels: int64(game.LevelsCleared()), Points: int64(game.Standing(0).Score), Time: game.Played(),
		GameOver: game.Phase() == snake.PhaseGameOver,
	}}
	switch {
	case !game.Finished():
		return outcome, false
	case game.Phase() == snake.PhaseGameOver:
		outcome.Title = text.Get("panel.game-over")
		outcome.Sequel = action.Sequel{Label: text.Get("snake.continue"), Note: text.Get("heroes.unranked"), Run: func() action.Run {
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
