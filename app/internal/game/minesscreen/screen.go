package minesscreen

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"recess/app/internal/dialog/heroes"
	"recess/app/internal/kit/input"
	"recess/app/internal/kit/teach"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/mines"
	"recess/widgets/clock"
	"recess/widgets/keys"
	"recess/widgets/minefield"
)

type minesScreen struct {
	host *screen.Host
	// variant is what New plays. A known board may be of a size that cannot be chosen.
	variant variant
	sitting
	// waiting holds the games in progress of the other slots.
	waiting map[screen.SlotName]sitting
	// game is the recorder's, and changes only through it.
	game *mines.Game
	// stopSaving cancels the next save. It is nil while none is due.
	stopSaving clock.Cancel
	// standing is where the game came, once it is won.
	standing heroes.Standing
	// margin says how a ranked win compares with the best before it.
	margin string
	// study is the last one opened, and studied the last lost game that was brought to one.
	study   *study
	studied *mines.Game

	coach coach
	// maker is at work while a board that needs no guess is looked for.
	maker *boardMaker

	field  *minefield.Field
	dials  dials
	strip  *strip
	thumbs thumbRow
	tutor  *teach.Tutor
	// inSight is whether the screen has the player's attention.
	inSight bool
	cover   *ui.Cover
	content fyne.CanvasObject
}

func open(host *screen.Host) *minesScreen {
	s := &minesScreen{host: host, variant: lastVariant(host), cover: ui.NewCover(), strip: newStrip()}
	s.coach.analyst.clock = host.Clock
	s.waiting = map[screen.SlotName]sitting{}
	first, resumed := s.restoreSaved()
	if !resumed {
		game, _ := s.variant.deal(host.Seeds.Next(), s.variant)
		first.recorder = startRecorder(game)
	}
	s.field = minefield.New(first.recorder, host.Clock)
	s.field.OnEvent, s.field.OnFace, s.field.OnResume = s.onEvent, s.faceClicked, func() { s.SetPaused(false) }
	s.field.SetPreferences(preferences(host))
	s.cover.KeepOff(s.field)
	s.tutor = s.newTutor()
	s.field.TapMarks, s.dials = tapsFlag(host), s.newDials()
	s.content = container.New(ui.Arrange(func(_ []fyne.CanvasObject, size fyne.Size) {
		rest := s.strip.placeIn(size, s.dials.panel.Visible())
		top, field := s.dials.placeIn(rest)
		wasCramped := s.cramped()
		if ui.Place(s.field, 0, top, field.Width, field.Height); s.Paused() && s.cramped() != wasCramped {
			s.cover.Show(s.pausePanel())
		}
		ui.Place(s.cover.Layer(), 0, top, field.Width, field.Height)
		ui.Place(s.tutor.Layer(), 0, top, field.Width, field.Height)
		s.teach()
	}), s.field, s.tutor.Layer(), s.dials.bar.Container, s.dials.panel, s.strip.content, s.cover.Layer())
	if s.take(first); resumed {
		s.adopt()
	}
	return s
}

func (s *minesScreen) Content() fyne.CanvasObject { return s.content }
func (s *minesScreen) Paused() bool               { return s.field.Paused() }
func (s *minesScreen) Attend()                    { s.setInSight(true) }
func (s *minesScreen) Back() bool                 { return s.cancelMaking() || s.stopWatching() }

func (s *minesScreen) Size() fyne.Size {
	board := s.dials.around(s.field.WholeSize())
	return board.AddWidthHeight(0, stripHeight(board.Width))
}

func (s *minesScreen) take(next sitting) {
	s.coach.reset()
	s.coach.piloting = s.coach.piloting && next.recorder.Game().Status() == mines.Ready // a game that waited keeps its rank
	delete(s.waiting, next.slotName)
	s.sitting, s.game, s.standing = next, next.recorder.Game(), heroes.Standing{}
	s.applyOptions()
	s.field.SetGame(next.recorder)
	s.margin = ""
	s.callRival()
	s.advise()
}

func (s *minesScreen) onEvent(event mines.Event) {
	if sounds.Get(s.host.Settings) {
		s.host.Sound.Mines(event)
	}
	s.feel(event)
	switch event {
	case mines.NeedsLayout:
		if date, isDaily := s.day(); isDaily {
			s.layDaily(date)
		} else {
			s.makeBoard()
		}
		return
	case mines.Cleared, mines.Exploded:
		s.record()
		s.host.Tell(screen.MenuChanged{})
	case mines.Undone:
		s.counted = false
		s.host.Tell(screen.MenuChanged{})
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
	result := resultOf(s.game)
	result.GameOver = s.game.Status() == mines.Playing // given up
	result.When, result.Unranked, result.Slot = s.host.Clock.Now(), s.game.Helped() || s.game.Known(), string(s.slotName)
	if date, isDaily := s.day(); isDaily {
		result.Unranked = true // its board is public
		s.noteTry(date)
	}
	if best, ok := s.host.Heroes.Best(s.playedList().Key); ok {
		s.margin = marginLine(result.Time, best.Time)
	}
	standing := s.host.Heroes.Record(s.playedList(), result, s.recorder)
	s.standing = standing
	standing.WhenKnown(func() {
		if standing.Rank() > 0 && s.standing == standing {
			s.say(s.standingLine())
		}
	})
	s.host.Heroes.AskName(standing, text.Seconds(result.Time))
}

func (s *minesScreen) watchReplay() {
	s.host.Tell(screen.Watch{Replay: s.host.Heroes.Replay(s.recorder, s.host.Clock.Now())})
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
	s.host.Tell(screen.MenuChanged{})
}

func (s *minesScreen) pausePanel() ui.Panel {
	panel := screen.PausePanel(func() { s.SetPaused(false) }, s.NewGame)
	if !s.cramped() {
		panel.Below = s.host.PanelFoot(allKeys(), cursorHint, revealHint, markHint)
	}
	return panel
}

// cramped reports whether the pause card would scroll if it showed the keys.
func (s *minesScreen) cramped() bool {
	const withKeys = 345
	return s.field.Size().Height < withKeys
}

func (s *minesScreen) Interrupt(cause screen.Cause) {
	if cause == screen.MenuOpen {
		return // a menu leaves the board in sight, and its items act on the game as it runs
	}
	s.field.ReleaseButtons()
	s.setInSight(false)
	if s.game.Status() == mines.Playing {
		s.SetPaused(true)
	} else {
		s.cancelMaking() // or the clock would start with nobody looking
	}
}

// Keys gives a pad the buttons beside a finished board.
func (s *minesScreen) Keys() keys.Table {
	if s.Paused() || (ui.OnPad() || ui.OnPhone()) && s.game.Status().Over() {
		return nil
	}
	return allKeys()
}

func (s *minesScreen) Act(event input.Event) bool {
	switch {
	case s.Keys() == nil:
		return s.cover.Act(event)
	case event.Stroke == input.Pressed:
		s.field.Press(event.Action)
	case event.Stroke == input.Repeated:
		s.field.Repeat(event.Action)
	}
	return true
}

func (s *minesScreen) DevicesChanged() {
	if s.game.Status() == mines.Ready && s.maker == nil {
		s.advise()
	}
}
