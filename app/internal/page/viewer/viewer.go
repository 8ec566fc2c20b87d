// Package viewer plays the replays of all three games.
package viewer

import (
	"time"

	"fyne.io/fyne/v2"

	"recess/app/internal/kit/input"
	"recess/app/internal/kit/text"
	"recess/app/internal/platform/handset"
	"recess/app/internal/screen"
	"recess/games/replay"
	"recess/widgets/arena"
	"recess/widgets/keys"
)

// The viewer's actions. Pause, which all games share, works here too.
const (
	playAction    keys.Action = "replay.play"
	backAction    keys.Action = "replay.back"
	onAction      keys.Action = "replay.on"
	stepBack      keys.Action = "replay.step-back"
	stepOn        keys.Action = "replay.step"
	slowerAction  keys.Action = "replay.slower"
	fasterAction  keys.Action = "replay.faster"
	restartAction keys.Action = "replay.restart"
	endAction     keys.Action = "replay.end"
	previousFile  keys.Action = "replay.previous-file"
	nextFile      keys.Action = "replay.next-file"
)

// Keys returns the viewer's actions with their standard keys and buttons.
func Keys() keys.Table {
	return keys.Table{
		keys.Bind(playAction, fyne.KeySpace, fyne.KeyReturn).On(keys.South),
		keys.Bind(backAction, fyne.KeyLeft).On(keys.DpadLeft, keys.LeftStickLeft),
		keys.Bind(onAction, fyne.KeyRight).On(keys.DpadRight, keys.LeftStickRight),
		keys.Bind(stepBack, fyne.KeyComma).On(keys.LeftBumper),
		keys.Bind(stepOn, fyne.KeyPeriod).On(keys.RightBumper),
		keys.Bind(slowerAction, fyne.KeyDown).On(keys.DpadDown, keys.LeftStickDown),
		keys.Bind(fasterAction, fyne.KeyUp).On(keys.DpadUp, keys.LeftStickUp),
		keys.Bind(restartAction, fyne.KeyHome).On(keys.LeftTrigger),
		keys.Bind(endAction, fyne.KeyEnd).On(keys.RightTrigger),
		keys.Bind(previousFile, fyne.KeyPageUp).On(keys.RightStickLeft),
		keys.Bind(nextFile, fyne.KeyPageDown).On(keys.RightStickRight),
	}
}

const (
	seekStep = 5 * time.Second
	// Speeds are in quarters of the game's own.
	slowest, normal, fastest = 1, 4, 32
)

// Viewer is a screen.Annex that shows one replay.
type Viewer struct {
	Replay *replay.Replay
	host   *screen.Host
	show   screen.Show
	player replay.Player
	loop   *arena.Loop

	playing bool
	// letSleep ends the claim on a phone's screen that a running replay has.
	letSleep func()
	speed    int
	// owed is the quarters of a tick that the game has yet to be given.
	owed int

	folder   Folder
	controls *controls
}

// New makes a viewer, which plays at once. leave is its Close button.
func New(host *screen.Host, r *replay.Replay, show screen.Show, leave func()) *Viewer {
	v := &Viewer{Replay: r, host: host, show: show, player: show.Player(), speed: normal, letSleep: func() {}}
	v.loop = arena.NewLoop(host.Clock, v.tick, v.draw)
	v.controls = newControls(v, leave)
	v.SetPlaying(true)
	return v
}

// Content implements screen.Page.
func (v *Viewer) Content() fyne.CanvasObject { return v.controls.page }

// Size implements screen.Page. It is zero for a replay that takes the window as its game has it.
func (v *Viewer) Size() fyne.Size {
	if size := v.show.Size(); !size.IsZero() {
		defer v.controls.bar.Resize(v.controls.bar.Size()) // measuring lays it out
		return size.AddWidthHeight(0, v.controls.height(size.Width))
	}
	return fyne.Size{}
}

// Playing reports whether the replay runs.
func (v *Viewer) Playing() bool { return v.playing }

// SetPlaying starts or stops the replay. One that has ended starts again.
func (v *Viewer) SetPlaying(playing bool) {
	v.playing = playing
	v.loop.Stop()
	v.letSleep()
	if playing {
		v.letSleep = v.host.Handset.Claim(handset.Awake)
		if v.player.Done() {
			v.seek(0)
		}
		v.loop.Start()
	}
	v.controls.update()
	v.host.Tell(screen.MenuChanged{})
}

// Interrupt stops the replay, unless it can still be seen under a menu.
func (v *Viewer) Interrupt(cause screen.Cause) {
	if cause != screen.MenuOpen {
		v.SetPlaying(false)
	}
}

// Title implements screen.Annex.
func (*Viewer) Title() text.ID { return "replay.title" }

// Back implements screen.Annex.
func (*Viewer) Back() bool { return false }

// Close implements screen.Annex.
func (v *Viewer) Close() { v.show.Close() }

// Commands are the game's own, for the menus.
func (v *Viewer) Commands() []screen.Command { return v.show.Commands() }

// Refresh shows the game's own commands and the words anew.
func (v *Viewer) Refresh() {
	if show, ok := v.show.(screen.Adjustable); ok {
		show.SettingsChanged()
	}
	v.controls.rebuild()
}

func (v *Viewer) tick() {
	for v.owed += v.speed; v.owed >= normal; v.owed -= normal {
		v.show.Tick()
	}
	if v.player.Done() {
		v.SetPlaying(false)
	}
}

func (v *Viewer) draw() {
	v.show.Draw()
	v.controls.update()
}

func (v *Viewer) jumped() {
	v.show.Jumped()
	v.draw()
}

func (v *Viewer) seek(to time.Duration) {
	v.player.Seek(min(max(to, 0), v.player.Duration()))
	v.jumped()
}

// Keys implements screen.Page.
func (*Viewer) Keys() keys.Table { return Keys() }

// Act implements screen.Page.
func (v *Viewer) Act(event input.Event) bool {
	if event.Stroke == input.Pressed || event.Stroke == input.Repeated && event.Action != playAction {
		v.do(event.Action)
	}
	return true
}

func (v *Viewer) do(action keys.Action) {
	switch action {
	case playAction:
		v.SetPlaying(!v.playing)
	case backAction:
		v.seek(v.player.Position() - seekStep)
	case onAction:
		v.seek(v.player.Position() + seekStep)
	case restartAction:
		v.seek(0)
	case endAction:
		v.seek(v.player.Duration())
	case stepBack:
		v.SetPlaying(false)
		v.player.StepBack()
		v.jumped()
	case stepOn:
		v.SetPlaying(false)
		v.player.Step()
		v.jumped()
	case previousFile:
		v.folder.step(-1)
	case nextFile:
		v.folder.step(1)
	case slowerAction:
		v.speed = max(v.speed/2, slowest)
	case fasterAction:
		v.speed = min(v.speed*2, fastest)
	}
	v.controls.update()
}

// nextSpeed goes round the speeds, for the one button that sets them.
func (v *Viewer) nextSpeed() {
	if v.speed *= 2; v.speed > fastest {
		v.speed = slowest
	}
	v.controls.update()
}
