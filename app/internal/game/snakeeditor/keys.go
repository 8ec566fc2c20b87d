package snakeeditor

import (
	"slices"

	"fyne.io/fyne/v2"

	"recess/app/internal/game/snakeeditor/draft"
	"recess/app/internal/kit/input"
	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/snake"
	"recess/widgets/keys"
	"recess/widgets/snakefield"
)

const (
	drawAction      keys.Action = "editor.draw"
	eraseAction     keys.Action = "editor.erase"
	lastBrushAction keys.Action = "editor.last-brush"
	nextBrushAction keys.Action = "editor.next-brush"
	nextShapeAction keys.Action = "editor.next-shape"
	mirrorAction    keys.Action = "editor.mirror"
	zoomAction      keys.Action = "editor.zoom"
	undoAction      keys.Action = "editor.undo"
	redoAction      keys.Action = "editor.redo"
	testAction      keys.Action = "editor.test"
	botAction       keys.Action = "editor.bot"
	detailsAction   keys.Action = "editor.details"
	pasteAction     keys.Action = "editor.paste"
)

var (
	// cursorActions go by snake.Direction, and the others by draft.Brush and draft.Shape.
	cursorActions = []keys.Action{"editor.up", "editor.right", "editor.down", "editor.left"}
	brushActions  = []keys.Action{"editor.wall", "editor.eraser", "editor.portal", "editor.open-gate", "editor.shut-gate", "editor.start"}
	shapeActions  = []keys.Action{"editor.pen", "editor.line", "editor.box", "editor.block"}

	testKey = keys.Bind(testAction, fyne.KeyT).On(keys.Start)
)

// Keys returns the editor's actions with their standard keys and buttons.
func Keys() keys.Table {
	table := keys.Table{
		keys.Bind(cursorActions[snake.North], fyne.KeyUp).On(keys.DpadUp, keys.LeftStickUp),
		keys.Bind(cursorActions[snake.South], fyne.KeyDown).On(keys.DpadDown, keys.LeftStickDown),
		keys.Bind(cursorActions[snake.West], fyne.KeyLeft).On(keys.DpadLeft, keys.LeftStickLeft),
		keys.Bind(cursorActions[snake.East], fyne.KeyRight).On(keys.DpadRight, keys.LeftStickRight),
		keys.Bind(drawAction, fyne.KeySpace, fyne.KeyReturn).On(keys.South),
		keys.Bind(eraseAction, fyne.KeyDelete, fyne.KeyBackspace).On(keys.West),
	}
	for brush, action := range brushActions {
		table = append(table, keys.Bind(action, fyne.KeyName(rune('1'+brush))))
	}
	for shape, key := range []fyne.KeyName{fyne.KeyD, fyne.KeyL, fyne.KeyB, fyne.KeyF} {
		table = append(table, keys.Bind(shapeActions[shape], key))
	}
	return append(table,
		keys.Bind(lastBrushAction).On(keys.LeftBumper), keys.Bind(nextBrushAction).On(keys.RightBumper), keys.Bind(nextShapeAction).On(keys.North),
		keys.Bind(mirrorAction, fyne.KeyM).On(keys.RightStickRight), keys.Bind(zoomAction, fyne.KeyZ).On(keys.RightStickUp),
		keys.BindControl(undoAction, fyne.KeyZ).On(keys.LeftTrigger), keys.BindControl(redoAction, fyne.KeyY).On(keys.RightTrigger),
		testKey, keys.Bind(botAction, fyne.KeyR), keys.Bind(detailsAction, fyne.KeyN), keys.BindControl(pasteAction, fyne.KeyV),
	)
}

func (e *editor) Keys() keys.Table {
	switch {
	case !e.trial.running():
		return Keys()
	case e.trial.bot:
		return keys.Table{testKey}
	default:
		return append(snakefield.Keys(), testKey)
	}
}

func (e *editor) Act(event input.Event) bool {
	switch way := slices.Index(cursorActions, event.Action); {
	case e.trial.running():
		e.trial.hands.Act(event)
	case event.Action == drawAction, event.Action == eraseAction:
		e.press(event)
	case way >= 0 && event.Steps():
		e.board.step(snake.Direction(way))
	case event.Stroke == input.Repeated && event.Action == undoAction:
		e.undo()
	case event.Stroke == input.Repeated && event.Action == redoAction:
		e.redo()
	case event.Stroke == input.Pressed:
		e.choose(event.Action)
	}
	return true
}

// press draws for as long as a key is held. A line or a box may also be made by one press at each end.
func (e *editor) press(event input.Event) {
	at := e.board.easel.Cursor
	switch {
	case event.Stroke == input.Pressed:
		e.board.pointAt(at)
		e.pressedAt = at
		e.begin(at, event.Action == eraseAction)
	case event.Stroke != input.Released || !e.draft.Drawing():
	case at == e.pressedAt && event.Action == drawAction && e.draft.Shape != draft.Pen && e.brush != draft.Start:
		e.anchored, e.news = true, text.Get("editor.anchored")
		e.update()
	default:
		e.end()
	}
}

func (e *editor) choose(action keys.Action) {
	brush, shape := slices.Index(brushActions, action), slices.Index(shapeActions, action)
	switch {
	case brush >= 0:
		e.takeBrush(draft.Brush(brush))
	case shape >= 0:
		e.takeShape(draft.Shape(shape))
	case action == nextBrushAction:
		e.takeBrush((e.brush + 1) % draft.Brushes)
	case action == lastBrushAction:
		e.takeBrush((e.brush + draft.Brushes - 1) % draft.Brushes)
	case action == nextShapeAction:
		e.takeShape((e.draft.Shape + 1) % draft.Shapes)
	case action == mirrorAction:
		e.nextMirror()
	case action == zoomAction:
		e.nextZoom()
	}
}

func hint(action keys.Action) ui.KeyHint { return ui.Hint(screen.ActionText(action), action) }

func (e *editor) padLegend() fyne.CanvasObject {
	return e.Host.Keyboard(Keys()).Legend(
		hint(drawAction), hint(eraseAction), ui.Hint("editor.brush", lastBrushAction, nextBrushAction), ui.Hint("editor.shape", nextShapeAction),
		screen.ButtonsHint,
	)
}

func (e *editor) showKeys() {
	hints := e.Host.Keyboard(Keys()).Hints(
		ui.Hint("editor.cursor", cursorActions[snake.North], cursorActions[snake.West], cursorActions[snake.South], cursorActions[snake.East]),
		hint(drawAction), hint(eraseAction),
		ui.Hint("editor.brush", brushActions...), ui.Hint("editor.brush", lastBrushAction, nextBrushAction).ForPad(),
		ui.Hint("editor.shape", shapeActions...), ui.Hint("editor.shape", nextShapeAction).ForPad(),
		hint(mirrorAction), hint(zoomAction), hint(undoAction), hint(redoAction), hint(testAction), hint(botAction), hint(detailsAction),
		screen.ButtonsHint,
	)
	e.Host.Dialogs.Show(modal.Dialog{
		Title: text.Get("editor.keys-title"), Body: ui.Column(10, ui.Paragraph(text.Get("editor.mouse")), hints), Width: 400,
	})
}
