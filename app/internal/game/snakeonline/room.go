package snakeonline

import (
	"slices"
	"time"

	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/platform/handset"
	"recess/games/online"
	"recess/games/online/lan"
	"recess/games/replay"
	"recess/games/snake/bot"
)

// room is the player's stay in one room.
type room struct {
	client *online.Client
	// server is set where this window runs the room.
	server *lan.Host
	// address is the one to pass on.
	address online.Address

	status online.Status
	wishes wishes
	// view is of the match in play, or whose result is still shown.
	view      *online.View
	field     field
	recording recording
	lastMatch *replay.SnakeRecorder
	// pings are the lobby's, by member.
	pings map[int]*ui.Text
	// releases end the room's claims on a phone.
	releases []func()
}

// wishes are what the player has asked for in this window alone.
type wishes struct {
	// start begins the match as soon as all are ready.
	start    bool
	copied   bool
	strength bot.Strength
	// settings are ahead of the room's while the host is changing them.
	settings online.Settings
}

// hostHere makes a room on a server inside this window.
func (s *session) hostHere() {
	server, err := lan.Open(s.name())
	if err != nil {
		s.fail(trouble{reason: cannotHost, retry: s.hostHere})
		return
	}
	s.enter(&room{server: server, address: server.Shared()}, server.Local(), true, trouble{retry: s.hostHere})
}

// connect joins a room, or makes one on a standing server.
func (s *session) connect(address online.Address, create bool, retype func()) {
	s.enter(&room{address: address}, address, create, trouble{retry: func() { s.connect(address, create, retype) }, retype: retype})
}

func (s *session) enter(r *room, at online.Address, create bool, ifRefused trouble) {
	r.client = online.Connect(at, online.Options{Name: s.name(), Create: create, OnStep: r.recording.follow})
	r.wishes.strength = bot.Medium
	r.releases = []func(){s.host.Handset.Claim(handset.Awake)}
	if r.server != nil {
		r.releases = append(r.releases, s.host.Handset.Claim(handset.Multicast))
	}
	s.room, s.trouble = r, ifRefused
	s.trouble.address = r.address
	s.show(lobbyPage)
}

// leaveRoom says goodbye in the background.
func (s *session) leaveRoom() {
	r := s.room
	if r == nil {
		return
	}
	s.room = nil
	for _, release := range r.releases {
		release()
	}
	s.tools.Finishing.Add(1)
	go func() {
		defer s.tools.Finishing.Done()
		r.client.Leave()
		if r.server != nil {
			r.server.Close()
		}
	}()
}

// exitTo leaves the room for a page outside it.
func (s *session) exitTo(p page) {
	s.leaveRoom()
	s.page = p
	s.Redraw()
}

func (s *session) followRoom() {
	r := s.room
	s.keepFinishedMatch()
	if r.status = r.client.Status(); r.status.Link == online.Ended {
		s.trouble.reason = r.status.Reason
		s.exitTo(troublePage)
		return
	}
	if r.status.Link == online.Connected {
		s.trouble.retype = nil
	}
	if r.wishes.start && r.status.CanStart() {
		r.wishes.start = false
		r.client.Start()
	}
	s.followMatch()
}

// pageToShow puts the connection and the match before the page that the player has gone to.
func (r *room) pageToShow(chosen page) page {
	switch {
	case r.status.Link == online.Connecting:
		return connectingPage
	case r.status.Link == online.Reconnecting:
		return reconnectingPage
	case chosen == playPage && r.roundIsSettled():
		return roundPage
	}
	return chosen
}

func (r *room) hosting() bool { return r.status.You == r.status.Host }

func (r *room) hasOtherPeople() bool {
	return slices.ContainsFunc(slices.Concat(r.status.Seats, r.status.Watchers), func(m online.Member) bool {
		return !m.Bot && m.ID != r.status.You
	})
}

func (r *room) secondsToReconnect() int {
	if r.status.Link != online.Reconnecting {
		return 0
	}
	return int(max(time.Until(r.status.Deadline)+time.Second-1, 0) / time.Second)
}

func (r *room) showPings() {
	for _, m := range r.status.Seats {
		if label := r.pings[m.ID]; label != nil {
			label.SetText(pingOf(m))
		}
	}
}

func pingOf(m online.Member) string {
	if m.Ping == 0 {
		return ""
	}
	return text.Fill("online.ping", text.Values{"Millis": text.Number(m.Ping.Milliseconds())})
}

func withoutPings(status online.Status) online.Status {
	for _, members := range []*[]online.Member{&status.Seats, &status.Watchers, &status.Lineup} {
		*members = slices.Clone(*members)
		for i := range *members {
			(*members)[i].Ping = 0
		}
	}
	return status
}
