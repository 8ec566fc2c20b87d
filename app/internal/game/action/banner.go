package action

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/widgets/arena"
)

const bannerTicks = arena.TicksPerSecond * 3 / 2

// banner is a line that stands over the upper field for a moment, while the game goes on.
type banner struct {
	layer     *fyne.Container
	ticksLeft int
}

func newBanner() *banner {
	return &banner{layer: container.New(ui.Arrange(func(objects []fyne.CanvasObject, size fyne.Size) {
		for _, card := range objects {
			own := card.MinSize()
			ui.Place(card, (size.Width-own.Width)/2, size.Height*0.3-own.Height/2, own.Width, own.Height)
		}
	}))}
}

func (b *banner) show(words string) {
	b.ticksLeft = bannerTicks
	b.layer.Objects = []fyne.CanvasObject{ui.Card(ui.Pad(12, -4, ui.NewText(words, ui.Style{Size: 22, Bold: true})))}
	b.layer.Refresh()
}

// count shows a number until it is hidden.
func (b *banner) count(number int) {
	const side = 64
	figure := ui.NewText(text.Number(number), ui.Style{Size: 40, Bold: true, Align: fyne.TextAlignCenter, Colour: theme.ColorNameForegroundOnPrimary})
	disc := ui.NewBox(theme.ColorNamePrimary, side/2)
	disc.SetColours(theme.ColorNamePrimary, theme.ColorNameForegroundOnPrimary, 2)
	b.ticksLeft = 0
	b.layer.Objects = []fyne.CanvasObject{ui.Column(0, container.NewGridWrap(fyne.NewSquareSize(side), container.NewStack(disc, figure)), ui.Strut(side))}
	b.layer.Refresh()
}

func (b *banner) hide() {
	b.ticksLeft = 0
	b.layer.RemoveAll()
	b.layer.Refresh()
}

func (b *banner) tick() {
	if b.ticksLeft--; b.ticksLeft == 0 {
		b.hide()
	}
}
