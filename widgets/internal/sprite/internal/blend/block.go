package blend

import "image"

// block is a rectangle of a sprite and the rectangle of a frame that it lands on, for the vector loops.
type block struct {
	dst, src             *byte
	dstStride, srcStride int
	rowBytes, height     int
}

// block clips the sprite to the frame, and reports whether anything is left.
func (s *Sprite) block(frame *image.RGBA, at image.Point) (block, bool) {
	area := s.visible.Add(at).Intersect(frame.Rect)
	if area.Empty() {
		return block{}, false
	}
	// The vector loops check no bounds, so the block's last byte is checked here.
	dst := frame.Pix[frame.PixOffset(area.Min.X, area.Min.Y):frame.PixOffset(area.Max.X, area.Max.Y-1)]
	return block{
		dst: &dst[0], src: &s.img.Pix[s.img.PixOffset(area.Min.X-at.X, area.Min.Y-at.Y)],
		dstStride: frame.Stride, srcStride: s.img.Stride, rowBytes: 4 * area.Dx(), height: area.Dy(),
	}, true
}

// visibleBounds returns the smallest rectangle that holds every pixel that is not clear.
func visibleBounds(img *image.RGBA) (bounds image.Rectangle) {
	for y := range img.Rect.Dy() {
		row := img.Pix[y*img.Stride:]
		from, to := 0, img.Rect.Dx()
		for from < to && row[4*from+3] == 0 {
			from++
		}
		for from < to && row[4*to-1] == 0 {
			to--
		}
		bounds = bounds.Union(image.Rect(from, y, to, y+1))
	}
	return bounds
}
