package shell

import (
	"recess/app/internal/kit/text"
	"recess/storage"
)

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
		if trouble.Locked() {
			continue // nothing is at risk, so it is not worth interrupting a game for
		}
		texts := troubleTexts[trouble.Kind]
		paragraphs := []string{text.Get(texts.body), trouble.Path}
		if trouble.Kind == storage.NotSaving && trouble.Cause != nil {
			paragraphs = append(paragraphs, text.Fill("trouble.cause", text.Values{"Cause": trouble.Cause.Error()}))
		}
		s.Clock.After(0, func() { s.host.Dialogs.Notice(text.Get(texts.title), paragraphs...) })
	}
}
