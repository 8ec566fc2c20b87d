// Package teach shows each of a game's gestures once, by a hand over the field, while play goes on beneath it.
package teach

import (
	_ "embed"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"recess/app/internal/kit/prefs"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/widgets/clock"
	"recess/widgets/look"
)

//go:embed hand.svg
var handArt []byte

const (
	// beat is one showing of a gesture. A lesson that the player does not follow is over after a few.
	beat  = 1600 * time.Millisecond
	beats = 5

	handWidth, handHeight = 49, 56
	// The fingertip's place in the hand.
	tipX, tipY = 17, 7
)

// Lesson is a gesture with its words.
type Lesson struct {
	Gesture Gesture
	Says    text.ID
	Words   Place
}

// Place is where a lesson's words stand.
type Place uint8

// The places. Words that have no room below the hand go above it.
const (
	BelowHand Place = iota
	AboveHand
	AtFoot
)

func (l Lesson) over() prefs.Setting[bool] {
	return prefs.Setting[bool]{Key: "taught." + string(l.Says)}
}

// Tutor shows one lesson at a time. Touches pass through it.
type Tutor struct {
	// OnFree is called when a lesson has run out.
	OnFree func()

	clock    clock.Clock
	settings prefs.Store
	layer    *fyne.Container
	// done spares the settings a question in each frame.
	done map[Lesson]bool

	lesson Lesson
	at     fyne.Position
	since  time.Time
	// stop is nil between lessons.
	stop  clock.Cancel
	hands []hand
	words fyne.CanvasObject
}

type hand struct {
	picture *canvas.Image
	touch   *canvas.Circle
}

// New makes a tutor that shows nothing yet.
func New(c clock.Clock, settings prefs.Store) *Tutor {
	t := &Tutor{OnFree: func() {}, clock: c, settings: settings, done: map[Lesson]bool{}}
	t.layer = container.New(ui.Arrange(func([]fyne.CanvasObject, fyne.Size) { t.place() }))
	return t
}

// Layer is the object to stack over the game.
func (t *Tutor) Layer() fyne.CanvasObject { return t.layer }

// Due reports whether a lesson has yet to be given.
func (t *Tutor) Due(lesson Lesson) bool {
	done, known := t.done[lesson]
	if !known {
		done = lesson.over().Get(t.settings)
		t.done[lesson] = done
	}
	return !done
}

// Offer shows a lesson at a place of the layer, and reports whether it was due. The one on show only moves there.
func (t *Tutor) Offer(lesson Lesson, at fyne.Position) bool {
	if !t.Due(lesson) {
		return false
	}
	if t.stop == nil || t.lesson != lesson {
		t.Hide()
		t.begin(lesson)
	}
	t.at = at
	t.place()
	return true
}

func (t *Tutor) begin(lesson Lesson) {
	t.lesson, t.since, t.stop = lesson, t.clock.Now(), t.clock.EachFrame(t.step)
	label := ui.NewText(text.Get(lesson.Says), ui.Style{Size: 14, Bold: true, Colour: theme.ColorNameForegroundOnPrimary})
	t.words = container.NewStack(ui.NewBox(theme.ColorNamePrimary, 16), ui.Pad(14, 7, label))
	t.hands, t.layer.Objects = nil, []fyne.CanvasObject{t.words}
	l := look.Current()
	for range lesson.Gesture.poses(0) {
		h := hand{
			picture: canvas.NewImageFromResource(fyne.NewStaticResource("teach/hand.svg", handArt)),
			touch:   &canvas.Circle{FillColor: look.Faded(l.Either(look.Yellow, look.White), 0xa0), StrokeColor: look.Black, StrokeWidth: 1.5},
		}
		t.hands, t.layer.Objects = append(t.hands, h), append(t.layer.Objects, h.touch, h.picture)
	}
	t.layer.Refresh()
}

func (t *Tutor) step() {
	if t.clock.Now().Sub(t.since) < beats*beat {
		t.place()
		return
	}
	t.Learnt(t.lesson)
	t.OnFree()
}

func (t *Tutor) place() {
	if t.stop == nil {
		return
	}
	share := float32(t.clock.Now().Sub(t.since)%beat) / float32(beat)
	if look.Current().ReducedMotion {
		share = 0.5
	}
	for i, p := range t.lesson.Gesture.poses(share) {
		tip := t.at.Add(p.offset)
		ui.Place(t.hands[i].picture, tip.X-tipX+p.lifted/2, tip.Y-tipY+p.lifted, handWidth, handHeight)
		t.hands[i].touch.Hidden = p.spot < 2
		ui.Place(t.hands[i].touch, tip.X-p.spot, tip.Y-p.spot, 2*p.spot, 2*p.spot)
	}
	const margin, below, above = 6, handHeight + 12, 44
	room, own := t.layer.Size(), t.words.MinSize()
	middle, top := t.at.X, t.at.Y+below
	if t.lesson.Words == AtFoot {
		middle, top = room.Width/2, room.Height-own.Height-3*margin
	} else if t.lesson.Words == AboveHand || top+own.Height > room.Height-margin {
		top = t.at.Y - above - own.Height
	}
	ui.Place(t.words, max(min(middle-own.Width/2, room.Width-own.Width-margin), margin), max(top, margin), own.Width, own.Height)
}

// Learnt ends a lesson for good, whether or not it was shown.
func (t *Tutor) Learnt(lesson Lesson) {
	if t.Due(lesson) {
		t.done[lesson] = true
		lesson.over().Set(t.settings, true)
	}
	if t.lesson == lesson {
		t.Hide()
	}
}

// Hide takes a lesson away, to be given another time.
func (t *Tutor) Hide() {
	if t.stop != nil {
		t.stop()
		t.stop, t.layer.Objects = nil, nil
		t.layer.Refresh()
	}
}
