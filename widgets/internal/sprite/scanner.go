package sprite

import (
	"image"
	"image/color"
	"image/draw"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// scanner fills the shapes that rasterx traces. Its own scanner works through the whole picture for
// every shape; this one only through the shape's bounds.
type scanner struct {
	img     *image.RGBA
	clip    image.Rectangle
	outline []corner
	extent  fixed.Rectangle26_6

	ink    color.RGBA64
	shader rasterx.ColorFunc // in the place of ink, for a gradient

	rasteriser vector.Rasterizer
	coverage   []byte
}

type corner struct {
	at     fixed.Point26_6
	starts bool
}

var _ rasterx.Scanner = (*scanner)(nil)

func (s *scanner) Start(at fixed.Point26_6) { s.add(corner{at, true}) }
func (s *scanner) Line(to fixed.Point26_6)  { s.add(corner{to, false}) }

func (s *scanner) add(c corner) {
	if len(s.outline) == 0 {
		s.extent = fixed.Rectangle26_6{Min: c.at, Max: c.at}
	}
	e := &s.extent
	e.Min.X, e.Min.Y, e.Max.X, e.Max.Y = min(e.Min.X, c.at.X), min(e.Min.Y, c.at.Y), max(e.Max.X, c.at.X), max(e.Max.Y, c.at.Y)
	s.outline = append(s.outline, c)
}

func (s *scanner) GetPathExtent() fixed.Rectangle26_6 { return s.extent }
func (s *scanner) Clear()                             { s.outline = s.outline[:0] }
func (s *scanner) SetBounds(width, height int)        { s.clip = image.Rect(0, 0, width, height) }
func (s *scanner) SetClip(clip image.Rectangle)       { s.clip = clip }

// SetWinding has no choice to make: every fill is non-zero.
func (s *scanner) SetWinding(bool) {}

func (s *scanner) SetColor(paint any) {
	switch paint := paint.(type) {
	case color.Color:
		s.ink, s.shader = deep(paint), nil
	case rasterx.ColorFunc:
		s.shader = paint
	}
}

func deep(c color.Color) color.RGBA64 {
	r, g, b, a := c.RGBA()
	return color.RGBA64{R: uint16(r), G: uint16(g), B: uint16(b), A: uint16(a)}
}

func (s *scanner) Draw() {
	e := s.extent
	area := image.Rect(e.Min.X.Floor(), e.Min.Y.Floor(), e.Max.X.Ceil()+1, e.Max.Y.Ceil()).Intersect(s.clip)
	if len(s.outline) == 0 || area.Empty() {
		return
	}
	s.cover(area)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := s.img.Pix[s.img.PixOffset(area.Min.X, y):]
		for x, covered := range s.coverage[(y-area.Min.Y)*area.Dx():][:area.Dx()] {
			if covered == 0 {
				continue
			}
			ink := s.ink
			if s.shader != nil {
				ink = deep(s.shader(area.Min.X+x, y))
			}
			blendDeep(row[4*x:4*x+4], ink, uint32(covered)*0x101)
		}
	}
}

// blendDeep works in 16 bits, as image/draw does, since art piles many translucent shapes on one pixel.
func blendDeep(p []byte, ink color.RGBA64, covered uint32) {
	const full = 0xffff
	left := (full - uint32(ink.A)*covered/full) * 0x101
	p[0] = byte((uint32(p[0])*left + uint32(ink.R)*covered) / full >> 8)
	p[1] = byte((uint32(p[1])*left + uint32(ink.G)*covered) / full >> 8)
	p[2] = byte((uint32(p[2])*left + uint32(ink.B)*covered) / full >> 8)
	p[3] = byte((uint32(p[3])*left + uint32(ink.A)*covered) / full >> 8)
}

// cover works out how much of each pixel of area lies inside the outline.
func (s *scanner) cover(area image.Rectangle) {
	z := &s.rasteriser
	z.Reset(area.Dx(), area.Dy())
	z.DrawOp = draw.Src
	for _, c := range s.outline {
		x, y := float32(c.at.X)/64-float32(area.Min.X), float32(c.at.Y)/64-float32(area.Min.Y)
		if c.starts {
			z.MoveTo(x, y)
		} else {
			z.LineTo(x, y)
		}
	}
	if pixels := area.Dx() * area.Dy(); len(s.coverage) < pixels {
		s.coverage = make([]byte, 2*pixels)
	}
	mask := image.Alpha{Pix: s.coverage, Stride: area.Dx(), Rect: z.Bounds()}
	z.Draw(&mask, mask.Rect, image.Opaque, image.Point{})
}
