// Package blend lays pixels over a frame. It needs no Fyne, so its tests are quick to build for another processor.
package blend

import (
	"image"
	"image/color"
)

// Sprite is a picture that is ready to be drawn. Drawing clips to the frame and allocates nothing.
//
// With vector instructions, many pixels are blended at once. Without, the visible pixels are listed as runs,
// so that drawing skips what is clear, copies what is opaque and blends only the rest.
type Sprite struct {
	img     *image.RGBA
	visible image.Rectangle
	runs    []run
}

// run is a stretch of one row whose pixels are all opaque or all translucent.
type run struct {
	y, from, to int32
	opaque      bool
}

// FromImage makes a sprite of img, which must start at (0, 0) and not change afterwards.
func FromImage(img *image.RGBA) *Sprite {
	s := &Sprite{img: img, visible: visibleBounds(img)}
	if vectors {
		return s
	}
	for y := range img.Rect.Dy() {
		row := img.Pix[y*img.Stride:]
		for x := range img.Rect.Dx() {
			if alpha := row[4*x+3]; alpha != 0 {
				s.addPixel(int32(x), int32(y), alpha == 0xff)
			}
		}
	}
	return s
}

func (s *Sprite) addPixel(x, y int32, opaque bool) {
	if n := len(s.runs); n > 0 {
		if last := &s.runs[n-1]; last.y == y && last.to == x && last.opaque == opaque {
			last.to++
			return
		}
	}
	s.runs = append(s.runs, run{y: y, from: x, to: x + 1, opaque: opaque})
}

// Size returns the width and height in pixels.
func (s *Sprite) Size() image.Point { return s.img.Rect.Max }

// Image returns the sprite's own pixels, which must not be changed.
func (s *Sprite) Image() *image.RGBA { return s.img }

// Centred returns the top left corner that puts the sprite's centre at (x, y).
func (s *Sprite) Centred(x, y int) image.Point {
	return image.Pt(x-s.img.Rect.Max.X/2, y-s.img.Rect.Max.Y/2)
}

// Draw puts the sprite on frame with its top left corner at the given point.
func (s *Sprite) Draw(frame *image.RGBA, at image.Point) {
	if vectors {
		if b, ok := s.block(frame, at); ok {
			blendBlock(&b)
		}
		return
	}
	for _, r := range s.runsWithin(frame, at) {
		dst, src := s.clip(r, frame, at)
		if r.opaque {
			copy(dst, src)
			continue
		}
		for i := 0; i < len(src); i += 4 {
			store(dst[i:], over(load(dst[i:]), load(src[i:])))
		}
	}
}

// DrawFaded is Draw with the given opacity.
func (s *Sprite) DrawFaded(frame *image.RGBA, at image.Point, opacity uint8) {
	if vectors {
		if b, ok := s.block(frame, at); ok {
			fadeBlock(&b, uint32(opacity))
		}
		return
	}
	for _, r := range s.runsWithin(frame, at) {
		dst, src := s.clip(r, frame, at)
		for i := 0; i < len(src); i += 4 {
			store(dst[i:], over(load(dst[i:]), load(src[i:]).times(opacity)))
		}
	}
}

// DrawSilhouette fills the sprite's shape with one colour, which may be translucent: a shadow or a flash.
func (s *Sprite) DrawSilhouette(frame *image.RGBA, at image.Point, c color.NRGBA) {
	ink := premultiplied(c)
	if vectors {
		if b, ok := s.block(frame, at); ok {
			tintBlock(&b, ink)
		}
		return
	}
	for _, r := range s.runsWithin(frame, at) {
		dst, src := s.clip(r, frame, at)
		for i := 0; i < len(src); i += 4 {
			store(dst[i:], over(load(dst[i:]), ink.times(src[i+3])))
		}
	}
}

func (s *Sprite) runsWithin(frame *image.RGBA, at image.Point) []run {
	if !s.img.Rect.Add(at).Overlaps(frame.Rect) {
		return nil
	}
	return s.runs
}

// clip returns the bytes of a run that land on the frame, and the bytes they land on.
func (s *Sprite) clip(r run, frame *image.RGBA, at image.Point) (dst, src []byte) {
	y := at.Y + int(r.y)
	from := max(at.X+int(r.from), frame.Rect.Min.X)
	to := min(at.X+int(r.to), frame.Rect.Max.X)
	if y < frame.Rect.Min.Y || y >= frame.Rect.Max.Y || from >= to {
		return nil, nil
	}
	length := 4 * (to - from)
	return frame.Pix[frame.PixOffset(from, y):][:length], s.img.Pix[int(r.y)*s.img.Stride+4*(from-at.X):][:length]
}
