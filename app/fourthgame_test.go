package app

import (
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"sync/atomic"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"recess/app/internal/apptest"
	"recess/app/internal/dialog/heroes"
	"recess/app/internal/game/action"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/online"
	"recess/games/online/party"
	"recess/internal/testkit"
	"recess/storage"
	"recess/widgets/arena"
	"recess/widgets/keys"
	"recess/widgets/look"
	"recess/widgets/picture"
)

// This file is the example of docs/reference/architecture.md: a whole game, in which a key is pressed as often as can be
// in one second, alone or in a room. Its messages are in no catalogue, so they show as their IDs.

const tapAction keys.Action = "taps.tap"

var tapsKeys = keys.Table{keys.Bind(tapAction, fyne.KeySpace)}

// tapsField is the rules and the widget in one.
type tapsField struct{ ticks, taps int }

func (*tapsField) Shape() image.Point                   { return image.Pt(1, 1) }
func (f *tapsField) Press(keys.Action)                  { f.taps++ }
func (*tapsField) Release(keys.Action)                  {}
func (f *tapsField) Tick()                              { f.ticks++ }
func (*tapsField) Paint(frame *image.RGBA, l look.Look) { picture.Logo(frame, l) }

func startTaps() action.Run {
	field := &tapsField{}
	return action.Run{
		Field: field, List: "usual",
		Status: func() arena.Status {
			return arena.Status{{Caption: text.Get("status.score"), Size: 2, Value: func() int { return field.taps }}}
		},
		Outcome: func() (action.Outcome, bool) {
			result := storage.Result{Points: int64(field.taps), Time: time.Second}
			return action.Outcome{Title: text.Get("panel.game-over"), Result: result}, field.ticks >= arena.TicksPerSecond
		},
	}
}

type tapsDirector struct{ host *screen.Host }

// tapsSetup has nothing to choose.
type tapsSetup struct{}

func (tapsSetup) Game() screen.ID { return "taps" }

func (tapsDirector) Backdrop() action.Run                { return startTaps() }
func (d tapsDirector) Usual() screen.Request             { return d.host.Request(tapsSetup{}, screen.MainSlot) }
func (tapsDirector) Answer(screen.Request) action.Answer { return startTaps() }
func (tapsDirector) List() string                        { return "usual" }
func (tapsDirector) Modes() []screen.Command             { return nil }
func (tapsDirector) Options() []screen.Command           { return nil }

func (d tapsDirector) StartPanel() ui.Panel {
	play := ui.Option{Label: text.Get("panel.new-game"), Run: func() { d.host.Tell(d.Usual()) }}
	return ui.Panel{Title: text.Get("taps.name"), Options: []ui.Option{play}}
}

// tapsGoal is the settings of a match: the first to so many taps wins.
type tapsGoal struct{ Taps int }

func (tapsGoal) Needs() int { return 1 }

func (g tapsGoal) Validate() error {
	if g.Taps < 1 {
		return errors.New("a goal is at least one tap")
	}
	return nil
}

func (g tapsGoal) Start(table party.Table) party.Referee {
	return &tapsReferee{goal: g, table: table, score: tapsScore{Match: table.Number(), Taps: make([]int, table.Seats())}}
}

// tapsScore is the server's only message.
type tapsScore struct {
	Match int `json:"match"`
	Taps  []int
}

// tapsReferee is the server's side of a match. Its bots never tap.
type tapsReferee struct {
	goal  tapsGoal
	table party.Table
	score tapsScore
}

func (r *tapsReferee) Greet(_ int, send func([]byte)) { send(party.Encode("taps_score", r.score)) }
func (*tapsReferee) SeatChanged(int)                  {}
func (*tapsReferee) TakesPlayers() bool               { return false }

func (r *tapsReferee) Handle(seat int, _ string, _ []byte) error {
	r.score.Taps[seat]++
	if r.Greet(seat, r.table.Broadcast); r.score.Taps[seat] == r.goal.Taps {
		r.table.Finish(seat)
	}
	return nil
}

// tapsFollower is the client's side.
type tapsFollower struct{ score atomic.Pointer[tapsScore] }

func (f *tapsFollower) Hear(_ string, body []byte) error {
	var score tapsScore
	defer f.score.Store(&score)
	return json.Unmarshal(body, &score)
}

// tapsMatch is the window's side.
type tapsMatch struct {
	*action.Stage
	match *party.Match
	field tapsField
	sent  int
}

func (*tapsMatch) Hints() []fyne.CanvasObject { return nil }

func (m *tapsMatch) Panel() ui.Panel {
	return ui.Panel{Title: fmt.Sprint(m.match.Follower.(*tapsFollower).score.Load().Taps)}
}

func (m *tapsMatch) Follow(status party.Status) screen.Moment {
	for m.sent < m.field.taps && m.match.Send("taps_tap", true) {
		m.sent++
	}
	if status.Live || status.CutShort {
		return screen.InPlay
	}
	return screen.Over
}

func tapsOnline() *screen.Online {
	return &screen.Online{
		Game: party.Game{
			Served: party.Served{
				Name: "taps", Edition: 1, FewestSeats: 2, MostSeats: 3, Usual: tapsGoal{Taps: 2},
				Requests: []party.Request{{Kind: "taps_tap", MaxBytes: 32, PerSecond: 20}},
			},
			Opening: "taps_score", Follow: func(*party.Match) party.Follower { return &tapsFollower{} },
		},
		Summary: func(settings party.Settings) string { return fmt.Sprint("first to ", settings.(tapsGoal).Taps) },
		Choices: func(c screen.Choosing) []ui.Option {
			return []ui.Option{{
				Label: "Goal", Values: []string{"2", "3"}, Selected: c.Settings.(tapsGoal).Taps - 2,
				Changed: func(i int) { c.Set(tapsGoal{Taps: i + 2}) },
			}}
		},
		Show: func(host *screen.Host, status party.Status) screen.OnlineMatch {
			m := &tapsMatch{Stage: action.NewStage(host, tapsKeys, nil), match: status.Match}
			m.Show(action.Run{Field: &m.field, Status: func() arena.Status { return nil }})
			return m
		},
	}
}

func tapsGame() screen.Game {
	points := func(r storage.Result) string { return text.Count("unit.points", r.Points) }
	return action.Register(action.Kind{
		Game: screen.Game{
			ID: "taps", Name: "taps.name", Tagline: "taps.tagline", Poster: picture.Logo,
			Keys: tapsKeys,
			Help: screen.Help{Keys: []ui.KeyHint{ui.Hint("taps.how", tapAction)}}, Online: tapsOnline(),
		},
		Lists: []action.List{{Key: "usual", Name: "taps.usual"}}, Order: storage.ByPoints,
		Columns: []heroes.Column{{Title: "status.score", Value: points}}, Feat: points, Width: 400,
		Direct: func(tools *action.Tools) action.Director { return tapsDirector{tools.Host} },
	})
}

func TestAFourthGameNeedsOnlyItsLineInTheList(t *testing.T) {
	a := apptest.Start(t, append(games(), tapsGame())...)
	a.Press(fyne.KeyF9, fyne.KeyReturn, fyne.KeySpace, fyne.KeySpace, fyne.KeyP)
	a.Expect("Paused")
	a.Press(fyne.KeyReturn, fyne.KeySpace)
	a.Pass(2 * time.Second)
	a.Type("Ann")
	a.Press(fyne.KeyReturn)
	a.Expect("Game Over", "3 points")

	for item, words := range map[string][]string{
		"Heroes List…": {"Ann", "3 points"}, "Statistics…": {"taps.usual"}, "How to Play": {"taps.how"},
	} {
		a.Choose(item)
		a.Expect(words...)
		a.Press(fyne.KeyEscape)
	}
	a.Press(fyne.KeyF2, fyne.KeySpace, fyne.KeySpace, fyne.KeySpace)
	a.Pass(2 * time.Second)
	a.Expect("Game Over", "Rank", "Ann") // and no question
	a.Tap("Ann")
	a.Type("Bob")
	a.Press(fyne.KeyReturn)
	a.Expect("Game Over", "Bob")
	a.Press(fyne.KeyF5)
	a.Expect("taps.tagline", "3 points")
}

func TestAFourthGameGetsARoomThatGoesOnToAnotherGame(t *testing.T) {
	t.Setenv("RECESS_LAN", "off")
	a := apptest.Start(t, append(games(), tapsGame())...)
	defer a.Quit()
	until := func(what string, reached func() bool) {
		t.Helper()
		testkit.Eventually(t, what, func() bool {
			a.Pass(time.Second / 30)
			return reached()
		})
	}
	await := func(words string) { until(words+" shows", func() bool { return a.Shows(words) }) }
	a.Press(fyne.KeyF7)
	a.Tap("Play Online…")
	a.Tap("Host")
	await("Copy Address")
	a.Tap("Copy Address")
	address, err := online.ParseAddress(fyne.CurrentApp().Clipboard().Content())
	if err != nil {
		t.Fatal(err)
	}
	guest := online.Join(address, party.Options{Name: "Bo", Games: []party.Game{online.Snake(), tapsOnline().Game}})
	defer guest.Leave()
	await("Not ready")
	play := func() {
		t.Helper()
		guest.SetReady(true)
		a.Press(fyne.KeyF2)
		until("the match is on", func() bool { return guest.Status().Live && !a.Shows("Room") })
	}

	a.Tap("Game")
	await("first to 2")
	a.Tap("Set Up…")
	a.Press(fyne.KeyRight, fyne.KeyEscape)
	await("first to 3")
	play()
	a.Press(fyne.KeySpace, fyne.KeySpace, fyne.KeySpace)
	await("[3 0]")
	a.Tap("Lobby")
	a.Expect("Matches won: Player\u00a01\u00a0(1) · Bo\u00a0(0)")

	a.Tap("Game")
	await("3 rounds")
	if play(); guest.Status().Match.Game != "snake" || guest.Status().You != 2 || a.Window.Title() != "Snake online – Recess" {
		t.Errorf("the guest has %+v, and the window is %q", guest.Status(), a.Window.Title())
	}
}
