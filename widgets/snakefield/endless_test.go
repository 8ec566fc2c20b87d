package snakefield

import (
	"errors"
	"image"
	"testing"

	"recess/games/snake"
	"recess/widgets/look"
)

// filling is a Source that sweeps Endless's rows to and fro, and after the win goes back to an earlier moment.
type filling struct {
	unrecorded
	from     snake.Game
	firstRow int8
}

func (s *filling) sweep() {
	head := s.game.Snake(0, snake.RightHand).Dot(0).Cell
	width, _ := s.game.Board().Size()
	way, end := snake.East, int8(width-1)
	if (head.Y-s.firstRow)%2 != 0 {
		way, end = snake.West, 0
	}
	if head.X == end {
		way = snake.South
	}
	s.game.Steer(snake.Turn{Direction: way})
}

func (s *filling) Tick() ([]snake.Event, bool) {
	if s.game.Finished() {
		s.game.CopyFrom(&s.from)
	}
	s.sweep()
	return s.unrecorded.Tick()
}

// nearlyFull returns a field whose snake lacks five dots.
func nearlyFull(size snake.Size) (*Field, error) {
	game, err := snake.New(snake.Config{Rules: snake.LatestRules, Seed: 1, Endless: size})
	if err != nil {
		return nil, err
	}
	source := &filling{unrecorded: unrecorded{game: game}, firstRow: game.Snake(0, snake.RightHand).Dot(0).Cell.Y}
	for ; game.Endless().Length < game.Endless().Cells-5; game.Step() {
		if source.sweep(); game.Finished() {
			return nil, errors.New("the sweep crashed")
		}
	}
	source.from.CopyFrom(game)
	return New(source, []int{0}, nil), nil
}

func fullField(tb testing.TB, size snake.Size) *Field {
	tb.Helper()
	f, err := nearlyFull(size)
	if err != nil {
		tb.Fatal(err)
	}
	return f
}

func TestAFullBoardAndItsWinAllocateNothing(t *testing.T) {
	open := func() *Field { return fullField(t, snake.Medium) }
	if n := allocationsOnceWarm(open, func(f *Field) bool { return f.game.Finished() }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

// allocationsOnceWarm plays the same game several times, and the first warms the art for the others.
// Their mean is rounded down, which leaves out what the runtime allocates now and then.
func allocationsOnceWarm(open func() *Field, done func(*Field) bool) float64 {
	frame, fields, next := newFrame(120, 90), []*Field{open(), open(), open(), open(), open()}, 0
	for _, f := range fields {
		f.Paint(frame, look.Look{})
		f.kit = fields[0].kit
	}
	return testing.AllocsPerRun(len(fields)-1, func() {
		for f := fields[next]; !done(f); f.Paint(frame, look.Look{}) {
			f.Tick()
		}
		next++
	})
}

func TestAWinChangesEveryDotInEveryLook(t *testing.T) {
	f := fullField(t, snake.Small)
	playUntil(t, f, (*Field).Tick, inPhase(f, snake.PhaseEnding))
	f.effects = newEffects()
	for _, l := range allLooks {
		frame, plain := newFrame(200, 160), PlayerPicture(0, 20, l).RGBAAt(10, 12)
		f.Paint(frame, l)
		for i := 1; i < first(f).Len(); i++ {
			at := f.sheetOn(frame).pixel(f.gliders[0][0].place(f.game, first(f), i, atRest)).Add(image.Pt(0, 2))
			if got := frame.RGBAAt(at.X, at.Y); gap(got.R, plain.R) < 70 {
				t.Fatalf("%+v: dot %d is %v, and one of a game in play %v", l, i, got, plain)
			}
		}
	}
}

func BenchmarkPaintFullBoard(b *testing.B) {
	f, frame := fullField(b, snake.Large), newFrame(800, 600)
	for ; !f.game.Finished(); f.Paint(frame, look.Look{}) { // which warms the art
		f.Tick()
	}
	b.ReportAllocs()
	for b.Loop() {
		f.Tick()
		f.Paint(frame, look.Look{})
	}
}
