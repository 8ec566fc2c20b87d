package minefield

import (
	"fmt"
	"image"
	"image/color"

	"recess/games/mines"
	"recess/widgets/internal/sprite"
	"recess/widgets/look"
)

// The classic skin is the same greys in the light and the dark theme.
var (
	classicGrey   = look.RGB(0xc0c0c0)
	classicShadow = look.RGB(0x808080)
)

// classicNumbers are strokes of 8 in a box of 64, on a grid of 4: whole pixels in a cell of 16, 32 or 48.
var classicNumbers = [...]string{
	1: "M20 26L32 16H34V48M18 48H50",
	2: "M16 24V20L20 16H44L48 20V27L16 43V48H52",
	3: "M12 16H44L48 20V28L44 32H24H44L48 36V44L44 48H12",
	4: "M24 12L16 32H52M44 12V52",
	5: "M52 16H16V32H44L48 36V44L44 48H12",
	6: "M48 16H20L16 20V44L20 48H44L48 44V36L44 32H16",
	7: "M12 16H48V24L32 44V52",
	8: "M20 32L16 28V20L20 16H44L48 20V28L44 32H20L16 36V44L20 48H44L48 44V36L44 32",
}

// bevel lights two sides of an area's edge and shades the others. They meet on the diagonal.
func bevel(frame *image.RGBA, area image.Rectangle, width int, topLeft, bottomRight color.NRGBA) {
	for ring := range width {
		r := area.Inset(ring)
		sprite.Fill(frame, image.Rect(r.Min.X, r.Min.Y, r.Max.X-1, r.Min.Y+1), topLeft)
		sprite.Fill(frame, image.Rect(r.Min.X, r.Min.Y, r.Min.X+1, r.Max.Y-1), topLeft)
		sprite.Fill(frame, image.Rect(r.Min.X+1, r.Max.Y-1, r.Max.X, r.Max.Y), bottomRight)
		sprite.Fill(frame, image.Rect(r.Max.X-1, r.Min.Y+1, r.Max.X, r.Max.Y), bottomRight)
	}
}

// drawClassicKey draws a raised block, or one that lies flat with a line at its top and left.
func drawClassicKey(frame *image.RGBA, area image.Rectangle, raised bool, width int) {
	sprite.Fill(frame, area, classicGrey)
	if raised {
		bevel(frame, area, width, look.White, classicShadow)
		return
	}
	line := max(width/2, 1)
	sprite.Fill(frame, image.Rect(area.Min.X, area.Min.Y, area.Max.X, area.Min.Y+line), classicShadow)
	sprite.Fill(frame, image.Rect(area.Min.X, area.Min.Y, area.Min.X+line, area.Max.Y), classicShadow)
}

func drawClassicTile(img *image.RGBA, key tileKey, l look.Look) {
	side := img.Rect.Dx()
	l.Dark = false
	drawClassicKey(img, img.Rect, key.covered() && !key.pressed, max((side+4)/9, 1))
	count, _ := key.tile.Count()
	inner := image.Rect(gridLine(side), gridLine(side), side, side)
	if key.sign == proofSign {
		sprite.Fill(img, inner, l.Either(look.RGB(0xffeeb0), look.White)) // an outline alone is lost on the grey
	}
	switch {
	case key.shaded && !key.pressed:
		drawChance(img, inner, key, l)
	case count > 0:
		c := numberColour(count, l)
		svg := fmt.Appendf(nil, `<svg viewBox="0 0 64 64"><path d="%s" fill="none" stroke="#%02x%02x%02x" stroke-width="8" stroke-linejoin="miter"/></svg>`,
			classicNumbers[count], c.R, c.G, c.B)
		sprite.Parse(svg).Rasterise(float64(side)/64, l).Draw(img, image.Pt(side/16, side/16))
	case key.tile == mines.Flag:
		drawContent(img, img.Rect, key, l)
	default:
		drawContent(img, inner, key, l)
	}
	drawSign(img, img.Rect, key.sign, l)
}

// paintClassicFrame draws the raised plate, with the counters and the cells sunk into it.
func paintClassicFrame(frame *image.RGBA, g geometry) {
	width := max(g.edge/5, 1)
	plate := g.header.Union(g.view).Inset(-g.edge * 5 / 7)
	drawClassicKey(frame, plate, true, width)
	bevel(frame, g.view.Inset(-width), width, classicShadow, look.White)
	bevel(frame, g.header.Inset(-2*width), width, classicShadow, look.White)
}
