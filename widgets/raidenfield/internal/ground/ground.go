// Package ground paints the endless ground under Raiden Lite's missions.
//
// A place on the ground is given in pixels of the field, as it lay when the mission began: y is 0 at the top
// edge of the first picture, and what scrolls in later has ever lower y.
package ground

import (
	"image"
	"image/color"
	"math"
	"sync"

	"recess/games/raiden"
	"recess/widgets/internal/sprite"
	"recess/widgets/look"
	"recess/widgets/raidenfield/internal/art"
	"recess/widgets/raidenfield/internal/noise"
)

// stripRows is the height of a strip in screen pixels: small, so that making one never delays a frame.
const stripRows = 16

// landscape is the look of one terrain.
type landscape interface {
	// shade colours one row of pixels at y. The first is at x, and each is step wide.
	shade(pixels []byte, x, y, step float64)
	// furnish places the props that may reach into the strip, in the same order for every strip.
	furnish(s *strip)
	surface(x, y float64) Surface
}

var landscapes = [...]landscape{
	raiden.Farmland: farmland{}, raiden.Sea: sea{}, raiden.City: city{}, raiden.Desert: desert{},
	raiden.Snow: snow{}, raiden.LaunchSite: launchSite{}, raiden.Orbit: orbit{}, raiden.Fortress: fortress{},
}

// Surface is what something on the ground stands on.
type Surface uint8

// The surfaces.
const (
	Land Surface = iota
	Water
	Rails
	Void
)

// SurfaceAt returns what a terrain has at a place.
func SurfaceAt(terrain raiden.Terrain, x, y float64) Surface {
	return landscapes[terrain].surface(x, y)
}

// Painter paints the ground into frames of one size. It keeps the strips that are in view, so a frame
// costs a copy of each row and now and then one new strip.
type Painter struct {
	scale, left float64
	monochrome  bool
	props       *art.Atlas
	strips      []strip
	// fresh are the strips that have a place but no pixels yet.
	fresh []*strip
}

// strip is a band of finished ground. Its pixels' rectangle is its place on the ground, in screen pixels.
type strip struct {
	painter *Painter
	made    bool
	terrain raiden.Terrain
	pixels  image.RGBA
}

// NewPainter returns a painter for frames of the given size, whose first column shows the ground at x = left.
func NewPainter(size image.Point, scale, left float64, l look.Look) *Painter {
	p := &Painter{scale: scale, left: left, monochrome: l.Monochrome, props: art.NewAtlas(scale, look.Look{})}
	// Two terrains can be in view, each with a part of a strip at both ends.
	p.strips = make([]strip, size.Y/stripRows+4)
	for i := range p.strips {
		p.strips[i] = strip{painter: p, pixels: *image.NewRGBA(image.Rect(0, 0, size.X, stripRows))}
	}
	return p
}

// Layer is one terrain, moved down the frame by Shift rows.
type Layer struct {
	Terrain raiden.Terrain
	Shift   int
}

// Paint covers frame: with ahead above the row seam, and with behind from there down.
func (p *Painter) Paint(frame *image.RGBA, ahead, behind Layer, seam int) {
	view := view{height: frame.Rect.Dy(), seam: seam, ahead: ahead, behind: behind}
	p.eachRow(&view, func(int, []byte) {}) // to learn which strips are new
	p.renderFresh()
	p.eachRow(&view, func(y int, row []byte) { copy(frame.Pix[frame.PixOffset(0, y):], row) })
}

func (p *Painter) eachRow(v *view, visit func(y int, row []byte)) {
	for y := 0; y < v.height; {
		layer, end := v.ahead, min(v.seam, v.height)
		if y >= v.seam {
			layer, end = v.behind, v.height
		}
		s := p.stripAt(layer.Terrain, y-layer.Shift, v)
		for end = min(end, s.pixels.Rect.Max.Y+layer.Shift); y < end; y++ {
			visit(y, s.pixels.Pix[s.pixels.PixOffset(0, y-layer.Shift):][:s.pixels.Stride])
		}
	}
}

type view struct {
	height, seam  int
	ahead, behind Layer
}

func (v *view) shows(s *strip) bool {
	within := func(layer Layer, top, bottom int) bool {
		return s.terrain == layer.Terrain &&
			max(s.pixels.Rect.Min.Y+layer.Shift, top, 0) < min(s.pixels.Rect.Max.Y+layer.Shift, bottom, v.height)
	}
	return s.made && (within(v.ahead, 0, v.seam) || within(v.behind, v.seam, v.height))
}

// stripAt returns the strip that holds a row of the ground, or else gives that row one that is out of view.
func (p *Painter) stripAt(terrain raiden.Terrain, row int, v *view) *strip {
	top := row &^ (stripRows - 1)
	for i := range p.strips {
		if s := &p.strips[i]; s.made && s.terrain == terrain && s.pixels.Rect.Min.Y == top {
			return s
		}
	}
	spare := 0
	for v.shows(&p.strips[spare]) {
		spare++
	}
	s := &p.strips[spare]
	s.made, s.terrain = true, terrain
	s.pixels.Rect.Min.Y, s.pixels.Rect.Max.Y = top, top+stripRows
	p.fresh = append(p.fresh, s)
	return s
}

func (p *Painter) renderFresh() {
	const usual = 2 // one for each terrain in view
	if len(p.fresh) > usual {
		shadeTogether(p.fresh)
	} else {
		for _, s := range p.fresh {
			s.shade()
		}
	}
	for _, s := range p.fresh { // in turn, since they share the props
		landscapes[s.terrain].furnish(s)
		if p.monochrome {
			dim(s.pixels.Pix)
		}
	}
	p.fresh = p.fresh[:0]
}

// shadeTogether uses every core, for the whole view that a game's first frame needs.
func shadeTogether(strips []*strip) {
	var shading sync.WaitGroup
	for _, s := range strips {
		shading.Add(1)
		go func() {
			defer shading.Done()
			s.shade()
		}()
	}
	shading.Wait()
}

func (s *strip) shade() {
	top, step := s.pixels.Rect.Min.Y, 1/s.painter.scale
	for row := range stripRows {
		pixels := s.pixels.Pix[row*s.pixels.Stride:][:s.pixels.Stride]
		landscapes[s.terrain].shade(pixels, s.painter.left+step/2, (float64(top+row)+0.5)*step, step)
	}
}

// dim makes the ground a dark grey. Without colour, only brightness can set off what flies over it.
func dim(pixels []byte) {
	for i := 0; i < len(pixels); i += 4 {
		grey := byte((3*int(pixels[i]) + 6*int(pixels[i+1]) + int(pixels[i+2])) / 18)
		pixels[i], pixels[i+1], pixels[i+2] = grey, grey, grey
	}
}

// cells returns the first and last of the cells, each size high, that come within margin of the strip.
func (s *strip) cells(size, margin float64) (first, last int) {
	top, bottom := float64(s.pixels.Rect.Min.Y)/s.painter.scale, float64(s.pixels.Rect.Max.Y)/s.painter.scale
	return int(math.Floor((top - margin) / size)), int(math.Floor((bottom + margin) / size))
}

// place draws a prop with its centre at (x, y), and the shadow that its height casts.
func (s *strip) place(p art.Picture, x, y, height float64) {
	prop := s.painter.props.Sprite(p.Upright())
	prop.DrawSilhouette(&s.pixels, s.painter.corner(prop, x+0.8*height, y+height), color.NRGBA{R: 8, G: 14, B: 22, A: 90})
	prop.Draw(&s.pixels, s.painter.corner(prop, x, y))
}

// erect places a building, with the south wall that its height shows.
func (s *strip) erect(p art.Picture, x, y, height float64) {
	roof := s.painter.props.Sprite(p.Upright())
	for _, reach := range [...]float64{1.1, 0.55} {
		roof.DrawSilhouette(&s.pixels, s.painter.corner(roof, x+reach*height, y+(0.6+reach)*height), color.NRGBA{R: 8, G: 12, B: 24, A: 60})
	}
	for storey := int(height / 2); storey > 0; storey-- {
		wall := uint8(52 - 14*(storey%2))
		roof.DrawSilhouette(&s.pixels, s.painter.corner(roof, x, y+1.4*float64(storey)), color.NRGBA{R: wall, G: wall + 4, B: wall + 16, A: 0xff})
	}
	roof.Draw(&s.pixels, s.painter.corner(roof, x, y))
}

// scatter visits one random place in each square of a grid that may reach into the strip.
func (s *strip) scatter(side, margin float64, visit func(x, y, chance float64)) {
	first, last := s.cells(side, margin)
	for row := first; row <= last; row++ {
		for column := range int(raiden.Width / side) {
			x, y := (float64(column)+noise.Hash(column, row, 1))*side, (float64(row)+noise.Hash(column, row, 2))*side
			visit(x, y, noise.Hash(column, row, 3))
		}
	}
}

// pick returns one of some pictures, by a chance from 0 up to 1.
func pick(pictures []art.Picture, chance float64) art.Picture {
	return pictures[int(chance*float64(len(pictures)))]
}

func (p *Painter) corner(prop *sprite.Sprite, x, y float64) image.Point {
	return prop.Centred(int(math.Round((x-p.left)*p.scale)), int(math.Round(y*p.scale)))
}
