package blend

import (
	"image"
	"image/color"
	"math"
)

// FillRounded is Fill with smooth round corners. Its straight edges lie on whole pixels, so they stay sharp.
func FillRounded(frame *image.RGBA, area image.Rectangle, radius int, c color.NRGBA) {
	if area.Empty() {
		return
	}
	radius = min(radius, area.Dx()/2, area.Dy()/2)
	Fill(frame, image.Rect(area.Min.X, area.Min.Y+radius, area.Max.X, area.Max.Y-radius), c)
	Fill(frame, image.Rect(area.Min.X+radius, area.Min.Y, area.Max.X-radius, area.Min.Y+radius), c)
	Fill(frame, image.Rect(area.Min.X+radius, area.Max.Y-radius, area.Max.X-radius, area.Max.Y), c)

	ink := premultiplied(c)
	eachCornerPixel(frame, area, radius, func(below pixel, inside uint8) pixel { return over(below, ink.times(inside)) })
}

// RoundCorners makes a picture's corners clear.
func RoundCorners(img *image.RGBA, radius int) {
	eachCornerPixel(img, img.Rect, min(radius, img.Rect.Dx()/2, img.Rect.Dy()/2), pixel.times)
}

// eachCornerPixel changes the pixels of area's corner squares, by how much of each lies inside the rounding.
func eachCornerPixel(frame *image.RGBA, area image.Rectangle, radius int, change func(p pixel, inside uint8) pixel) {
	for y := range radius {
		for x := range radius {
			distance := math.Hypot(float64(radius-x)-0.5, float64(radius-y)-0.5)
			inside := uint8(0xff * min(max(float64(radius)+0.5-distance, 0), 1))
			left, right, top, bottom := area.Min.X+x, area.Max.X-1-x, area.Min.Y+y, area.Max.Y-1-y
			for _, at := range [...]image.Point{{left, top}, {right, top}, {left, bottom}, {right, bottom}} {
				if at.In(frame.Rect) {
					dst := frame.Pix[frame.PixOffset(at.X, at.Y):]
					store(dst, change(load(dst), inside))
				}
			}
		}
	}
}
