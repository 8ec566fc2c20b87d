package art

import (
	"image"
	"math"
	"slices"
	"sync"

	"recess/widgets/internal/sprite"
	"recess/widgets/look"
)

// Directions is how many ways a sprite can point.
const Directions = 48

// Atlas makes sprites for one scale and look. Each is made when it is first asked for, and kept.
type Atlas struct {
	scale      float64
	monochrome bool
	drawn      map[Pose]func() *sprite.Sprite
	billows    map[billow]*sprite.Sprite
}

// Pose is a picture in one direction and size. It fits a word, which makes it a quick key.
type Pose struct {
	picture                Picture
	direction, halfPercent uint8
	mirrored               bool
}

// Upright returns the picture as it is drawn.
func (p Picture) Upright() Pose { return Pose{picture: p, halfPercent: 50} }

// Turned returns the picture turned clockwise by a number of full turns, to the nearest direction.
func (p Picture) Turned(turns float64) Pose {
	pose := p.Upright()
	pose.direction = uint8(int((turns-math.Floor(turns))*Directions+0.5) % Directions)
	return pose
}

// Direction returns the way that the pose points, from 0 up to Directions.
func (p Pose) Direction() int { return int(p.direction) }

// Sized returns the pose at a percentage, up to 500, of the picture's size. Every size is kept, so callers use few.
func (p Pose) Sized(percent int) Pose {
	p.halfPercent = uint8(percent / 2)
	return p
}

// Mirrored returns the pose with left and right swapped, or not.
func (p Pose) Mirrored(mirrored bool) Pose {
	p.mirrored = mirrored
	return p
}

// NewAtlas returns an empty atlas of scale screen pixels to each pixel of the field.
func NewAtlas(scale float64, l look.Look) *Atlas {
	return &Atlas{
		scale: scale, monochrome: l.Monochrome,
		drawn: make(map[Pose]func() *sprite.Sprite), billows: make(map[billow]*sprite.Sprite),
	}
}

// Sprite returns the sprite of a pose.
func (a *Atlas) Sprite(p Pose) *sprite.Sprite { return a.maker(p)() }

// Prepare starts to make sprites on another goroutine. It is for large pictures, which take longer than a frame.
func (a *Atlas) Prepare(poses []Pose) {
	var makers []func() *sprite.Sprite
	for _, p := range poses {
		makers = append(makers, a.maker(p))
	}
	go func() {
		for _, maker := range makers {
			maker()
		}
	}()
}

// maker returns the function that makes a pose's sprite once, whichever goroutine calls it first.
func (a *Atlas) maker(p Pose) func() *sprite.Sprite {
	maker := a.drawn[p]
	if maker == nil {
		maker = sync.OnceValue(func() *sprite.Sprite { return a.rasterise(p) })
		a.drawn[p] = maker
	}
	return maker
}

func (a *Atlas) rasterise(p Pose) *sprite.Sprite {
	source := &sources[p.picture]
	scale, angle := a.scale*float64(p.halfPercent)/50, 2*math.Pi*float64(p.direction)/Directions
	// Nothing else has this sprite, so its pixels may be worked on.
	img := source.drawing().RasteriseTurned(scale, angle, look.Look{}).Image()
	if p.mirrored {
		mirror(img)
	}
	if source.relief > 0 {
		emboss(img, scale, source.relief)
	}
	switch {
	case a.monochrome && source.whitest > 0:
		brightGrey(img, source.whitest)
	case a.monochrome:
		sprite.Grey(img)
	}
	return sprite.FromImage(img)
}

func mirror(img *image.RGBA) {
	for row := range slices.Chunk(img.Pix, img.Stride) {
		for left, right := 0, len(row)-4; left < right; left, right = left+4, right-4 {
			*(*[4]byte)(row[left:]), *(*[4]byte)(row[right:]) = [4]byte(row[right:]), [4]byte(row[left:])
		}
	}
}

// brightGrey makes a picture grey so that strong colours and middle tones come out light. By brightness
// alone, a red aircraft would be the grey of the grass below it.
func brightGrey(img *image.RGBA, whitest int) {
	for i := 0; i < len(img.Pix); i += 4 {
		r, g, b, alpha := int(img.Pix[i]), int(img.Pix[i+1]), int(img.Pix[i+2]), int(img.Pix[i+3])
		lightness := (3*max(r, g, b) + g) / 4
		if lightness > alpha/4 { // outlines stay dark
			lightness += (lightness - alpha/4) * (alpha - lightness) / alpha
		}
		shade := byte(lightness * whitest / 0xff)
		img.Pix[i], img.Pix[i+1], img.Pix[i+2] = shade, shade, shade
	}
}
