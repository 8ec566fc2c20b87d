package draft

import (
	"math/rand/v2"
	"strings"
	"testing"

	"recess/games/snake"
)

func drawn(t *testing.T, rows string) snake.Sketch {
	t.Helper()
	sketch, err := snake.ReadSketch([]byte(strings.ReplaceAll(rows, " ", "\n")))
	if err != nil {
		t.Fatal(err)
	}
	return sketch
}

// draw makes a stroke through the cells at some x and y.
func draw(d *Draft, brush Brush, places ...int8) bool {
	began := d.Begin(brush, snake.Cell{X: places[0], Y: places[1]})
	for i := 2; i < len(places); i += 2 {
		d.MoveTo(snake.Cell{X: places[i], Y: places[i+1]})
	}
	d.End()
	return began
}

func TestStrokes(t *testing.T) {
	const blank = "...... ...... ...... ......"
	for name, c := range map[string]struct {
		from   string
		brush  Brush
		shape  Shape
		mirror Mirror
		places []int8
		want   string
	}{
		"a quick pen leaves no gap": {blank, Wall, Pen, NoMirror, []int8{0, 0, 4, 0, 4, 2}, "#####. ....#. ....#. ......"},
		"a line forgets its detour": {blank, OpenGate, Line, NoMirror, []int8{0, 0, 5, 0, 3, 3}, "=..... .=.... ..=... ...=.."},
		"a box":                     {blank, Wall, Box, NoMirror, []int8{4, 3, 1, 0}, ".####. .#..#. .#..#. .####."},
		"a block":                   {blank, ShutGate, Block, NoMirror, []int8{1, 1, 2, 2}, "...... .++... .++... ......"},
		"a mirror":                  {blank, Wall, Pen, LeftRight, []int8{0, 0, 1, 0}, "##..## ...... ...... ......"},
		"both mirrors erase too":    {"###### ...... ...... ######", Eraser, Pen, BothWays, []int8{1, 0}, "#.##.# ...... ...... #.##.#"},
		"the next free portal":      {"A....a ...... ...... ......", Portal, Pen, NoMirror, []int8{0, 2}, "A....a ...... B..... ......"},
		"a portal's other end":      {"AA.... ...... ...... ......", Portal, Line, LeftRight, []int8{0, 2, 1, 2}, "AA.... ...... aa.... ......"},
		"the end that was erased":   {"...... ...... ...... .....c", Portal, Pen, NoMirror, []int8{0, 0}, "C..... ...... ...... .....c"},
		"mirrored portals pair up":  {blank, Portal, Pen, BothWays, []int8{0, 0}, "A....B ...... ...... b....a"},
		"a start is aimed":          {blank, Start, Box, NoMirror, []int8{1, 1, 2, 3}, "...... .1.... .v.... ......"},
		"a start turns past a wall": {"...... .2>... .#.... ......", Start, Pen, NoMirror, []int8{1, 1}, "...... <2.... .#.... ......"},
		"mirrored starts":           {blank, Start, Pen, LeftRight, []int8{1, 1, 2, 1}, "...... .1><2. ...... ......"},
		"an arrow goes with it":     {"...... .1>... ...... ......", Wall, Pen, NoMirror, []int8{1, 1}, "...... .#.... ...... ......"},
	} {
		d := New(drawn(t, c.from))
		d.Shape, d.Mirror = c.shape, c.mirror
		draw(d, c.brush, c.places...)
		if got := d.Sketch(); got != drawn(t, c.want) {
			t.Errorf("%s:\n%s", name, got.File())
		}
	}
}

func TestAFifthStartAndANinthPortalAreRefused(t *testing.T) {
	d := New(drawn(t, "ABCDEFGH abcdefgh 1234.... ........"))
	if before := d.Sketch(); draw(d, Start, 5, 3) || draw(d, Portal, 5, 3) || d.Sketch() != before {
		t.Error("they were drawn")
	}
}

func TestAnyDrawingReadsBackAndIsUndoneAndRedoneStepByStep(t *testing.T) {
	random, d := rand.New(rand.NewPCG(1, 2)), New(snake.FirstPack.Level(3))
	steps := []snake.Sketch{d.Sketch()}
	for i := range 300 {
		d.Shape, d.Mirror = Shape(random.IntN(int(Shapes))), Mirror(random.IntN(int(Mirrors)))
		if place := func() int8 { return int8(random.IntN(snake.MaxHeight)) }; i%20 == 0 {
			d.Replace(Resized(d.Sketch(), 1+random.IntN(snake.MaxWidth), 1+random.IntN(snake.MaxHeight)))
		} else {
			draw(d, Brush(random.IntN(int(Brushes))), place(), place(), place(), place())
		}
		now := d.Sketch()
		if read, err := snake.ReadSketch(now.File()); read != now {
			t.Fatalf("%v, after\n%s", err, now.File())
		}
		if now != steps[len(steps)-1] {
			steps = append(steps, now)
		}
	}
	for i := len(steps) - 2; i >= -1; i-- {
		if d.Undo() != (i >= 0) || d.Sketch() != steps[max(i, 0)] {
			t.Fatalf("undoing to step %d of %d", i, len(steps))
		}
	}
	for i := 1; i <= len(steps); i++ {
		if d.Redo() != (i < len(steps)) || d.Sketch() != steps[min(i, len(steps)-1)] {
			t.Fatalf("redoing to step %d of %d", i, len(steps))
		}
	}
}
