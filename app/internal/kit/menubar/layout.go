package menubar

import (
	"fyne.io/fyne/v2"

	"recess/app/internal/kit/ui"
)

// frame is the Bar as the layout of its content.
type frame Bar

func (f *frame) MinSize([]fyne.CanvasObject) fyne.Size {
	return f.page.MinSize().AddWidthHeight(0, Height())
}

func (f *frame) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	const edgeHeight = 4
	top := Height()
	f.strip.Resize(fyne.NewSize(size.Width, top))
	f.edge.Resize(fyne.NewSize(size.Width, edgeHeight))
	f.veil.Resize(size)
	f.sheet.Resize(size)
	if f.shy {
		top = 0
	}
	f.page.Move(fyne.NewPos(0, top))
	f.page.Resize(size.SubtractWidthHeight(0, top))
}

// arrangeTitles sets the titles from the left, closer together where the window is narrow.
func arrangeTitles(titles []fyne.CanvasObject, size fyne.Size) {
	const margin, roomiest = 6, 20
	spare := size.Width - 2*margin
	for _, title := range titles {
		spare -= title.MinSize().Width
	}
	x := float32(margin)
	for _, title := range titles {
		width := title.MinSize().Width + min(spare/float32(len(titles)), roomiest)
		ui.Place(title, x, 1, width, size.Height-3)
		x += width
	}
}

// arrangeSheet hangs the open menu under its title, as far as the window allows.
func (b *Bar) arrangeSheet(_ []fyne.CanvasObject, size fyne.Size) {
	if !b.Open() {
		return
	}
	const margin = 2
	top := Height()
	card := b.list.sizeWithin(fyne.NewSize(size.Width-2*margin, size.Height-top-margin))
	ui.Place(b.list.card, min(b.title(b.current).Position().X, size.Width-margin-card.Width), top, card.Width, card.Height)
}

// centred puts one object in the middle, on whole units.
type centred struct{}

func (centred) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[0].MinSize() }

func (centred) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	own := objects[0].MinSize()
	objects[0].Resize(own)
	objects[0].Move(fyne.NewPos(float32(int((size.Width-own.Width)/2+0.5)), float32(int((size.Height-own.Height)/2+0.5))))
}
