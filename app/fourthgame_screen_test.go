package app

import (
	"context"
	"fmt"
	"image"
	"time"

	"fyne.io/fyne/v2"

	"recess/app/internal/dialog/heroes"
	"recess/app/internal/example/taps"
	"recess/app/internal/game/action"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/online/party"
	"recess/games/replay"
	"recess/storage"
	"recess/widgets/arena"
	"recess/widgets/keys"
	"recess/widgets/look"
	"recess/widgets/picture"
)

// This file is the window's side of package taps, the example of docs/reference/architecture.md.
// Its messages are in no catalogue, so they show as their IDs.

const tapAction keys.Action = "taps.tap"

var tapsKeys = keys.Table{keys.Bind(tapAction, fyne.KeySpace)}

func tapsGame() screen.Game {
	points := func(r storage.Result) string { return text.Count("unit.points", r.Points) }
	return action.Register(action.Kind{
		Game: screen.Game{
			ID: taps.Name, Name: "taps.name", Tagline: "taps.tagline", Poster: picture.Logo,
			Keys: tapsKeys, Help: screen.Help{Keys: []ui.KeyHint{ui.Hint("taps.how", tapAction)}},
			Replays: screen.Replays{Game: taps.Recorded(), Load: loadTaps}, Online: tapsOnline(),
		},
		Lists: []action.List{{Key: "usual", Name: "taps.usual"}}, Order: storage.ByPoints,
		Columns: []heroes.Column{{Title: "status.score", Value: points}}, Feat: points, Width: 400,
		Direct: func(tools *action.Tools) action.Director { return tapsDirector{tools.Host} },
	})
}

// tapsField is the widget.
type tapsField struct{ tap, tick func() }

func (tapsField) Shape() image.Point                   { return image.Pt(1, 1) }
func (f tapsField) Press(keys.Action)                  { f.tap() }
func (tapsField) Release(keys.Action)                  {}
func (f tapsField) Tick()                              { f.tick() }
func (tapsField) Paint(frame *image.RGBA, l look.Look) { picture.Logo(frame, l) }

func tapsStatus(game *taps.Game) func() arena.Status {
	return func() arena.Status {
		return arena.Status{{Caption: text.Get("status.score"), Size: 2, Value: func() int { return int(game.Taps) }}}
	}
}

func tapsRun(r *taps.Recorder) action.Run {
	return action.Run{
		Field: &tapsField{r.Tap, r.Tick}, Status: tapsStatus(r.Game), List: "usual", Recorder: r, Note: []byte{},
		Outcome: func() (action.Outcome, bool) {
			result := storage.Result{Points: int64(r.Game.Taps), Time: time.Second}
			return action.Outcome{Title: text.Get("panel.game-over"), Result: result}, r.Game.Over()
		},
	}
}

type tapsDirector struct{ host *screen.Host }

// tapsSetup has nothing to choose.
type tapsSetup struct{}

func (tapsSetup) Game() screen.ID { return taps.Name }

func (tapsDirector) Backdrop() action.Run                { return tapsRun(taps.Record()) }
func (d tapsDirector) Usual() screen.Request             { return d.host.Request(tapsSetup{}, screen.MainSlot) }
func (tapsDirector) Answer(screen.Request) action.Answer { return tapsRun(taps.Record()) }
func (tapsDirector) List() string                        { return "usual" }
func (tapsDirector) Modes() []screen.Command             { return nil }
func (tapsDirector) Options() []screen.Command           { return nil }

func (d tapsDirector) StartPanel() ui.Panel {
	play := ui.Option{Label: text.Get("panel.new-game"), Run: func() { d.host.Tell(d.Usual()) }}
	return ui.Panel{Title: text.Get("taps.name"), Options: []ui.Option{play}}
}

func (tapsDirector) Resume(_, saved []byte) (action.Run, screen.Setup, error) {
	recorder, err := taps.Resume(saved)
	if err != nil {
		return action.Run{}, nil, err
	}
	return tapsRun(recorder), tapsSetup{}, nil
}

func loadTaps(ctx context.Context, r *replay.Replay) (func(*screen.Host) screen.Show, error) {
	player, game, err := taps.Play(ctx, r)
	return func(*screen.Host) screen.Show {
		return action.NewShow(action.ReplayField{
			Player: player, Field: &tapsField{tick: func() { player.Step() }}, Status: tapsStatus(game), Jumped: func() {},
		})
	}, err
}

func tapsOnline() *screen.Online {
	return &screen.Online{
		Game:    taps.Room(),
		Summary: func(settings party.Settings) string { return fmt.Sprint("first to ", settings.(taps.Goal).Taps) },
		Choices: func(c screen.Choosing) []ui.Option {
			return []ui.Option{{
				Label: "Goal", Values: []string{"2", "3"}, Selected: c.Settings.(taps.Goal).Taps - 2,
				Changed: func(i int) { c.Set(taps.Goal{Taps: i + 2}) },
			}}
		},
		Show: func(host *screen.Host, status party.Status) screen.OnlineMatch {
			m := &tapsMatch{Stage: action.NewStage(host, tapsKeys, nil), follower: status.Match.Follower.(*taps.Follower)}
			m.Show(action.Run{Field: &tapsField{func() { m.unsent++ }, func() {}}, Status: func() arena.Status { return nil }})
			return m
		},
	}
}

// tapsMatch has the window while a match is on.
type tapsMatch struct {
	*action.Stage
	follower *taps.Follower
	unsent   int
}

func (*tapsMatch) Hints() []fyne.CanvasObject { return nil }
func (m *tapsMatch) Panel() ui.Panel          { return ui.Panel{Title: fmt.Sprint(m.follower.Taps())} }

func (m *tapsMatch) Follow(status party.Status) screen.Moment {
	for m.unsent > 0 && m.follower.Tap() {
		m.unsent--
	}
	if status.Live || status.CutShort {
		return screen.InPlay
	}
	return screen.Over
}
