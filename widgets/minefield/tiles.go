package minefield

import (
	"embed"
	"image"
	"image/color"

	"recess/games/mines"
	"recess/widgets/internal/sprite"
	"recess/widgets/look"
)

//go:embed art/*.svg
var artFiles embed.FS

// drawArt centres the named square drawing on area, with ink for its currentColor.
func drawArt(frame *image.RGBA, area image.Rectangle, name string, ink color.NRGBA, l look.Look) {
	svg, err := artFiles.ReadFile("art/" + name + ".svg")
	if err != nil {
		panic(err) // the name is a constant in this package
	}
	drawing := sprite.ParseInked(svg, ink)
	side, _ := drawing.Size()
	drawing.Rasterise(float64(area.Dx())/side, l).Draw(frame, area.Min)
}

// numberColour gives the classic colours. The dark theme has the same hues, made light enough to read.
func numberColour(count int, l look.Look) color.NRGBA {
	light := [...]uint32{1: 0x0000ff, 0x008000, 0xff0000, 0x000080, 0x800000, 0x008080, 0x000000, 0x808080}
	dark := [...]uint32{1: 0x62aaff, 0x5fd068, 0xff6464, 0x9d8fff, 0xd98a68, 0x3fd6cf, 0xffffff, 0xa4a4a4}
	return l.Either(l.Themed(look.RGB(light[count]), look.RGB(dark[count])), l.Themed(look.Black, look.White))
}

func gridColour(l look.Look) color.NRGBA { return l.Themed(look.RGB(0xb4bed3), look.RGB(0x0c101b)) }
func openColour(l look.Look) color.NRGBA { return l.Themed(look.RGB(0xfbfcfe), look.Night) }
func inkColour(l look.Look) color.NRGBA {
	return l.Either(l.Themed(look.Ink, look.Paper), l.Themed(look.Black, look.White))
}

// drawKey draws a raised block: a covered cell, or the face's button.
func drawKey(frame *image.RGBA, area image.Rectangle, l look.Look) {
	radius, lip := area.Dx()/9, max(area.Dx()/12, 1)
	sprite.FillRounded(frame, area, radius, l.Themed(look.RGB(0x6580b4), look.RGB(0x35446d)))
	area.Max.Y -= lip
	sprite.FillRounded(frame, area, radius, l.Themed(look.RGB(0xd9e6fc), look.RGB(0x8397c8)))
	area.Min.Y += max(lip/2, 1)
	sprite.FillRounded(frame, area, radius, l.Themed(look.RGB(0x9fbbea), look.RGB(0x566a9e)))
}

// tileKey names a picture of a cell.
type tileKey struct {
	tile    mines.Tile
	pressed bool
	classic bool
	sign    Sign
	// shaded shows percent, the chance of a mine.
	shaded  bool
	percent int
}

func (k tileKey) covered() bool {
	return k.tile == mines.Covered || k.tile == mines.Flag || k.tile == mines.Question
}

// tileSet keeps the pictures of cells at one size and look, each made when first needed.
type tileSet struct {
	side  int
	look  look.Look
	tiles map[tileKey]*sprite.Sprite
}

func (t *tileSet) prepare(side int, l look.Look) {
	if t.side != side || t.look != l {
		*t = tileSet{side: side, look: l, tiles: map[tileKey]*sprite.Sprite{}}
	}
}

func (t *tileSet) get(key tileKey) *sprite.Sprite {
	tile, ok := t.tiles[key]
	if !ok {
		img := image.NewRGBA(image.Rect(0, 0, t.side, t.side))
		drawTile(img, key, t.look)
		tile = sprite.FromImage(img)
		t.tiles[key] = tile
	}
	return tile
}

// gridLine is the width of the line at the right and the bottom of each cell.
func gridLine(side int) int { return max(side/28, 1) }

func drawTile(img *image.RGBA, key tileKey, l look.Look) {
	if key.classic {
		drawClassicTile(img, key, l)
		return
	}
	side := img.Rect.Dx() - gridLine(img.Rect.Dx())
	area := image.Rect(0, 0, side, side)
	sprite.Fill(img, img.Rect, gridColour(l))
	switch {
	case key.pressed:
		sprite.Fill(img, area, l.Themed(look.RGB(0xd5ddec), look.RGB(0x303b58)))
	case key.covered():
		sprite.Fill(img, img.Rect, l.Themed(look.RGB(0x6580b4), gridColour(l)))
		drawKey(img, area, l)
	default:
		sprite.Fill(img, area, openColour(l))
	}
	if key.shaded && !key.pressed {
		drawChance(img, area, key, l)
	} else {
		drawContent(img, area, key, l)
	}
	drawSign(img, area, key.sign, l)
}

func flagArt(l look.Look) string {
	if l.Monochrome {
		return "flag-monochrome"
	}
	return "flag"
}

func drawContent(img *image.RGBA, area image.Rectangle, key tileKey, l look.Look) {
	side, flag := area.Dx(), flagArt(l)
	if key.classic {
		flag = "flag-classic" // it flies to the right, or at 16 pixels it would pass for a 1
	}
	switch key.tile {
	case mines.Flag:
		drawArt(img, area, flag, inkColour(l), l)
	case mines.Question:
		drawArt(img, area, "question", inkColour(l), l)
	case mines.Mine:
		drawArt(img, area, "mine", inkColour(l), l)
	case mines.HitMine:
		sprite.Fill(img, area, l.Either(look.Red, look.Black))
		drawArt(img, area, "blast", l.Either(look.Yellow, look.White), l)
		drawArt(img, area.Inset(side/10), "mine", look.Ink, l)
	case mines.WrongFlag:
		drawArt(img, area, flag, look.Steel, l)
		drawArt(img, area, "cross", inkColour(l), l)
	default:
		if count, open := key.tile.Count(); open && count > 0 {
			sprite.NewDigits(side*3/4, numberColour(count, l), color.NRGBA{}, l).Draw(img, side/2, side/2, count, 0xff)
		}
	}
}
