// Package sprite rasterises SVG art once for the current scale and copies it into a frame quickly.
package sprite

import (
	"image"
	"image/color"

	"recess/widgets/internal/sprite/internal/blend"
	"recess/widgets/look"
)

// Sprite is a picture that is ready to be drawn. Drawing clips to the frame and allocates nothing.
type Sprite = blend.Sprite

// FromImage makes a sprite of img, which must start at (0, 0) and not change afterwards.
func FromImage(img *image.RGBA) *Sprite { return blend.FromImage(img) }

// Fill paints a rectangle of frame with a colour, which may be translucent.
func Fill(frame *image.RGBA, area image.Rectangle, c color.NRGBA) { blend.Fill(frame, area, c) }

// FillRounded is Fill with smooth round corners.
func FillRounded(frame *image.RGBA, area image.Rectangle, radius int, c color.NRGBA) {
	blend.FillRounded(frame, area, radius, c)
}

// Line draws a smooth line with round ends.
func Line(frame *image.RGBA, from, to image.Point, width float64, c color.NRGBA) {
	blend.Line(frame, from, to, width, c)
}

// RoundCorners makes a picture's corners clear.
func RoundCorners(img *image.RGBA, radius int) { blend.RoundCorners(img, radius) }

// Grey takes the colour out of a picture.
func Grey(img *image.RGBA) {
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		row := img.Pix[img.PixOffset(img.Rect.Min.X, y):][:4*img.Rect.Dx()]
		for i := 0; i < len(row); i += 4 {
			grey := look.Look{Monochrome: true}.Colour(color.NRGBA{R: row[i], G: row[i+1], B: row[i+2]}).R
			row[i], row[i+1], row[i+2] = grey, grey, grey
		}
	}
}
