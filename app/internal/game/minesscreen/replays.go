package minesscreen

import (
	"context"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/mines"
	"recess/games/mines/solver"
	"recess/games/replay"
	"recess/widgets/arena"
	"recess/widgets/minefield"
)

func loadReplay(ctx context.Context, r *replay.Replay) (func(*screen.Host) screen.Show, error) {
	player, err := replay.PlayMines(ctx, r)
	return func(host *screen.Host) screen.Show { return newShow(host, player) }, err
}

// show is the screen.Show of Minesweeper.
type show struct {
	host    *screen.Host
	player  *replay.MinesPlayer
	field   *minefield.Field
	content fyne.CanvasObject

	showsChances bool
	analyst      analyst
}

const figuresHeight = 20

func newShow(host *screen.Host, player *replay.MinesPlayer) *show {
	s := &show{host: host, player: player, field: minefield.NewForReplay(player, host.Clock), analyst: analyst{clock: host.Clock}}
	s.field.SetPreferences(preferences(host))
	figures := ui.NewText(figuresLine(player.Final().Statistics(), false), ui.Style{Size: 12, Align: fyne.TextAlignCenter})
	s.content = container.New(ui.Arrange(func(_ []fyne.CanvasObject, size fyne.Size) {
		ui.Place(s.field, 0, 0, size.Width, size.Height-figuresHeight)
		ui.Place(figures, 0, size.Height-figuresHeight-4, size.Width, figuresHeight)
	}), s.field, figures)
	return s
}

func (s *show) Content() fyne.CanvasObject { return s.content }
func (s *show) Size() fyne.Size            { return s.field.WholeSize().AddWidthHeight(0, figuresHeight) }
func (s *show) Player() replay.Player      { return s.player }
func (s *show) Draw()                      { s.field.Follow() }
func (s *show) Close()                     { s.analyst.cancel() }

func (s *show) Jumped() {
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
		s.analyse()
	}
}

// analyse lets the analysis under way finish, or a fast replay of a large board would never show one.
func (s *show) analyse() {
	game := s.player.Game()
	if status := game.Status(); !s.showsChances || status == mines.Ready || status == mines.Won {
		s.analyst.cancel()
		s.field.SetChances(nil)
		return
	}
	s.analyst.ask(game.Position(), func(analysis *solver.Analysis) func() {
		return func() { s.field.SetChances(analysis.Chance) }
	})
}

func (s *show) Commands() []screen.Command {
	commands := []screen.Command{{Label: text.Get("mines.chances"), Action: chancesAction, Checked: s.showsChances, Run: func() {
		s.showsChances = !s.showsChances
		s.analyse()
	}}}
	if layout, laid := s.player.Final().Layout(); laid {
		commands = append(commands, screen.Command{Label: text.Get("mines.play-board"), Run: func() {
			s.host.Tell(s.host.Request(knownBoard{layout}, screen.PracticeSlot))
		}})
	}
	return commands
}
