package racing

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"recess/app/internal/kit/input"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/mines"
	"recess/games/mines/race"
	"recess/games/online/minesrace"
	"recess/games/online/party"
	"recess/widgets/keys"
	"recess/widgets/minefield"
	"recess/widgets/sound"
)

// outro is how long the last move stays in sight before the result covers it.
const outro = 1200 * time.Millisecond

// match implements screen.OnlineMatch and screen.Pausable.
type match struct {
	Minesweeper
	*page
	board
	host *screen.Host
	view *minesrace.View
	// state is the view's, as it was last shown.
	state minesrace.State
	// members had the seats at the start. One who leaves keeps their name.
	members []party.Member
	// retired is when each seat was seen to be out, in the race's time.
	retired [race.MaxSeats]time.Duration
	bars    []*lane
	inFront bool
	// ended is when the race was seen to be over.
	ended time.Time
}

func newMatch(game Minesweeper, host *screen.Host, status party.Status) *match {
	m := &match{Minesweeper: game, host: host, view: status.Match.Follower.(*minesrace.View)}
	m.state = m.view.State()
	m.members = make([]party.Member, len(m.state.Standings))
	copy(m.members, status.Lineup)
	rememberBots(host, m.state.Settings, m.members)
	level := m.state.Settings.Race().Level
	m.page = newPage(m.newField(level), level.Columns, level.Rows, m.askToGiveUp, m.toggleTapFlags)
	m.SettingsChanged()
	return m
}

func (m *match) seated() bool { return m.state.Seat >= 0 }

// own is a watcher's too, as of one who is out.
func (m *match) own() race.Standing {
	if !m.seated() {
		return race.Standing{State: race.Out}
	}
	return m.state.Standings[m.state.Seat]
}

func (m *match) nameOf(seat int) string {
	switch member := m.members[seat]; {
	case seat == m.state.Seat:
		return text.Get("snake.you")
	case member.Bot:
		return text.Fill("race.bot", text.Values{"Name": screen.MemberName(member), "Strength": text.Get(screen.BotStrengths[member.Strength])})
	default:
		return screen.MemberName(member)
	}
}

// SettingsChanged implements screen.OnlineMatch.
func (m *match) SettingsChanged() {
	preferences := m.Preferences(m.host)
	m.field.SetPreferences(preferences)
	m.noFlags = preferences.NoFlags
	m.field.TapMarks = ui.OnPhone() && !preferences.NoFlags && m.TapFlags.Get(m.host.Settings)
	m.flag.SetOn(m.field.TapMarks)
	m.flag.SetLabel(text.Get("mines.flag-mode"))
	m.giveUp.SetLabel(text.Get("panel.give-up"))
	m.bars, m.lanes.Objects = nil, nil
	for seat := range m.members {
		m.bars = append(m.bars, newLane(m.nameOf(seat), seat == m.state.Seat, m.field.Swatch(mines.HitMine)))
		m.lanes.Objects = append(m.lanes.Objects, m.bars[seat].Container)
	}
	m.show()
	m.content.Refresh()
}

func (m *match) toggleTapFlags() {
	m.field.TapMarks = !m.field.TapMarks
	m.TapFlags.Set(m.host.Settings, m.field.TapMarks)
	m.flag.SetOn(m.field.TapMarks)
}

// Follow implements screen.OnlineMatch.
func (m *match) Follow(party.Status) screen.Moment {
	if m.ended.IsZero() {
		if m.show(); m.state.Over {
			m.ended = m.host.Clock.Now()
			m.keep()
		}
	}
	if m.ended.IsZero() || m.host.Clock.Now().Sub(m.ended) < outro {
		return screen.InPlay
	}
	return screen.Over
}

func finishers(standings []race.Standing, but int) (count int) {
	for seat, s := range standings {
		if seat != but && s.State == race.Finished {
			count++
		}
	}
	return count
}

// show brings the page up to the race.
func (m *match) show() {
	before := m.state
	m.state = m.view.State()
	s, own := m.state, m.own()
	if finishers(s.Standings, s.Seat) > finishers(before.Standings, s.Seat) && own.State == race.Racing {
		m.cue(sound.RivalFinished)
	}
	for seat, bar := range m.bars {
		if bar.set(s.Standings, seat, s.Now); before.Standings[seat].State == race.Racing {
			m.retired[seat] = s.Now
		}
	}
	m.followBoard()
	switch seconds := func(until time.Duration) int { return int((until - s.Now + time.Second - 1) / time.Second) }; {
	case s.Now < 0:
		if m.count(seconds(0), theme.ColorNamePrimary) {
			m.cue(sound.RaceBeat)
		}
	case m.stunned():
		m.count(seconds(own.StoppedUntil), theme.ColorNameError)
	case m.count(0, theme.ColorNamePrimary) && own.State == race.Racing:
		m.cue(sound.RaceGo)
	}
	m.say(m.words())
	ui.SetShown(m.giveUp, own.State == race.Racing)
	ui.SetShown(m.flag, own.State == race.Racing && ui.OnPhone() && !m.noFlags)
}

func (m *match) stunned() bool {
	return m.own().State == race.Racing && m.state.Now >= 0 && m.state.Now < m.own().StoppedUntil
}

func (m *match) words() string {
	penalty := text.Values{"Seconds": text.Number(int(race.Penalty / time.Second))}
	switch s, own := m.state, m.own(); {
	case s.Over:
		return ""
	case !m.seated():
		return text.Get("race.watching")
	case !s.Dealt || s.Now < 0:
		return text.Fill("race.get-ready", penalty)
	case m.stunned():
		return text.Fill("race.mine", penalty)
	case own.State == race.Racing:
		return m.summary(s.Settings)
	case own.State == race.Out:
		return text.Get("race.you-are-out")
	case !s.Confirmed:
		return text.Get("race.confirming")
	default:
		return text.Fill("race.finished", text.Values{"Time": text.Seconds(own.Time)})
	}
}

func (m *match) audible() bool { return m.inFront && m.Sounds.Get(m.host.Settings) }

func (m *match) cue(cue sound.RaceCue) {
	if m.audible() {
		m.host.Sound.Race(cue)
	}
}

// Keys implements screen.OnlineMatch.
func (m *match) Keys() keys.Table {
	if m.cover.Shown() {
		return nil
	}
	return minefield.Keys()
}

// Act implements screen.OnlineMatch.
func (m *match) Act(event input.Event) bool {
	switch {
	case m.cover.Shown():
		return m.cover.Act(event)
	case event.Stroke == input.Pressed:
		m.field.Press(event.Action)
	case event.Stroke == input.Repeated:
		m.field.Repeat(event.Action)
	}
	return true
}

// Interrupt implements screen.OnlineMatch.
func (m *match) Interrupt(cause screen.Cause) {
	if m.inFront = m.inFront && cause != screen.Hidden; cause != screen.MenuOpen {
		m.field.ReleaseButtons()
	}
}

// Hints implements screen.OnlineMatch.
func (m *match) Hints() []fyne.CanvasObject {
	return m.host.PanelFoot(minefield.Keys(), slices.Concat(m.KeyHints, []ui.KeyHint{ui.Hint("panel.give-up", screen.PageButtons)})...)
}

// Cover implements screen.OnlineMatch.
func (m *match) Cover(panel ui.Panel) {
	m.cover.Show(panel)
	m.content.Refresh()
	m.field.ReleaseButtons()
	m.lock()
}

// Uncover implements screen.OnlineMatch.
func (m *match) Uncover() {
	m.cover.Clear()
	m.content.Refresh()
	m.lock()
}

func (m *match) UpdateCover(panel ui.Panel) { m.cover.Update(panel) }
func (m *match) Attend()                    { m.inFront = true }
func (m *match) SetPaused(paused bool)      { m.field.SetPaused(paused) }
func (m *match) Close()                     { m.field.SetPaused(true) }
