package lessons

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
)

const scrollBarRoom = 8

// view is the board, with the lesson's words beside it or, in a tall window, above it.
type view struct {
	board               *fyne.Container
	title, subtitle     *ui.Text
	body                *ui.Prose
	scroll              *container.Scroll
	buttons, lessonArea *fyne.Container
	// legend is empty unless a pad is in use.
	legend  *fyne.Container
	cover   *ui.Cover
	content *fyne.Container
}

func newView() *view {
	v := &view{
		board: container.NewStack(), legend: container.NewStack(), buttons: container.NewGridWithRows(1), cover: ui.NewCover(),
		title: ui.NewText("", ui.Style{Size: 20, Bold: true}), subtitle: ui.NewText("", ui.Style{Size: 13, Colour: ui.Muted}),
		body: ui.NewProse("", fyne.TextAlignLeading, theme.SizeNameText),
	}
	v.scroll = container.NewVScroll(ui.Pad(scrollBarRoom, 0, ui.Column(8, ui.Column(0, v.title, v.subtitle), ui.Unpadded(v.body))))
	v.lessonArea = container.New(ui.Arrange(v.arrange), v.board, v.scroll, v.buttons, v.legend)
	v.content = container.NewStack(v.lessonArea, v.cover.Layer())
	return v
}

// Content implements screen.Page.
func (v *view) Content() fyne.CanvasObject { return v.content }

// arrange goes by the size alone, so that the board never moves under the pointer.
func (v *view) arrange(_ []fyne.CanvasObject, size fyne.Size) {
	const (
		inset, gap = 12, 8
		// A board with its counters is a little taller than it is wide.
		boardShape = 1.08
		leastWords = 170
	)
	buttons, legend := max(v.buttons.MinSize().Height, 34), v.legend.MinSize().Height
	bottom := size.Height - buttons - legend - inset
	if size.Width > size.Height {
		side := min(max(size.Width-size.Height/boardShape, 290), size.Width/2)
		left := size.Width - side + gap
		ui.Place(v.board, 0, 0, size.Width-side, size.Height)
		ui.Place(v.scroll, left-scrollBarRoom, inset, side-gap-inset+2*scrollBarRoom, bottom-inset-gap)
		ui.Place(v.buttons, left, bottom, side-gap-inset, buttons)
		ui.Place(v.legend, left, bottom+buttons+inset/2, side-gap-inset, legend)
		return
	}
	board := min(size.Width*boardShape, bottom-leastWords)
	ui.Place(v.scroll, inset-scrollBarRoom, gap, size.Width-2*(inset-scrollBarRoom), bottom-board-gap)
	ui.Place(v.board, 0, bottom-board, size.Width, board)
	ui.Place(v.buttons, inset, bottom, size.Width-2*inset, buttons)
	ui.Place(v.legend, inset, bottom+buttons+inset/2, size.Width-2*inset, legend)
}

func (v *view) hideLesson() { v.lessonArea.Hide() }

func (v *view) showLesson(title, subtitle, body string, legend fyne.CanvasObject, actions []screen.Command) {
	v.legend.Objects = []fyne.CanvasObject{legend}
	v.title.SetText(title)
	v.subtitle.SetText(subtitle)
	v.body.SetText(body)
	v.buttons.Objects = nil
	for _, action := range actions {
		v.buttons.Add(ui.NewButton(action.Label, nil, action.Run))
	}
	v.lessonArea.Show()
	v.content.Refresh() // Fyne repaints for no object that it has not drawn yet
	v.scroll.ScrollToTop()
}
