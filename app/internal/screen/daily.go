package screen

import (
	"strings"

	"recess/app/internal/kit/diary"
	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/text"
	"recess/games/daily"
)

// Daily is a game's part in the daily challenge.
type Daily struct {
	// Describe names a day's game in a few words.
	Describe func(daily.Day) string
	// Feat sums up a first try, and gives nothing away.
	Feat func(daily.Day, diary.Try) string
}

// Challenge is the Setup of a daily game. Its request's Slot says of which day.
type Challenge struct{ of ID }

// Game implements Setup.
func (c Challenge) Game() ID { return c.of }

const dailySlots = "daily/"

// DailyRequest starts a day's game, or resumes it. Each day has its own slot, so a game stays that of the day
// on which it began, and displaces no other.
func DailyRequest(game ID, date daily.Date) Request {
	return Request{Setup: Challenge{game}, Slot: SlotName(dailySlots + date.String())}
}

// Day returns the date whose daily game the slot is for, if it is for one.
func (n SlotName) Day() (daily.Date, bool) {
	written, isDaily := strings.CutPrefix(string(n), dailySlots)
	date, err := daily.ParseDate(written)
	return date, isDaily && err == nil
}

// DailyList is the board of the history that each game keeps of its daily games.
const DailyList = "daily"

// Challenger is a Screen that plays daily games.
type Challenger interface {
	// SetDailyAside saves any daily game on show, and brings back what the player had before it.
	SetDailyAside()
}

// ShowDaily is the Event that opens the daily challenge at a date.
type ShowDaily struct{ Date daily.Date }

func (ShowDaily) event() {}

// Today is the player's local date.
func (h *Host) Today() daily.Date { return daily.DateOf(h.Clock.Now().Local()) }

// Diary holds the first tries. A run that is seeded leaves it as it is.
func (h *Host) Diary() diary.Diary { return diary.Open(h.Records, !h.Seeds.Unranked) }

// AskToGiveUpTry calls yes if the player gives up a first try.
func (h *Host) AskToGiveUpTry(yes func()) {
	h.Dialogs.Ask(modal.Question{Title: "panel.give-up-title", Says: text.Get("daily.give-up"), Yes: "panel.give-up"}, yes)
}

// TryLine says which day a game is of, and whether it counts.
func TryLine(date daily.Date, counts bool) string {
	if counts {
		return text.Fill("daily.first-try", text.Values{"Date": date.String()})
	}
	return text.Fill("daily.practice", text.Values{"Date": date.String()})
}
