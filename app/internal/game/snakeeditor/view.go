package snakeeditor

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"recess/app/internal/game/snakeeditor/draft"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/snake"
	"recess/widgets/look"
	"recess/widgets/picture"
	"recess/widgets/snakefield"
)

const (
	inset, gap = 6, 6
	// The palette has groups of groupSize tools. Each is one row under an upright board, and else as many beside it as the height allows.
	groups, groupSize     = 3, 6
	toolWidth, toolHeight = 58, 54
	// lineHeight has room for two lines of small print.
	lineHeight = 38
)

// editorView is what lies around the board.
type editorView struct {
	content, desk, legend *fyne.Container
	// back is hidden on a phone, whose bar has one.
	back  *ui.Button
	title *ui.Text
	words *ui.Prose
	line  fyne.CanvasObject

	brushTools, shapeTools                   []*tool
	mirrorTool, zoomTool, undoTool, redoTool *tool
	tools                                    []*tool
	// scenery is the one that the wall's picture is in.
	scenery snake.Scenery
}

func (e *editor) build() {
	for brush := range draft.Brushes {
		var face fyne.CanvasObject = widget.NewIcon(icon("eraser"))
		if brush != draft.Eraser {
			face = picture.New(fyne.Size{}, picture.Square(func(side int, l look.Look) *image.RGBA {
				return snakefield.SignPicture(brushes[brush].sign, e.scenery, side, l)
			}))
		}
		e.brushTools = append(e.brushTools, newTool(screen.ActionText(brushActions[brush]), face, func() { e.takeBrush(brush) }))
	}
	for shape := range draft.Shapes {
		e.shapeTools = append(e.shapeTools, iconTool(screen.ActionText(shapeActions[shape]), icon(shapes[shape].icon), func() { e.takeShape(shape) }))
	}
	e.mirrorTool = iconTool("action.editor.mirror", icon(mirrors[draft.NoMirror].icon), e.nextMirror)
	e.zoomTool = iconTool("action.editor.zoom", theme.ZoomInIcon(), e.nextZoom)
	e.undoTool, e.redoTool = iconTool("action.editor.undo", theme.ContentUndoIcon(), e.undo), iconTool("action.editor.redo", theme.ContentRedoIcon(), e.redo)
	e.tools = slices.Concat(e.brushTools, e.shapeTools, []*tool{
		e.mirrorTool, e.zoomTool, e.undoTool, e.redoTool, iconTool("status.level", theme.SettingsIcon(), e.askDetails),
		iconTool("editor.share", icon("share"), e.share), iconTool("editor.by-bot", icon("bot"), e.askBot),
		iconTool("editor.by-hand", theme.MediaPlayIcon(), e.test),
	})

	e.back, e.title = ui.NewButton(text.Get("editor.done"), nil, e.leave), ui.NewText("", ui.Style{Size: 15, Bold: true})
	e.back.Hidden = ui.OnPhone()
	e.words = ui.NewProse("", fyne.TextAlignCenter, look.SizeNameSmallText)
	e.line, e.legend = ui.Unpadded(e.words), container.NewStack()
	e.desk = container.New(ui.Arrange(e.arrange), e.board, e.title, e.line, e.legend)
	for _, t := range e.tools {
		e.desk.Add(t)
	}
	e.desk.Add(e.back)
	e.content = container.NewStack(e.desk)
}

func (e *editor) Content() fyne.CanvasObject { return e.content }

func (e *editor) Refresh() {
	for _, t := range e.tools {
		t.label.SetText(text.Get(t.name))
		t.Refresh()
	}
	e.back.SetLabel(text.Get("editor.done"))
	e.legend.Objects, e.news = []fyne.CanvasObject{e.padLegend()}, ""
	e.DevicesChanged()
	e.update()
}

// DevicesChanged implements screen.DeviceWatcher.
func (e *editor) DevicesChanged() {
	if ui.OnPad() {
		e.board.pointAt(e.board.easel.Cursor)
	}
	e.desk.Refresh()
}

// swap shows the trial while there is one, and else the desk.
func (e *editor) swap() {
	if e.content.Objects[0] = e.desk; e.trial.running() {
		e.content.Objects[0] = e.trial.content
	}
	e.content.Refresh()
	e.Host.Tell(screen.MenuChanged{})
}

// update is called for each cell that a stroke crosses, so it touches only what has changed.
func (e *editor) update() {
	for brush, t := range e.brushTools {
		t.setState(inUse, draft.Brush(brush) == e.brush)
	}
	for shape, t := range e.shapeTools {
		t.setState(inUse, draft.Shape(shape) == e.draft.Shape)
	}
	undos, redos := e.draft.History()
	e.undoTool.setState(useless, undos == 0)
	e.redoTool.setState(useless, redos == 0)
	e.zoomTool.setState(inUse, e.board.zoom > 1)
	e.mirrorTool.setState(inUse, e.draft.Mirror != draft.NoMirror)
	e.mirrorTool.setIcon(icon(mirrors[e.draft.Mirror].icon))
	if e.scenery != e.checked.Scenery {
		e.scenery = e.checked.Scenery
		e.brushTools[draft.Wall].picture.Refresh()
	}
	e.title.SetText(ui.Shorten(e.level.Title(), 15, e.title.Size().Width))
	if words := e.verdict(); words != e.words.Words() {
		e.words.SetText(words)
		e.placeLine()
	}
}

func (e *editor) arrange(_ []fyne.CanvasObject, size fyne.Size) {
	room := ui.AreaAt(fyne.Position{}, size).Inset(inset)
	legend := e.legend.MinSize().Height
	room.Height -= legend
	ui.Place(e.legend, 0, size.Height-legend-gap/2, size.Width, legend)
	if size.Width > size.Height {
		room = e.placeToolsBeside(room)
	} else {
		height := min(toolHeight, max(room.Height/11, ui.FingerSize))
		room.Height -= groups*height + (groups-1)*gap
		e.placeTools(room.X, room.Bottom(), groupSize, fyne.NewSize(room.Width/groupSize, height))
	}

	const headHeight = 28
	back := fyne.NewSize(0, headHeight)
	if e.back.Visible() {
		back.Width = e.back.MinSize().Width + 2*gap
	}
	ui.Place(e.back, room.Right()-back.Width, room.Y+2, back.Width, headHeight)
	ui.Place(e.title, room.X+gap, room.Y+2, room.Width-back.Width-2*gap, headHeight)
	e.title.SetText(ui.Shorten(e.level.Title(), 15, e.title.Size().Width))
	ui.Place(e.board, room.X, room.Y+headHeight+gap, room.Width, room.Height-headHeight-gap-lineHeight)
	e.placeLine()
}

// placeToolsBeside returns the room that they leave.
func (e *editor) placeToolsBeside(room ui.Area) ui.Area {
	least, columns := float32(28), groupSize/2
	if ui.OnPhone() {
		least = ui.FingerSize
	}
	each := fyne.NewSize(toolWidth, min(toolHeight, (room.Height-(groups-1)*gap)/(2*groups)))
	if tall := (room.Height - (groups-1)*gap) / (3 * groups); tall >= toolHeight {
		columns, each.Height = groupSize/3, min(tall, toolWidth)
	} else if each.Height < least {
		columns, each = groupSize, fyne.NewSquareSize(least)
	} else if each.Height < ui.FingerSize { // and so has no label
		each.Width = each.Height + gap
	}
	e.placeTools(room.X, room.Y, columns, each)
	taken := float32(columns)*each.Width + gap
	return ui.Area{X: room.X + taken, Y: room.Y, Width: room.Width - taken, Height: room.Height}
}

func (e *editor) placeTools(x, y float32, columns int, each fyne.Size) {
	for i, t := range e.tools {
		ui.Place(t, x+float32(i%columns)*each.Width, y+float32(i/columns)*each.Height+float32(i/groupSize)*gap, each.Width, each.Height)
	}
}

// placeLine lets words that need more than their room grow upwards.
func (e *editor) placeLine() {
	area := ui.AreaAt(e.board.Position(), e.board.Size())
	height := ui.HeightAt(e.line, area.Width)
	ui.Place(e.line, area.X, area.Bottom()+min((lineHeight-height)/2, lineHeight-height), area.Width, height)
}
