// Package racing is a race at Minesweeper in the window: its settings, its page, and its games side by side.
package racing

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"

	"recess/app/internal/kit/prefs"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/mines"
	"recess/games/mines/race"
	"recess/games/online/minesrace"
	"recess/games/online/party"
	"recess/games/replay"
	"recess/internal/must"
	"recess/widgets/minefield"
)

// Minesweeper is what a race shares with the game for one.
type Minesweeper struct {
	ID screen.ID
	// Levels name race.Levels, and Grades the grades from Easy.
	Levels, Grades                []text.ID
	Sounds, ClickChords, TapFlags prefs.Setting[bool]
	Preferences                   func(*screen.Host) minefield.Preferences
	KeyHints                      []ui.KeyHint
	// Keep puts the player's own game into the history.
	Keep func(*screen.Host, *replay.MinesRecorder)
}

// Online describes the race to the lobby.
func (m Minesweeper) Online() *screen.Online {
	return &screen.Online{
		Game: minesrace.Game(), Choices: m.choices, Backdrop: m.backdrop, NoStandIn: true,
		Summary: func(s party.Settings) string { return m.summary(s.(minesrace.Settings)) },
		Show:    func(host *screen.Host, status party.Status) screen.OnlineMatch { return newMatch(m, host, status) },
		Size: func(s party.Settings) fyne.Size {
			const cell = 30
			level := s.(minesrace.Settings).Race().Level
			return fyne.NewSize(float32(level.Columns*cell+frameWidth), float32(level.Rows*cell+frameHeight+laneHeight+footHeight))
		},
	}
}

func (m Minesweeper) summary(s minesrace.Settings) string {
	return text.Fill("race.summary", text.Values{"Level": text.Get(m.Levels[s.Level]), "Grade": text.Get(m.Grades[s.Grade-minesrace.Grade(mines.Easy)])})
}

// backdrop is a board of the level, as a race might start.
func (m Minesweeper) backdrop(host *screen.Host, s party.Settings) fyne.CanvasObject {
	sample := race.Settings{Level: s.(minesrace.Settings).Race().Level, Grade: mines.Easy}
	game := must.Get(race.Record(must.Get(race.Deal(context.Background(), sample, 1)), nil)).Game()
	field := minefield.NewForPosition(game.Position(), host.Clock, func(mines.Cell, bool) {})
	field.SetPreferences(minefield.Preferences{Bare: true, Classic: m.Preferences(host).Classic})
	return ui.Pad(gap, gap, field)
}

func (m Minesweeper) choices(c screen.Choosing) []ui.Option {
	s, easy := c.Settings.(minesrace.Settings), minesrace.Grade(mines.Easy)
	return []ui.Option{
		{Label: text.Get("race.level"), Values: text.All(m.Levels), Selected: int(s.Level), Changed: func(i int) {
			s.Level = minesrace.Level(i)
			c.Set(s)
		}},
		{Label: text.Get("race.grade"), Values: text.All(m.Grades), Selected: int(s.Grade - easy), Changed: func(i int) {
			s.Grade = easy + minesrace.Grade(i)
			c.Set(s)
		}},
	}
}

// lineUp is a race against bots.
type lineUp struct {
	Settings  minesrace.Settings                `json:"settings"`
	Bots      int                               `json:"bots"`
	Strengths [race.MaxSeats - 1]party.Strength `json:"strengths"`
}

var lastLineUp = prefs.Setting[lineUp]{Key: "mines.race-bots", Default: lineUp{
	Settings: minesrace.Settings{Grade: minesrace.Grade(mines.Easy)}, Bots: 2, Strengths: [...]party.Strength{party.Easy, party.Medium, party.Hard},
}}

// rememberBots keeps a race that has one person, for the next time.
func rememberBots(host *screen.Host, settings minesrace.Settings, members []party.Member) {
	bots := slices.DeleteFunc(slices.Clone(members), func(m party.Member) bool { return !m.Bot })
	if last := (lineUp{Settings: settings, Bots: len(bots)}); len(bots) == len(members)-1 && len(bots) <= len(last.Strengths) {
		for i, bot := range bots {
			last.Strengths[i] = bot.Strength
		}
		lastLineUp.Set(host.Settings, last)
	}
}

// Commands lead to a race.
func (m Minesweeper) Commands(host *screen.Host) []screen.Command {
	return []screen.Command{
		{Label: text.Get("race.bots"), Run: func() {
			last := lastLineUp.Get(host.Settings)
			bots := last.Strengths[:min(max(last.Bots, 1), len(last.Strengths))]
			host.Tell(screen.PlayOnline{Game: m.ID, Alone: true, Settings: last.Settings, Bots: bots})
		}},
		{Label: text.Get("race.online"), Run: func() { host.Tell(screen.PlayOnline{Game: m.ID}) }},
	}
}
