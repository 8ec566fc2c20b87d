package minesscreen

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"recess/app/internal/dialog/heroes"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/mines"
	"recess/games/replay"
	"recess/storage"
	"recess/widgets/clock"
	"recess/widgets/keys"
	"recess/widgets/minefield"
)

type minesScreen struct {
	host *screen.Host
	// variant is what New plays. A known board may be of a size that cannot be chosen.
	variant variant
	tape    *replay.MinesRecorder
	// game is the tape's, and changes only through it.
	game *mines.Game
	// recorded is whether the game is in the history, which takes only its first end.
	recorded bool
	// stopSaving cancels the next save. It is nil while none is due.
	stopSaving clock.Cancel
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
	tape := startTape(s.deal())
	resumed := s.slot().Resume(func(note, saved []byte) error {
		restored, err := replay.ResumeMines(saved)
		if err == nil {
			tape, s.recorded = restored, len(note) > 0
		}
		return err
	})
	s.field = minefield.New(tape, host.Clock)
	s.field.OnEvent, s.field.OnFace, s.field.OnResume = s.onEvent, s.NewGame, func() { s.SetPaused(false) }
	s.field.SetPreferences(preferences(host))
	s.content = container.New(ui.Arrange(func(_ []fyne.CanvasObject, size fyne.Size) {
		rest := s.strip.placeIn(size)
		ui.Place(s.field, 0, 0, rest.Width, rest.Height)
		const counters = 56 // which stay in sight
		ui.Place(s.cover.Layer(), 0, counters, rest.Width, rest.Height-counters)
	}), s.field, s.strip.content, s.cover.Layer())
	s.take(tape)
	if game := tape.Game(); resumed {
		if game.Level().Check() == nil {
			s.variant = variant{Level: game.Level(), rule: game.FirstClick()}
		}
		s.SetPaused(true)
	}
	return s
}

func startTape(game *mines.Game) *replay.MinesRecorder {
	tape, err := replay.RecordMines(game)
	if err != nil {
		panic(err) // a new game holds no button and waits for nothing
	}
	return tape
}

func (s *minesScreen) slot() screen.Slot { return screen.Slot{Host: s.host, Game: gameID} }

// Save goes on saving for as long as the clock runs.
func (s *minesScreen) Save() {
	if s.stopSaving != nil {
		s.stopSaving()
		s.stopSaving = nil
	}
	if s.game.Status() != mines.Playing {
		return
	}
	var note []byte
	if s.recorded {
		note = []byte{1}
	}
	s.slot().Save(note, s.field.Capture())
	if !s.Paused() {
		s.stopSaving = s.host.Clock.After(screen.SaveInterval, s.Save)
	}
}

func (s *minesScreen) Content() fyne.CanvasObject { return s.content }
func (s *minesScreen) Paused() bool               { return s.field.Paused() }
func (s *minesScreen) Attend()                    {}
func (s *minesScreen) Back() bool                 { return s.cancelMaking() || s.stopWatching() }
func (s *minesScreen) NewGame()                   { s.play(s.deal()) }

func (s *minesScreen) Size() fyne.Size {
	board := s.field.WholeSize()
	return board.AddWidthHeight(0, stripHeight(board.Width))
}

func (s *minesScreen) deal() *mines.Game {
	game, err := mines.NewWithRule(s.variant.Level, s.variant.rule, s.host.Seed())
	if err != nil {
		panic(err) // every variant is checked where it comes in
	}
	return game
}

func (s *minesScreen) take(tape *replay.MinesRecorder) {
	s.coach.reset()
	s.tape, s.game, s.standing = tape, tape.Game(), heroes.Standing{}
	s.applyOptions()
	s.field.SetGame(tape)
	s.advise()
}

// play gives up the game on the field for another, and fits the window to that if it has another size.
func (s *minesScreen) play(game *mines.Game) {
	before := s.Size()
	s.cancelMaking()
	s.cover.Clear()
	if s.game.Status() == mines.Playing {
		s.slot().Drop()
	}
	s.recorded = false
	s.take(startTape(game))
	s.Save()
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
	case mines.Cleared, mines.Exploded:
		s.record()
		s.host.MenuChanged()
	case mines.Undone:
		s.host.MenuChanged()
	default:
	}
	if s.stopSaving == nil || s.game.Status() != mines.Playing {
		s.Save()
	}
	s.advise()
}

func (s *minesScreen) record() {
	if s.recorded {
		s.slot().Drop()
		return
	}
	s.recorded = true
	figures := s.game.Statistics()
	played := s.variant
	played.Level = s.game.Level()
	s.standing = s.host.Heroes.Record(played.board(), storage.Result{
		Time: figures.Time, When: s.host.Clock.Now(),
		Lost: s.game.Status() == mines.Lost, Unranked: s.game.Helped() || s.game.Known(),
		BBBV: figures.BBBV, SolvedBBBV: figures.SolvedBBBV, Clicks: clicksOf(figures),
	}, s.tape)
	s.host.Heroes.AskName(s.standing, text.Seconds(figures.Time))
}

func (s *minesScreen) watchReplay() {
	s.host.WatchReplay(s.host.Heroes.Replay(s.tape, s.host.Clock.Now()))
}

func (s *minesScreen) SetPaused(pause bool) {
	if pause == s.Paused() || s.game.Status().Over() {
		return
	}
	s.cancelMaking()
	s.field.SetPaused(pause)
	if pause {
		s.cover.Show(s.pausePanel())
	} else {
		s.cover.Clear()
	}
	s.Save()
	s.advise()
	s.host.MenuChanged()
}

func (s *minesScreen) pausePanel() ui.Panel {
	panel := screen.PausePanel(s)
	panel.Below = s.host.PanelFoot(allKeys(), "mines.prompt-touch", cursorHint, revealHint, markHint)
	return panel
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
