package ui

import (
	"image"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"recess/widgets/look"
	"recess/widgets/picture"
)

// Readout is a number that changes many times a second. Fyne would keep each as a texture for a minute,
// so it is drawn into one picture. It has the bold font's letters only, and shrinks what is too long.
type Readout struct {
	widget.BaseWidget
	style   Style
	figures string
	picture *picture.Picture
}

var boldFont = sync.OnceValue(func() *opentype.Font {
	parsed, err := opentype.Parse(theme.DefaultTextBoldFont().Content())
	if err != nil {
		panic(err) // the font is built in
	}
	return parsed
})

// NewReadout makes an empty readout with room for a sample. The style must have a size.
func NewReadout(sample string, style Style) *Readout {
	if style.Colour == "" {
		style.Colour = theme.ColorNameForeground
	}
	r := &Readout{style: style}
	face := boldFace(style.Size)
	r.picture = picture.New(fyne.NewSize(float32(font.MeasureString(face, sample).Ceil()), float32(face.Metrics().Height.Ceil())), r.paint)
	r.ExtendBaseWidget(r)
	return r
}

func boldFace(pixels float32) font.Face {
	face, _ := opentype.NewFace(boldFont(), &opentype.FaceOptions{Size: float64(pixels), DPI: 72}) // it never fails
	return face
}

// Text returns what shows.
func (r *Readout) Text() string { return r.figures }

// SetText changes what shows.
func (r *Readout) SetText(figures string) {
	if r.figures != figures {
		r.figures = figures
		r.Refresh()
	}
}

// SetStyle changes the colour and the alignment.
func (r *Readout) SetStyle(colour fyne.ThemeColorName, align fyne.TextAlign) {
	if r.style.Colour != colour || r.style.Align != align {
		r.style.Colour, r.style.Align = colour, align
		r.Refresh()
	}
}

func (r *Readout) paint(frame *image.RGBA, _ look.Look) {
	clear(frame.Pix)
	room := fixed.P(frame.Rect.Dx(), frame.Rect.Dy())
	pixels := r.style.Size * float32(frame.Rect.Dy()) / max(r.Size().Height, 1)
	pen := font.Drawer{Dst: frame, Src: image.NewUniform(theme.Color(r.style.Colour)), Face: boldFace(pixels)}
	spare := room.X - pen.MeasureString(r.figures)
	if spare < 0 {
		pen.Face, spare = boldFace(pixels*float32(room.X)/float32(room.X-spare)), 0
	}
	metrics := pen.Face.Metrics()
	before := map[fyne.TextAlign]fixed.Int26_6{fyne.TextAlignCenter: spare / 2, fyne.TextAlignTrailing: spare}[r.style.Align]
	pen.Dot = fixed.P(before.Floor(), ((room.Y + metrics.Ascent - metrics.Descent) / 2).Round())
	pen.DrawString(r.figures)
}

// CreateRenderer implements fyne.Widget.
func (r *Readout) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(r.picture) }
