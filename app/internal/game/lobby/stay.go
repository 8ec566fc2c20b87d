package lobby

import (
	"slices"
	"time"

	"recess/app/internal/kit/ui"
	"recess/app/internal/platform/handset"
	"recess/app/internal/screen"
	"recess/games/online"
	"recess/games/online/lan"
	"recess/games/online/party"
)

// stay is the player's time in one room.
type stay struct {
	client *party.Client
	// server is set where this window runs the room for others, and clock where it does for the player alone.
	server *lan.Host
	clock  *stoppableClock
	// address is the one to pass on.
	address online.Address
	// onceIn, if set, is called when the room first answers, and ifSeatLost if it no longer has the player's place.
	onceIn, ifSeatLost func()

	status party.Status
	wishes wishes
	news   news
	// followed is the latest match that has opened. Its screen is match, while it is on or its result shows.
	followed *party.Match
	match    screen.OnlineMatch
	moment   screen.Moment
	// unsentPick waits for a pause after the one that was sent when picked.
	unsentPick func()
	picked     time.Time
	// noted is when the seat was last stored.
	noted time.Time
	// pings are the room panel's, by member.
	pings map[int]*ui.Text
	// releases end the room's claims on a phone.
	releases []func()
}

// wishes are what the player has asked for in this window alone.
type wishes struct {
	// start begins the match as soon as all are ready.
	start    bool
	copied   bool
	strength party.Strength
	// settings are ahead of the room's while the host is changing them.
	settings party.Settings
}

func (l *Lobby) options(create bool) party.Options {
	options := party.Options{Name: l.name(), Create: create, Game: string(l.game.ID)}
	for _, game := range l.games {
		options.Games = append(options.Games, game.Online.Game)
	}
	return options
}

// hostHere makes a room on a server inside this window.
func (l *Lobby) hostHere() {
	var served []party.Served
	for _, game := range l.games {
		served = append(served, game.Online.Game.Served)
	}
	server, err := lan.OpenFor(l.name(), served)
	if err != nil {
		l.fail(trouble{reason: cannotHost, retry: l.hostHere})
		return
	}
	l.enter(&stay{client: online.Join(server.Local(), l.options(true)), server: server, address: server.Shared()}, trouble{retry: l.hostHere})
}

// connect joins a room, or makes one on a standing server.
func (l *Lobby) connect(address online.Address, create bool, retype func()) {
	again := trouble{retry: func() { l.connect(address, create, retype) }, retype: retype}
	l.enter(&stay{client: online.Join(address, l.options(create)), address: address}, again)
}

func (l *Lobby) enter(s *stay, ifRefused trouble) {
	s.wishes.strength = party.Medium
	if !s.alone() {
		s.releases = append(s.releases, l.host.Handset.Claim(handset.Awake))
	}
	if s.server != nil {
		s.releases = append(s.releases, l.host.Handset.Claim(handset.Multicast))
	}
	l.stay, l.trouble = s, ifRefused
	l.trouble.address = s.address
	l.show(roomPage)
}

// leaveRoom says goodbye in the background.
func (l *Lobby) leaveRoom() {
	s := l.stay
	if s == nil {
		return
	}
	l.closeMatch()
	l.forgetSeat()
	l.stay, l.page = nil, entrancePage
	for _, release := range s.releases {
		release()
	}
	if s.alone() {
		s.client.Leave()
		return
	}
	l.goodbyes.Add(1)
	go func() {
		defer l.goodbyes.Done()
		s.client.Leave()
		if s.server != nil {
			s.server.Close()
		}
	}()
}

// exitTo leaves the room for a page outside it.
func (l *Lobby) exitTo(p page) {
	l.leaveRoom()
	l.show(p)
}

func (l *Lobby) followRoom() {
	s := l.stay
	before := s.status
	switch s.status = s.client.Status(); s.status.Link {
	case party.Ended:
		l.followMatch() // which may have ended in the same moment
		if l.trouble.reason = online.Reason(s.status.Reason); l.trouble.reason == online.SeatLost && s.ifSeatLost != nil {
			l.leaveRoom()
			s.ifSeatLost()
		} else {
			l.exitTo(troublePage)
		}
		return
	case party.Connecting:
		return
	case party.Connected:
		l.trouble.retype, s.ifSeatLost = nil, nil
		l.noteSeat()
	case party.Reconnecting:
	}
	if onceIn := s.onceIn; onceIn != nil {
		s.onceIn = nil
		onceIn()
	}
	if s.status.Game != before.Game {
		l.takeUpGame()
	}
	if s.status.Refusals != before.Refusals {
		s.wishes.settings = s.status.Settings
	}
	if l.sendPick(); s.wishes.start && s.unsentPick == nil && s.hosting() && s.status.CanStart() {
		s.wishes.start = false
		s.client.Start()
	}
	l.tellNews(before)
	l.followMatch()
}

// pageToShow puts the connection and the match before the page that the player has gone to.
func (s *stay) pageToShow(chosen page) page {
	switch {
	case s.status.Link == party.Connecting:
		return connectingPage
	case s.status.Link == party.Reconnecting:
		return reconnectingPage
	case chosen == playPage && s.moment == screen.AtBreak:
		return breakPage
	}
	return chosen
}

func (s *stay) alone() bool   { return s.clock != nil }
func (s *stay) hosting() bool { return s.status.You == s.status.Host }

// talks reports whether the room passes on phrases and new names, which one on a server of the first release does not.
func (s *stay) talks() bool { return !s.alone() && s.status.Served != nil }

// closesRoom reports whether the room would go with this player.
func (s *stay) closesRoom() bool {
	return s.hosting() && !s.alone() && (!s.status.Lasting || !s.hasOtherPeople())
}

func (s *stay) members() []party.Member { return slices.Concat(s.status.Seats, s.status.Watchers) }

func (s *stay) you() party.Member {
	members := s.members()
	if i := party.IndexOf(members, s.status.You); i >= 0 {
		return members[i]
	}
	return party.Member{}
}

func (s *stay) hasOtherPeople() bool {
	return slices.ContainsFunc(s.members(), func(m party.Member) bool { return !m.Bot && m.ID != s.status.You })
}

func (s *stay) secondsToReconnect() int {
	if s.status.Link != party.Reconnecting {
		return 0
	}
	return int(max(time.Until(s.status.Deadline)+time.Second-1, 0) / time.Second)
}

// forPanels leaves out what changes no panel.
func forPanels(status party.Status) party.Status {
	status.Match, status.Said = nil, nil
	for _, members := range []*[]party.Member{&status.Seats, &status.Watchers, &status.Lineup} {
		*members = slices.Clone(*members)
		for i := range *members {
			(*members)[i].Ping = 0
		}
	}
	return status
}
