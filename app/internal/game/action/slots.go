package action

import (
	"maps"
	"slices"

	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
)

// Slot is a place for a saved game that the start screen offers to resume.
type Slot struct {
	Name screen.SlotName
	// Resume is the label of that option.
	Resume text.ID
}

func (k Kind) slots() []Slot {
	return append([]Slot{{screen.MainSlot, "panel.resume"}, {screen.PracticeSlot, "panel.resume-practice"}}, k.Slots...)
}

// showSavedOrStart brings the saved games back, and shows the first, paused.
func (s *actionScreen) showSavedOrStart() {
	for _, slot := range s.kind.slots() {
		s.restore(slot.Name)
	}
	s.showWaitingOrStart()
}

func (s *actionScreen) showWaitingOrStart() {
	for _, slot := range s.kind.slots() {
		if saved := s.games[slot.Name]; saved != nil {
			s.showGame(saved, paused)
			return
		}
	}
	s.showStart()
}

func (s *actionScreen) restore(name screen.SlotName) {
	resumer, ok := s.director.(Resumer)
	if !ok {
		return
	}
	s.slot(name).Resume(func(note, saved []byte) error {
		run, setup, err := resumer.Resume(note, saved)
		if err == nil {
			s.games[name] = s.newGame(run, screen.Request{Setup: setup, Slot: name})
			s.games[name].phase = paused
		}
		return err
	})
}

func (s *actionScreen) slot(name screen.SlotName) screen.Slot {
	return screen.Slot{Host: s.Host, Game: s.kind.Game.ID, Name: name}
}

func (s *actionScreen) newGame(run Run, request screen.Request) *localGame {
	return &localGame{Tools: s.Tools, display: s.display, run: run, request: request, slot: s.slot(request.Slot), showHeroes: s.ShowHeroes}
}

// play begins a run, in the place of the game in its slot.
func (s *actionScreen) play(run Run, request screen.Request) {
	old := s.games[request.Slot]
	replace := func() {
		if old != nil {
			old.giveUp()
		}
		if game := s.newGame(run, request); run.Midway {
			s.showGame(game, paused)
			game.SetPaused(false)
		} else {
			s.showGame(game, playing)
		}
	}
	if old != nil && old.worthKeeping() && !old.run.Drill && (!old.run.Brisk || s.activity != Activity(old)) {
		s.Host.AskToGiveUp("panel.give-up-score", replace)
	} else {
		replace()
	}
}

func (s *actionScreen) showGame(game *localGame, as phase) {
	s.change(func() Activity {
		s.games[game.slot.Name] = game
		game.show(as)
		return game
	})
}

// forgetEndedGames leaves only the games that can be resumed.
func (s *actionScreen) forgetEndedGames() {
	maps.DeleteFunc(s.games, func(_ screen.SlotName, game *localGame) bool { return !game.underWay() })
}

// withWaitingGames puts the games that can be resumed at the head of the start screen's first panel.
func (s *actionScreen) withWaitingGames(panel ui.Panel) ui.Panel {
	if panel.Back != nil {
		return panel
	}
	var resumes []ui.Option
	for _, slot := range s.kind.slots() {
		if game := s.games[slot.Name]; game != nil {
			resumes = append(resumes, ui.Option{
				Label: text.Get(slot.Resume), Note: s.kind.ranking(game.run.List).Feat(game.result()), Run: func() { s.showGame(game, paused) },
				Stacked: ui.OnPhone(), Beside: ui.OnPhone() && len(resumes)%2 == 1,
			})
		}
	}
	panel.Options, panel.Default = slices.Concat(resumes, panel.Options), panel.Default+len(resumes)
	return panel
}

// Save implements screen.Screen.
func (s *actionScreen) Save() {
	for _, game := range s.games {
		game.save()
	}
}
