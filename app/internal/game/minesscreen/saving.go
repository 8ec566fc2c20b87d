package minesscreen

import (
	"encoding/binary"

	"recess/app/internal/screen"
	"recess/games/mines"
	"recess/games/replay"
	"recess/widgets/minefield"
)

// sitting is a game, with what only the screen knows of it.
type sitting struct {
	recorder *replay.MinesRecorder
	slotName screen.SlotName
	// recorded is whether the game is in the history, which takes only its first end.
	recorded bool
	// counted is whether that end was a first try at a daily game, and is the end on show.
	counted bool
	// view is the zoom and the scroll, as of the last save.
	view minefield.View
	purpose
}

// savedNote is a sitting's part of a saved game. It may be stored cut short, and then the rest is zero.
type savedNote struct {
	Recorded bool
	View     minefield.View
}

func (n savedNote) encode() []byte {
	encoded, _ := binary.Append(nil, binary.BigEndian, n) // it fails only for a type of no fixed size
	return encoded
}

func decodeNote(stored []byte) (n savedNote) {
	whole := n.encode()
	copy(whole, stored)
	_, _ = binary.Decode(whole, binary.BigEndian, &n)
	return n
}

func startRecorder(game *mines.Game) *replay.MinesRecorder {
	recorder, err := replay.RecordMines(game)
	if err != nil {
		panic(err) // a new game holds no button and waits for nothing
	}
	return recorder
}

func (s *minesScreen) slot() screen.Slot { return s.slotNamed(s.slotName) }

func (s *minesScreen) slotNamed(name screen.SlotName) screen.Slot {
	return screen.Slot{Host: s.host, Game: gameID, Name: name}
}

// restoreSaved sets the saved games waiting, and returns the one to show, if there is any.
// That is the practice, from which New leads back to the other.
func (s *minesScreen) restoreSaved() (shown sitting, found bool) {
	for _, name := range []screen.SlotName{screen.MainSlot, screen.PracticeSlot} {
		if s.restore(name) {
			shown, found = s.waiting[name], true
		}
	}
	return shown, found
}

// restore sets the game waiting that an earlier run left in a slot, and reports whether there was one.
func (s *minesScreen) restore(name screen.SlotName) bool {
	return s.slotNamed(name).Resume(func(note, saved []byte) error {
		recorder, err := replay.ResumeMines(saved)
		if err == nil {
			noted := decodeNote(note)
			s.waiting[name] = sitting{recorder: recorder, slotName: name, recorded: noted.Recorded, view: noted.View}
		}
		return err
	})
}

// resume brings back a game that has waited, paused.
func (s *minesScreen) resume(waiting sitting) {
	s.change(waiting)
	s.view = waiting.view // change has saved the view of the game before
	s.adopt()
}

// adopt pauses the game on the field, and makes New play more of its kind.
func (s *minesScreen) adopt() {
	if _, isDaily := s.day(); !isDaily && s.game.Level().Check() == nil {
		s.variant = variantOf(s.game)
	}
	s.field.SetView(s.view)
	s.SetPaused(true)
}

// Save goes on saving for as long as the clock runs.
func (s *minesScreen) Save() {
	if s.stopSaving != nil {
		s.stopSaving()
		s.stopSaving = nil
	}
	if s.game.Status() != mines.Playing {
		return
	}
	s.view = s.field.View()
	s.slot().Save(savedNote{Recorded: s.recorded, View: s.view}.encode(), s.field.Capture())
	if !s.Paused() {
		s.stopSaving = s.host.Clock.After(screen.SaveInterval, s.Save)
	}
}
