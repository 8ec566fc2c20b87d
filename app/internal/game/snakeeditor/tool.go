package snakeeditor

import (
	"embed"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"recess/app/internal/game/snakeeditor/draft"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/games/snake"
)

//go:embed icons
var icons embed.FS

func icon(name string) fyne.Resource { return ui.IconIn(icons, name) }

var brushes = [draft.Brushes]struct {
	sign snake.Sign
	hint text.ID
}{
	draft.Wall:     {snake.ObstacleSign, "editor.hint.wall"},
	draft.Eraser:   {snake.FreeSign, "editor.hint.eraser"},
	draft.Portal:   {snake.PortalSign(0, false), "editor.hint.portal"},
	draft.OpenGate: {snake.OpenGateSign, "editor.hint.open-gate"},
	draft.ShutGate: {snake.ShutGateSign, "editor.hint.shut-gate"},
	draft.Start:    {snake.StartSign(0), "editor.hint.start"},
}

type option struct {
	icon string
	hint text.ID
}

var (
	shapes = [draft.Shapes]option{
		draft.Pen: {"pen", "editor.hint.pen"}, draft.Line: {"line", "editor.hint.line"},
		draft.Box: {"box", "editor.hint.box"}, draft.Block: {"block", "editor.hint.block"},
	}
	mirrors = [draft.Mirrors]option{
		draft.NoMirror: {"mirror-left-right", "editor.hint.no-mirror"}, draft.LeftRight: {"mirror-left-right", "editor.hint.left-right"},
		draft.TopBottom: {"mirror-top-bottom", "editor.hint.top-bottom"}, draft.BothWays: {"mirror-both", "editor.hint.both-ways"},
	}
)

func zoomHint() string {
	if ui.OnPhone() {
		return text.Get("editor.hint.pinch")
	}
	return text.Get("editor.hint.wheel")
}

// toolState is shown by an edge and by the ink, so that it needs no colour.
type toolState uint8

const (
	atHand toolState = iota
	inUse
	useless
)

// tool is a button of the palette. It has its label where it is given the height.
type tool struct {
	widget.BaseWidget
	name    text.ID
	face    *ui.Box
	picture fyne.CanvasObject
	label   *ui.Text
	state   toolState
	tapped  func()
}

func newTool(name text.ID, picture fyne.CanvasObject, tapped func()) *tool {
	t := &tool{
		name: name, face: ui.NewBox(theme.ColorNameButton, 8), picture: picture, tapped: tapped,
		label: ui.NewText(text.Get(name), ui.Style{Size: 11, Align: fyne.TextAlignCenter}),
	}
	t.ExtendBaseWidget(t)
	return t
}

func iconTool(name text.ID, icon fyne.Resource, tapped func()) *tool {
	return newTool(name, widget.NewIcon(icon), tapped)
}

func (t *tool) setIcon(icon fyne.Resource) {
	if shown, ok := t.picture.(*widget.Icon); ok && shown.Resource.Name() != icon.Name() {
		shown.SetResource(icon)
	}
}

func (t *tool) setState(state toolState, when bool) {
	if !when {
		state = atHand
	}
	if state == t.state {
		return
	}
	t.state = state
	t.label.SetColour(theme.ColorNameForeground)
	switch state {
	case atHand:
		t.face.SetColours(theme.ColorNameButton, "", 0)
	case inUse:
		t.face.SetColours(theme.ColorNameSelection, theme.ColorNamePrimary, 2.5)
	case useless:
		t.face.SetColours(ui.Clear, theme.ColorNameSeparator, 1)
		t.label.SetColour(ui.Muted)
	}
}

func (t *tool) Tapped(*fyne.PointEvent) { t.tapped() }
func (*tool) Cursor() desktop.Cursor    { return desktop.PointerCursor }

func (t *tool) CreateRenderer() fyne.WidgetRenderer {
	content := container.New(ui.Arrange(t.arrange), t.face, t.picture, t.label)
	return ui.Press{Radius: 8, Run: func(fyne.Position) { t.tapped() }}.Over(widget.NewSimpleRenderer(content))
}

func (t *tool) arrange(_ []fyne.CanvasObject, size fyne.Size) {
	const margin, labelled = 2, 46
	area := ui.AreaAt(fyne.Position{}, size).Inset(margin)
	area.Place(t.face)
	words := t.label.MinSize()
	if t.label.Hidden = size.Height < labelled || words.Width > area.Width; !t.label.Hidden {
		area.Height -= words.Height
		ui.Place(t.label, area.X, area.Bottom()-2, area.Width, words.Height)
	}
	side := min(area.Height-4, 26)
	ui.Place(t.picture, (size.Width-side)/2, area.Y+(area.Height-side)/2, side, side)
}
