package picture

import (
	_ "embed"
	"image"

	"recess/widgets/internal/sprite"
	"recess/widgets/look"
)

//go:embed logo.svg
var logoArt []byte

// Logo is a Painter of the app's icon, in the middle of the frame.
func Logo(frame *image.RGBA, l look.Look) {
	Square(func(side int, l look.Look) *image.RGBA {
		drawing := sprite.Parse(logoArt)
		width, _ := drawing.Size()
		return drawing.Rasterise(float64(side)/width, l).Image()
	})(frame, l)
}
