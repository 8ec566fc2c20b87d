package snakeeditor

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"recess/app/internal/kit/ui"
	"recess/games/snake"
	"recess/widgets/look"
	"recess/widgets/picture"
	"recess/widgets/snakefield"
)

const cardWidth, cardHeight, cardMargin = 140, 144, 4

// card is a picture over a name.
type card struct {
	widget.BaseWidget
	content fyne.CanvasObject
	tapped  func()
}

func newCard(name string, face fyne.CanvasObject, tapped func()) *card {
	label := ui.Fitted(name, ui.Style{Size: 13, Bold: true, Align: fyne.TextAlignCenter})
	inside := ui.Pad(6, 6, container.NewBorder(nil, label, nil, nil, face))
	c := &card{content: container.NewStack(ui.NewBox(theme.ColorNameButton, 10), inside), tapped: tapped}
	c.ExtendBaseWidget(c)
	return c
}

func plan(sketch snake.Sketch) fyne.CanvasObject {
	return picture.New(fyne.Size{}, func(frame *image.RGBA, l look.Look) { snakefield.Thumbnail(&sketch, frame, l) })
}

func (c *card) Tapped(*fyne.PointEvent) { c.tapped() }
func (*card) Cursor() desktop.Cursor    { return desktop.PointerCursor }

func (c *card) CreateRenderer() fyne.WidgetRenderer {
	return ui.Press{Radius: 10, Run: func(fyne.Position) { c.tapped() }}.Over(widget.NewSimpleRenderer(c.content))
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
