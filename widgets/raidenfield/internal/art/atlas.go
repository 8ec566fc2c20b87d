package art

import (
	"image"
	"math"
	"sync"

	"recess/widgets/internal/sprite"
	"recess/widgets/look"
)

// directions is how many ways a sprite can point.
const directions = 48

// Atlas makes sprites for one scale and look. Each is made when it is first asked for, and kept.
type Atlas struct {
	scale      float64
	monochrome bool
	drawn      map[pose]func() *sprite.Sprite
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
		drawn: make(map[pose]func() *sprite.Sprite), billows: make(map[billow]*sprite.Sprite),
	}
}

// Upright returns a picture as it is drawn.
func (a *Atlas) Upright(p Picture) *sprite.Sprite { return a.Sized(p, 100) }

// Sized returns a picture at a percentage of its size. Every size is kept, so callers use few.
func (a *Atlas) Sized(p Picture, percent int) *sprite.Sprite {
	return a.posed(pose{picture: p, percent: int16(percent)})
}

// Turned returns a picture turned clockwise by a number of full turns, to the nearest direction.
func (a *Atlas) Turned(p Picture, turns float64) *sprite.Sprite { return a.posed(turned(p, turns)) }

// Prepare starts to make what Turned would return, on another goroutine. It is for large pictures,
// which take longer than a frame.
func (a *Atlas) Prepare(p Picture, turns float64) {
	go a.maker(turned(p, turns))()
}

func turned(p Picture, turns float64) pose {
	direction := int(math.Round((turns-math.Floor(turns))*directions)) % directions
	return pose{picture: p, direction: int16(direction), percent: 100}
}

func (a *Atlas) posed(p pose) *sprite.Sprite { return a.maker(p)() }

// maker returns the function that makes a pose's sprite once, whichever goroutine calls it first.
func (a *Atlas) maker(p pose) func() *sprite.Sprite {
	if a.drawn[p] == nil {
		a.drawn[p] = sync.OnceValue(func() *sprite.Sprite { return a.rasterise(p) })
	}
	return a.drawn[p]
}

func (a *Atlas) rasterise(p pose) *sprite.Sprite {
	scale, angle := a.scale*float64(p.percent)/100, 2*math.Pi*float64(p.direction)/directions
	drawing := drawings[p.picture]()
	// A bonus is a white sign on a colour, which the plain greys keep apart best.
	if !a.monochrome || p.picture.isBonus() {
		return drawing.RasteriseTurned(scale, angle, look.Look{Monochrome: a.monochrome})
	}
	return sprite.FromImage(brightGrey(drawing.RasteriseTurned(scale, angle, look.Look{}).Image(), p.picture.whitest()))
}

// brightGrey returns a grey copy in which strong colours and middle tones come out light. By brightness
// alone, a red aircraft would be the grey of the grass below it.
func brightGrey(img *image.RGBA, whitest int) *image.RGBA {
	grey := image.NewRGBA(img.Rect)
	for i := 0; i < len(img.Pix); i += 4 {
		r, g, b, alpha := int(img.Pix[i]), int(img.Pix[i+1]), int(img.Pix[i+2]), int(img.Pix[i+3])
		level := (3*max(r, g, b) + g) / 4
		if level > alpha/4 { // outlines stay dark
			level += (level - alpha/4) * (alpha - level) / alpha
		}
		shade := byte(level * whitest / 0xff)
		grey.Pix[i], grey.Pix[i+1], grey.Pix[i+2], grey.Pix[i+3] = shade, shade, shade, byte(alpha)
	}
	return grey
}
