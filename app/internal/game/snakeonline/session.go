// Package snakeonline is online Snake in the window: hosting and joining, the lobby, and the match.
package snakeonline

import (
	"reflect"
	"time"

	"fyne.io/fyne/v2"

	"recess/app/internal/game/action"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/online"
	"recess/games/replay"
	"recess/games/snake"
	"recess/widgets/arena"
	"recess/widgets/clock"
	"recess/widgets/snakefield"
)

// pollInterval is how often the window asks for news. It never waits for the network.
const pollInterval = 25 * time.Millisecond

// Snake is what online play has in common with a match on one keyboard.
type Snake struct {
	Status     func(source snakefield.Source, names []string) arena.Status
	Verdict    func(game *snake.Game, names []string, you int) string
	Scoreboard func(game *snake.Game, names []string) []fyne.CanvasObject
	LevelName  func(level int) string
	Hints      func(snake.Mode) []ui.KeyHint
	// Preview is a game that stands still behind the panels. Only a match has names.
	Preview func(config snake.Config, names []string) action.Run
	// Keep puts a finished match into the history, as one seat saw it.
	Keep func(recorder *replay.SnakeRecorder, seat int)
	// Hear is given every event of a match.
	Hear func(snake.Event)
}

// page is one of the panels that the player moves between.
type page uint8

const (
	entrancePage page = iota
	joinPage
	troublePage
	connectingPage
	lobbyPage
	setUpPage
	removePage
	playPage // no panel
	menuPage
	roundPage
	resultPage
	reconnectingPage
)

// session implements action.Activity. All of it runs on the UI thread.
type session struct {
	tools   *action.Tools
	display *action.Display
	host    *screen.Host
	snake   Snake

	// page is where the player has gone. The room may put another in its place: see pageToShow.
	page    page
	trouble trouble
	search  *search // nil except on the Join page
	room    *room   // nil until Host or Join

	// drawn is what the panel on show was made from.
	drawn       scene
	stopPolling clock.Cancel
}

// scene is all that a panel depends on, but for the pings, which change in place.
type scene struct {
	page   page
	name   string
	games  []online.Address
	status online.Status
	wishes wishes
	// seconds are left to reconnect.
	seconds int
}

// Open begins online play on a display. No socket is opened until the player hosts or joins.
func Open(tools *action.Tools, display *action.Display, game Snake) action.Activity {
	s := &session{tools: tools, display: display, host: tools.Host, snake: game, stopPolling: func() {}}
	display.Uncover()
	s.Redraw()
	return s
}

func (s *session) leaveOnline() { s.tools.Tell(action.Left{}) }

// show goes to a page.
func (s *session) show(p page) {
	s.page = p
	if p != joinPage {
		s.search = nil
	}
	s.refresh()
}

func (s *session) goTo(p page) func() { return func() { s.show(p) } }

// refresh takes in the news, and shows what has changed.
func (s *session) refresh() {
	s.stopPolling()
	if s.search != nil {
		s.search.poll()
	}
	if s.room != nil {
		s.followRoom()
	}
	if now := s.scene(); !reflect.DeepEqual(now, s.drawn) {
		s.draw(now)
	}
	if s.room != nil {
		s.room.showPings()
	}
	if s.search != nil || s.room != nil {
		s.stopPolling = s.host.Clock.After(pollInterval, s.refresh)
	}
}

func (s *session) scene() scene {
	now := scene{page: s.page, name: s.name()}
	if s.search != nil {
		for _, found := range s.search.games {
			now.games = append(now.games, found.Address)
		}
	}
	if r := s.room; r != nil {
		now.page, now.status, now.wishes, now.seconds = r.pageToShow(s.page), withoutPings(r.status), r.wishes, r.secondsToReconnect()
	}
	return now
}

func (s *session) draw(now scene) {
	newer := now.page == s.drawn.page && s.display.Covered()
	s.drawn = now
	if now.page == playPage {
		s.display.Uncover()
		return
	}
	panel := [...]func() ui.Panel{
		entrancePage: s.entrancePanel, joinPage: s.joinPanel, troublePage: s.troublePanel, connectingPage: s.connectingPanel,
		lobbyPage: s.lobbyPanel, setUpPage: s.setUpPanel, removePage: s.removePanel,
		menuPage: s.menuPanel, roundPage: s.roundPanel, resultPage: s.resultPanel, reconnectingPage: s.reconnectingPanel,
	}[now.page]()
	if newer {
		s.display.UpdateCover(panel)
	} else {
		s.display.Cover(panel)
	}
}

// Redraw implements action.Activity.
func (s *session) Redraw() {
	if s.room == nil {
		s.display.SetMoving(false)
		s.display.Show(s.snake.Preview(snake.Config{}, nil))
	} else {
		s.room.field = field{}
		s.followRoom()
	}
	s.draw(s.scene())
}
