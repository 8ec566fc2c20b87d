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
	size   image.Point
	scale  float64
	left   float64 // the x of the field that the frame's left edge shows
	look   look.Look
	atlas  *art.Atlas
	ground *ground.Painter
	digits *sprite.Digits

	painted  int // frames so far
	frame    *image.RGBA
	ticks    int
	scrolled float64
}

func newScene(size image.Point, scale, left float64, l look.Look) *scene {
	const digitHeight = 16
	return &scene{
		size: size, scale: scale, left: left, look: l,
		atlas:  art.NewAtlas(scale, l),
		ground: ground.NewPainter(size, scale, left, l),
		digits: sprite.NewDigits(max(int(digitHeight*scale), 1), l.Either(look.Yellow, look.White), look.Ink, l),
	}
}

func (s *scene) pixels(length float64) int { return int(math.Round(length * s.scale)) }

// corner returns where to draw a sprite so that its centre is at a spot.
func (s *scene) corner(picture *sprite.Sprite, at spot) image.Point {
	return picture.Centred(s.pixels(at.x-s.left), s.pixels(at.y))
}

// grounded nudges a spot so that it rounds to a screen pixel as the ground does. Otherwise a turret
// would shiver on its field.
func (s *scene) grounded(at spot) spot {
	return spot{at.x, float64(s.pixels(at.y-s.scrolled)+s.pixels(s.scrolled)) / s.scale}
}

func (s *scene) draw(picture *sprite.Sprite, at spot) { picture.Draw(s.frame, s.corner(picture, at)) }

// fade draws a sprite with an opacity from 0 to 1.
func (s *scene) fade(picture *sprite.Sprite, at spot, opacity float64) {
	picture.DrawFaded(s.frame, s.corner(picture, at), alpha(opacity))
}

// tint lays one colour over a sprite's shape.
func (s *scene) tint(picture *sprite.Sprite, at spot, c color.NRGBA, opacity float64) {
	c.A = alpha(opacity)
	picture.DrawSilhouette(s.frame, s.corner(picture, at), s.look.Colour(c))
}

// The heights from which things cast their shadows.
const (
	vehicleHeight = 3
	flyingHeight  = 26
)

// shadow draws the shadow of something at a height. The sun stands to the upper left.
func (s *scene) shadow(picture *sprite.Sprite, at spot, height float64) {
	s.tint(picture, at.plus(0.7*height, height), look.Black, 0.3)
}

func alpha(opacity float64) uint8 { return uint8(0xff * min(max(opacity, 0), 1)) }
