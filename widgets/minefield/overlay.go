package minefield

import (
	"image"
	"image/color"
	"math"

	"recess/games/mines"
	"recess/widgets/internal/sprite"
	"recess/widgets/look"
)

// Sign is what Advice says of its cells.
type Sign uint8

// The signs.
const (
	SafeSign Sign = iota + 1
	MineSign
	WrongSign
	GuessSign
	// proofSign lights a number.
	proofSign
)

// Advice points out some cells, and lights the numbers that prove the point.
type Advice struct {
	Sign           Sign
	Cells, Numbers []mines.Cell
	// Mines are those that the proof finds on its way.
	Mines []mines.Cell
}

// Chances gives the chance of a mine in each covered cell.
type Chances func(mines.Cell) (chance float64, covered bool)

// SetAdvice shows advice, in the place of any other, and scrolls to it.
func (f *Field) SetAdvice(advice Advice) {
	clear(f.signs)
	for _, c := range advice.Numbers {
		f.signs[c] = proofSign
	}
	for _, c := range advice.Mines {
		f.signs[c] = MineSign
	}
	for _, c := range advice.Cells {
		f.signs[c] = advice.Sign
	}
	if len(advice.Cells) > 0 {
		f.scrollTo(advice.Cells[0])
	}
	f.Refresh()
}

// SetChances shades the covered cells, or with nil stops that.
func (f *Field) SetChances(chances Chances) {
	f.chances = chances
	f.Refresh()
}

func (f *Field) tileAt(c mines.Cell) tileKey {
	key := tileKey{tile: f.tile(c), classic: f.preferences.Classic, pressed: f.game.Pressed(c) || f.touch.hold.presses(c), sign: f.signs[c]}
	key.pressed = key.pressed && key.covered() && !f.reviewing()
	if key.covered() && f.chances != nil {
		var chance float64
		if chance, key.shaded = f.chances(c); key.shaded {
			key.percent = Percent(chance)
		}
	}
	return key
}

// Percent rounds a chance, but to 0 or 100 only where it is certain.
func Percent(chance float64) int {
	if chance <= 0 || chance >= 1 {
		return int(chance * 100)
	}
	return min(max(int(math.Round(chance*100)), 1), 99)
}

// shade runs from green through yellow to red, or from light to dark grey. It is steepest where guesses are chosen.
// The two certainties stand apart from it, in shades that no common colour blindness confuses with a risk.
func shade(percent int, l look.Look) (ground, ink color.NRGBA) {
	share := math.Sqrt(float64(percent) / 100)
	if l.Monochrome {
		// Each range keeps clear of the grey of an open cell.
		safe, mined := l.Themed(look.RGB(0xbcbcbc), look.RGB(0xf0f0f0)), l.Themed(look.RGB(0x404040), look.RGB(0x808080))
		if ground = look.Mix(safe, mined, share); ground.R < 0x70 {
			return ground, look.White
		}
		return ground, look.Black
	}
	switch percent {
	case 0:
		return look.RGB(0x2fd0e0), look.Ink
	case 100:
		return look.RGB(0xb81e30), look.White
	}
	middle := look.RGB(0xeedfae)
	if share < 0.5 {
		return look.Mix(look.RGB(0xc4ecac), middle, share*2), look.Ink
	}
	return look.Mix(middle, look.RGB(0xf0565b), share*2-1), look.Ink
}

func drawChance(img *image.RGBA, area image.Rectangle, key tileKey, l look.Look) {
	const smallestLegible = 16
	side := area.Dx()
	ground, ink := shade(key.percent, l)
	sprite.FillRounded(img, area, side/9, ground)
	switch {
	case key.tile == mines.Flag:
		drawArt(img, area, "flag-monochrome", ink, l)
	case side >= smallestLegible:
		sprite.NewDigits(side*15/32, ink, color.NRGBA{}, l).Draw(img, side/2, side/2, key.percent, 0xff)
	}
}

func drawSign(img *image.RGBA, area image.Rectangle, sign Sign, l look.Look) {
	side := area.Dx()
	badge := func(ground color.NRGBA, art string) {
		sprite.FillRounded(img, area, side/9, l.Colour(look.Ink))
		sprite.FillRounded(img, area.Inset(max(side/16, 1)), side/9, l.Either(ground, look.White))
		drawArt(img, area, art, look.Ink, l)
	}
	switch sign {
	case SafeSign:
		badge(look.RGB(0x5fe08a), "tick")
	case MineSign:
		badge(look.RGB(0xff8488), "mine")
	case GuessSign:
		badge(look.Yellow, "question")
	case WrongSign:
		badge(look.RGB(0xff8488), "cross")
		drawArt(img, area, "flag-monochrome", look.Slate, l)
		drawArt(img, area, "cross", look.Ink, l)
	case proofSign:
		outline(img, area, max((side+5)/10, 1), l.Either(look.Orange, inkColour(l)))
	}
}
