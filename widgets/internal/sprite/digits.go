package sprite

import (
	"fmt"
	"image"
	"image/color"

	"recess/widgets/look"
)

// digitStrokes are the figures 0 to 9 and a plus sign, as strokes in a box of 64 by 88.
var digitStrokes = [...]string{
	"M32 14C20 14 16 26 16 44C16 62 20 74 32 74C44 74 48 62 48 44C48 26 44 14 32 14Z",
	"M20 26L35 14V74M19 74H49",
	"M16 27C18 10 47 9 47 29C47 44 22 56 16 74H49",
	"M17 21C25 9 46 13 46 28C46 37 39 42 30 42C41 42 48 48 48 58C48 76 23 79 16 66",
	"M42 74V14L13 57H52",
	"M46 14H21L18 42C30 33 48 38 48 55C48 76 24 79 16 67",
	"M44 16C26 10 16 26 16 50C16 66 22 74 32 74C42 74 48 67 48 56C48 34 19 34 16 54",
	"M15 14H49C38 34 30 52 27 74",
	"M32 42C13 39 14 14 32 14C50 14 51 39 32 42C10 45 11 74 32 74C53 74 54 45 32 42Z",
	"M20 72C38 78 48 62 48 38C48 22 42 14 32 14C22 14 16 21 16 32C16 54 45 54 48 34",
	"M32 30V58M18 44H46",
}

const (
	plusSign    = 10
	digitHeight = 88
)

// Digits is a set of round figures at one size, for numbers that are drawn in a frame.
// Each figure is rasterised when it is first needed.
type Digits struct {
	height     int
	fill, edge color.NRGBA
	look       look.Look
	figures    [len(digitStrokes)]*Sprite
}

// NewDigits makes figures that are height pixels tall, their edge included. A clear edge is left out.
func NewDigits(height int, fill, edge color.NRGBA, l look.Look) *Digits {
	return &Digits{height: height, fill: fill, edge: edge, look: l}
}

// Draw writes a number that is not negative, centred on (x, y).
func (d *Digits) Draw(frame *image.RGBA, x, y, number int, opacity uint8) {
	d.draw(frame, x, y, number, false, opacity)
}

// DrawGain is Draw with a plus sign in front.
func (d *Digits) DrawGain(frame *image.RGBA, x, y, number int, opacity uint8) {
	d.draw(frame, x, y, number, true, opacity)
}

func (d *Digits) draw(frame *image.RGBA, x, y, number int, signed bool, opacity uint8) {
	figures := make([]int, 0, 20) // from the right
	for rest := max(number, 0); rest > 0 || len(figures) == 0; rest /= 10 {
		figures = append(figures, rest%10)
	}
	if signed {
		figures = append(figures, plusSign)
	}
	advance := d.height * 5 / 8
	x += advance * (len(figures) - 1) / 2
	for i, figure := range figures {
		s := d.figure(figure)
		s.DrawFaded(frame, s.Centred(x-i*advance, y), opacity)
	}
}

func (d *Digits) figure(index int) *Sprite {
	if d.figures[index] == nil {
		svg := fmt.Appendf(nil, `<svg viewBox="0 0 64 %d">%s%s</svg>`, digitHeight,
			stroke(digitStrokes[index], d.edge, 25), stroke(digitStrokes[index], d.fill, 14))
		d.figures[index] = Parse(svg).Rasterise(float64(d.height)/digitHeight, d.look)
	}
	return d.figures[index]
}

func stroke(path string, c color.NRGBA, width int) string {
	return fmt.Sprintf(`<path d="%s" fill="none" stroke="#%02x%02x%02x" stroke-opacity="%.3f" stroke-width="%d" `+
		`stroke-linecap="round" stroke-linejoin="round"/>`, path, c.R, c.G, c.B, float64(c.A)/0xff, width)
}
