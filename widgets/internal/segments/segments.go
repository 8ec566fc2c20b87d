// Package segments draws numbers as seven-segment digits on black.
package segments

import (
	"fmt"
	"image"
	"image/color"
	"strings"

	"recess/widgets/internal/sprite"
	"recess/widgets/look"
)

// A digit is drawn in a box of this size, its share of the black around it included.
const (
	digitWidth  = 52
	digitHeight = 100
	sideMargin  = 10
)

// outlines are the segments a to g: top, then clockwise, then the middle.
var outlines = [...]string{
	"M9 13H43L32.5 24H19.5Z", "M45 15V47L43 48.5L34 43.5V26.5Z", "M45 85V53L43 51.5L34 56.5V73.5Z", "M9 87H43L32.5 76H19.5Z",
	"M7 85V53L9 51.5L18 56.5V73.5Z", "M7 15V47L9 48.5L18 43.5V26.5Z", "M11 50L20 44.7H32L41 50L32 55.3H20Z",
}

var litSegments = map[rune]string{
	'0': "abcdef", '1': "bc", '2': "abdeg", '3': "abcdg", '4': "bcfg",
	'5': "acdfg", '6': "acdefg", '7': "abc", '8': "abcdefg", '9': "abcdfg", '-': "g",
}

// Display keeps the digits of the size and look that it last drew. Its zero value is ready to use.
type Display struct {
	height int
	ink    color.NRGBA
	digits map[rune]*sprite.Sprite
}

// Figures writes a number with zeros in front to fill the places. A longer number takes more places.
func Figures(number, places int) string {
	return fmt.Sprintf("%0*d", places, number)
}

// Width is how wide a display of the given height is for so many places.
func Width(height, places int) int {
	return places*(height*digitWidth/digitHeight) + 2*(height*sideMargin/digitHeight)
}

// Draw fills area with black and centres the figures in it, lit in the given colour, or white in monochrome.
func (d *Display) Draw(frame *image.RGBA, area image.Rectangle, figures string, ink color.NRGBA, l look.Look) {
	sprite.FillRounded(frame, area, area.Dy()/8, look.Black)
	height := area.Dy()
	for height > 1 && Width(height, len(figures)) > area.Dx() {
		height--
	}
	if ink = l.Either(ink, look.White); d.height != height || d.ink != ink {
		*d = Display{height: height, ink: ink, digits: map[rune]*sprite.Sprite{}}
	}
	advance := height * digitWidth / digitHeight
	at := area.Min.Add(image.Pt((area.Dx()-advance*len(figures))/2, (area.Dy()-height)/2))
	for _, figure := range figures {
		d.digit(figure).Draw(frame, at)
		at.X += advance
	}
}

func (d *Display) digit(figure rune) *sprite.Sprite {
	if s, ok := d.digits[figure]; ok {
		return s
	}
	svg := fmt.Appendf(nil, `<svg viewBox="0 0 %d %d">`, digitWidth, digitHeight)
	for i, outline := range outlines {
		opacity := 0.11
		if strings.ContainsRune(litSegments[figure], 'a'+rune(i)) {
			opacity = 1
		}
		svg = fmt.Appendf(svg, `<path d="%s" fill="currentColor" fill-opacity="%g"/>`, outline, opacity)
	}
	svg = append(svg, "</svg>"...)
	d.digits[figure] = sprite.ParseInked(svg, d.ink).Rasterise(float64(d.height)/digitHeight, look.Look{})
	return d.digits[figure]
}
