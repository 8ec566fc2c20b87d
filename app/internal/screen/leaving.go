package screen

import (
	"time"

	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/text"
)

// What leaving a game does is the same in all of them:
//   - Going anywhere else, or out of the app, pauses and saves it, and asks nothing.
//   - A new game in its slot asks first, and then records it as it stands.
//   - In its first seconds it is not worth a question or a record, so that a restart is at once.

// warmUp is how long a game has been played before it is worth keeping.
const warmUp = 10 * time.Second

// WorthKeeping reports whether a game in progress, played for so long, must not go by one slip.
func WorthKeeping(played time.Duration) bool { return played >= warmUp }

// AskToGiveUp calls yes if the player gives up a game that is worth keeping. says is what becomes of it.
func (h *Host) AskToGiveUp(says text.ID, yes func()) {
	h.Dialogs.Ask(modal.Question{Title: "panel.give-up-title", Says: text.Get(says), Yes: "panel.give-up"}, yes)
}
