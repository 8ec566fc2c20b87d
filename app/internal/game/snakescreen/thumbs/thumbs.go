// Package thumbs is Snake's controls on a phone: the two thumbs' halves of the screen, the pads, and their lessons.
package thumbs

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"recess/app/internal/game/action"
	"recess/app/internal/kit/prefs"
	"recess/app/internal/kit/teach"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/platform/handset"
	"recess/app/internal/screen"
	"recess/games/snake"
	"recess/widgets/arena"
	"recess/widgets/snakefield"
)

var padsSetting = prefs.Setting[bool]{Key: "snake.thumb-pads"}

// Settings are the rows that a phone adds to Snake's.
func Settings(host *screen.Host) []screen.Setting {
	if !ui.OnPhone() {
		return nil
	}
	return []screen.Setting{screen.Choose(host, "touch.steer-by", padsSetting, []screen.Labelled[bool]{
		{Label: text.Get("touch.swipes")}, {Label: text.Get("touch.pads"), Value: true},
	}, nil)}
}

var (
	swipeLesson  = teach.Lesson{Gesture: teach.Swipe, Says: "teach.swipe"}
	padLesson    = teach.Lesson{Gesture: teach.Tap, Says: "teach.pad", Words: teach.AboveHand}
	halvesLesson = teach.Lesson{Gesture: teach.TwoSwipes, Says: "teach.halves"}
)

const (
	// splitTicks is how long the halves show over the board.
	splitTicks = 3 * arena.TicksPerSecond
	// lessonSwipe is the way that shows that a thumb has understood.
	lessonSwipe = 40
)

var hands = [...]snake.Hand{snake.LeftHand, snake.RightHand}

type thumbs struct {
	host  *screen.Host
	field *snakefield.Field
	layer *fyne.Container
	tutor *teach.Tutor

	// withPads is the setting, as of the last layout.
	withPads bool
	pads     [len(hands)]*pad
	// gripped is the pad, if any, that each finger came down on.
	gripped [arena.MaxFingers]*pad

	halves *halves
	// steered is how many snakes there are to steer, and sinceSplit counts the ticks with two.
	steered, sinceSplit int
	// plays is false of a watcher. A player keeps the pads between lives too.
	plays bool
	// swiped is each thumb's way since the number of snakes changed.
	swiped [len(hands)]float32
}

// New returns nil anywhere but on a phone.
func New(host *screen.Host, field *snakefield.Field) action.Thumbs {
	if !ui.OnPhone() {
		return nil
	}
	t := &thumbs{host: host, field: field, tutor: teach.New(host.Clock, host.Settings), halves: newHalves()}
	t.steered, t.plays = field.Hands(), field.Hands() > 0
	for i, hand := range hands {
		t.pads[i] = newPad(hand)
	}
	t.layer = container.New(ui.Arrange(t.arrange), t.halves.layer, t.pads[0].face, t.pads[1].face, t.tutor.Layer())
	return t
}

// Feel vibrates at a crash of one of the players at this phone.
func Feel(host *screen.Host, event snake.Event, own bool) {
	if own && event.Kind == snake.EventCrashed {
		host.Vibrate(handset.Crash)
	}
}

func (t *thumbs) Layer() fyne.CanvasObject { return t.layer }

func (t *thumbs) Room(safe fyne.Size) arena.Insets {
	switch band := padSide(safe) + 2*padMargin; {
	case !padsSetting.Get(t.host.Settings):
		return arena.Insets{}
	case safe.Width > safe.Height:
		return arena.Insets{Left: band, Right: band}
	default:
		return arena.Insets{Bottom: band}
	}
}

func (t *thumbs) arrange(_ []fyne.CanvasObject, size fyne.Size) {
	t.withPads = padsSetting.Get(t.host.Settings)
	side := padSide(size)
	for i, x := range [...]float32{padMargin, size.Width - side - padMargin} {
		ui.Place(t.pads[i].face, x, size.Height-side-padMargin, side, side)
		t.pads[i].show(t.withPads && t.plays, t.steered == 2)
	}
	t.halves.layer.Resize(size)
	t.tutor.Layer().Resize(size)
}

func (t *thumbs) Tick(field ui.Area) {
	if steered := t.field.Hands(); steered != t.steered {
		t.steered, t.sinceSplit, t.swiped = steered, 0, [len(hands)]float32{}
		t.plays = true
		t.tutor.Hide()
		t.arrange(nil, t.layer.Size())
	}
	t.sinceSplit++
	t.halves.show(halvesShown{
		field: field, screen: t.layer.Size(), split: t.steered == 2 && !t.withPads,
		fresh: t.sinceSplit <= splitTicks, teaching: t.tutor.Due(halvesLesson),
	})
	t.offerLesson(field)
}

func (t *thumbs) offerLesson(field ui.Area) {
	size := t.layer.Size()
	// Under the field where there is room, and otherwise over its lower edge.
	at := fyne.NewPos(size.Width/2, min(field.Bottom()+84, size.Height-108))
	switch {
	case t.steered == 0:
	case t.withPads:
		t.tutor.Offer(padLesson, t.pads[1].middleOf(0))
	case t.steered == 2:
		t.tutor.Offer(halvesLesson, at)
	default:
		t.tutor.Offer(swipeLesson, at)
	}
}

func (t *thumbs) Touch(touch arena.Touch) bool {
	grip := &t.gripped[touch.Finger]
	if touch.Phase == arena.FingerDown {
		*grip = t.padAt(touch.At)
	}
	p := *grip
	switch {
	case p == nil:
		t.noteSwipe(touch)
	case touch.Phase == arena.FingerUp:
		p.light(noArrow)
	default:
		if way, turned := p.press(touch.At); turned {
			t.field.Point(p.hand, way)
			t.tutor.Learnt(padLesson)
		}
	}
	return p != nil
}

func (t *thumbs) padAt(at fyne.Position) *pad {
	for _, p := range t.pads {
		if p.reaches(at) {
			return p
		}
	}
	return nil
}

func (t *thumbs) noteSwipe(touch arena.Touch) {
	side := 1
	if touch.LeftHalf {
		side = 0
	}
	t.swiped[side] += max(touch.Moved.DX, -touch.Moved.DX, touch.Moved.DY, -touch.Moved.DY)
	if t.swiped[side] >= lessonSwipe {
		t.tutor.Learnt(swipeLesson)
	}
	if t.steered == 2 && min(t.swiped[0], t.swiped[1]) >= lessonSwipe {
		t.tutor.Learnt(halvesLesson)
	}
}

// Rest makes the halves show afresh after a pause, when the thumbs have to find their places again.
func (t *thumbs) Rest() {
	t.sinceSplit = 0
	t.tutor.Hide()
	for _, p := range t.pads {
		p.light(noArrow)
	}
}
