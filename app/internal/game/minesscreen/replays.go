package minesscreen

import (
	"context"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"recess/app/internal/game/minesscreen/figures"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/mines"
	"recess/games/mines/solver"
	"recess/games/replay"
	"recess/widgets/arena"
	"recess/widgets/look"
	"recess/widgets/minefield"
)

func loadReplay(ctx context.Context, r *replay.Replay) (func(*screen.Host) screen.Show, error) {
	player, err := replay.PlayMines(ctx, r)
	return func(host *screen.Host) screen.Show { return newShow(host, r, player) }, err
}

// show is the screen.Show of Minesweeper.
type show struct {
	host    *screen.Host
	replay  *replay.Replay
	player  *replay.MinesPlayer
	field   *minefield.Field
	content fyne.CanvasObject

	panel *figures.Panel
	gauge figures.Gauge
	// moved is whether the board has changed since the gauge surveyed it.
	moved bool
	// verdict is under a game that ends in a loss, and speaks once that is reached.
	verdict *ui.Prose

	showsChances bool
	analyst      analyst
}

func newShow(host *screen.Host, r *replay.Replay, player *replay.MinesPlayer) *show {
	s := &show{
		host: host, replay: r, player: player, field: minefield.NewForReplay(player, host.Clock), panel: figures.NewPanel(host),
		verdict: ui.NewProse("", fyne.TextAlignCenter, look.SizeNameSmallText), analyst: analyst{clock: host.Clock},
	}
	line, panel := ui.Unpadded(s.verdict), container.NewWithoutLayout(s.panel)
	s.content = container.New(ui.Arrange(func(_ []fyne.CanvasObject, size fyne.Size) {
		const lowest = 200 // below which the figures would leave no board
		rest := size
		if ui.SetShown(panel, size.Height >= lowest); panel.Visible() {
			panel.Resize(size)
			rest = s.panel.PlaceIn(size)
		}
		rest.Height -= s.verdictHeight()
		ui.Place(s.field, 0, 0, rest.Width, rest.Height)
		ui.Place(line, stripInset, rest.Height, rest.Width-2*stripInset, s.verdictHeight())
	}), s.field, line, panel)
	s.SettingsChanged()
	return s
}

func (s *show) verdictHeight() float32 {
	const threeLines = 50
	if s.player.Final().Status() == mines.Lost {
		return threeLines
	}
	return 0
}

func (s *show) Content() fyne.CanvasObject { return s.content }
func (s *show) Player() replay.Player      { return s.player }
func (s *show) Close()                     { s.analyst.cancel() }

func (s *show) Size() fyne.Size {
	return s.panel.Around(s.field.WholeSize().AddWidthHeight(0, s.verdictHeight()))
}

// SettingsChanged implements screen.Adjustable.
func (s *show) SettingsChanged() {
	watched := preferences(s.host)
	watched.Touch = false // no finger has to hit a cell, so the whole board shows
	s.field.SetPreferences(watched)
	s.panel.ReadSettings(true)
	s.content.Refresh()
	s.Jumped()
	s.Draw()
}

// Times implements screen.Timed.
func (s *show) Times() (played, whole time.Duration) {
	return s.player.Game().Elapsed(s.player.Clock()), s.player.Final().Elapsed(0)
}

func (s *show) Draw() {
	s.field.Follow()
	game := s.player.Game()
	if s.moved {
		s.gauge.Survey(game, false)
		s.moved = false
	}
	played, _ := s.Times()
	s.panel.Set(s.gauge.At(played, game.Clicks(), s.player.Path()))
}

func (s *show) Jumped() {
	s.moved = true
	s.analyst.cancel()
	s.analyse()
}

func (s *show) Tick() {
	if !s.player.Advance(time.Second / arena.TicksPerSecond) {
		return
	}
	for _, event := range s.player.Events() {
		if sounds.Get(s.host.Settings) {
			s.host.Sound.Mines(event)
		}
	}
	if len(s.player.Events()) > 0 {
		s.moved = true
		s.analyse()
	}
}

// analyse lets the analysis under way finish, or a fast replay of a large board would never show one.
func (s *show) analyse() {
	game := s.player.Game()
	hit, lost := game.Hit()
	shading := s.showsChances && game.Status() != mines.Ready && game.Status() != mines.Won
	if !shading {
		s.analyst.cancel()
		s.field.SetChances(nil)
	}
	if !lost && s.verdict.Words() != "" {
		s.showVerdict("", minefield.Advice{})
	}
	if !shading && !lost {
		return
	}
	position := game.Position()
	s.analyst.ask(position, func(analysis *solver.Analysis) func() {
		var judged verdict
		if lost {
			judged = judgeLoss(analysis, position, hit)
		}
		return func() {
			if shading {
				s.field.SetChances(analysis.Chance)
			}
			if lost && s.player.Game().Status() == mines.Lost {
				s.showVerdict(judged.line(), judged.marks)
			}
		}
	})
}

func (s *show) showVerdict(words string, advice minefield.Advice) {
	s.verdict.SetText(words)
	s.field.SetAdvice(advice)
}

func (s *show) Commands() []screen.Command {
	commands := []screen.Command{
		{Label: text.Get("review.title"), Action: reviewAction, Run: func() { openReview(s.host, s.replay) }},
		{Kind: screen.OnOff, Label: text.Get("mines.chances"), Action: chancesAction, Checked: s.showsChances, Run: func() {
			s.showsChances = !s.showsChances
			s.analyse()
		}},
		figuresCommand(s.host),
	}
	if layout, laid := s.player.Final().Layout(); laid {
		commands = append(commands, screen.Command{Label: text.Get("mines.play-board"), Run: func() {
			again := purposeful{knownBoard{layout}, purpose{rival: tryOf(s.replay, s.player.Final())}}
			s.host.Tell(s.host.Request(again, screen.PracticeSlot))
		}})
	}
	return commands
}
