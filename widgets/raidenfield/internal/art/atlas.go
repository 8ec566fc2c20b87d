package art

import (
	"image"
	"math"

	"recess/widgets/internal/sprite"
	"recess/widgets/look"
)

// directions is how many ways a sprite can point.
const directions = 48

// Atlas makes sprites for one scale and look. Each is made when it is first asked for, and kept.
type Atlas struct {
	scale      float64
	monochrome bool
	drawn      map[pose]*sprite.Sprite
	billows    map[billow]*sprite.Sprite
}

type pose struct {
	picture            Picture
	direction, percent int16
}

// NewAtlas returns an empty atlas of scale screen pixels to each pixel of the field.
func NewAtlas(scale float64, l look.Look) *Atlas {
	return &Atlas{
		scale: scale, monochrome: l.Monochrome,
		drawn: make(map[pose]*sprite.Sprite), billows: make(map[billow]*sprite.Sprite),
	}
}

// Upright returns a picture as it is drawn.
func (a *Atlas) Upright(p Picture) *sprite.Sprite { return a.Sized(p, 100) }

// Sized returns a picture at a percentage of its size. Every size is kept, so callers use few.
func (a *Atlas) Sized(p Picture, percent int) *sprite.Sprite {
	return a.posed(pose{picture: p, percent: int16(percent)})
}

// Turned returns a picture turned clockwise by a number of full turns, to the nearest direction.
func (a *Atlas) Turned(p Picture, turns float64) *sprite.Sprite {
	direction := int(math.Round((turns-math.Floor(turns))*directions)) % directions
	return a.posed(pose{picture: p, direction: int16(direction), percent: 100})
}

func (a *Atlas) posed(p pose) *sprite.Sprite {
	s := a.drawn[p]
	if s == nil {
		scale, angle := a.scale*float64(p.percent)/100, 2*math.Pi*float64(p.direction)/directions
		s = drawings[p.picture]().RasteriseTurned(scale, angle, look.Look{})
		if a.monochrome {
			s = sprite.FromImage(brightGrey(s.Image()))
		}
		a.drawn[p] = s
	}
	return s
}

// brightGrey returns a grey copy in which strong colours come out light. By brightness alone, a red
// aircraft would be the grey of the grass below it.
func brightGrey(img *image.RGBA) *image.RGBA {
	grey := image.NewRGBA(img.Rect)
	for i := 0; i < len(img.Pix); i += 4 {
		r, g, b := int(img.Pix[i]), int(img.Pix[i+1]), int(img.Pix[i+2])
		level := byte((3*max(r, g, b) + g) / 4)
		grey.Pix[i], grey.Pix[i+1], grey.Pix[i+2], grey.Pix[i+3] = level, level, level, img.Pix[i+3]
	}
	return grey
}
