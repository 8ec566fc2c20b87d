package snakescreen

import (
	"time"

	"recess/app/internal/action"
	"recess/app/internal/text"
	"recess/app/internal/ui"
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

// play is one game or match, through all its continues or rounds.
type play struct {
	setup
	stage  *action.Stage
	game   *snake.Game
	source *snakefield.Local
}

func newPlay(stage *action.Stage, s setup, seed uint64) *play {
	s.config.Seed = seed
	game, err := snake.New(s.config)
	if err != nil {
		panic(err) // the settings are mended before they make a config
	}
	var bots []*bot.Bot
	for seat := s.people; seat < game.Players(); seat++ {
		bots = append(bots, bot.New(seat, s.strength, seed))
	}
	return &play{setup: s, stage: stage, game: game, source: snakefield.NewLocal(game, bots...)}
}

func (p *play) isMatch() bool { return p.config.Rounds > 0 }

// preview shows the board and the snakes that the start screen would play with.
func (p *play) preview() action.Run {
	return action.Run{Field: snakefield.New(p.source, nil, nil), Status: p.status()}
}

// run plays the game on from where it stands.
func (p *play) run() action.Run {
	run := action.Run{
		Field:  snakefield.New(p.source, []int{0, 1}[:p.people], p.hear),
		Status: p.status(), Hints: p.hints(),
		Outcome: p.soloOutcome, Outro: 200 * time.Millisecond,
	}
	if p.isMatch() {
		run.Outcome, run.Outro = p.matchOutcome, 1200*time.Millisecond
	}
	if p.game.Ranked() {
		run.Board = boards[p.config.Mode][p.config.Speed].Key
	}
	return run
}

func (p *play) hints() []ui.KeyHint {
	switch {
	case p.people == 2:
		return peopleHints
	case p.config.Mode == snake.TwoHands:
		return handHints
	default:
		return steerHints
	}
}

func (p *play) hear(event snake.Event) {
	p.stage.Host.Sound.Snake(event)
	if p.isMatch() {
		return // its board never stops, so no banner may cover it
	}
	switch event.Kind {
	case snake.EventLevelCleared:
		if p.config.Custom != nil {
			return
		}
		p.stage.Announce(text.Fill("snake.level-cleared", text.Values{"Level": text.Number(p.game.Level())}))
		if next, store := min(p.game.Level()+1, snake.Levels), p.stage.Host.Settings; next > reached.Get(store) {
			reached.Set(store, next)
		}
	case snake.EventSplit, snake.EventLevelStarted:
		p.stage.SetStatus(p.status())
	default:
	}
}

func (p *play) status() arena.Status {
	game := p.game
	if p.isMatch() {
		return matchStatus(p.source, p.names())
	}
	goal := text.Count("snake.goal", snake.LevelGoal)
	if game.Standing(0).Split {
		goal = text.Count("snake.half-goal", snake.HalfGoal)
	} else if p.config.Mode == snake.TwoHands {
		goal = text.Count("snake.split-goal", snake.LevelGoal)
	}
	return arena.Status{
		{Caption: text.Get("status.score"), Size: 4, Value: func() int { return game.Standing(0).Score }},
		{Caption: text.Get("status.level"), Size: 2, Value: game.Level},
		snakefield.GoalReadout(goal, p.source),
		{Caption: text.Get("status.lives"), Style: arena.Hearts, Size: snake.Lives, Value: func() int { return game.Standing(0).Lives }},
	}
}

func (p *play) soloOutcome() (action.Outcome, bool) {
	game := p.game
	if !game.Finished() {
		return action.Outcome{}, false
	}
	outcome := action.Outcome{Result: storage.Result{
		Levels: int64(game.LevelsCleared()), Points: int64(game.Standing(0).Score), Time: game.Played(),
	}}
	switch {
	case game.Phase() == snake.PhaseGameOver:
		outcome.Title = text.Get("panel.game-over")
		outcome.More = []ui.Option{{Label: text.Get("snake.continue"), Note: text.Get("heroes.unranked"), Run: func() {
			game.Continue()
			p.stage.Continue(p.run())
		}}}
	case p.config.Custom != nil:
		outcome.Title = text.Get("snake.own-level-cleared")
	default:
		outcome.Title = text.Get("snake.ending")
	}
	return outcome, true
}

func (p *play) matchOutcome() (action.Outcome, bool) {
	game := p.game
	betweenRounds := game.Phase() == snake.PhaseRoundOver && game.Round() < p.config.Rounds
	if !betweenRounds && !game.Finished() {
		return action.Outcome{}, false
	}
	you := 0
	if p.people > 1 {
		you = -1
	}
	outcome := action.Outcome{Title: verdict(game, p.names(), you), Summary: scoreboard(game, p.names())}
	if betweenRounds {
		outcome.First = []ui.Option{{Label: text.Get("snake.next-round"), Run: p.nextRound}}
	}
	return outcome, true
}

// nextRound skips the rest of the break, which the scoreboard has stood in for.
func (p *play) nextRound() {
	for p.game.Phase() == snake.PhaseRoundOver {
		p.game.Step()
	}
	p.stage.Continue(p.run())
}

func (p *play) names() []string {
	names := words("snake.player-one", "snake.player-two")[:p.people]
	if p.people == 1 {
		names[0] = text.Get("snake.you")
	}
	for n := 1; len(names) < p.game.Players(); n++ {
		names = append(names, text.Fill("snake.bot", text.Values{"Number": text.Number(n)}))
	}
	return names
}
