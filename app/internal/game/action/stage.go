package action

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"recess/app/internal/dialog/heroes"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/widgets/arena"
	"recess/widgets/sound"
)

type phase uint8

const (
	atStart phase = iota
	playing
	paused
	// ending is the outro, when the result is already stored.
	ending
	atResult
	// live is when a Session has the stage.
	live
)

// keyPatience is how long the result waits for the keys to be let go, lest they type into the name.
const keyPatience = 3 * time.Second

// Stage is an action game's screen. It implements screen.Screen, and its Director tells it what to play.
type Stage struct {
	Host     *screen.Host
	kind     Kind
	director Director

	phase    phase
	starter  Starter
	run      Run
	controls *arena.Controls
	loop     *arena.Loop
	// sinceEnd is how long the outro has run.
	sinceEnd  time.Duration
	sinceSave time.Duration
	outcome   Outcome
	standing  heroes.Standing
	// session is set while the phase is live. farewell waits for the last one to have left.
	session  Session
	farewell func()

	view    *arena.View
	banner  *banner
	cover   *ui.Cover
	content *fyne.Container
}

func newStage(host *screen.Host, kind Kind) *Stage {
	s := &Stage{Host: host, kind: kind, banner: newBanner(), cover: ui.NewCover(), content: container.NewStack()}
	s.loop = arena.NewLoop(host.Clock, s.tick, func() { s.view.Draw() })
	s.director = kind.Direct(s)
	if !s.resume() {
		s.ShowStart()
	}
	return s
}

// Director returns the game's director.
func (s *Stage) Director() Director { return s.director }

// ShowStart ends any game and shows the start screen.
func (s *Stage) ShowStart() {
	s.put(s.director.Backdrop())
	s.enter(atStart)
	s.cover.Show(s.director.StartPanel())
}

// ShowPanel replaces the panel of the start screen or the result.
func (s *Stage) ShowPanel(panel ui.Panel) { s.cover.Show(panel) }

// Play begins a game.
func (s *Stage) Play(starter Starter) {
	s.starter = starter
	s.Continue(starter(s.Host.Seed()))
}

// Continue plays a sequel to the last game, such as its next round. New still begins at the beginning.
func (s *Stage) Continue(run Run) {
	s.put(run)
	s.enter(playing)
}

// Announce shows a line over the field for a moment.
func (s *Stage) Announce(words string) {
	if s.phase != atStart {
		s.banner.show(words)
	}
}

// StatusChanged asks the run for its readouts again.
func (s *Stage) StatusChanged() { s.view.SetStatus(s.run.Status()) }

// Best sums up the first result of a list, or returns "" if it is empty.
func (s *Stage) Best(board string) string {
	if best, ok := s.Host.Heroes.Best(s.kind.list(board).List); ok {
		return s.kind.Feat(best)
	}
	return ""
}

func (s *Stage) put(run Run) {
	if s.run.Note != nil && s.run.Tape != run.Tape {
		s.slot().Drop()
	}
	s.banner.hide()
	s.run, s.outcome = run, Outcome{}
	s.bindKeys()
	if s.view == nil {
		s.view = arena.NewView(run.Field, run.Status())
	} else {
		s.view.SetField(run.Field, run.Status())
	}
	s.content.Objects = []fyne.CanvasObject{s.view, s.banner.layer, s.cover.Layer()}
	if run.Overlay != nil {
		s.content.Objects = slices.Insert(s.content.Objects, 1, run.Overlay)
	}
	s.content.Refresh()
}

func (s *Stage) bindKeys() {
	table := s.run.Keys
	if table == nil {
		table = s.kind.Game.Keys
	}
	s.controls = arena.NewControls(s.run.Field, s.Host.Keys.Bound(table))
}

func (s *Stage) enter(next phase) {
	s.endSession()
	s.phase = next
	s.controls.ReleaseAll()
	s.view.TakeTouch(next == playing)
	s.loop.Stop()
	s.Host.Sound.PauseMusic(next != playing)
	if next == playing {
		s.cover.Clear()
		s.loop.Start()
	} else {
		s.banner.hide()
		s.Attend()
	}
	s.showOverlay(next == playing)
	s.Host.MenuChanged()
}

func (s *Stage) showOverlay(shown bool) {
	switch overlay := s.run.Overlay; {
	case overlay == nil:
	case shown:
		overlay.Show()
	default:
		overlay.Hide()
	}
}

func (s *Stage) tick() {
	if s.phase == live {
		s.run.Field.Tick()
		s.banner.tick()
		return
	}
	if s.phase != atStart && s.Host.MenuOpen() {
		s.Interrupt()
		return
	}
	s.run.Field.Tick()
	s.banner.tick()
	if s.phase != atStart {
		s.Host.Sound.SetMusic(s.music())
	}
	if s.phase == ending {
		s.tickOutro()
		return
	}
	outcome, over := s.run.Outcome()
	switch {
	case !over:
		if s.sinceSave += time.Second / arena.TicksPerSecond; s.sinceSave >= screen.SaveInterval {
			s.Save()
		}
	case s.phase == atStart:
		s.put(s.director.Backdrop())
	default:
		s.record(outcome)
	}
}

func (s *Stage) music() sound.Track {
	if s.phase != playing || s.run.Music == nil {
		return sound.NoMusic
	}
	return s.run.Music()
}

func (s *Stage) record(outcome Outcome) {
	s.phase, s.sinceEnd, s.outcome, s.standing = ending, 0, outcome, heroes.Standing{}
	if outcome.Interlude {
		s.Save()
	} else if s.run.Board != "" {
		result := outcome.Result
		result.When, result.Unranked = s.Host.Clock.Now(), s.run.Unranked || result.Points == 0
		s.standing = s.Host.Heroes.Record(s.kind.list(s.run.Board), result, s.run.Tape)
	}
}

func (s *Stage) tickOutro() {
	s.sinceEnd += time.Second / arena.TicksPerSecond
	if s.sinceEnd >= s.run.Outro && (!s.controls.Holding() || s.sinceEnd >= keyPatience) {
		s.showResult()
		s.Host.Heroes.AskName(s.standing, s.kind.Feat(s.outcome.Result))
	}
}

func (s *Stage) showResult() {
	s.enter(atResult)
	s.cover.Show(s.resultPanel())
}
