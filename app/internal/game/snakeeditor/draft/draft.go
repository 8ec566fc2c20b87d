// Package draft is a level of Snake while it is drawn: its brushes, shapes and mirrors, and its undo.
package draft

import "recess/games/snake"

// Brush is what a stroke puts down.
type Brush uint8

// The brushes.
const (
	Wall Brush = iota
	Eraser
	Portal
	OpenGate
	ShutGate
	Start
	Brushes
)

// Shape is what a stroke covers.
type Shape uint8

// The shapes.
const (
	Pen Shape = iota
	Line
	Box
	Block
	Shapes
)

// Mirror says in which of the board's middle lines a stroke is repeated.
type Mirror uint8

// The mirrors.
const (
	NoMirror Mirror = iota
	LeftRight
	TopBottom
	BothWays
	Mirrors
)

const mostUndos = 1000

// Draft is a sketch with its history.
type Draft struct {
	Shape  Shape
	Mirror Mirror

	sketch       snake.Sketch
	past, future []snake.Sketch
	// stroke is nil unless one is under way.
	stroke *stroke
}

// New starts from a sketch.
func New(sketch snake.Sketch) *Draft { return &Draft{sketch: sketch} }

// Sketch returns the level as it stands, with any stroke that is under way.
func (d *Draft) Sketch() snake.Sketch { return d.sketch }

// Drawing reports whether a stroke is under way.
func (d *Draft) Drawing() bool { return d.stroke != nil }

// Begin starts a stroke. It reports false if the level has no room for another portal or start.
func (d *Draft) Begin(brush Brush, at snake.Cell) bool {
	d.End()
	s := &stroke{brush: brush, shape: d.Shape, mirror: d.Mirror, before: d.sketch, path: []snake.Cell{at}}
	if !s.hasRoom() {
		return false
	}
	d.stroke, d.sketch = s, s.result()
	return true
}

// MoveTo takes a stroke on to a cell.
func (d *Draft) MoveTo(at snake.Cell) {
	if s := d.stroke; s != nil && at != s.last() {
		s.path = append(s.path, line(s.last(), at)[1:]...)
		d.sketch = s.result()
	}
}

// End makes a stroke one step of the history.
func (d *Draft) End() {
	if d.stroke != nil {
		drawn := d.sketch
		d.Cancel()
		d.Replace(drawn)
	}
}

// Cancel takes back a stroke that is under way.
func (d *Draft) Cancel() {
	if d.stroke != nil {
		d.sketch, d.stroke = d.stroke.before, nil
	}
}

// Replace makes any change a step of the history.
func (d *Draft) Replace(sketch snake.Sketch) {
	if d.End(); sketch != d.sketch {
		d.past = append(d.past[max(len(d.past)+1-mostUndos, 0):], d.sketch)
		d.sketch, d.future = sketch, nil
	}
}

// Undo goes a step back, and reports whether there was one.
func (d *Draft) Undo() bool { return d.step(&d.past, &d.future) }

// Redo undoes Undo.
func (d *Draft) Redo() bool { return d.step(&d.future, &d.past) }

func (d *Draft) step(from, to *[]snake.Sketch) bool {
	d.End()
	last := len(*from) - 1
	if last >= 0 {
		*to, d.sketch, *from = append(*to, d.sketch), (*from)[last], (*from)[:last]
	}
	return last >= 0
}

// History returns how many steps can be undone, and how many redone.
func (d *Draft) History() (undos, redos int) { return len(d.past), len(d.future) }

// Resized is Sketch.Resize that leaves no arrow without its start.
func Resized(sketch snake.Sketch, columns, rows int) snake.Sketch {
	if width, height := sketch.Size(); width != columns || height != rows {
		sketch.Resize(columns, rows)
		dropStrayArrows(&sketch)
	}
	return sketch
}
