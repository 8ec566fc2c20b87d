package app

import (
	"image"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"recess/app/internal/apptest"
	"recess/app/internal/dialog/heroes"
	"recess/app/internal/game/action"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/storage"
	"recess/widgets/arena"
	"recess/widgets/keys"
	"recess/widgets/look"
	"recess/widgets/picture"
)

// This file is the example of docs/architecture.md: a whole game, in which a key is pressed as often as can be
// in one second. Its messages are in no catalogue, so they show as their IDs.

const tapAction keys.Action = "taps.tap"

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

func tapsGame() screen.Game {
	points := func(r storage.Result) string { return text.Count("unit.points", r.Points) }
	return action.Register(action.Kind{
		Game: screen.Game{
			ID: "taps", Name: "taps.name", Tagline: "taps.tagline", Poster: picture.Logo,
			Keys: keys.Table{keys.Bind(tapAction, fyne.KeySpace)},
			Help: screen.Help{Keys: []ui.KeyHint{ui.Hint("taps.how", tapAction)}},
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
