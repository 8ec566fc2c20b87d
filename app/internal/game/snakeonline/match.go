package snakeonline

import (
	"cmp"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"recess/app/internal/game/action"
	"recess/app/internal/game/snakescreen/thumbs"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/online"
	"recess/games/online/party"
	"recess/games/replay"
	"recess/games/snake"
	"recess/widgets/arena"
	"recess/widgets/snakefield"
)

// outro is how long the end of a round stays in sight before the scoreboard covers it.
const outro = 1200 * time.Millisecond

// The widths, in bold body text, that a name may take and leave the smallest window its size.
const statusNameRoom, scoreNameRoom, awayMarkRoom = 76, 110, 16

// match implements screen.OnlineMatch.
type match struct {
	*action.Stage
	host     *screen.Host
	snake    Snake
	followed *online.SnakeMatch
	view     *online.View

	// lineup has a member for each player, and seat is this player's in it, or -1.
	lineup    []party.Member
	you, seat int
	// recorder is set once the match has ended.
	recorder *replay.SnakeRecorder
}

func (s Snake) show(host *screen.Host, status party.Status) screen.OnlineMatch {
	followed := status.Match.Follower.(*online.SnakeMatch)
	m := &match{Stage: action.NewStage(host, snakefield.Keys(), nil), host: host, snake: s, followed: followed, view: followed.View(), you: status.You}
	m.takeLineup(status)
	m.showField()
	m.SetMoving(true)
	return m
}

// takeLineup reports whether anything that shows has changed.
func (m *match) takeLineup(status party.Status) bool {
	before := m.lineup
	m.lineup = make([]party.Member, m.view.Game().Players())
	for seat, member := range status.Lineup[:min(len(status.Lineup), len(m.lineup))] {
		m.lineup[seat] = party.Member{ID: member.ID, Number: member.Number, Name: member.Name, Bot: member.Bot, Away: member.Away}
	}
	m.seat = party.IndexOf(m.lineup, m.you)
	return !slices.Equal(before, m.lineup)
}

func (m *match) showField() {
	var own []int
	if m.seat >= 0 {
		own = []int{m.seat}
	}
	board := snakefield.New(m.view, own, m.hear)
	run := action.Run{
		Field: board, Thumbs: thumbs.New(m.host, board),
		Status: func() arena.Status { return m.snake.Status(m.view, m.names(statusNameRoom)) },
	}
	if m.seat < 0 {
		card := ui.Card(ui.Pad(0, -8, ui.NewText(text.Get("online.you-watch"), ui.Style{Size: 13, Bold: true})))
		run.Overlay = container.NewBorder(nil, ui.Pad(0, 6, container.NewCenter(card)), nil, nil) // where it hides least
	}
	m.Show(run)
}

func (m *match) hear(event snake.Event) {
	if m.InFront() {
		m.host.Sound.Snake(event)
		thumbs.Feel(m.host, event, event.Player == m.seat)
	}
	if event.Kind == snake.EventOut && event.Player == m.seat && m.view.Game().Phase() != snake.PhaseRoundOver {
		m.Announce(text.Get("snake.you-are-out"))
	}
}

func (m *match) Follow(status party.Status) screen.Moment {
	game, seat := m.view.Game(), m.seat
	// A round's result belongs to those who played it, whoever has taken their seats since.
	if game.Phase() != snake.PhaseRoundOver && !game.Finished() && m.takeLineup(status) {
		if m.seat != seat {
			m.showField()
		} else {
			m.StatusChanged()
		}
	}
	m.keepIfEnded()
	gone, _ := game.Wait()
	switch {
	case game.Finished() && m.recorder != nil:
		m.SetMoving(false)
		return screen.Over
	case game.Phase() == snake.PhaseRoundOver && game.Round() < game.Config().Rounds && time.Duration(gone)*game.Interval() >= outro:
		return screen.AtBreak
	}
	return screen.InPlay
}

// keepIfEnded puts the match into the history, once, if this player had a seat in it.
func (m *match) keepIfEnded() {
	if m.recorder != nil {
		return
	}
	if m.recorder = m.followed.Recording(); m.recorder == nil {
		return
	}
	var names []string
	for _, member := range m.lineup {
		names = append(names, screen.MemberName(member))
	}
	if m.recorder.NameSeats(names); m.seat >= 0 {
		m.snake.Keep(m.host, m.recorder, m.seat)
	}
}

func (m *match) Close() {
	m.keepIfEnded()
	m.Stage.Close()
}

// names returns one for each player, cut to a width.
func (m *match) names(width float32) []string {
	names := make([]string, len(m.lineup))
	for seat, member := range m.lineup {
		switch name := screen.MemberName(member); {
		case seat == m.seat:
			names[seat] = text.Get("snake.you")
		case member.Away:
			names[seat] = text.Fill("online.away", text.Values{"Name": ui.Shorten(name, theme.TextSize(), width-awayMarkRoom)})
		default:
			names[seat] = ui.Shorten(name, theme.TextSize(), width)
		}
	}
	return names
}

func (m *match) Panel() ui.Panel {
	game := m.view.Game()
	panel := ui.Panel{Title: m.snake.Verdict(game, m.names(statusNameRoom), m.seat), Above: m.snake.Scoreboard(game, m.names(scoreNameRoom))}
	if game.Finished() {
		panel.Options = []ui.Option{{Label: text.Get("replay.watch"), Run: m.watch}}
	} else {
		panel.Below = []fyne.CanvasObject{ui.Unpadded(ui.NewProse(text.Get("online.next-round"), fyne.TextAlignCenter, theme.SizeNameCaptionText))}
	}
	return panel
}

func (m *match) watch() {
	recorded := m.host.Heroes.Replay(m.recorder, m.host.Clock.Now())
	if m.seat >= 0 {
		recorded.Player = cmp.Or(m.lineup[m.seat].Name, recorded.Player)
	}
	m.host.Tell(screen.Watch{Replay: recorded})
}

func (m *match) Hints() []fyne.CanvasObject {
	return []fyne.CanvasObject{m.host.Keyboard(snakefield.Keys()).Hints(m.snake.Hints(m.view.Game().Config().Mode)...)}
}
