// Package minefield is Minesweeper as a player meets it: the grid, the two counters and the face.
package minefield

import (
	"cmp"
	"image"
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"recess/games/mines"
	"recess/games/replay"
	"recess/widgets/clock"
	"recess/widgets/internal/segments"
	"recess/widgets/picture"
)

// Preferences are the player's settings for a field.
type Preferences struct {
	// CellSize is the side of a cell in Fyne's units, until the player zooms. 0 leaves it to the field.
	CellSize int
	// HoldDelay is how long a press of a finger must last to be a long one.
	HoldDelay time.Duration
	// MayTurn lets the board lie on its side where it then fits better.
	MayTurn bool
	// Turned lays it on its side in any case.
	Turned bool
	// Touch lays the field out for fingers: a large board scrolls rather than shrinks.
	Touch bool
	// Bare shows the whole board, however small, and no counters.
	Bare bool
	// Untimed shows no clock, so that a board which nobody plays draws nothing.
	Untimed bool
	// Classic draws the grey skin.
	Classic bool
	// NoFlags keeps the player from setting a flag. One that is there can still be taken away.
	NoFlags bool
	// Trail is how far back the pointer of a replay is traced.
	Trail time.Duration
}

// Field is one widget for the whole game, so that no click falls between two cells.
// It draws only the cells in view.
type Field struct {
	widget.BaseWidget
	// OnEvent is told of each input that changed the board.
	OnEvent func(mines.Event)
	// OnFace is called when the face is clicked.
	OnFace func()
	// OnResume is called when the hidden board of a paused game is clicked.
	OnResume func()
	// OnGesture is told when fingers have moved or zoomed the view.
	OnGesture func(Gesture)
	// TapMarks swaps a finger's tap and long press, once the first cell is open.
	TapMarks bool

	preferences Preferences

	// Of recorder and player, a field that is played has the first, and one that shows a replay the second.
	recorder *replay.MinesRecorder
	player   *replay.MinesPlayer
	// sketch stands in for both where a position is drawn. rival is set during a race.
	sketch *sketch
	rival  *rival
	game   *mines.Game
	watch  stopwatch
	lock   Lock
	// stopTimer cancels the redraw at the next whole second.
	stopTimer clock.Cancel

	camera View
	motion motion
	// scale is pixels for each of Fyne's units, as of the last frame.
	scale       float64
	cursor      mines.Cell
	cursorShown bool

	// held is the buttons whose press the game has been given.
	held    desktop.MouseButton
	pointer image.Point
	// lastCell is that of the last input.
	lastCell mines.Cell
	// pushed is the button, if any, on which the left mouse button went down.
	pushed target
	drag   *thumbDrag
	// wheelOwed is the part of a pixel that a slow touchpad has yet to scroll.
	wheelOwed fyne.Position
	touch     fingers

	signs   map[mines.Cell]Sign
	chances Chances
	rated   []Rated

	picture          *picture.Picture
	boardMap         *boardMap
	tiles            tileSet
	face             faceButton
	minesLeft, timer segments.Display
}

// New shows a game to be played.
func New(recorder *replay.MinesRecorder, c clock.Clock) *Field {
	f := newField(c)
	f.SetGame(recorder)
	return f
}

// NewForReplay shows a replay. It scrolls and zooms, and takes no other input.
func NewForReplay(player *replay.MinesPlayer, c clock.Clock) *Field {
	f := newField(c)
	f.player, f.game = player, player.Game()
	return f
}

// Follow shows the replay as it now stands, with its pointer in view.
func (f *Field) Follow() {
	f.game = f.player.Game()
	if at, shown := f.player.Pointer(); shown {
		if c := (mines.Cell{Column: int(at.X), Row: int(at.Y)}); f.game.Level().Contains(c) && c != f.cursor {
			f.cursor = c
			f.scrollTo(c)
		}
	}
	f.Refresh()
}

func newField(c clock.Clock) *Field {
	f := &Field{
		OnEvent: func(mines.Event) {}, OnFace: func() {}, OnResume: func() {}, OnGesture: func(Gesture) {},
		watch: stopwatch{clock: c}, stopTimer: func() {}, scale: 1, signs: map[mines.Cell]Sign{},
	}
	f.picture = picture.New(fyne.Size{}, f.paint)
	f.ExtendBaseWidget(f)
	return f
}

// SetGame shows another game, not paused. The zoom and the cursor stay if the level is the same.
func (f *Field) SetGame(recorder *replay.MinesRecorder) {
	game := recorder.Game()
	if level := game.Level(); f.game == nil || f.game.Level() != level {
		f.camera = f.firstView(level)
		f.cursor = mines.Cell{Column: level.Columns / 2, Row: level.Rows / 2}
		f.cursorShown = false
	}
	f.recorder, f.game, f.rival = recorder, game, nil
	f.watch.startAt(game.Clock())
	f.ReleaseButtons()
}

// SetPreferences applies the player's settings.
func (f *Field) SetPreferences(p Preferences) {
	const shortestHold = 100 * time.Millisecond
	p.HoldDelay, p.CellSize = max(p.HoldDelay, shortestHold), min(max(p.CellSize, 0), maxZoom)
	before := f.preferences
	if f.preferences = p; p.Touch != before.Touch {
		f.camera = f.firstView(f.game.Level())
	} else if p.CellSize != before.CellSize {
		f.camera.Zoom = 0
	}
	if p.Untimed != before.Untimed {
		f.redrawEachSecond()
	}
	f.Refresh()
}

// firstView is the top left of a board. Fingers start in the middle, from where no edge is far.
func (f *Field) firstView(level mines.Level) View {
	if f.preferences.Touch {
		return View{Column: float64(level.Columns) / 2, Row: float64(level.Rows) / 2}
	}
	return View{}
}

// View returns the zoom and the scroll.
func (f *Field) View() View { return f.camera }

// SetView brings back what View returned. It ignores a view that is out of range.
func (f *Field) SetView(v View) {
	const far = 2 * mines.MaxSide
	if (v.Zoom == 0 || v.Zoom >= minZoom && v.Zoom <= maxZoom) && math.Abs(v.Column) <= far && math.Abs(v.Row) <= far {
		f.endMotion()
		f.camera = v
		f.Refresh()
	}
}

// Scrolls reports whether part of the board is out of view.
func (f *Field) Scrolls() bool { return f.geometry().scrolls() }

// WholeSize returns the size that shows the whole board, with cells of the preferred size.
func (f *Field) WholeSize() fyne.Size {
	p := f.preferences
	size, edges := p.wholeSize(f.game.Level(), cmp.Or(p.CellSize, usualCell), 1), 2*int(p.margin())
	return fyne.NewSize(float32(max(size.X, p.leastHeader(size.X-edges, 1).X+edges)), float32(size.Y))
}

// Elapsed returns the time played.
func (f *Field) Elapsed() time.Duration {
	if f.player != nil {
		return f.game.Elapsed(f.player.Clock())
	}
	return f.game.Elapsed(f.watch.read())
}

// Paused reports whether the clock is stopped and the board hidden.
func (f *Field) Paused() bool { return f.watch.stopped }

// SetPaused stops the clock and hides the board, or brings both back.
func (f *Field) SetPaused(paused bool) {
	if paused {
		f.watch.stop()
		f.recorder.Pause(f.watch.read())
	} else {
		f.watch.startAt(f.watch.read())
	}
	f.ReleaseButtons()
}

// ReleaseButtons forgets the mouse buttons that are held, so that their releases do nothing.
func (f *Field) ReleaseButtons() {
	f.held, f.drag = 0, nil
	f.dropFingers()
	f.endMotion()
	f.Apply(mines.Cancel, offBoard)
}

// Apply gives the game an input, at the field's own time.
func (f *Field) Apply(kind mines.InputKind, cell mines.Cell) {
	if f.lock != Unlocked && kind != mines.Cancel {
		return
	}
	if f.recorder != nil {
		f.report(f.record(kind, cell))
	} else if f.sketch != nil {
		f.sketch.apply(kind, cell)
	}
}

// mayMark is false where NoFlags forbids a mark.
func (f *Field) mayMark(c mines.Cell) bool {
	return !f.preferences.NoFlags || f.sketch != nil || c != offBoard && (f.tile(c) == mines.Flag || f.tile(c) == mines.Question)
}

// ApplyHere is Apply for an input that has no cell. It leaves the pointer of the replay where it is.
func (f *Field) ApplyHere(kind mines.InputKind) { f.Apply(kind, f.lastCell) }

// LastCell returns the cell of the last input.
func (f *Field) LastCell() mines.Cell { return f.lastCell }

func (f *Field) record(kind mines.InputKind, cell mines.Cell) mines.Event {
	f.lastCell = cell
	return f.recorder.Apply(mines.Input{Kind: kind, Cell: cell, At: f.watch.read()}, f.geometry().pointerAt(f.pointer))
}

// Capture takes the game for saving, with its time up to this moment.
func (f *Field) Capture() replay.Capture {
	f.record(mines.Move, f.lastCell)
	return f.recorder.Capture()
}

// Lay gives a waiting game its board.
func (f *Field) Lay(layout mines.Layout) error {
	event, err := f.recorder.Lay(layout, f.watch.read())
	f.report(event)
	return err
}

func (f *Field) report(event mines.Event) {
	f.redrawEachSecond()
	if event != mines.Nothing {
		f.OnEvent(event)
	}
}

// redrawEachSecond redraws now, and then whenever the time shown changes or a rival moves.
func (f *Field) redrawEachSecond() {
	f.stopTimer()
	f.Refresh()
	switch racing := f.rival.keepUp(f.Elapsed()); {
	case f.game.Status() != mines.Playing || f.Paused() || f.preferences.Untimed:
	case racing:
		f.stopTimer = f.watch.clock.After(time.Second/60, f.redrawEachSecond)
	default:
		f.stopTimer = f.watch.clock.After(time.Second-f.Elapsed()%time.Second, f.redrawEachSecond)
	}
}

func (f *Field) geometry() geometry {
	size := f.Size()
	frame := image.Pt(pixels(float64(size.Width), f.scale), pixels(float64(size.Height), f.scale))
	return f.preferences.measure(f.game.Level(), frame, f.scale, f.camera)
}

// Refresh implements fyne.Widget.
func (f *Field) Refresh() {
	f.BaseWidget.Refresh()
	if f.boardMap != nil {
		f.boardMap.Refresh()
	}
}

// Resize implements fyne.Widget.
func (f *Field) Resize(size fyne.Size) {
	if size != f.Size() {
		f.BaseWidget.Resize(size)
		f.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (f *Field) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(f.picture)
}
