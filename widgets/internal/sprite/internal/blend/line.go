package blend

import (
	"image"
	"image/color"
	"math"
)

// Line draws a smooth line with round ends between the middles of two pixels.
func Line(frame *image.RGBA, from, to image.Point, width float64, c color.NRGBA) {
	ink, reach := premultiplied(c), int(width/2)+1
	dx, dy := float64(to.X-from.X), float64(to.Y-from.Y)
	area := image.Rectangle{Min: from, Max: to}.Canon().Inset(-reach - 1).Intersect(frame.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		left, right, down := area.Min.X, area.Max.X, float64(y-from.Y)
		if dy != 0 { // only the part of the row that the line crosses
			a, b := (down-float64(reach))*dx/dy, (down+float64(reach))*dx/dy
			left, right = max(left, from.X+int(min(a, b))-reach-1), min(right, from.X+int(max(a, b))+reach+2)
		}
		for x := left; x < right; x++ {
			across := float64(x - from.X)
			along := min(max((across*dx+down*dy)/max(dx*dx+dy*dy, 1), 0), 1)
			offX, offY := across-along*dx, down-along*dy
			if inside := min(width/2+0.5-math.Sqrt(offX*offX+offY*offY), 1); inside > 0 {
				dst := frame.Pix[frame.PixOffset(x, y):]
				store(dst, over(load(dst), ink.times(uint8(0xff*inside))))
			}
		}
	}
}
