package minesscreen

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"recess/app/internal/heroes"
	"recess/app/internal/screen"
	"recess/app/internal/text"
	"recess/app/internal/ui"
	"recess/games/mines"
	"recess/storage"
	"recess/widgets/keys"
	"recess/widgets/minefield"
)

type minesScreen struct {
	host *screen.Host
	// variant is what New plays. A known board may be of a size that cannot be chosen.
	variant variant
	game    *mines.Game
	// standing is where the game came, once it is won.
	standing heroes.Standing

	coach coach
	// maker is at work while a board that needs no guess is looked for.
	maker *boardMaker

	field   *minefield.Field
	strip   *strip
	cover   *ui.Cover
	content fyne.CanvasObject
}

func open(host *screen.Host) *minesScreen {
	s := &minesScreen{host: host, variant: lastVariant(host), cover: ui.NewCover(), strip: newStrip()}
	game := s.deal()
	s.field = minefield.New(game, host.Clock)
	s.field.OnEvent, s.field.OnFace, s.field.OnResume = s.onEvent, s.NewGame, func() { s.SetPaused(false) }
	s.field.SetPreferences(preferences(host))
	s.content = container.New(ui.Arrange(func(_ []fyne.CanvasObject, size fyne.Size) {
		rest := s.strip.placeIn(size)
		ui.Place(s.field, 0, 0, rest.Width, rest.Height)
		s.cover.Layer().Resize(rest)
	}), s.field, s.strip.content, s.cover.Layer())
	s.play(game)
	return s
}

func (s *minesScreen) Content() fyne.CanvasObject { return s.content }
func (s *minesScreen) Size() fyne.Size            { return s.field.WholeSize().AddWidthHeight(0, stripHeight) }
func (s *minesScreen) Paused() bool               { return s.field.Paused() }
func (s *minesScreen) Attend()                    {}
func (s *minesScreen) Back() bool                 { return s.cancelMaking() || s.stopWatching() }
func (s *minesScreen) NewGame()                   { s.play(s.deal()) }

func (s *minesScreen) deal() *mines.Game {
	game, err := mines.NewWithRule(s.variant.Level, s.variant.rule, s.host.Seed())
	if err != nil {
		panic(err) // every variant is checked where it comes in
	}
	return game
}

// play puts a game on the field, and fits the window to it if it has another size.
func (s *minesScreen) play(game *mines.Game) {
	before := s.Size()
	if s.game != nil {
		s.cancelMaking()
		s.SetPaused(false)
	}
	s.coach.reset()
	s.game, s.standing = game, heroes.Standing{}
	s.applyOptions()
	s.field.SetGame(game)
	s.advise()
	if s.Size() != before {
		s.host.Refit(s)
	}
	s.host.MenuChanged()
}

func (s *minesScreen) setVariant(v variant) {
	s.variant = v
	variantSetting.Set(s.host.Settings, v.String())
}

func (s *minesScreen) chooseVariant(v variant) {
	s.setVariant(v)
	s.NewGame()
}

func (s *minesScreen) chooseLevel(level mines.Level) {
	s.chooseVariant(variant{Level: level, rule: s.variant.rule})
}

func (s *minesScreen) onEvent(event mines.Event) {
	if sounds.Get(s.host.Settings) {
		s.host.Sound.Mines(event)
	}
	switch event {
	case mines.NeedsLayout:
		s.makeBoard()
		return
	case mines.Cleared:
		s.record()
	default:
	}
	s.advise()
}

func (s *minesScreen) record() {
	if s.game.Helped() || s.game.Known() {
		return
	}
	took := s.field.Elapsed()
	s.standing = s.host.Heroes.Record(s.variant.board(), storage.Result{Time: took, When: s.host.Clock.Now()})
	s.host.Heroes.AskName(s.standing, text.Seconds(took))
}

func (s *minesScreen) SetPaused(pause bool) {
	if pause == s.Paused() || s.game.Status().Over() {
		return
	}
	s.cancelMaking()
	s.field.SetPaused(pause)
	if pause {
		s.cover.Show(screen.PausePanel(s))
	} else {
		s.cover.Clear()
	}
	s.advise()
	s.host.MenuChanged()
}

func (s *minesScreen) Interrupt() {
	s.field.ReleaseButtons()
	if s.game.Status() == mines.Playing {
		s.SetPaused(true)
	} else {
		s.cancelMaking() // or the clock would start with nobody looking
	}
}

func (s *minesScreen) Key(key keys.Key, stroke screen.Stroke) {
	action, _ := s.host.Keys.Bound(minefield.Keys()).Action(key)
	switch {
	case stroke == screen.Pressed && s.Paused():
		s.cover.Press(key)
	case stroke == screen.Pressed:
		s.field.Press(action)
	case stroke == screen.Repeated:
		s.field.Repeat(action)
	}
}

func (s *minesScreen) ShowHeroes() {
	var boards []heroes.Board
	current := 0
	for i, v := range listedVariants(s.host, s.variant) {
		boards = append(boards, v.board())
		if v == s.variant {
			current = i
		}
	}
	s.host.Heroes.Show(boards, current, []heroes.Column{
		{Title: "heroes.time", Value: func(r storage.Result) string { return text.Seconds(r.Time) }},
	})
}
