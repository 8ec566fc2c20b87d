// Package levelmap is the map of one of Snake's packs, and the player's progress that it shows.
package levelmap

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/games/snake"
	"recess/widgets/look"
	"recess/widgets/picture"
	"recess/widgets/snakefield"
)

// MostStars is how many a level has to win.
const MostStars = 3

const (
	columns, rows = 4, snake.Levels / 4
	gap, rowGap   = 5, 4
	// rim is the room around a tile's plan for the mark of the chosen one, and overhang that of its stars below.
	rim, overhang = 3, 6
	leastTile     = 44
	// A desktop gives the map less than roomyMap only in a small window, which has the height for lowTile.
	roomyMap, lowTile = 300, 54
)

// Map shows the levels of a config's pack, with the config's own marked.
type Map struct {
	Progress Progress
	Config   snake.Config
	// Choose is told of a click on a level that is open.
	Choose func(level int)
}

// Stars returns the number won in the whole pack.
func (m Map) Stars() (won int) {
	for level := m.at(1); level.Level <= snake.Levels; level.Level++ {
		won += m.Progress.Stars(level)
	}
	return won
}

func (m Map) at(level int) snake.Config {
	m.Config.Level = level
	return m.Config
}

// Object builds the map. Its height follows its width.
func (m Map) Object() fyne.CanvasObject {
	grid := container.New(&gridLayout{})
	for level := 1; level <= snake.Levels; level++ {
		grid.Add(m.tile(level))
	}
	return grid
}

func (m Map) tile(level int) fyne.CanvasObject {
	sketch, open := m.Config.Pack.Level(level), level <= m.Progress.Reached(m.Config.Pack)
	plan := picture.New(fyne.Size{}, picture.Rounded(func(frame *image.RGBA, l look.Look) {
		if snakefield.Thumbnail(&sketch, frame, l); !open {
			fade(frame)
		}
	}))
	mark := ui.NewBox(theme.ColorNamePrimary, 8)
	mark.Hidden = level != m.Config.Level
	number := container.NewStack(ui.NewBox(theme.ColorNameOverlayBackground, 4),
		ui.Pad(3, 0, ui.NewText(text.Number(level), ui.Style{Size: 10, Bold: true, Align: fyne.TextAlignCenter})))
	var stars []fyne.CanvasObject
	for i := 0; open && i < MostStars; i++ {
		stars = append(stars, Star(i < m.Progress.Stars(m.at(level)), 0))
	}
	face := container.New(ui.Arrange(func(_ []fyne.CanvasObject, size fyne.Size) {
		ui.Place(mark, 0, 0, size.Width, size.Height-overhang)
		ui.Place(plan, rim, rim, size.Width-2*rim, size.Height-overhang-2*rim)
		ui.Place(number, rim+2, rim+2, number.MinSize().Width, number.MinSize().Height)
		side := float32(int(size.Width / 4.2))
		for i, star := range stars {
			ui.Place(star, (size.Width-MostStars*side)/2+float32(i)*side, size.Height-side, side, side)
		}
	}), append([]fyne.CanvasObject{mark, plan, number}, stars...)...)
	if !open {
		return face
	}
	return ui.NewTappable(face, 8, func() { m.Choose(level) })
}

// fade leaves a hint of a level that is not yet open.
func fade(frame *image.RGBA) {
	for i := range frame.Pix {
		frame.Pix[i] /= 4
	}
}

// Star is one star, won or not.
func Star(won bool, side float32) fyne.CanvasObject {
	return picture.New(fyne.NewSquareSize(side), picture.Square(func(side int, l look.Look) *image.RGBA {
		return snakefield.StarPicture(won, side, l)
	}))
}

// Stars is a level's row of stars.
func Stars(won int, side float32) fyne.CanvasObject {
	row := ui.Row(2)
	for i := range MostStars {
		row.Add(Star(i < won, side))
	}
	return row
}

type gridLayout struct{ width float32 }

func (g *gridLayout) tileSize() fyne.Size {
	width := max(float32(int((g.width-(columns-1)*gap)/columns)), leastTile)
	if g.width < roomyMap && !ui.OnPhone() {
		width = min(width, lowTile)
	}
	return fyne.NewSize(width, max(float32(int((width-2*rim)*snake.MaxHeight/snake.MaxWidth))+2*rim+overhang, leastTile))
}

func (g *gridLayout) MinSize([]fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(columns*leastTile+(columns-1)*gap, rows*g.tileSize().Height+(rows-1)*rowGap)
}

func (g *gridLayout) Layout(tiles []fyne.CanvasObject, size fyne.Size) {
	g.width = size.Width
	own := g.tileSize()
	left := (size.Width - columns*own.Width - (columns-1)*gap) / 2
	for i, tile := range tiles {
		ui.Place(tile, left+float32(i%columns)*(own.Width+gap), float32(i/columns)*(own.Height+rowGap), own.Width, own.Height)
	}
}
