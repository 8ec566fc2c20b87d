// Package look holds the palette and the theme that the three games share.
package look

import (
	"image/color"
	"math"
)

// Look is the player's choices about how everything is drawn.
type Look struct {
	// Monochrome leaves nothing but black, white and greys.
	Monochrome bool
	// Dark is the dark theme.
	Dark bool
	// ReducedMotion leaves out shaking, flashing and flying decoration.
	ReducedMotion bool
}

// The palette. SVG art uses the same values, with lighter and darker shades of them.
var (
	Black  = RGB(0x000000)
	Ink    = RGB(0x151a28)
	Night  = RGB(0x232c42)
	Slate  = RGB(0x3a4666)
	Steel  = RGB(0x7f8ca8)
	Mist   = RGB(0xc9d1e0)
	Paper  = RGB(0xf4f5f9)
	White  = RGB(0xffffff)
	Red    = RGB(0xe5484d)
	Orange = RGB(0xf5922f)
	Yellow = RGB(0xffd24a)
	Green  = RGB(0x4cb85c)
	Teal   = RGB(0x22b8b0)
	Blue   = RGB(0x3d8bfd)
	Violet = RGB(0x9a6bf2)
	Pink   = RGB(0xf472b6)
)

// RGB returns the opaque colour written as 0xRRGGBB.
func RGB(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

// Mix returns the opaque colour that lies a share of the way from one to another.
func Mix(from, to color.NRGBA, share float64) color.NRGBA {
	between := func(a, b uint8) uint8 { return uint8(math.Round(float64(a) + (float64(b)-float64(a))*share)) }
	return color.NRGBA{R: between(from.R, to.R), G: between(from.G, to.G), B: between(from.B, to.B), A: 0xff}
}

// Colour returns c, or in monochrome the grey of the same brightness.
func (l Look) Colour(c color.NRGBA) color.NRGBA {
	if !l.Monochrome {
		return c
	}
	grey := uint8((299*uint32(c.R) + 587*uint32(c.G) + 114*uint32(c.B) + 500) / 1000)
	return color.NRGBA{R: grey, G: grey, B: grey, A: c.A}
}

// Either returns one of two colours, for where the grey of the same brightness would lack contrast.
func (l Look) Either(colour, monochrome color.NRGBA) color.NRGBA {
	if l.Monochrome {
		return l.Colour(monochrome)
	}
	return colour
}

// Themed returns the colour for the light or the dark theme, as Colour shows it.
func (l Look) Themed(light, dark color.NRGBA) color.NRGBA {
	if l.Dark {
		return l.Colour(dark)
	}
	return l.Colour(light)
}
