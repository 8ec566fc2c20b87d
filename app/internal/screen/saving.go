package screen

import (
	"path"
	"time"

	"recess/app/internal/kit/text"
	"recess/games/replay"
)

// SaveInterval is how often a game in play is saved. With the time of the write, a crash loses under five seconds.
const SaveInterval = 3 * time.Second

// SavedGames is where games in progress are kept.
type SavedGames interface {
	SaveGame(game string, encode func() []byte)
	DropSavedGame(game string)
	TakeSavedGame(game string) ([]byte, bool)
}

// SlotName tells apart the games in progress of one kind.
type SlotName string

// The slots.
const (
	// MainSlot is for the games that can rank.
	MainSlot SlotName = ""
	// PracticeSlot is for practice, and for boards and levels that the player brings.
	PracticeSlot SlotName = "practice"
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

func (s Slot) key() string { return path.Join(string(s.Game), string(s.Name)) }

// Save stores a capture in the background. The note is under 256 bytes.
func (s Slot) Save(note []byte, capture replay.Capture) {
	if s.Host.Seeds.Unranked {
		return // or the next run would resume the game, and rank it
	}
	s.Host.Saved.SaveGame(s.key(), func() []byte {
		game, err := capture.Encode()
		if err != nil {
			return nil // it is past the limits of the format, and an older save would be out of date
		}
		return append(append([]byte{byte(len(note))}, note...), game...)
	})
}

// Drop forgets a game that the player has given up.
func (s Slot) Drop() { s.Host.Saved.DropSavedGame(s.key()) }

// Resume hands the saved game, if there is one, to restore. It tells the player of one that cannot be restored.
func (s Slot) Resume(restore func(note, game []byte) error) (resumed bool) {
	if s.Host.Seeds.Given {
		return false
	}
	stored, ok := s.Host.Saved.TakeSavedGame(s.key())
	if !ok || len(stored) == 0 {
		return false
	}
	noteEnd := min(1+int(stored[0]), len(stored))
	if err := restore(stored[1:noteEnd], stored[noteEnd:]); err != nil {
		s.Drop()
		s.Host.Clock.After(0, func() { s.Host.Dialogs.Notice(text.Get("replay.unresumed"), ExplainReplay(err).Error()) })
		return false
	}
	return true
}
