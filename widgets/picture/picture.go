// Package picture shows pixels that are composed in Go, at the screen's own resolution.
package picture

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"recess/widgets/internal/sprite"
	"recess/widgets/look"
)

// Painter composes a frame, which starts at (0, 0) and still holds the last frame of the same size.
type Painter func(frame *image.RGBA, l look.Look)

// Picture is one reused frame in one raster. It is painted again after a refresh, a resize or a change of theme.
type Picture struct {
	widget.BaseWidget
	raster *canvas.Raster
	frame  *image.RGBA
	// detail is the frame's size, in percent of the screen's pixels.
	detail int
}

// New makes a picture that is at least minSize large.
func New(minSize fyne.Size, paint Painter) *Picture {
	p := &Picture{}
	p.setUp(minSize, paint)
	p.ExtendBaseWidget(p)
	return p
}

func (p *Picture) setUp(minSize fyne.Size, paint Painter) {
	p.frame, p.detail = &image.RGBA{}, 100
	p.raster = canvas.NewRaster(func(width, height int) image.Image {
		if size := image.Rect(0, 0, max(width*p.detail/100, 1), max(height*p.detail/100, 1)); p.frame.Rect != size {
			p.frame = image.NewRGBA(size)
		}
		scaleToCome.Store(0)
		paint(p.frame, look.Current())
		return p.frame
	})
	p.raster.ScaleMode = canvas.ImageScalePixels
	p.raster.SetMinSize(minSize)
}

// SetDetail has the next frames composed at a percentage of the screen's resolution, for OpenGL to stretch.
func (p *Picture) SetDetail(percent int) {
	p.detail, p.raster.ScaleMode = percent, canvas.ImageScalePixels
	if percent < 100 {
		p.raster.ScaleMode = canvas.ImageScaleFastest
	}
}

// Rounded returns paint with the corners of its picture rounded off. It suits a painter that covers the frame.
func Rounded(paint Painter) Painter {
	return func(frame *image.RGBA, l look.Look) {
		paint(frame, l)
		sprite.RoundCorners(frame, min(frame.Rect.Dx(), frame.Rect.Dy())/20)
	}
}

// CreateRenderer implements fyne.Widget.
func (p *Picture) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(p.raster)
}

// Square makes a Painter of a function that draws a square picture of a given side.
func Square(square func(side int, l look.Look) *image.RGBA) Painter {
	return func(frame *image.RGBA, l look.Look) {
		size := frame.Rect.Size()
		s := sprite.FromImage(square(min(size.X, size.Y), l))
		clear(frame.Pix)
		s.Draw(frame, s.Centred(size.X/2, size.Y/2))
	}
}
