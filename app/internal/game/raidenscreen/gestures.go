package raidenscreen

import (
	"fyne.io/fyne/v2"

	"recess/app/internal/game/action"
	"recess/app/internal/kit/teach"
	"recess/app/internal/kit/ui"
	"recess/app/internal/platform/handset"
	"recess/app/internal/screen"
	"recess/games/raiden"
	"recess/widgets/arena"
)

var (
	flyLesson    = teach.Lesson{Gesture: teach.Drag, Says: "teach.fly"}
	bombLesson   = teach.Lesson{Gesture: teach.Tap, Says: "teach.bomb"}
	chargeLesson = teach.Lesson{Gesture: teach.Hold, Says: "teach.charge"}
)

// lessonFlight is the finger's way that shows that the player can fly.
const lessonFlight = 150

// gestures is the action.Thumbs of Raiden: three lessons.
type gestures struct {
	*teach.Tutor
	host    *screen.Host
	dragged float32
	// foot is the height that the lessons leave to a practice's button.
	foot float32
}

// addTouchControls gives a run the bomb button and the lessons.
func addTouchControls(run *action.Run, host *screen.Host) {
	g := &gestures{Tutor: teach.New(host.Clock, host.Settings), host: host}
	if run.Drill {
		g.foot = ui.FingerSize + 12
	}
	run.Thumbs, run.Overlay = g, withBombButton(run.Overlay, host, func() { g.Learnt(bombLesson) })
}

func (*gestures) Room(fyne.Size) arena.Insets { return arena.Insets{} }
func (g *gestures) Rest()                     { g.Hide() }

func (g *gestures) Touch(touch arena.Touch) bool {
	if g.dragged += max(touch.Moved.DX, -touch.Moved.DX, touch.Moved.DY, -touch.Moved.DY); g.dragged >= lessonFlight {
		g.Learnt(flyLesson)
	}
	if touch.Finger > 0 && !g.Due(bombLesson) {
		g.Learnt(chargeLesson)
	}
	return false
}

func (g *gestures) Tick(field ui.Area) {
	size := g.Layer().Size()
	button := bombArea(size, g.host)
	// The middle of the room that the button leaves, so that the words fit next to it.
	middle := (button.Right() + size.Width) / 2
	if button.X > size.Width/2 {
		middle = button.X / 2
	}
	belowField := fyne.NewPos(middle, max(min(field.Bottom()+30, size.Height-110-g.foot), 130))
	switch {
	case g.Offer(flyLesson, belowField):
	case g.Due(bombLesson):
		g.Offer(bombLesson, fyne.NewPos(button.X+button.Width/2, button.Y+button.Height/2))
	default:
		g.Offer(chargeLesson, belowField)
	}
}

// feel vibrates when a fighter is hit.
func feel(host *screen.Host, event raiden.Event) {
	switch event.Kind {
	case raiden.ShieldLost, raiden.HitCounted:
		host.Vibrate(handset.Hit)
	case raiden.FighterLost:
		host.Vibrate(handset.Crash)
	default:
	}
}
