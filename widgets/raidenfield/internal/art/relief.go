package art

import (
	"image"
	"math"
)

const (
	bevelWidth = 2.6 // pixels of the field, over which a panel rounds off toward its outline
	bodyWidth  = 15  // the same for the whole shape

	// Outlines are darker than groove in every channel, and panels lighter than plate in one.
	groove, plate = 46, 72
)

// emboss turns a flat drawing into metal in sunlight from the upper left. It takes every area between dark
// outlines for a raised panel, and the whole shape for a rounded body. It comes after any turn, so the
// sun stays where it is.
func emboss(img *image.RGBA, scale float64, strength float32) {
	panels, body := newTerrain(img.Rect.Size()), newTerrain(img.Rect.Size())
	for y := range img.Rect.Dy() {
		row := img.Pix[y*img.Stride:]
		for x := range img.Rect.Dx() {
			p := row[4*x : 4*x+4]
			if p[3] > 0xc0 { // flames and foam are thin, and stay flat
				body.set(x, y, float32(p[3]-0xc0)/0x3f)
				panels.set(x, y, (float32(max(p[0], p[1], p[2]))-groove)/(plate-groove))
			}
		}
	}
	panels.raise(float32(bevelWidth * scale))
	body.raise(float32(bodyWidth * scale))
	for y := range img.Rect.Dy() {
		row := img.Pix[y*img.Stride:]
		for x := range img.Rect.Dx() {
			if p := row[4*x : 4*x+4]; p[3] > 0xc0 {
				shade(p, strength*(0.5*panels.light(x, y)+0.3*body.light(x, y)-0.04))
			}
		}
	}
}

// shade makes light warm and shadow cool, and leaves outlines dark.
func shade(p []byte, light float32) {
	alpha := float32(p[3])
	gloss := min(light*float32(max(p[0], p[1], p[2]))/150, 0.85)
	for channel, warmth := range [...]float32{1, 0.94, 0.8} {
		value := float32(p[channel])
		if light > 0 {
			value += (alpha - value) * gloss * warmth
		} else {
			value *= 1 + max(light, -0.7)*warmth
		}
		p[channel] = byte(value)
	}
}

// terrain is a height for each pixel, with a border of zeros.
type terrain struct {
	stride  int
	heights []float32
}

func newTerrain(size image.Point) *terrain {
	return &terrain{stride: size.X + 2, heights: make([]float32, (size.X+2)*(size.Y+2))}
}

// set says how much of a pixel is raised. A partly raised one lies that far from the edge.
func (t *terrain) set(x, y int, share float32) {
	if share >= 1 {
		share = math.MaxInt16
	}
	t.heights[(y+1)*t.stride+x+1] = max(share, 0)
}

// raise finds each pixel's distance from the nearest edge, in two sweeps, and rounds the first width of it off.
func (t *terrain) raise(width float32) {
	h, stride := t.heights, t.stride
	relax := func(i, before, above int) {
		for _, distance := range [...]float32{h[i+before] + 1, h[i+above] + 1, h[i+above-1] + math.Sqrt2, h[i+above+1] + math.Sqrt2} {
			if distance < h[i] {
				h[i] = distance
			}
		}
	}
	for i := range h {
		if h[i] > 1 {
			relax(i, -1, -stride)
		}
	}
	for i := len(h) - 1; i >= 0; i-- {
		if h[i] > 1 {
			relax(i, 1, stride)
		}
	}
	for i, distance := range h {
		h[i] = width
		if distance < width {
			h[i] = distance * (2 - distance/width)
		}
	}
}

// light is how much a pixel's slope faces the sun, from about -1 to 1.
func (t *terrain) light(x, y int) float32 {
	above, here, below := t.heights[y*t.stride+x:], t.heights[(y+1)*t.stride+x:], t.heights[(y+2)*t.stride+x:]
	across := above[2] + 2*here[2] + below[2] - above[0] - 2*here[0] - below[0]
	down := below[0] + 2*below[1] + below[2] - above[0] - 2*above[1] - above[2]
	return (0.6*across + 0.8*down) / 12
}
