package arena

import (
	_ "embed"
	"image"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"recess/widgets/internal/segments"
	"recess/widgets/internal/sprite"
	"recess/widgets/look"
	"recess/widgets/picture"
)

var (
	//go:embed art/heart.svg
	heartArt []byte
	//go:embed art/shield.svg
	shieldArt []byte
)

// gauge draws one Readout.
type gauge struct {
	Readout
	caption *canvas.Text
	picture *picture.Picture
	shown   int
	display segments.Display
}

const iconWidth = 21

func newGauge(readout Readout) *gauge {
	g := &gauge{Readout: readout, shown: readout.Value()}
	g.caption = &canvas.Text{Text: strings.ToUpper(readout.Caption), TextSize: captionSize, TextStyle: fyne.TextStyle{Bold: true}}
	look.ChooseFont(g.caption)
	width := readout.Size * iconWidth
	switch readout.Style {
	case Digits:
		width = segments.Width(valueHeight, readout.Size)
	case Bar:
		width = valueHeight
	case Hearts, Shields:
	}
	g.picture = picture.New(fyne.NewSize(float32(width), valueHeight), g.paint)
	return g
}

func (g *gauge) captionHeight() float32 { return g.caption.MinSize().Height + 1 }

// MinSize implements fyne.Layout, for the caption and the picture under it.
func (g *gauge) MinSize([]fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(max(g.caption.MinSize().Width, g.picture.MinSize().Width), g.captionHeight()+valueHeight)
}

// Layout implements fyne.Layout.
func (g *gauge) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	g.caption.Resize(fyne.NewSize(size.Width, g.caption.MinSize().Height))
	g.picture.Resize(size.SubtractWidthHeight(0, g.captionHeight()))
	g.picture.Move(fyne.NewPos(0, g.captionHeight()))
}

func (g *gauge) heightInColumn() float32 {
	if g.Caption == "" {
		return valueHeight
	}
	return statusHeight - statusGap
}

func (g *gauge) paint(frame *image.RGBA, l look.Look) {
	clear(frame.Pix)
	if g.Paint != nil {
		g.Paint(frame, l)
		return
	}
	switch g.Style {
	case Digits:
		g.display.Draw(frame, frame.Rect, segments.Figures(g.shown, g.Size), look.Yellow, l)
	case Bar:
		g.paintBar(frame, l)
	case Hearts:
		g.paintIcons(frame, heartArt, l)
	case Shields:
		g.paintIcons(frame, shieldArt, l)
	}
}

func (g *gauge) paintBar(frame *image.RGBA, l look.Look) {
	height := frame.Rect.Dy()
	track := image.Rect(0, height/4, frame.Rect.Dx(), height-height/4)
	sprite.FillRounded(frame, track, height/4, look.Black)
	filled := track.Inset(height / 12)
	filled.Max.X = filled.Min.X + filled.Dx()*min(max(g.shown, 0), g.Size)/g.Size
	sprite.FillRounded(frame, filled, height/4, l.Either(look.Teal, look.White))
}

// paintIcons shows what is left as icons and what is lost as their shadows. More than fit are counted in figures.
func (g *gauge) paintIcons(frame *image.RGBA, art []byte, l look.Look) {
	height := frame.Rect.Dy()
	pitch := height * iconWidth / valueHeight
	drawing := sprite.Parse(art)
	width, _ := drawing.Size()
	icon := drawing.Rasterise(float64(pitch)/width, l)
	for i := range g.Size {
		at := icon.Centred(i*pitch+pitch/2, height/2)
		switch {
		case g.shown > g.Size && i > 0:
			sprite.NewDigits(pitch, look.White, look.Night, l).Draw(frame, pitch*3/2, height/2, g.shown, 0xff)
			return
		case i >= g.shown:
			icon.DrawSilhouette(frame, at, look.Black)
		case l.Monochrome:
			icon.DrawSilhouette(frame, at, look.White)
		default:
			icon.Draw(frame, at)
		}
	}
}
