package snakeeditor

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"recess/app/internal/kit/input"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/games/replay"
	"recess/games/snake"
	"recess/games/snake/bot"
	"recess/widgets/arena"
	"recess/widgets/snakefield"
)

const (
	// botHaste is how many times faster than a person the bot plays.
	botHaste = 6
	// botPatience is how long it may go without a meal, in the game's time.
	botPatience = 45 * time.Second
)

// trial plays a level in the editor's place, and records nothing.
type trial struct {
	Workshop
	ended func(verdict string)
	loop  *arena.Loop
	// view is nil until the first trial.
	view    *arena.View
	content *fyne.Container

	// game is nil between trials.
	game    *snake.Game
	field   *snakefield.Field
	hands   *input.Hands
	bot     bool
	lastFed time.Duration
}

func newTrial(w Workshop, ended func(verdict string)) *trial {
	t := &trial{Workshop: w, ended: ended}
	t.loop = arena.NewLoop(w.Host.Clock, t.tick, func() { t.view.Draw() })
	return t
}

func (t *trial) running() bool { return t.game != nil }

func (t *trial) start(board *snake.Board, byBot bool) {
	config := snake.Config{Rules: snake.LatestRules, Seed: t.Host.Seeds.Next(), Mode: t.Mode, Speed: t.Speed, Custom: board}
	game, err := snake.New(config)
	if err != nil {
		panic(err) // any board has a seat for one
	}
	own, bots, says := []int{0}, []*bot.Bot(nil), text.ID("editor.testing")
	if byBot {
		own, bots, says = nil, []*bot.Bot{bot.New(0, bot.Hard, config.Seed)}, "editor.bot-testing"
	}
	source := snakefield.NewLocal(replay.RecordSnake(game), bots...)
	t.game, t.bot, t.lastFed = game, byBot, 0
	t.field = snakefield.New(source, own, func(event snake.Event) {
		if !byBot || event.Kind != snake.EventGateBeat { // which would be a rattle
			t.Host.Sound.Snake(event)
		}
		switch event.Kind {
		case snake.EventAte:
			t.lastFed = game.Played()
		case snake.EventSplit:
			t.view.SetStatus(t.Status(source))
		default:
		}
	})
	if t.hands = input.NewHands(t.field); t.view == nil {
		t.view = arena.NewView(t.field, t.Status(source))
		t.view.KeepPace(t.Host.Clock)
	} else {
		t.view.SetField(t.field, t.Status(source))
	}
	t.view.TakeTouch(true)
	// A prompt is no place for the ring, which so gives the keys and pads back if it has started the trial.
	foot := ui.ByDevice(func() fyne.CanvasObject {
		stop := ui.NewButton(text.Get("editor.stop-short"), nil, t.stop)
		if ui.OnPhone() {
			return container.NewCenter(ui.Row(12, ui.NewText(text.Get(says), ui.Style{Size: 13, Colour: ui.Muted}), stop))
		}
		return container.NewCenter(ui.Row(12, stop, container.NewCenter(t.Host.Keyboard(Keys()).Hints(ui.Hint("snake.or-press", testAction)))))
	})
	t.content = container.NewBorder(nil, ui.Pad(0, 2, foot), nil, nil, t.view)
	t.loop.Start()
}

func (t *trial) tick() {
	t.field.Tick()
	for i := 1; t.bot && i < botHaste && t.game.Phase() != snake.PhaseCleared; i++ {
		t.field.Tick()
	}
	if t.game.Finished() || t.isStuck() {
		t.stop()
	}
}

func (t *trial) isStuck() bool { return t.bot && t.game.Played()-t.lastFed > botPatience }

func (t *trial) stop() {
	if !t.running() {
		return
	}
	verdict := t.verdict()
	t.loop.Stop()
	t.view.TakeTouch(false)
	t.game = nil
	t.ended(verdict)
}

// verdict is empty for a trial that was broken off.
func (t *trial) verdict() string {
	standing, cleared, lost := t.game.Standing(0), text.ID("editor.you-cleared"), text.ID("editor.you-lost")
	if t.bot {
		cleared, lost = "editor.bot-cleared", "editor.bot-lost"
	}
	values := text.Values{
		"Time": text.Minutes(t.game.Played()), "Points": text.Count("unit.points", int64(standing.LevelScore)),
		"Lives": text.Count("editor.lives", int64(standing.Lives)),
	}
	switch {
	case t.game.LevelsCleared() > 0:
		return text.Fill(cleared, values)
	case t.game.Finished():
		return text.Fill(lost, values)
	case t.isStuck():
		return text.Fill("editor.bot-stuck", values)
	default:
		return ""
	}
}
