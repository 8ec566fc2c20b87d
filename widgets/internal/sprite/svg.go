package sprite

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"math"

	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"

	"recess/widgets/look"
)

// Drawing is parsed SVG art, ready to be rasterised at any size.
//
// The rasteriser has limits that the art must keep to: no text, clips, masks, filters or even-odd fills;
// scale() takes two numbers and leaves stroke widths alone; coordinates are rounded to 1/64 of a unit.
type Drawing struct {
	icon *oksvg.SvgIcon
}

// Parse reads embedded art. It panics on bad SVG, which is a fault in the source that any test of the art finds.
func Parse(svg []byte) *Drawing {
	icon, err := oksvg.ReadIconStream(bytes.NewReader(svg), oksvg.StrictErrorMode)
	if err != nil {
		panic(fmt.Sprintf("sprite: bad SVG: %v", err))
	}
	return &Drawing{icon: icon}
}

// ParseInked is Parse with ink in the place of every "currentColor".
func ParseInked(svg []byte, ink color.NRGBA) *Drawing {
	hex := fmt.Appendf(nil, "#%02x%02x%02x", ink.R, ink.G, ink.B)
	return Parse(bytes.ReplaceAll(svg, []byte("currentColor"), hex))
}

// Size returns the width and height of the view box.
func (d *Drawing) Size() (width, height float64) {
	return d.icon.ViewBox.W, d.icon.ViewBox.H
}

// Rasterise makes a sprite of scale pixels for each unit of the view box.
func (d *Drawing) Rasterise(scale float64, l look.Look) *Sprite {
	return d.RasteriseTurned(scale, 0, l)
}

// RasteriseTurned is Rasterise with the art turned clockwise about its centre by angle, in radians.
// The sprite grows to hold the turned view box.
func (d *Drawing) RasteriseTurned(scale, angle float64, l look.Look) *Sprite {
	box := d.icon.ViewBox
	sin, cos := math.Abs(math.Sin(angle)), math.Abs(math.Cos(angle))
	width := wholePixels((box.W*cos + box.H*sin) * scale)
	height := wholePixels((box.W*sin + box.H*cos) * scale)
	transform := rasterx.Identity.
		Translate(float64(width)/2, float64(height)/2).
		Rotate(angle).
		Scale(scale, scale).
		Translate(-box.X-box.W/2, -box.Y-box.H/2)

	img := image.NewRGBA(image.Rect(0, 0, width, height))
	dasher := rasterx.NewDasher(width, height, &scanner{img: img})
	for _, path := range d.icon.SVGPaths {
		path.LineWidth *= scale // oksvg transforms a stroke's path but not its width
		path.Dash = scaled(path.Dash, scale)
		path.DrawTransformed(dasher, 1, transform)
	}
	if l.Monochrome {
		Grey(img)
	}
	return FromImage(img)
}

// wholePixels rounds up, but not for the error in a product that should be whole.
func wholePixels(length float64) int {
	return max(1, int(math.Ceil(length-1e-6)))
}

func scaled(lengths []float64, scale float64) []float64 {
	var result []float64
	for _, length := range lengths {
		result = append(result, length*scale)
	}
	return result
}
