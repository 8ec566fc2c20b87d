package snakeeditor

import (
	"fyne.io/fyne/v2"

	"recess/app/internal/game/mylevels"
	"recess/app/internal/game/snakeeditor/draft"
	"recess/app/internal/kit/text"
	"recess/app/internal/screen"
	"recess/games/snake"
	"recess/widgets/sound"
)

// editor is a screen.Annex. It has nothing to save or ask on leaving, since each step is kept as it is made.
type editor struct {
	Workshop
	// level is as it was last kept.
	level mylevels.Level
	draft *draft.Draft
	brush draft.Brush

	// checked is the sketch on show. playable is its board, or nil if any of its faults is more than a warning.
	checked  snake.Sketch
	playable *snake.Board
	faults   []snake.LevelError
	// news stands in the place of the verdict on the level, until that changes or a fault is pointed at.
	news string
	// anchored is set while a stroke of keys or a pad waits for a second press.
	anchored bool
	// pressedAt is where such a stroke began.
	pressedAt   snake.Cell
	strokeSound sound.Edit

	board *board
	trial *trial
	editorView
}

// Edit opens the editor on a level. A new one joins My Levels with its first change.
func Edit(w Workshop, level mylevels.Level) {
	e := &editor{Workshop: w, level: level, draft: draft.New(level.Sketch)}
	e.board, e.trial = newBoard(e), newTrial(w, e.endTrial)
	e.build()
	e.show()
	columns, rows := level.Sketch.Size()
	e.board.easel.Cursor = snake.Cell{X: int8(columns / 2), Y: int8(rows / 2)}
	w.Host.Tell(screen.Visit{Game: w.Game, Annex: e})
	e.Refresh()
}

// show follows any change of the draft, and reports whether there was one.
func (e *editor) show() (changed bool) {
	sketch := e.draft.Sketch()
	if changed = sketch != e.checked; changed {
		e.checked, e.news = sketch, ""
		e.playable, e.faults = sketch.Check()
		e.board.show(sketch, e.playable, e.faults)
	}
	if !e.draft.Drawing() && sketch != e.level.Sketch {
		e.level.Sketch = sketch
		mylevels.Keep(e.Host.Records, &e.level)
	}
	e.update()
	return changed
}

// begin implements painter.
func (e *editor) begin(at snake.Cell, erasing bool) {
	if e.anchored {
		e.moveTo(at)
		e.end()
		return
	}
	brush := e.brush
	if erasing {
		brush = draft.Eraser
	}
	if e.strokeSound = sound.Drawn; brush == draft.Eraser {
		e.strokeSound = sound.Erased
	}
	switch {
	case e.draft.Begin(brush, at):
		e.moveTo(at)
	case brush == draft.Portal:
		e.refuse(text.Get("editor.no-more-portals"))
	default:
		e.refuse(text.Get("editor.no-more-starts"))
	}
}

// moveTo implements painter.
func (e *editor) moveTo(at snake.Cell) {
	if e.faultPointedAt() >= 0 {
		e.news = ""
	}
	if e.draft.MoveTo(at); e.show() {
		e.Host.Sound.Edit(e.strokeSound)
	}
}

// end implements painter.
func (e *editor) end() {
	e.anchored = false
	e.draft.End()
	e.show()
}

// cancel implements painter.
func (e *editor) cancel() {
	e.draft.Cancel()
	e.end()
}

func (e *editor) refuse(why string) {
	e.Host.Sound.Edit(sound.Refused)
	e.tell(why)
}

func (e *editor) tell(news string) {
	e.end()
	e.news = news
	e.update()
}

func (e *editor) undo() { e.travel(e.draft.Undo) }
func (e *editor) redo() { e.travel(e.draft.Redo) }

func (e *editor) travel(step func() bool) {
	if step() {
		e.Host.Sound.Edit(sound.Undone)
	}
	e.end()
}

func (e *editor) replace(sketch snake.Sketch) {
	e.draft.Replace(sketch)
	e.end()
}

func (e *editor) clear() {
	cleared := snake.Sketch{Name: e.checked.Name, Scenery: e.checked.Scenery}
	cleared.Resize(e.checked.Size())
	e.Host.Sound.Edit(sound.Erased)
	e.replace(cleared)
}

func (e *editor) takeBrush(brush draft.Brush) {
	e.brush = brush
	e.tell(text.Get(brushes[brush].hint))
}

func (e *editor) takeShape(shape draft.Shape) {
	e.draft.Shape = shape
	e.tell(text.Get(shapes[shape].hint))
}

func (e *editor) nextMirror() {
	mirror := (e.draft.Mirror + 1) % draft.Mirrors
	e.draft.Mirror, e.board.easel.LeftRight, e.board.easel.TopBottom = mirror, mirror&draft.LeftRight != 0, mirror&draft.TopBottom != 0
	e.board.redraw()
	e.tell(text.Get(mirrors[mirror].hint))
}

func (e *editor) nextZoom() {
	e.board.nextZoom()
	e.tell(zoomHint())
}

func (e *editor) share() {
	e.end()
	e.Workshop.share(e.level)
}

func (e *editor) test()   { e.try(false) }
func (e *editor) askBot() { e.try(true) }

// try plays the level, or else goes to its first fault.
func (e *editor) try(byBot bool) {
	if e.end(); e.playable == nil {
		if fault := e.faults[0]; fault.Column > 0 {
			e.board.pointAt(fault.Cell)
		}
		e.refuse(text.Fill("editor.mend-first", text.Values{"Fault": describe(e.faults[0])}))
		return
	}
	e.trial.start(e.playable, byBot)
	e.swap()
}

func (e *editor) endTrial(verdict string) {
	e.tell(verdict)
	e.swap()
}

func (*editor) Title() text.ID  { return "editor.window" }
func (*editor) Size() fyne.Size { return fyne.Size{} }
func (e *editor) Close()        { e.Interrupt(screen.Hidden) }

func (e *editor) Interrupt(screen.Cause) {
	e.trial.stop()
	e.board.letGo()
	e.end()
}

func (e *editor) Back() (inner bool) {
	inner = e.trial.running() || e.draft.Drawing()
	e.trial.stop()
	e.cancel()
	return inner
}

func (e *editor) Commands() []screen.Command {
	if e.trial.running() {
		return []screen.Command{{Label: text.Get("editor.stop"), Action: testAction, Run: e.trial.stop}}
	}
	return []screen.Command{
		{Label: text.Get("action.editor.test"), Action: testAction, Run: e.test},
		{Label: text.Get("action.editor.bot"), Action: botAction, Run: e.askBot},
		{},
		{Label: text.Get("action.editor.undo"), Action: undoAction, Run: e.undo},
		{Label: text.Get("action.editor.redo"), Action: redoAction, Run: e.redo},
		command("editor.clear", e.clear),
		{},
		{Label: text.Get("action.editor.details"), Action: detailsAction, Run: e.askDetails},
		{Label: text.Get("editor.share-more"), Run: e.share},
		{Label: text.Get("editor.keys"), DesktopOnly: true, Run: e.showKeys},
		command("editor.done", e.leave),
	}
}
