package minesscreen

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"recess/app/internal/kit/input"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/mines"
	"recess/widgets/keys"
	"recess/widgets/look"
	"recess/widgets/minefield"
	"recess/widgets/picture"
)

// studyPage is what lies around the field of a study.
type studyPage struct {
	content  *fyne.Container
	words    *ui.Prose
	line     fyne.CanvasObject
	swatches []swatch
	buttons  *fyne.Container
	// legend is empty unless a pad is in use.
	legend *fyne.Container
}

const (
	studyLines = 56
	// studyAside is the width of the tools beside the board.
	studyAside = 4*ui.FingerSize + 2*stripInset + 24
	studyGap   = 6
)

// brushes are the tiles of a position: the numbers, Covered and Flag.
const brushes = int(mines.Flag) + 1

const nextBrushAction keys.Action = "study.next-brush"

func brushAction(tile mines.Tile) keys.Action {
	return keys.Action("study.brush-" + strconv.Itoa(int(tile)))
}

func (st *study) build() {
	st.words = ui.NewProse("", fyne.TextAlignCenter, look.SizeNameSmallText)
	st.line, st.buttons, st.legend = ui.Unpadded(st.words), container.NewGridWithColumns(1), container.NewStack()
	st.content = container.New(ui.Arrange(st.arrange), st.field, st.line, st.buttons, st.legend)
	for tile := range mines.Tile(brushes) {
		s := newSwatch(st.field.Swatch(tile), func() { st.takeBrush(tile) })
		st.swatches, st.content.Objects = append(st.swatches, s), append(st.content.Objects, s.Tappable)
	}
}

func swatchSide() float32 {
	if ui.OnPhone() {
		return ui.FingerSize
	}
	return 36
}

// paletteRows is how many rows the swatches take at a width.
func paletteRows(width float32) int {
	across := max(int(width/swatchSide()), 1)
	return (brushes + across - 1) / across
}

func (st *study) toolsHeight(width float32) float32 {
	return studyLines + float32(paletteRows(width))*swatchSide() + st.buttons.MinSize().Height + st.legend.MinSize().Height + 3*studyGap
}

func (st *study) arrange(_ []fyne.CanvasObject, size fyne.Size) {
	left, width, columns := float32(stripInset), size.Width-2*stripInset, len(st.buttons.Objects)
	beside := ui.Sideways(size) || squat(size)
	if beside {
		left, width, columns = size.Width-studyAside+stripInset, studyAside-2*stripInset, 2
	}
	st.buttons.Layout = container.NewGridWithColumns(max(columns, 1)).Layout
	top := size.Height - st.toolsHeight(width)
	if beside {
		ui.Place(st.field, 0, 0, size.Width-studyAside, size.Height)
	} else {
		ui.Place(st.field, 0, 0, size.Width, top)
	}
	height := ui.HeightAt(st.line, width)
	ui.Place(st.line, left, top+min((studyLines-height)/2, studyLines-height-studyGap), width, height)

	rows, side := paletteRows(width), swatchSide()
	across := (brushes + rows - 1) / rows
	for i, s := range st.swatches {
		ui.Place(s.Tappable, left+(width-float32(across)*side)/2+float32(i%across)*side, top+studyLines+float32(i/across)*side, side, side)
	}
	const widestButtons = 520
	buttons := fyne.NewSize(min(width, widestButtons), st.buttons.MinSize().Height)
	legend := st.legend.MinSize().Height
	ui.Place(st.legend, left, size.Height-legend-studyGap, width, legend)
	ui.Place(st.buttons, left+(width-buttons.Width)/2, size.Height-legend-buttons.Height-2*studyGap, buttons.Width, buttons.Height)
	st.buttons.Refresh()
}

func (st *study) say(words string) {
	if words != st.words.Words() {
		st.words.SetText(words)
		st.arrange(nil, st.content.Size())
	}
}

func (st *study) takeBrush(tile mines.Tile) {
	st.brush = tile
	for i, s := range st.swatches {
		s.ring.Hidden = mines.Tile(i) != tile
		s.Refresh()
	}
}

func (st *study) Content() fyne.CanvasObject { return st.content }
func (*study) Title() text.ID                { return "study.title" }
func (*study) Back() bool                    { return false }
func (st *study) Close()                     { st.analyst.cancel() }
func (st *study) Interrupt(screen.Cause)     { st.field.ReleaseButtons() }

func (st *study) Size() fyne.Size {
	board := st.field.WholeSize()
	board.Width = max(board.Width, float32(brushes)*swatchSide()+2*stripInset)
	return board.AddWidthHeight(0, st.toolsHeight(board.Width-2*stripInset))
}

func (st *study) Refresh() {
	upright := preferences(st.host)
	upright.MayTurn = false // a position is compared with its source, and named by row and column
	st.field.SetPreferences(upright)
	st.buttons.Objects = []fyne.CanvasObject{
		button("mines.hint", st.hint), button("study.size", st.askSize), button("shared.paste", st.paste),
		button("button.close", st.leave),
	}
	st.legend.Objects = []fyne.CanvasObject{st.host.Keyboard(st.Keys()).Legend(ui.Hint("pad.next-tile", nextBrushAction), screen.ButtonsHint)}
	if ui.OnPad() {
		st.field.ShowCursor()
	}
	st.takeBrush(st.brush)
	st.analyse(false)
	st.arrange(nil, st.content.Size())
}

func (st *study) hint()  { st.analyse(true) }
func (st *study) leave() { st.host.Tell(screen.Return{}) }

func (st *study) askSize() {
	askLevel(st.host.Dialogs, "study.size-title", "shared.apply", st.level, func(level mines.Level) {
		st.host.Dialogs.AfterClosing(func() { st.replace(st.resized(level)) })
	})
}

func (st *study) Commands() []screen.Command {
	return []screen.Command{
		{Label: text.Get("mines.hint"), Action: hintAction, Run: st.hint},
		{Label: text.Get("study.size-item"), Run: st.askSize},
		{Label: text.Get("study.clear"), Run: func() { st.replace(blankDrawing(st.level)) }},
		{},
		{Label: text.Get("study.copy-item"), Action: copyAction, Run: st.copy},
		{Label: text.Get("study.paste-item"), Action: pasteAction, Run: st.paste},
		{},
		{Label: text.Get("button.close"), Run: st.leave},
	}
}

// Keys are the field's, but that the digits are brushes. Those come first, since a French 6 is also the minus.
func (*study) Keys() (table keys.Table) {
	for tile := range mines.Covered {
		table = append(table, keys.Bind(brushAction(tile), fyne.KeyName(strconv.Itoa(int(tile)))))
	}
	table = append(table, slices.DeleteFunc(allKeys(), func(b keys.Binding) bool { return b.Action == minefield.ZoomFit || b.Action == hintAction })...)
	return append(table,
		keys.Bind(hintAction, fyne.KeyH), keys.Bind(brushAction(mines.Covered), fyne.KeyBackspace, fyne.KeyDelete),
		keys.Bind(nextBrushAction).On(keys.North),
	)
}

func (st *study) Act(event input.Event) bool {
	if event.Is(nextBrushAction) {
		st.takeBrush((st.brush + 1) % mines.Tile(brushes))
	}
	for tile := range mines.Flag {
		if !event.Is(brushAction(tile)) {
			continue
		}
		if st.takeBrush(tile); !st.typing {
			return true
		}
		event.Action = minefield.Reveal
	}
	switch event.Stroke {
	case input.Pressed:
		st.field.Press(event.Action)
	case input.Repeated:
		st.field.Repeat(event.Action)
	}
	st.typing = st.typing || event.Steps()
	return true
}

// swatch is a tile of the palette, with a ring while it is the brush.
type swatch struct {
	*ui.Tappable
	ring *ui.Box
}

func newSwatch(paint picture.Painter, tapped func()) swatch {
	const radius = 7
	ring := ui.NewBox(theme.ColorNamePrimary, radius)
	return swatch{ui.NewTappable(container.NewStack(ring, ui.Pad(4, 4, picture.New(fyne.Size{}, paint))), radius, tapped), ring}
}
