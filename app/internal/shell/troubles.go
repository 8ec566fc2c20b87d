package shell

import (
	"recess/app/internal/kit/text"
	"recess/storage"
)

// watchedStore tells of each use of the disk, after which the store may have a trouble to report.
type watchedStore struct {
	*storage.Store
	used func()
}

func (w watchedStore) SetSetting(key, value string) {
	defer w.used()
	w.Store.SetSetting(key, value)
}

func (w watchedStore) AddResult(list storage.List, result storage.Result) (storage.ResultID, int) {
	defer w.used()
	return w.Store.AddResult(list, result)
}

func (w watchedStore) Rename(id storage.ResultID, name string) {
	defer w.used()
	w.Store.Rename(id, name)
}

func (w watchedStore) Heroes(list storage.List) []storage.Result {
	defer w.used()
	return w.Store.Heroes(list)
}

func (w watchedStore) ResetHeroes(list storage.List) {
	defer w.used()
	w.Store.ResetHeroes(list)
}

func (w watchedStore) Star(id storage.ResultID, starred bool) {
	defer w.used()
	w.Store.Star(id, starred)
}

// SaveGame works in the background, so its trouble shows at the next save.
func (w watchedStore) SaveGame(game string, encode func() []byte) {
	defer w.used()
	w.Store.SaveGame(game, encode)
}

var troubleTexts = map[storage.TroubleKind]struct{ title, body text.ID }{
	storage.Damaged:   {"trouble.damaged-title", "trouble.damaged"},
	storage.Newer:     {"trouble.not-saving-title", "trouble.newer"},
	storage.NotSaving: {"trouble.not-saving-title", "trouble.not-saving"},
}

// reportTroublesSoon waits for the end of the work in hand, which may be about to open a dialog of its own.
func (s *Shell) reportTroublesSoon() {
	if !s.running {
		return
	}
	for _, trouble := range s.Store.TakeTroubles() {
		texts := troubleTexts[trouble.Kind]
		paragraphs := []string{text.Get(texts.body), trouble.Path}
		if trouble.Kind == storage.NotSaving && trouble.Cause != nil {
			paragraphs = append(paragraphs, text.Fill("trouble.cause", text.Values{"Cause": trouble.Cause.Error()}))
		}
		s.Clock.After(0, func() { s.host.Dialogs.Notice(text.Get(texts.title), paragraphs...) })
	}
}
