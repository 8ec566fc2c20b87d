package arena

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"recess/widgets/look"
	"recess/widgets/picture"
)

// View shows a Field as large as fits, in its own shape, under its status display.
// On a phone it fills the rest with the field's scenery.
type View struct {
	widget.BaseWidget
	field   Field
	picture *picture.Picture
	status  *statusBar
	content *fyne.Container

	onPhone bool
	kept    Insets
	// surroundings shows surround, which is nil unless the field is Scenic and on a phone.
	surroundings *canvas.Raster
	surround     Surround

	// pace is nil until KeepPace.
	pace *pace

	// A pointer, so that a View stays comparable, as it was released.
	*Listeners
	takesTouch bool
	fingers    [MaxFingers]finger
	pointer    Pointer
}

// Listeners hear of a View's input before its field does.
type Listeners struct {
	// OnStir, if set, is called when the mouse moves or a finger lands on the view, though the field does not take them.
	OnStir func()
	// OnTouch, if set, sees each touch before the field, and reports whether to keep it from that.
	OnTouch func(Touch) (taken bool)
}

// NewView shows a field. The readouts' values are asked for at each Draw.
func NewView(field Field, status Status) *View {
	v := &View{field: field, onPhone: fyne.CurrentDevice().IsMobile(), Listeners: &Listeners{}}
	v.status, v.surroundings = newStatusBar(status, v.onPhone), v.newSurroundings()
	v.takeSurround()
	v.picture = picture.New(fyne.Size{}, func(frame *image.RGBA, l look.Look) { v.field.Paint(frame, l) })
	v.content = container.New(viewLayout{v}, v.surroundings, v.status, v.picture)
	v.ExtendBaseWidget(v)
	return v
}

// SetField shows another field, and lets go of the last. A new View for each game would
// not: Fyne keeps a dropped widget, and with it some megabytes of pictures, for over a minute.
func (v *View) SetField(field Field, status Status) {
	v.TakeTouch(false)
	v.field = field
	v.takeSurround()
	v.SetStatus(status)
}

// SizeFor returns the size of a view whose field, of the given shape, is width wide.
func SizeFor(shape image.Point, width float32) fyne.Size {
	return fyne.NewSize(width, statusHeight+width*float32(shape.Y)/float32(shape.X))
}

// SetStatus replaces the readouts.
func (v *View) SetStatus(status Status) {
	v.status.release()
	v.status = newStatusBar(status, v.onPhone)
	v.content.Objects[1] = v.status
	v.content.Refresh()
}

// Draw shows the field's present state in the next frame.
func (v *View) Draw() {
	v.timeFrame()
	v.picture.Refresh()
	if v.surround != nil && v.surround.Changed() {
		v.surroundings.Refresh()
	}
	v.status.update()
}

// CreateRenderer implements fyne.Widget.
func (v *View) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(v.content)
}
