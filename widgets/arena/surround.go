package arena

import (
	"image"
	"math"

	"fyne.io/fyne/v2/canvas"

	"recess/widgets/look"
)

// Scenic is a Field whose scenery goes on beyond its edges, to fill a phone's screen of any shape.
type Scenic interface {
	Surround() Surround
}

// Surround paints what lies around a field. Nothing there is part of the game.
type Surround interface {
	// Paint returns a picture of any resolution, which is stretched over a screen of some size in pixels.
	// The field will cover its own area of that.
	Paint(screen image.Point, field image.Rectangle, l look.Look) *image.RGBA
	// Changed reports whether the game has moved on from the last picture.
	Changed() bool
}

func (v *View) newSurroundings() *canvas.Raster {
	return canvas.NewRaster(func(width, height int) image.Image {
		if v.surround == nil || v.picture.Size().Width < 1 || v.picture.Size().Height < 1 {
			return image.NewRGBA(image.Rect(0, 0, 1, 1))
		}
		pixels := func(length float32) int { return int(math.Round(float64(length * float32(width) / v.Size().Width))) }
		at, size := v.FieldArea()
		field := image.Rect(pixels(at.X), pixels(at.Y), pixels(at.X+size.Width), pixels(at.Y+size.Height))
		return v.surround.Paint(image.Pt(width, height), field, look.Current())
	})
}

// takeSurround follows a change of field.
func (v *View) takeSurround() {
	v.surround = nil
	if scenic, ok := v.field.(Scenic); ok && v.onPhone {
		v.surround = scenic.Surround()
	}
	v.surroundings.Hidden = v.surround == nil
}
