package arena

import (
	"cmp"
	"math"

	"fyne.io/fyne/v2"

	"recess/widgets/look"
	"recess/widgets/picture"
)

// floatMargin is the scenery that shows around a phone's readouts.
const floatMargin = 3

// area is a part of the view.
type area struct {
	at   fyne.Position
	size fyne.Size
}

func areaOf(x, y, width, height float32) area {
	return area{fyne.NewPos(whole(x), whole(y)), fyne.NewSize(whole(max(width, 0)), whole(max(height, 0)))}
}

// arrangement is where a view's parts go.
type arrangement struct {
	status, field area
	// column is whether the readouts stand one under another.
	column bool
	flanks flanks
}

// Insets are bands along the edges of a view.
type Insets struct {
	Top, Bottom, Left, Right float32
}

// KeepClear leaves bands of a phone's screen to the scenery, and to what floats over it.
func (v *View) KeepClear(insets Insets) {
	if insets != v.kept {
		v.kept = insets
		v.content.Layout.Layout(nil, v.content.Size())
	}
}

// FieldArea returns where in the view the field is.
func (v *View) FieldArea() (fyne.Position, fyne.Size) { return v.picture.Position(), v.picture.Size() }

// CounterArea returns where in the view the readouts are: at its left, if they stand at both sides.
func (v *View) CounterArea() (fyne.Position, fyne.Size) {
	size := v.status.Size()
	return v.status.Position(), fyne.NewSize(cmp.Or(v.status.flanks.width, size.Width), size.Height)
}

// FarCounterArea returns where in the view the panel right of the field is. Without one, its size is zero.
func (v *View) FarCounterArea() (fyne.Position, fyne.Size) {
	pane := v.status.panes[1]
	return v.status.Position().Add(pane.Position()), pane.Size()
}

type viewLayout struct {
	view *View
}

func (l viewLayout) MinSize([]fyne.CanvasObject) fyne.Size {
	return l.view.status.rowSize()
}

// Layout keeps to whole units, so that the frame's pixels are the screen's.
func (l viewLayout) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	v := l.view
	aspect := float32(v.field.Shape().X) / float32(v.field.Shape().Y)
	arrange := v.inWindow
	if v.onPhone {
		arrange = v.onScreen
		if turnable, ok := v.field.(Turnable); ok {
			turned := (aspect > 1) != (size.Width > size.Height-statusHeight)
			if turnable.SetTurned(turned); turned {
				aspect = 1 / aspect
			}
		}
	}
	a := arrange(size, aspect)
	v.surroundings.Resize(size)
	v.status.setForm(a.column, a.flanks)
	v.status.Resize(a.status.size)
	v.status.Move(a.status.at)
	v.picture.Resize(a.field.size)
	v.picture.Move(a.field.at)
	v.surroundings.Refresh() // the field may have moved in it
	if preparer, ok := v.field.(Preparer); ok && a.field.size.Width > 0 && a.field.size.Height > 0 {
		preparer.Prepare(picture.ExpectedPixels(a.field.size), look.Current())
	}
}

// largest returns the size of the largest field that fits a room.
func largest(aspect, roomWidth, roomHeight float32) (width, height float32) {
	width = whole(max(min(roomWidth, roomHeight*aspect+0.5), 0))
	return width, min(whole(width/aspect+0.5), whole(max(roomHeight, 0)))
}

func (v *View) statusWidth(fieldWidth, room float32) float32 {
	const roomForBars = 100
	return min(max(fieldWidth, v.status.rowSize().Width+roomForBars), room)
}

// inWindow sets the readouts on top of the field, or else at its sides, and all in the middle.
func (v *View) inWindow(size fyne.Size, aspect float32) arrangement {
	if a, fits := v.flanked(size, aspect); fits {
		return a
	}
	width, height := largest(aspect, size.Width, size.Height-statusHeight)
	top, statusWidth := whole((size.Height-statusHeight-height)/2), v.statusWidth(width, size.Width)
	below := top + statusHeight
	return arrangement{
		status: areaOf((size.Width-statusWidth)/2, top, statusWidth, statusHeight),
		field:  areaOf((size.Width-width)/2, below, width, height),
	}
}

// onScreen floats the readouts over the scenery, wherever they leave the field larger.
func (v *View) onScreen(size fyne.Size, aspect float32) arrangement {
	k := v.kept
	room, middle := areaOf(k.Left, k.Top, size.Width-k.Left-k.Right, size.Height-k.Top-k.Bottom), size.Width/2
	above, beside := v.statusAbove(room, middle, aspect), v.statusBeside(room, middle, aspect)
	if size.Width > size.Height && beside.status.size.Height < room.size.Height && beside.field.size.Width > above.field.size.Width {
		return beside
	}
	return above
}

// centred returns where something starts that is as near the middle as it can be between two ends.
func centred(width, middle, from, to float32) float32 {
	return max(min(middle-width/2, to-width), from)
}

// statusAbove leaves all spare height below the field, where the thumbs are.
func (v *View) statusAbove(room area, middle, aspect float32) arrangement {
	const band = statusHeight + 2*floatMargin
	left, right := room.at.X, room.at.X+room.size.Width
	width, height := largest(aspect, room.size.Width, room.size.Height-band)
	statusWidth := v.statusWidth(width-2*floatMargin, room.size.Width-2*floatMargin)
	return arrangement{
		status: areaOf(centred(statusWidth, middle, left+floatMargin, right-floatMargin), room.at.Y+floatMargin, statusWidth, statusHeight),
		field:  areaOf(centred(width, middle, left, right), room.at.Y+band, width, height),
	}
}

// statusBeside leaves both lower corners to the thumbs.
func (v *View) statusBeside(room area, middle, aspect float32) arrangement {
	column := v.status.columnSize()
	left, right := room.at.X, room.at.X+room.size.Width-column.Width-2*floatMargin
	width, height := largest(aspect, right-left, room.size.Height)
	return arrangement{
		status: areaOf(right+floatMargin, room.at.Y+floatMargin, column.Width, column.Height),
		field:  areaOf(centred(width, middle, left, right), room.at.Y+(room.size.Height-height)/2, width, height),
		column: true,
	}
}

func whole(length float32) float32 { return float32(math.Floor(float64(length))) }
