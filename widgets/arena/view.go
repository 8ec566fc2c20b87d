package arena

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"recess/widgets/look"
	"recess/widgets/picture"
)

// View shows a Field as large as fits, in its own shape, under its status display.
type View struct {
	widget.BaseWidget
	field   Field
	picture *picture.Picture
	status  *statusBar
	content *fyne.Container

	takesTouch bool
	fingers    [MaxFingers]finger
	pointer    Pointer
}

// NewView shows a field. The readouts' values are asked for at each Draw.
func NewView(field Field, status Status) *View {
	v := &View{field: field, status: newStatusBar(status)}
	v.picture = picture.New(fyne.Size{}, func(frame *image.RGBA, l look.Look) { v.field.Paint(frame, l) })
	v.content = container.New(viewLayout{view: v, mayTurn: fyne.CurrentDevice().IsMobile()}, v.status, v.picture)
	v.ExtendBaseWidget(v)
	return v
}

// SetField shows another field, and lets go of the last. A new View for each game would
// not: Fyne keeps a dropped widget, and with it some megabytes of pictures, for over a minute.
func (v *View) SetField(field Field, status Status) {
	v.TakeTouch(false)
	v.field = field
	v.SetStatus(status)
}

// SizeFor returns the size of a view whose field, of the given shape, is width wide.
func SizeFor(shape image.Point, width float32) fyne.Size {
	return fyne.NewSize(width, statusHeight+width*float32(shape.Y)/float32(shape.X))
}

// SetStatus replaces the readouts.
func (v *View) SetStatus(status Status) {
	v.status.release()
	v.status = newStatusBar(status)
	v.content.Objects[0] = v.status
	v.content.Refresh()
}

// Draw shows the field's present state in the next frame.
func (v *View) Draw() {
	v.picture.Refresh()
	v.status.update()
}

// CreateRenderer implements fyne.Widget.
func (v *View) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(v.content)
}

type viewLayout struct {
	view    *View
	mayTurn bool
}

func (viewLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return objects[0].MinSize()
}

// Layout keeps to whole units, so that the frame's pixels are the screen's.
func (l viewLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	status, field := objects[0], objects[1]
	aspect := float32(l.view.field.Shape().X) / float32(l.view.field.Shape().Y)
	if turnable, ok := l.view.field.(Turnable); ok && l.mayTurn {
		turned := (aspect > 1) != (size.Width > size.Height-statusHeight)
		if turnable.SetTurned(turned); turned {
			aspect = 1 / aspect
		}
	}
	width := whole(max(min(size.Width, (size.Height-statusHeight)*aspect+0.5), 0))
	height := min(whole(width/aspect+0.5), whole(max(size.Height-statusHeight, 0)))
	top := whole((size.Height - statusHeight - height) / 2)

	const roomForBars = 100
	statusWidth := max(width, min(status.MinSize().Width+roomForBars, size.Width))
	status.Resize(fyne.NewSize(statusWidth, statusHeight))
	status.Move(fyne.NewPos(whole((size.Width-statusWidth)/2), top))
	field.Resize(fyne.NewSize(width, height))
	field.Move(fyne.NewPos(whole((size.Width-width)/2), top+statusHeight))
	if preparer, ok := l.view.field.(Preparer); ok && width > 0 && height > 0 {
		preparer.Prepare(picture.ExpectedPixels(field.Size()), look.Current())
	}
}

func whole(length float32) float32 { return float32(math.Floor(float64(length))) }
