package raidenscreen

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"recess/app/internal/game/action"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/raiden"
	"recess/games/replay"
	"recess/widgets/arena"
	"recess/widgets/keys"
)

const (
	rewindAction     keys.Action = "raiden.rewind"
	pairRewindAction keys.Action = "raiden.both.rewind"

	rewindSteps = 5 * raiden.StepsPerSecond
	// A state is kept every keepEvery steps, for three rewinds in a row.
	keepEvery = raiden.StepsPerSecond / 2
	mostKept  = 3*rewindSteps/keepEvery + 1
	// rewindHold is the ticks for which the field stands after a rewind, for the player to find their place.
	rewindHold = 40
)

// takeover is the screen.Setup of a practice that goes on from a moment of another game. Its game is only read.
type takeover struct{ from *raiden.Game }

func (takeover) Game() screen.ID { return gameID }

// takeOver asks to practise from where a replay stands, or from a little before its game's end.
func takeOver(host *screen.Host, player *replay.RaidenPlayer) screen.Request {
	if s := player.Game().Status(); s.Over {
		seekBefore(player, s.Steps)
	}
	from := new(raiden.Game)
	from.CopyFrom(player.Game())
	return host.Request(takeover{from}, screen.PracticeSlot)
}

// trainer is what a practice has beyond a real game.
type trainer struct {
	// kept are earlier states, the oldest first. Those beyond its length are for reuse.
	kept []*raiden.Game
	// speed is in percent, and owed the part of a step that is due.
	speed, owed int
	// held is the ticks for which the field still stands.
	held int
	// pushed is whether a pad's button for rewinding is down.
	pushed bool
}

// due reports whether the game steps in this tick.
func (t *trainer) due() bool {
	if t.held > 0 {
		t.held--
		return false
	}
	if t.owed += t.speed; t.owed < 100 {
		return false
	}
	t.owed -= 100
	return true
}

// keep is called before each step.
func (t *trainer) keep(game *raiden.Game) {
	if last := len(t.kept) - 1; last >= 0 && game.Status().Steps < t.kept[last].Status().Steps+keepEvery {
		return
	}
	if len(t.kept) == mostKept {
		oldest := t.kept[0]
		t.kept[copy(t.kept, t.kept[1:])] = oldest
	} else if t.kept = t.kept[:len(t.kept)+1]; t.kept[len(t.kept)-1] == nil {
		t.kept[len(t.kept)-1] = new(raiden.Game)
	}
	t.kept[len(t.kept)-1].CopyFrom(game)
}

// startTraining makes a flight a practice, with the aids that the player has chosen.
func (f *flight) startTraining() {
	f.trainer = &trainer{kept: make([]*raiden.Game, 0, mostKept)}
	f.applyAids()
	f.trainer.keep(f.game)
}

func (f *flight) applyAids() {
	t, before := f.director.training(), f.game.Status()
	f.trainer.speed = speeds[t.Slowing]
	f.SetHitBoxes(t.HitBoxes)
	if f.game.Train(t.NoDeaths); f.game.Status() != before {
		f.record()
	}
}

// rewind goes back five seconds, or as far as it can. The replay then begins there.
func (f *flight) rewind() {
	t, to := f.trainer, f.game.Status().Steps-rewindSteps
	for len(t.kept) > 1 && t.kept[len(t.kept)-1].Status().Steps > to {
		t.kept = t.kept[:len(t.kept)-1]
	}
	f.game.CopyFrom(t.kept[len(t.kept)-1])
	f.game.Train(f.director.training().NoDeaths)
	f.record()
	f.Jump(f.game)
	f.follow()
	t.held = rewindHold
	f.director.tools.Host.Sound.Raiden(raiden.Event{Kind: raiden.FighterReturned, Pos: f.game.Fighter(0).Pos})
}

func (f *flight) rewindInPlay() {
	if f.trainer != nil && !f.game.Status().Over {
		f.rewind()
	}
}

// Press implements arena.Field.
func (f *flight) Press(action keys.Action) {
	if action == rewindAction || action == pairRewindAction {
		f.rewindInPlay()
	}
	f.Field.Press(action)
}

// Push implements arena.Analog.
func (f *flight) Push(pad int, action keys.Action, force float64) {
	if t := f.trainer; t != nil && action == rewindAction {
		if force > 0 && !t.pushed {
			f.rewindInPlay()
		}
		t.pushed = force > 0
	}
	f.Field.Push(pad, action, force)
}

// practiceStatus tells of slow motion, which is kept from one practice to the next.
func (f *flight) practiceStatus() arena.Status {
	readouts := status(f.game, 0)
	heading := &readouts[1] // the mission, between two players
	if f.game.Players() == 1 {
		heading = &readouts[0]
		heading.Caption = text.Get("shared.practice")
	}
	if f.trainer.speed < speeds[0] {
		heading.Caption += " · " + text.Number(f.trainer.speed) + "%"
	}
	return readouts
}

// train adds the trainer's controls to a run.
func (f *flight) train(run *action.Run) {
	run.Status = f.practiceStatus
	run.PauseOptions = func() []ui.Option {
		return f.director.aidOptions(func() {
			f.applyAids()
			f.follow()
			f.recaption()
			f.director.tools.Tell(action.FieldChanged{})
		})
	}
	const margin = 12
	// As a prompt, it never takes the ring, and with that the stick, in mid-flight.
	layer, button := run.Overlay, ui.ByDevice(func() fyne.CanvasObject {
		rewind := ui.NewButton(text.Get("raiden.rewind"), theme.MediaFastRewindIcon(), f.rewindInPlay)
		return f.director.tools.Host.Keyboard(kind().Game.Keys).Pinned(rewind, rewindAction)
	})
	run.Overlay = container.New(ui.Arrange(func(_ []fyne.CanvasObject, size fyne.Size) {
		layer.Resize(size)
		own := button.MinSize()
		x := size.Width - own.Width - margin
		if ui.OnPhone() && bombAtRight.Get(f.director.settings()) {
			x = margin
		}
		ui.Place(button, x, size.Height-own.Height-margin, own.Width, own.Height)
	}), layer, button)
}
