package raidenfield

import (
	"image"
	"image/color"
	"math"

	"recess/games/raiden"
	"recess/widgets/internal/sprite"
	"recess/widgets/look"
	"recess/widgets/raidenfield/internal/art"
	"recess/widgets/raidenfield/internal/ground"
)

// spot is a place or a movement, in pixels of the field.
type spot struct{ x, y float64 }

func spotOf(p raiden.Point) spot {
	return spot{float64(p.X) / raiden.Pixel, float64(p.Y) / raiden.Pixel}
}

func (p spot) plus(x, y float64) spot { return spot{p.x + x, p.y + y} }

// toward returns the spot at a distance from p, in a direction given in turns clockwise from up.
func (p spot) toward(turns, distance float64) spot {
	sin, cos := math.Sincos(2 * math.Pi * turns)
	return p.plus(distance*sin, -distance*cos)
}

func turnsOf(a raiden.Angle) float64 { return float64(a) / (1 << 16) }

// turns returns the direction of a movement, in turns clockwise from up.
func (p spot) turns() float64 { return math.Atan2(p.x, -p.y) / (2 * math.Pi) }

// scene draws things of the field into frames of one size and look, and keeps their sprites.
type scene struct {
	size                image.Point
	scale               float64
	left                float64 // the x of the field that the frame's left edge shows
	look                look.Look
	atlas               *art.Atlas
	ground              *ground.Painter
	digits, prizeDigits *sprite.Digits

	swarm swarm

	painted  int // frames so far
	prepared [len(bossModels)]bool

	// These are for the frame being drawn.
	frame    *image.RGBA
	ticks    int
	scrolled float64
	flashes  bool
	airless  bool // in orbit, nothing casts a shadow
}

func newScene(size image.Point, scale, left float64, l look.Look) *scene {
	const digitHeight = 14
	return &scene{
		size: size, scale: scale, left: left, look: l,
		atlas:       art.NewAtlas(scale, l),
		ground:      ground.NewPainter(size, scale, left, l),
		digits:      sprite.NewDigits(max(int(digitHeight*scale), 1), l.Either(look.Yellow, look.Mist), look.Ink, l),
		prizeDigits: sprite.NewDigits(max(int(1.4*digitHeight*scale), 1), l.Either(chargeInk, look.White), look.Ink, l),
	}
}

func (s *scene) pixels(length float64) int { return int(math.Floor(length*s.scale + 0.5)) }

func (s *scene) point(at spot) image.Point { return image.Pt(s.pixels(at.x-s.left), s.pixels(at.y)) }

// corner returns where to draw a sprite so that its centre is at a spot.
func (s *scene) corner(picture *sprite.Sprite, at spot) image.Point {
	return picture.Centred(s.pixels(at.x-s.left), s.pixels(at.y))
}

// grounded nudges a spot so that it rounds to a screen pixel as the ground does. Otherwise a turret
// would shiver on its field.
func (s *scene) grounded(at spot) spot {
	return spot{at.x, float64(s.pixels(at.y-s.scrolled)+s.pixels(s.scrolled)) / s.scale}
}

func (s *scene) put(pose art.Pose, at spot) { s.draw(s.atlas.Sprite(pose), at) }

func (s *scene) draw(picture *sprite.Sprite, at spot) { picture.Draw(s.frame, s.corner(picture, at)) }

// fade draws a sprite with an opacity from 0 to 1.
func (s *scene) fade(picture *sprite.Sprite, at spot, opacity float64) {
	picture.DrawFaded(s.frame, s.corner(picture, at), alpha(opacity))
}

// tint lays one colour over a sprite's shape.
func (s *scene) tint(picture *sprite.Sprite, at spot, c color.NRGBA, opacity float64) {
	picture.DrawSilhouette(s.frame, s.corner(picture, at), s.ink(c, opacity))
}

func (s *scene) ink(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = alpha(opacity)
	return s.look.Colour(c)
}

// pulse swings between 0 and 1 over a period in ticks, or rests between them if flashes are off.
func (s *scene) pulse(period float64) float64 {
	if !s.flashes {
		return 0.5
	}
	return 0.5 + 0.5*math.Sin(2*math.Pi*float64(s.ticks)/period)
}

// The heights from which things cast their shadows.
const (
	vehicleHeight = 3
	flyingHeight  = 26
)

// shadow draws the shadow of something at a height. The sun stands to the upper left.
func (s *scene) shadow(picture *sprite.Sprite, at spot, height float64) {
	if !s.airless || height < flyingHeight {
		s.tint(picture, at.plus(0.7*height, height), look.Black, 0.32)
	}
}

// drawRing draws a band between two circles, row by row, so that its size costs no sprite.
func (s *scene) drawRing(at spot, inner, outer float64, ink color.NRGBA) {
	centre, reach := s.point(at), s.pixels(outer)
	across := func(radius float64, y int) int {
		return int(math.Sqrt(max(radius*radius*s.scale*s.scale-float64(y*y), 0)) + 0.5)
	}
	for y := max(-reach, -centre.Y); y <= min(reach, s.size.Y-centre.Y); y++ {
		from, to := across(max(inner, 0), y), across(outer, y)
		sprite.Fill(s.frame, image.Rect(from, y, to, y+1).Add(centre), ink)
		sprite.Fill(s.frame, image.Rect(-to, y, -from, y+1).Add(centre), ink)
	}
}

// drawRay draws a line from a spot to beyond the edge of the field.
func (s *scene) drawRay(from spot, turns, halfWidth float64, ink color.NRGBA) {
	way, start := spot{}.toward(turns, 1), s.point(from)
	long := max(math.Abs(way.x), math.Abs(way.y))
	reach := max(s.pixels(halfWidth/long), 1)
	slice := image.Rect(-reach, 0, reach, 1)
	if math.Abs(way.x) > math.Abs(way.y) {
		slice = image.Rect(0, -reach, 1, reach)
	}
	for i := range s.size.Y {
		offset := image.Pt(int(math.Round(float64(i)*way.x/long)), int(math.Round(float64(i)*way.y/long)))
		sprite.Fill(s.frame, slice.Add(start).Add(offset), ink)
	}
}

// drawGlare whitens the picture for the moment of a great explosion.
func (s *scene) drawGlare(strength float64) {
	if s.flashes && strength > 0.01 {
		sprite.Fill(s.frame, s.frame.Rect, s.ink(look.White, strength))
	}
}

// shift moves what has been drawn. The edges that it uncovers keep what they had.
func (s *scene) shift(by spot) {
	offset := image.Pt(s.pixels(by.x), s.pixels(by.y))
	area := s.frame.Rect.Intersect(s.frame.Rect.Add(offset))
	for i := 0; offset != (image.Point{}) && i < area.Dy(); i++ {
		y := area.Min.Y + i
		if offset.Y > 0 {
			y = area.Max.Y - 1 - i
		}
		copy(s.frame.Pix[s.frame.PixOffset(area.Min.X, y):][:4*area.Dx()], s.frame.Pix[s.frame.PixOffset(area.Min.X-offset.X, y-offset.Y):])
	}
}

func alpha(opacity float64) uint8 { return uint8(0xff * min(max(opacity, 0), 1)) }
