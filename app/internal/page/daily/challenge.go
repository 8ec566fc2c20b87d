// Package daily shows the daily challenge: today's on the launcher, and any day's beside a calendar.
package daily

import (
	"strings"

	"recess/app/internal/kit/text"
	"recess/app/internal/screen"
	"recess/games/daily"
)

// Challenge is the daily challenge of some games.
type Challenge struct {
	host  *screen.Host
	games []screen.Game
	ids   []string
}

// Of returns the challenge of those games that take part.
func Of(host *screen.Host, games []screen.Game) Challenge {
	c := Challenge{host: host}
	for _, game := range games {
		if game.Daily != nil {
			c.games, c.ids = append(c.games, game), append(c.ids, string(game.ID))
		}
	}
	return c
}

// Exists reports whether any game takes part.
func (c Challenge) Exists() bool { return len(c.games) > 0 }

// state is how far a first try has come.
type state uint8

const (
	untried state = iota
	begun
	missed
	cleared
)

func (s state) ended() bool { return s >= missed }

// standing returns a first try's state, and its feat once it has ended.
func (c Challenge) standing(date daily.Date, game screen.Game) (state, string) {
	switch try, found := c.host.Diary().Try(date, string(game.ID)); {
	case !found:
		return untried, ""
	case !try.Ended:
		return begun, ""
	case try.Cleared:
		return cleared, game.Daily.Feat(daily.Of(date), try)
	default:
		return missed, game.Daily.Feat(daily.Of(date), try)
	}
}

func (c Challenge) play(date daily.Date, game screen.Game) {
	c.host.Dialogs.DismissAll()
	c.host.Tell(screen.DailyRequest(game.ID, date))
}

// next returns the first game whose first try is still to be had.
func (c Challenge) next(date daily.Date) (game screen.Game, found bool) {
	for _, game := range c.games {
		if state, _ := c.standing(date, game); !state.ended() {
			return game, true
		}
	}
	return c.games[0], false
}

func (c Challenge) streak() int { return c.host.Diary().Streak(c.host.Today(), c.ids) }

func (c Challenge) streakLine() string {
	if days := c.streak(); days > 0 {
		return text.Count("daily.streak", int64(days))
	}
	return text.Get("daily.no-streak")
}

// shared is a day's results for a chat. It says nothing of the games themselves.
func (c Challenge) shared(date daily.Date) string {
	lines := []string{text.Fill("daily.shared", text.Values{"Date": date.String()})}
	for _, game := range c.games {
		state, feat := c.standing(date, game)
		mark := [...]string{untried: "⬜", begun: "⬜", missed: "❌", cleared: "✅"}[state]
		if state.ended() {
			feat = " · " + feat
		}
		lines = append(lines, mark+" "+text.Get(game.Name)+feat)
	}
	if c.streak() > 1 && date >= c.host.Today()-1 {
		lines = append(lines, "🔥 "+c.streakLine())
	}
	return strings.Join(lines, "\n")
}
