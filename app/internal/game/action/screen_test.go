package action_test

import (
	"image"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"recess/app/internal/apptest"
	"recess/app/internal/game/action"
	"recess/app/internal/game/minesscreen"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/storage"
	"recess/widgets/arena"
	"recess/widgets/keys"
	"recess/widgets/look"
)

// toy is the least action game: it counts its ticks, and ends when the test says so.
type toy struct {
	tools *action.Tools
	// next, if set, makes the next game.
	next   func() action.Run
	ticks  int
	firing bool
	over   bool
	games  int
}

func (*toy) Shape() image.Point           { return image.Pt(1, 1) }
func (*toy) Paint(*image.RGBA, look.Look) {}
func (g *toy) Press(keys.Action)          { g.firing = true }
func (g *toy) Release(keys.Action)        { g.firing = false }
func (g *toy) Tick()                      { g.ticks++ }

func (*toy) List() string              { return "only" }
func (*toy) Modes() []screen.Command   { return nil }
func (*toy) Options() []screen.Command { return nil }
func (g *toy) Backdrop() action.Run    { return action.Run{Field: g, Status: noStatus} }

func (g *toy) StartPanel() ui.Panel {
	return ui.Panel{Title: "Toy", Options: []ui.Option{{Label: "Go", Run: func() { g.tools.Host.Tell(g.Usual()) }}}}
}

func (*toy) Game() screen.ID         { return "toy" }
func (g *toy) Usual() screen.Request { return screen.Request{Setup: g} }

func (g *toy) Answer(screen.Request) action.Answer {
	if g.next != nil {
		return g.next()
	}
	g.games, g.ticks, g.over = g.games+1, 0, false
	return action.Run{Field: g, Status: noStatus, List: "only", Outro: time.Second, Outcome: func() (action.Outcome, bool) {
		return action.Outcome{Title: "The End", Result: storage.Result{Points: 42}}, g.over
	}}
}

func noStatus() arena.Status { return nil }

var list = storage.List{Game: "toy", Board: "only", Order: storage.ByPoints}

func startToy(t *testing.T) (*apptest.App, *toy) {
	g := &toy{}
	a := apptest.Start(t, action.Register(action.Kind{
		Game:  screen.Game{ID: "toy", Name: "app.name", Keys: keys.Table{keys.Bind("fire", fyne.KeySpace)}},
		Lists: []action.List{{Key: "only", Name: "app.name"}}, Order: list.Order, Width: 500,
		Feat: func(storage.Result) string { return "a feat" },
		Direct: func(tools *action.Tools) action.Director {
			g.tools = tools
			return g
		},
	}), minesscreen.Game())
	if a.Clock.Waiting() != 0 {
		t.Error("a still start screen asks for frames")
	}
	a.Press(fyne.KeyReturn)
	return a, g
}

func TestInterruptionPausesAndReleasesHeldKeys(t *testing.T) {
	for name, interrupt := range map[string]func(*apptest.App){
		"pause":        func(a *apptest.App) { a.Press(fyne.KeyP) },
		"lost focus":   (*apptest.App).LoseFocus,
		"a dialog":     func(a *apptest.App) { a.Press(fyne.KeyF1, fyne.KeyEscape) },
		"another game": func(a *apptest.App) { a.Press(fyne.KeyF7, fyne.KeyF6) },
	} {
		t.Run(name, func(t *testing.T) {
			a, g := startToy(t)
			a.Hold(fyne.KeySpace)
			a.Pass(time.Second)
			interrupt(a)
			a.Pass(time.Second)
			a.Expect("Paused")
			if g.firing || g.ticks != 60 || a.Clock.Waiting() != 0 || !a.Item("Pause").Checked {
				t.Errorf("firing=%v after %d ticks, with %d calls waiting", g.firing, g.ticks, a.Clock.Waiting())
			}
			a.Press(fyne.KeyReturn)
			if a.Pass(time.Second); g.firing || g.ticks != 120 || g.games != 1 {
				t.Errorf("resumed: firing=%v after %d ticks of game %d", g.firing, g.ticks, g.games)
			}
			if a.Hold(fyne.KeySpace); !g.firing {
				t.Error("the key is dead")
			}
		})
	}
}

func TestResultIsStoredAtOnceAndTheNameAskedOnceTheKeysAreUp(t *testing.T) {
	a, g := startToy(t)
	a.Hold(fyne.KeySpace)
	g.over = true
	a.Pass(2 * time.Second)
	if heroes := a.Store.Heroes(list); len(heroes) != 1 || heroes[0].Points != 42 || a.Shows("Your name") {
		t.Fatalf("the list has %+v while the window shows %q", heroes, a.Texts())
	}
	a.LetGo(fyne.KeySpace)
	a.Pass(time.Second)
	a.Type("Bo")
	a.Press(fyne.KeyReturn)
	a.Expect("The End", "Rank 1")
	if a.Press(fyne.KeySpace, fyne.KeyReturn); g.games != 2 || a.Store.Heroes(list)[0].Name != "Bo" {
		t.Errorf("game %d, with the list %+v", g.games, a.Store.Heroes(list))
	}
}
