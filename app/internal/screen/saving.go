package screen

import (
	"errors"
	"time"

	"recess/app/internal/kit/records"
	"recess/app/internal/kit/text"
	"recess/games/replay"
)

// SaveInterval is how often a game in play is saved. With the time of the write, a crash loses under five seconds.
const SaveInterval = 3 * time.Second

// SlotName tells apart the games in progress of one kind. A result names its game's, whose save then ends.
type SlotName string

// The slots.
const (
	// MainSlot is for the games that can rank.
	MainSlot SlotName = ""
	// PracticeSlot is for practice, and for boards and levels that the player brings.
	PracticeSlot SlotName = "practice"
	// NoSlot is for the result of a game that was never saved, such as one played online.
	NoSlot SlotName = "none"
)

// Slot is one game's place among the saved games.
//
// What is stored is a byte with the length of a note, the note, and the game as package replay saves it.
// The note holds what only the screen knows, such as which seats are bots.
type Slot struct {
	Host *Host
	Game ID
	Name SlotName
}

func (s Slot) key() records.Slot { return records.Slot{Game: string(s.Game), Name: string(s.Name)} }

// Save stores a capture in the background. The note is under 256 bytes.
func (s Slot) Save(note []byte, capture replay.Capture) {
	if s.Host.Seeds.Unranked {
		return // or the next run would resume the game, and rank it
	}
	s.Host.Records.Save(s.key(), func() []byte {
		game, err := capture.Encode()
		if err != nil {
			return nil // it is past the limits of the format, and an older save would be out of date
		}
		return append(append([]byte{byte(len(note))}, note...), game...)
	})
}

// Drop forgets a game that the player has given up.
func (s Slot) Drop() { s.Host.Records.Drop(s.key()) }

// Resume hands restore the game that an earlier run saved, if there is one. It tells the
// player of one that cannot be restored, and keeps that if a later version of Recess saved it.
func (s Slot) Resume(restore func(note, game []byte) error) (resumed bool) {
	stored, found := s.Host.Records.TakeSaved(s.key())
	if !found {
		return false
	}
	noteEnd := min(1+int(stored[0]), len(stored))
	err := restore(stored[1:noteEnd], stored[noteEnd:])
	if err == nil {
		return true
	}
	says := ExplainReplay(err).Error()
	if fault := new(replay.Error); errors.As(err, &fault) && (fault.Cause == replay.NewerFormat || fault.Cause == replay.NewerRules) {
		s.Host.Records.PutBack(s.key())
		says = text.Get("records.saved-by-newer")
	} else {
		s.Drop()
	}
	s.Host.Clock.After(0, func() { s.Host.Dialogs.Notice(text.Get("replay.unresumed"), says) })
	return false
}
