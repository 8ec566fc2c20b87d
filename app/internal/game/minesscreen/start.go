package minesscreen

import (
	"errors"

	"recess/app/internal/screen"
	"recess/games/mines"
	"recess/games/mines/solver"
)

// setup is the screen.Setup of Minesweeper.
type setup interface {
	screen.Setup
	// deal makes the game, and says what New plays after it, given what New plays now.
	deal(seed uint64, now variant) (*mines.Game, variant)
}

// knownBoard is a board that the player brings.
type knownBoard struct{ layout mines.Layout }

// secondTry is the board of an earlier game.
type secondTry struct{ game *mines.Game }

func (variant) Game() screen.ID    { return gameID }
func (knownBoard) Game() screen.ID { return gameID }
func (secondTry) Game() screen.ID  { return gameID }

func (v variant) deal(seed uint64, _ variant) (*mines.Game, variant) {
	game, err := mines.NewWithRule(v.Level, v.rule, seed)
	if v.grade != mines.Ungraded {
		game, err = mines.NewGraded(v.Level, v.grade, seed)
	}
	if err != nil {
		panic(err) // every variant is checked where it comes in
	}
	return game, v
}

func (k knownBoard) deal(_ uint64, now variant) (*mines.Game, variant) {
	game, err := mines.NewOnLayout(k.layout)
	if err != nil {
		panic(err) // the readers return only boards that can be played
	}
	if k.layout.Level().Check() == nil {
		now.Level = k.layout.Level()
	}
	return game, now
}

func (t secondTry) deal(_ uint64, now variant) (*mines.Game, variant) { return t.game.Retry(), now }

func (s *minesScreen) request(what setup, slot screen.SlotName) {
	s.host.Tell(s.host.Request(what, slot))
}

func (s *minesScreen) NewGame() {
	if s.practising {
		s.practise()
	} else {
		s.chooseVariant(s.variant)
	}
}

func (s *minesScreen) chooseVariant(v variant) {
	var failure *solver.GradeError
	if errors.As(solver.CheckGrade(v.Level, v.grade), &failure) {
		s.offerOtherMines(failure)
		return
	}
	s.request(v, screen.MainSlot)
}

func (s *minesScreen) chooseLevel(level mines.Level) {
	s.chooseVariant(s.variant.on(level))
}

// Start implements screen.Screen.
func (s *minesScreen) Start(request screen.Request) {
	if _, isDaily := request.Setup.(screen.Challenge); isDaily {
		s.challenge(request)
	}
	if position, ok := request.Setup.(drawing); ok {
		s.studyOn(position)
	}
	asked, ok := request.Setup.(setup)
	if !ok {
		return
	}
	play := func() {
		game, next := asked.deal(request.Seed, s.variant)
		s.leaveGame(request.Slot)
		s.variant = next
		variantSetting.Set(s.host.Settings, next.String())
		s.change(sitting{recorder: startRecorder(game), slotName: request.Slot, purpose: purposeOf(asked)})
	}
	if waiting, ok := s.waiting[request.Slot]; ok {
		s.leaveGame(request.Slot)
		s.resume(waiting) // so that the player sees what is at stake, and can stay with it
	}
	switch {
	case s.slotName != request.Slot || !s.worthKeeping():
		play()
	case s.isFirstTry():
		s.host.AskToGiveUpTry(play)
	default:
		s.host.AskToGiveUp("panel.give-up-loss", play)
	}
}

func (s *minesScreen) worthKeeping() bool {
	return s.game.Status() == mines.Playing && (s.isFirstTry() || screen.WorthKeeping(s.field.Elapsed()))
}

// halfCleared tells a game that is given up from a restart, however quick it was. Or no guess need ever cost a streak.
func (s *minesScreen) halfCleared() bool {
	figures := s.game.Statistics()
	return figures.Clicks.Total() > 1 && 2*figures.SolvedBBBV >= figures.BBBV
}

// leaveGame makes way for a game in a slot. One that is worth keeping waits in its own slot, or else is lost.
func (s *minesScreen) leaveGame(next screen.SlotName) {
	s.cancelMaking()
	_, forDaily := next.Day()
	switch {
	case s.game.Status() != mines.Playing:
	case !s.worthKeeping() && !s.halfCleared() && (!forDaily || next == s.slotName):
		s.slot().Drop()
	case next != s.slotName:
		s.SetPaused(true)
		s.waiting[s.slotName] = s.sitting
	default:
		s.SetPaused(true) // which brings the game's clock up to now
		s.record()
	}
}

// change puts another game on the field, and fits the window to that if it has another size.
func (s *minesScreen) change(next sitting) {
	before := s.Size()
	s.cover.Clear()
	s.take(next)
	s.Save()
	if s.Size() != before {
		s.host.Tell(screen.Resized{Game: gameID})
	}
	s.host.Tell(screen.MenuChanged{})
}
