package action

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"recess/app/internal/kit/input"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/widgets/arena"
	"recess/widgets/keys"
)

// Display is what an action game puts in the window: a field under its readouts, and a banner or a panel over that.
// It decides nothing. The Activity that has it says what to show.
type Display struct {
	host *screen.Host
	// usualKeys are for a run with none of its own.
	usualKeys keys.Table
	run       Run
	hands     *input.Hands
	loop      *arena.Loop
	// hidden is whether a dialog or another page lies in front.
	hidden bool
	// stirred is told of any sign of the player.
	stirred func()

	view    *arena.View
	banner  *banner
	cover   *ui.Cover
	content *fyne.Container
	// safe and room are a phone's, as KeepClear was told.
	safe, room arena.Insets
}

// newDisplay makes a display that calls ticked after each tick of its field.
func newDisplay(host *screen.Host, usualKeys keys.Table, ticked func()) *Display {
	d := &Display{host: host, usualKeys: usualKeys, hidden: true, banner: newBanner(), cover: ui.NewCover()}
	d.content = container.New(ui.Arrange(d.arrange))
	d.hands = input.NewHands(nil)
	d.loop = arena.NewLoop(host.Clock, func() {
		d.run.Field.Tick()
		d.banner.tick()
		d.tickThumbs()
		ticked()
	}, func() { d.view.Draw() })
	return d
}

// arrange gives the view all the room, a panel what a phone's bar leaves, and the rest what its notch does.
func (d *Display) arrange(objects []fyne.CanvasObject, size fyne.Size) {
	for _, object := range objects {
		insets := d.safe
		switch object {
		case d.view:
			d.view.KeepClear(d.fieldInsets(size))
			insets = arena.Insets{}
		case d.cover.Layer():
			insets = d.room
		}
		object.Move(fyne.NewPos(insets.Left, insets.Top))
		object.Resize(size.SubtractWidthHeight(insets.Left+insets.Right, insets.Top+insets.Bottom))
	}
}

// KeepClear implements screen.Scenic.
func (d *Display) KeepClear(screen fyne.Size, safe, room ui.Area) {
	insets := func(a ui.Area) arena.Insets {
		return arena.Insets{Top: a.Y, Left: a.X, Bottom: screen.Height - a.Bottom(), Right: screen.Width - a.Right()}
	}
	if d.safe != insets(safe) || d.room != insets(room) {
		d.safe, d.room = insets(safe), insets(room)
		d.content.Refresh()
	}
}

// Show puts up a run's field. Any panel stays, and so does the motion.
func (d *Display) Show(run Run) {
	d.banner.hide()
	if run.OnShow != nil {
		run.OnShow()
	}
	d.hands.ReleaseAll()
	d.showThumbs(false)
	d.run, d.hands = run, input.NewHands(run.Field)
	if d.view == nil {
		d.view = arena.NewView(run.Field, run.Status())
		d.cover.KeepOff(d.view)
		d.view.OnStir, d.view.OnTouch = d.stirred, d.touched
		d.view.KeepPace(d.host.Clock)
	} else {
		d.view.SetField(run.Field, run.Status())
	}
	d.view.TakeTouch(!d.Covered())
	d.content.Objects = []fyne.CanvasObject{d.view, d.banner.layer, d.cover.Layer()}
	if run.Thumbs != nil {
		d.content.Objects = slices.Insert(d.content.Objects, 1, run.Thumbs.Layer())
	}
	d.showThumbs(!d.Covered())
	if overlay := run.Overlay; overlay != nil {
		if run.OffCounters {
			overlay = ui.Beside(d.view, overlay)
		}
		d.content.Objects = slices.Insert(d.content.Objects, 1, overlay)
	}
	d.content.Refresh()
}

// SetMoving starts or stops the field's ticks.
func (d *Display) SetMoving(moving bool) {
	if moving {
		d.loop.Start()
	} else {
		d.loop.Stop()
	}
}

// Cover shows a panel, which takes the keys from the field.
func (d *Display) Cover(panel ui.Panel) {
	d.hands.ReleaseAll()
	d.view.TakeTouch(false)
	d.banner.hide()
	d.showThumbs(false)
	d.cover.Show(panel)
}

// UpdateCover shows a newer form of the panel on show, in which the player keeps their place.
func (d *Display) UpdateCover(panel ui.Panel) { d.cover.Update(panel) }

// Uncover gives the keys back to the field.
func (d *Display) Uncover() {
	d.cover.Clear()
	d.view.TakeTouch(true)
	d.showThumbs(true)
}

// Covered reports whether there is a panel.
func (d *Display) Covered() bool { return d.cover.Shown() }

// InFront reports whether the display is in the window, with no dialog over it.
func (d *Display) InFront() bool { return !d.hidden }

// Announce shows a line over the field for a moment.
func (d *Display) Announce(words string) { d.banner.show(words) }

// StatusChanged asks the run for its readouts again.
func (d *Display) StatusChanged() {
	d.view.SetStatus(d.run.Status())
	d.cover.Layer().Refresh() // they may take other room
}

func (d *Display) keys() keys.Table {
	switch {
	case d.Covered():
		return nil
	case d.run.Keys != nil:
		return d.run.Keys
	default:
		return d.usualKeys
	}
}

func (d *Display) act(event input.Event) bool {
	d.stirred()
	if d.Covered() {
		return d.cover.Act(event)
	}
	d.hands.Act(event)
	return true
}
