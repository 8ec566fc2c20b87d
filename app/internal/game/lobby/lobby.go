// Package lobby is online play in the window: hosting and joining, the room, and the panels around a match.
// It knows a game only by its screen.Online. All of it runs on the UI thread.
package lobby

import (
	"reflect"
	"slices"
	"sync"
	"time"

	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/online"
	"recess/games/online/party"
	"recess/widgets/clock"
)

const (
	// pollInterval is how often the window asks for news. It never waits for the network.
	pollInterval = 25 * time.Millisecond
	// Outside a match it asks less often, to spare the battery, once the panel has not changed for quietAfter.
	quietPollInterval = 150 * time.Millisecond
	quietAfter        = 2 * time.Second
)

// page is one of the panels that the player moves between.
type page uint8

const (
	entrancePage page = iota
	joinPage
	troublePage
	connectingPage
	roomPage
	setUpPage
	morePage
	removePage
	sayPage
	playPage // no panel
	menuPage
	breakPage
	resultPage
	reconnectingPage
)

// Window is what the lobby asks of the window.
type Window struct {
	// Show makes the lobby the page, and puts any dialog away.
	Show func()
	// Follow says that its game, its title or its commands have changed.
	Follow func()
}

// Lobby implements screen.Annex. A room lives on in it while another page shows.
type Lobby struct {
	host   *screen.Host
	window Window
	// games are those that can be played online, and game the one that the room has or will be made for.
	games []screen.Game
	game  screen.Game
	view  *view

	// page is where the player has gone. The room may put another in its place: see pageToShow.
	page    page
	trouble trouble
	search  *search // nil except on the Join page
	stay    *stay   // nil until Host or Join
	// inFront is whether the lobby is the page, with no dialog over it.
	inFront bool

	// drawn is what the panel on show was made from, and back is that panel's way back.
	drawn       scene
	drawnAt     time.Time
	back        func()
	stopPolling clock.Cancel
	// goodbyes counts the rooms that are still being left.
	goodbyes sync.WaitGroup
}

// scene is all that a panel depends on, but for the pings, which change in place.
type scene struct {
	page   page
	name   string
	found  []online.Address
	status party.Status
	wishes wishes
	// seconds are left to reconnect.
	seconds int
	// reason and refusedBy tell one trouble from the next, which may come before Connecting has been drawn.
	reason    online.Reason
	refusedBy online.Address
}

// New makes the lobby for the games that have an Online. No socket is opened until the player hosts or joins.
func New(host *screen.Host, games []screen.Game, window Window) *Lobby {
	games = slices.DeleteFunc(slices.Clone(games), func(g screen.Game) bool { return g.Online == nil })
	return &Lobby{host: host, window: window, games: games, view: newView(host), stopPolling: func() {}}
}

// Open goes to the player's room, or else to where one is made or joined.
func (l *Lobby) Open(asked screen.PlayOnline) {
	if l.stay != nil && !l.stay.alone() && !asked.Alone {
		l.window.Show()
		return
	}
	l.askToLeave(func() {
		l.leaveRoom()
		l.game = l.named(string(asked.Game))
		if asked.Alone {
			l.playAlone(asked)
		} else if l.page != troublePage {
			l.page = entrancePage
		}
		l.Refresh()
		l.window.Show()
	})
}

func (l *Lobby) indexOf(name string) int {
	return slices.IndexFunc(l.games, func(g screen.Game) bool { return string(g.ID) == name })
}

func (l *Lobby) named(name string) screen.Game { return l.games[max(l.indexOf(name), 0)] }

// Game returns the room's game, or the one that the lobby was opened for.
func (l *Lobby) Game() screen.ID { return l.game.ID }

func (l *Lobby) leaveLobby() { l.host.Tell(screen.Return{}) }

// show goes to a page.
func (l *Lobby) show(p page) {
	l.page = p
	if p != joinPage {
		l.search = nil
	}
	l.refresh()
}

func (l *Lobby) goTo(p page) func() { return func() { l.show(p) } }

// refresh takes in the news, and shows what has changed.
func (l *Lobby) refresh() {
	if l.search != nil {
		l.search.poll()
	}
	if l.stay != nil {
		l.followRoom()
	}
	if now := l.scene(); !reflect.DeepEqual(now, l.drawn) || l.view.stale {
		l.draw(now)
	}
	if l.stay != nil {
		l.stay.showPings()
	}
	if l.stopPolling(); l.search != nil || l.stay != nil {
		l.stopPolling = l.host.Clock.After(l.untilNextPoll(), l.refresh)
	}
}

func (l *Lobby) untilNextPoll() time.Duration {
	if inMatch := l.stay != nil && l.stay.match != nil; inMatch || l.host.Clock.Now().Sub(l.drawnAt) < quietAfter {
		return pollInterval
	}
	return quietPollInterval
}

func (l *Lobby) scene() scene {
	now := scene{page: l.page, name: l.name(), reason: l.trouble.reason, refusedBy: l.trouble.address}
	if l.search != nil {
		for _, found := range l.search.games {
			now.found = append(now.found, found.Address)
		}
	}
	if s := l.stay; s != nil {
		now.page, now.status, now.wishes, now.seconds = s.pageToShow(l.page), forPanels(s.status), s.wishes, s.secondsToReconnect()
	}
	return now
}

func (l *Lobby) draw(now scene) {
	before := l.drawn
	l.drawn, l.drawnAt, l.back = now, l.host.Clock.Now(), nil
	l.showBackdrop()
	l.pauseIfAlone()
	switch stage, fresh := l.view.takeStage(); {
	case now.page == playPage:
		if fresh || before.page != playPage {
			stage.Uncover()
		}
	case now.page == before.page && !fresh:
		stage.UpdateCover(l.panel(now.page))
	default:
		stage.Cover(l.panel(now.page))
	}
	if now.page != before.page || now.status.Game != before.status.Game {
		l.window.Follow()
	}
}

func (l *Lobby) panel(p page) ui.Panel {
	panel := [...]func() ui.Panel{
		entrancePage: l.entrancePanel, joinPage: l.joinPanel, troublePage: l.troublePanel, connectingPage: l.connectingPanel,
		roomPage: l.roomPanel, setUpPage: l.setUpPanel, morePage: l.morePanel, removePage: l.removePanel, sayPage: l.sayPanel,
		menuPage: l.menuPanel, breakPage: l.breakPanel, resultPage: l.resultPanel, reconnectingPage: l.reconnectingPanel,
	}[p]()
	l.back = panel.Back
	return panel
}
