package snakeeditor

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"recess/app/internal/kit/ui"
	"recess/games/snake"
	"recess/widgets/look"
	"recess/widgets/picture"
	"recess/widgets/snakefield"
)

const cardWidth, cardHeight, cardMargin = 140, 144, 4

// newCard is a picture over a name.
func newCard(name string, face fyne.CanvasObject, tapped func()) fyne.CanvasObject {
	label := ui.Fitted(name, ui.Style{Size: 13, Bold: true, Align: fyne.TextAlignCenter})
	inside := ui.Pad(6, 6, container.NewBorder(nil, label, nil, nil, face))
	return ui.NewTappable(container.NewStack(ui.NewBox(theme.ColorNameButton, 10), inside), 10, tapped)
}

func plan(sketch snake.Sketch) fyne.CanvasObject {
	return picture.New(fyne.Size{}, func(frame *image.RGBA, l look.Look) { snakefield.Thumbnail(&sketch, frame, l) })
}

// grid shares its width among as many columns of cards as fit, however few cards there are.
type grid struct{ width float32 }

func newGrid(cards ...fyne.CanvasObject) *fyne.Container { return container.New(&grid{}, cards...) }

func (g *grid) columns() int { return max(int(g.width/cardWidth), 1) }

func (g *grid) MinSize(cards []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(cardWidth, float32((len(cards)+g.columns()-1)/g.columns())*cardHeight)
}

func (g *grid) Layout(cards []fyne.CanvasObject, size fyne.Size) {
	g.width = size.Width
	width := size.Width / float32(g.columns())
	for i, c := range cards {
		ui.Area{X: float32(i%g.columns()) * width, Y: float32(i/g.columns()) * cardHeight, Width: width, Height: cardHeight}.Inset(cardMargin).Place(c)
	}
}
