package snakeonline

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"recess/app/internal/game/action"
	"recess/app/internal/game/snakescreen/thumbs"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/games/online"
	"recess/games/snake"
	"recess/widgets/arena"
	"recess/widgets/snakefield"
)

// outro is how long the end of a round stays in sight before the scoreboard covers it.
const outro = 1200 * time.Millisecond

// field says what is on the display: a match as one seat sees it, or else a lobby's board.
type field struct {
	view    *online.View
	seat    int
	preview snake.Config
	// longNames are for the scoreboard, which has more room.
	names, longNames [snake.MaxPlayers]string
}

// followMatch moves the player into a match as it starts and to its result as it ends, and keeps the field in step.
func (s *session) followMatch() {
	r := s.room
	if r.view == nil && r.status.Playing || r.view != nil && r.view.Match() != r.status.Match {
		// For a moment the room may say that it is playing while the latest match is still the one before.
		if view := r.client.View(); view != nil && (r.view != nil || !view.Game().Finished()) {
			r.view, r.wishes.start, r.wishes.copied, s.page = view, false, false, playPage
		}
	}
	switch {
	case r.view == nil:
	case s.page == lobbyPage && r.view.Game().Finished():
		r.view = nil
	case r.view.Game().Finished():
		s.page = resultPage
	}
	s.showField()
	s.display.SetMoving(r.view != nil && s.page != resultPage)
}

func (s *session) showField() {
	r := s.room
	if r.view != nil && r.view == r.field.view && r.view.Game().Phase() == snake.PhaseRoundOver {
		return // a round's result belongs to those who played it, whoever has taken their seats since
	}
	wanted := field{view: r.view}
	players := max(len(r.status.Seats), 1)
	if r.view == nil {
		set := r.status.Settings
		wanted.preview = snake.Config{Mode: set.Mode, Level: set.Level, Practice: set.Split, Players: players, Rounds: 1}
		copy(wanted.names[:], r.names(r.status.Seats, players, shortNameRoom))
	} else {
		wanted.seat, players = r.lineupSeat(), r.view.Game().Players()
		copy(wanted.names[:], r.names(r.status.Lineup, players, shortNameRoom))
		copy(wanted.longNames[:], r.names(r.status.Lineup, players, scoreNameRoom))
	}
	shown, names := r.field, wanted.names[:players]
	r.field = wanted
	switch {
	case wanted == shown:
	case r.view == nil:
		s.display.Show(s.snake.Preview(wanted.preview, names))
	case wanted.view == shown.view && wanted.seat == shown.seat:
		s.display.StatusChanged()
	default:
		s.showMatch(wanted.seat)
	}
}

func (s *session) showMatch(seat int) {
	view := s.room.view
	var own []int
	if seat >= 0 {
		own = []int{seat}
	}
	hear := func(event snake.Event) {
		if s.display.InFront() {
			s.snake.Hear(event)
			thumbs.Feel(s.host, event, event.Player == seat)
		}
		if event.Kind == snake.EventOut && event.Player == seat && view.Game().Phase() != snake.PhaseRoundOver {
			s.display.Announce(text.Get("snake.you-are-out"))
		}
	}
	r := s.room
	status := func() arena.Status { return s.snake.Status(view, r.field.names[:view.Game().Players()]) }
	board := snakefield.New(view, own, hear)
	run := action.Run{Field: board, Thumbs: thumbs.New(s.host, board), Status: status}
	if seat < 0 {
		run.Overlay = footnote(text.Get("online.you-watch"))
	}
	s.display.Show(run)
}

// lineupSeat returns this player's seat in the match on show, or -1.
func (r *room) lineupSeat() int {
	seat := slices.IndexFunc(r.status.Lineup, func(m online.Member) bool { return m.ID == r.status.You })
	if seat >= r.view.Game().Players() {
		return -1
	}
	return seat
}

// names returns one for each player of a game, cut to a width.
func (r *room) names(members []online.Member, players int, width float32) []string {
	names := make([]string, players)
	for seat := range names {
		var m online.Member
		if seat < len(members) {
			m = members[seat]
		}
		switch names[seat] = nameOf(m, seat); {
		case m.ID == r.status.You:
			names[seat] = text.Get("snake.you")
		case m.Away:
			names[seat] = text.Fill("online.away", text.Values{"Name": shorten(names[seat], width-awayMarkRoom)})
		default:
			names[seat] = shorten(names[seat], width)
		}
	}
	return names
}

// roundIsSettled reports whether it is time for the scoreboard between two rounds.
func (r *room) roundIsSettled() bool {
	game := r.view.Game()
	gone, _ := game.Wait()
	return game.Phase() == snake.PhaseRoundOver && game.Round() < game.Config().Rounds && time.Duration(gone)*game.Interval() >= outro
}

func (s *session) scorePanel() ui.Panel {
	r := s.room
	game := r.view.Game()
	return ui.Panel{
		Title: s.snake.Verdict(game, r.field.names[:game.Players()], r.field.seat),
		Above: s.snake.Scoreboard(game, r.field.longNames[:game.Players()]),
	}
}

func (s *session) roundPanel() ui.Panel {
	panel := s.scorePanel()
	panel.Below, panel.Back = []fyne.CanvasObject{smallPrint(text.Get("online.next-round"))}, s.toggleMenu
	if _, seated := s.room.status.Seat(); !seated {
		panel.Options = []ui.Option{s.sitOption()}
	}
	return panel
}

func (s *session) resultPanel() ui.Panel {
	panel := s.scorePanel()
	panel.Back = s.goTo(lobbyPage)
	next := ui.Option{Label: text.Get("online.rematch"), Run: s.playNext}
	if _, seated := s.room.status.Seat(); !seated {
		next.Label = text.Get("online.sit")
	}
	panel.Options = []ui.Option{
		next,
		{Label: text.Get("online.lobby"), Run: panel.Back},
		{Label: text.Get("replay.watch"), Run: s.watchLastMatch},
		s.leaveOption(),
	}
	return panel
}

func (s *session) menuPanel() ui.Panel {
	r := s.room
	panel := ui.Panel{
		Title: text.Fill("online.room", text.Values{"Code": r.address.Code}), Subtitle: text.Get("online.goes-on"),
		Back: s.goTo(playPage), Options: []ui.Option{{Label: text.Get("online.back-to-match"), Run: s.goTo(playPage)}},
	}
	if _, seated := r.status.Seat(); !seated {
		panel.Options = append(panel.Options, s.sitOption())
	} else if !ui.OnPhone() {
		panel.Below = []fyne.CanvasObject{s.host.Keyboard(snakefield.Keys()).Hints(s.snake.Hints(r.status.Settings.Mode)...)}
	}
	if r.hosting() {
		panel.Options = append(panel.Options, ui.Option{Label: text.Get("online.remove"), Run: s.goTo(removePage)})
	}
	panel.Options = append(panel.Options, s.leaveOption())
	return panel
}

func (s *session) reconnectingPanel() ui.Panel {
	return ui.Panel{
		Title:   text.Get("online.reconnecting"),
		Above:   []fyne.CanvasObject{centred(text.Count("online.seat-kept", int64(s.drawn.seconds)))},
		Options: []ui.Option{s.leaveOption()},
	}
}
