package action

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"recess/app/internal/heroes"
	"recess/app/internal/screen"
	"recess/app/internal/text"
	"recess/app/internal/ui"
	"recess/widgets/arena"
	"recess/widgets/keys"
)

type phase uint8

const (
	atStart phase = iota
	playing
	paused
	// ending is the outro, when the result is already stored.
	ending
	atResult
)

// keyPatience is how long the result waits for the keys to be let go, lest they type into the name.
const keyPatience = 3 * time.Second

type actionScreen struct {
	host *screen.Host
	kind Kind
	mode Mode

	phase    phase
	run      Run
	controls *arena.Controls
	loop     *arena.Loop
	// sinceEnd is how long the outro has run.
	sinceEnd time.Duration
	outcome  Outcome
	standing heroes.Standing

	view    *arena.View
	banner  *banner
	cover   *ui.Cover
	content *fyne.Container
}

func open(host *screen.Host, kind Kind) *actionScreen {
	s := &actionScreen{
		host: host, kind: kind, mode: kind.lastMode(host),
		banner: newBanner(), cover: ui.NewCover(), content: container.NewStack(),
	}
	s.loop = arena.NewLoop(host.Clock, s.tick, func() { s.view.Draw() })
	s.showStart()
	return s
}

func (s *actionScreen) Content() fyne.CanvasObject { return s.content }
func (s *actionScreen) Size() fyne.Size            { return arena.SizeFor(s.run.Field.Shape(), s.kind.Width) }
func (s *actionScreen) Options() []screen.Command  { return nil }
func (s *actionScreen) Paused() bool               { return s.phase == paused }

func (s *actionScreen) Levels() (commands []screen.Command) {
	for _, mode := range s.kind.Modes {
		commands = append(commands, screen.Command{
			Label: text.Get(mode.Name), Checked: mode.Board == s.mode.Board,
			Run: func() {
				s.setMode(mode)
				s.showStart()
			},
		})
	}
	return commands
}

func (s *actionScreen) setMode(mode Mode) {
	s.mode = mode
	s.kind.modeSetting().Set(s.host.Settings, mode.Board)
}

// deal puts a new game on the field.
func (s *actionScreen) deal() {
	s.banner.hide()
	s.run = s.mode.Start(s.host.Seed(), s.banner.show)
	s.controls = arena.NewControls(s.run.Field, s.kind.Game.Keys)
	s.view = arena.NewView(s.run.Field, s.run.Status)
	s.content.Objects = []fyne.CanvasObject{s.view, s.banner.layer, s.cover.Layer()}
	s.content.Refresh()
}

func (s *actionScreen) enter(next phase) {
	s.phase = next
	s.controls.ReleaseAll()
	if next == playing {
		s.cover.Clear()
		s.loop.Start()
	} else {
		s.banner.hide()
		s.loop.Stop()
	}
	s.host.MenuChanged()
}

func (s *actionScreen) showStart() {
	s.deal()
	s.enter(atStart)
	s.cover.Show(s.startPanel())
}

func (s *actionScreen) NewGame() {
	s.deal()
	s.enter(playing)
}

func (s *actionScreen) SetPaused(pause bool) {
	switch {
	case pause && s.phase == playing:
		s.enter(paused)
		s.cover.Show(s.pausePanel())
	case !pause && s.phase == paused:
		s.enter(playing)
	}
}

func (s *actionScreen) Interrupt() {
	s.SetPaused(true)
	if s.phase == ending {
		s.showResult()
	}
}

func (s *actionScreen) Key(key keys.Key, stroke screen.Stroke) {
	switch {
	case stroke == screen.Released:
		s.controls.Up(key)
	case stroke == screen.Repeated:
	case s.phase == playing, s.phase == ending:
		s.controls.Down(key)
	default:
		s.cover.Press(key)
	}
}

func (s *actionScreen) tick() {
	if s.host.MenuOpen() {
		s.Interrupt()
		return
	}
	s.run.Field.Tick()
	s.banner.tick()
	if s.phase == playing {
		outcome, over := s.run.Outcome()
		if !over {
			return
		}
		s.record(outcome)
	}
	s.sinceEnd += time.Second / arena.TicksPerSecond
	if s.sinceEnd >= s.run.Outro && (!s.controls.Holding() || s.sinceEnd >= keyPatience) {
		s.showResult()
		s.host.Heroes.AskName(s.standing, s.kind.Feat(s.outcome.Result))
	}
}

func (s *actionScreen) record(outcome Outcome) {
	s.phase, s.sinceEnd, s.outcome, s.standing = ending, 0, outcome, heroes.Standing{}
	if outcome.Result.Points > 0 {
		outcome.Result.When = s.host.Clock.Now()
		s.standing = s.host.Heroes.Record(s.kind.board(s.mode), outcome.Result)
	}
}

func (s *actionScreen) showResult() {
	s.enter(atResult)
	s.cover.Show(s.resultPanel())
}

func (s *actionScreen) ShowHeroes() {
	var boards []heroes.Board
	current := 0
	for i, mode := range s.kind.Modes {
		boards = append(boards, s.kind.board(mode))
		if mode.Board == s.mode.Board {
			current = i
		}
	}
	s.host.Heroes.Show(boards, current, s.kind.Columns)
}
