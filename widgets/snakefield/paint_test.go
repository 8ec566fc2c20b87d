package snakefield

import (
	"bytes"
	"fmt"
	"image"
	"slices"
	"testing"

	"recess/games/replay"
	"recess/games/snake"
	"recess/widgets/look"
)

var (
	monochromes = []look.Look{{Monochrome: true}, {Monochrome: true, Dark: true}}
	allLooks    = append([]look.Look{{}, {Dark: true}}, monochromes...)
)

func newFrame(width, height int) *image.RGBA { return image.NewRGBA(image.Rect(0, 0, width, height)) }

func painted(f *Field, l look.Look) *image.RGBA {
	frame := newFrame(800, 600)
	f.Paint(frame, l)
	return frame
}

func isGrey(frame *image.RGBA) bool {
	for pixel := range slices.Chunk(frame.Pix, 4) {
		if pixel[0] != pixel[1] || pixel[1] != pixel[2] {
			return false
		}
	}
	return true
}

// contrast counts the pixels of a 20-pixel cell that differ strongly from the bare ground.
func contrast(frame *image.RGBA, cell snake.Cell, l look.Look) int {
	ground, count := int(sceneryOf(1).ground(l).middle.R), 0
	for i := range 20 * 20 {
		difference := int(frame.RGBAAt(20*int(cell.X)+i%20, 20*int(cell.Y)+i/20).R) - ground
		if max(difference, -difference) > 90 {
			count++
		}
	}
	return count
}

func TestMonochromeIsGreyThroughout(t *testing.T) {
	frame := newFrame(200, 150)
	for _, l := range monochromes {
		for players, play := range map[int]func(*Field){1: pilot, 4: crashSoon} {
			f := newField(t, snake.Config{Seed: 1, Players: players, Mode: snake.TwoHands, Level: 11}, nil)
			for f.ticks < 25_000 && !f.game.Finished() {
				if play(f); f.ticks%23 != 0 {
					continue
				}
				if f.Paint(frame, l); !isGrey(frame) {
					t.Fatalf("%+v: colour at tick %d of a game of %d", l, f.ticks, players)
				}
			}
		}
		if Poster(frame, l); !isGrey(frame) {
			t.Errorf("%+v: colour in the poster", l)
		}
	}
	if Poster(frame, look.Look{}); isGrey(frame) {
		t.Error("no colour in the colour poster")
	}
}

func TestInMonochromeAllThatMattersStandsOutAndNothingElse(t *testing.T) {
	for level := 1; level <= snake.Levels; level++ {
		f := New(NewLocal(replay.RecordSnake(newGame(t, snake.Config{Seed: 1, Level: level}))), nil, nil)
		board, s := f.game.Board(), f.game.Snake(0, snake.RightHand)
		var things []snake.Cell
		for i := range s.Len() {
			things = append(things, s.Dot(i).Cell)
		}
		for i := range f.game.FruitCount() {
			things = append(things, f.game.Fruit(i).Cell)
		}
		for _, l := range monochromes {
			frame := painted(f, l)
			for cell := range cells(board) {
				matters := board.Obstacle(cell) || slices.Contains(things, cell)
				if matters && contrast(frame, cell, l) < 80 {
					t.Errorf("level %d, %+v: only %d pixels stand out at %v", level, l, contrast(frame, cell, l), cell)
				}
				if bare := contrast(f.backdrop.picture, cell, l); !board.Obstacle(cell) && bare > 50 {
					t.Errorf("level %d, %+v: %d pixels of bare ground stand out at %v", level, l, bare, cell)
				}
			}
		}
	}
}

func TestFruitsDifferInOutlineAtTheUsualSize(t *testing.T) {
	for _, pair := range [][2]snake.FruitKind{{snake.Green, snake.Orange}, {snake.Green, snake.Red}, {snake.Orange, snake.Red}} {
		a, b := FruitPicture(pair[0], 30, monochromes[0]), FruitPicture(pair[1], 30, monochromes[0])
		both, either := 0, 0
		for i := 3; i < len(a.Pix); i += 4 {
			both += int(min(a.Pix[i], b.Pix[i]))
			either += int(max(a.Pix[i], b.Pix[i]))
		}
		if 100*both > 65*either {
			t.Errorf("fruits %v share %d%% of their area", pair, 100*both/either)
		}
	}
}

func TestAFruitBlinksOnlyBeforeItVanishes(t *testing.T) {
	f, l := playingField(t), monochromes[0]
	for _, c := range []struct{ stepsLeft, looks int }{{40, 1}, {10, 2}} {
		playUntil(t, f, (*Field).Tick, func() bool { return int(f.game.Fruit(0).StepsLeft) == c.stepsLeft })
		watched := f.game.Fruit(0)
		looks := map[int]bool{}
		for range blinkTicks {
			f.Tick()
			looks[contrast(painted(f, l), watched.Cell, l)] = true
		}
		if len(looks) != c.looks {
			t.Errorf("with %d steps left the fruit has %d looks, want %d", c.stepsLeft, len(looks), c.looks)
		}
	}
}

func TestAHeadThatCrossesAnEdgeShowsOnBothSides(t *testing.T) {
	f, l := playingField(t), monochromes[0]
	playUntil(t, f, (*Field).Tick, func() bool { return head(f).Cell.X == 39 && f.progress(first(f)) > 0.85 })
	frame, row := painted(f, l), head(f).Cell.Y
	for _, x := range []int8{39, 0} {
		if got := contrast(frame, snake.Cell{X: x, Y: row}, l); got < 100 {
			t.Errorf("only %d pixels stand out in column %d", got, x)
		}
	}
}

func TestAnyFrameIsCoveredAndLeavesNoTrace(t *testing.T) {
	f := playingField(t)
	first := painted(f, look.Look{})
	for _, size := range []image.Point{{0, 0}, {1, 1}, {7, 300}, {360, 270}, {641, 360}, {803, 601}} {
		for _, l := range allLooks {
			for name, paint := range map[string]func(*image.RGBA, look.Look){"field": f.Paint, "poster": Poster} {
				frame := newFrame(size.X, size.Y)
				if paint(frame, l); !frame.Opaque() {
					t.Errorf("the %s leaves gaps at %v in %+v", name, size, l)
				}
			}
		}
	}
	if !bytes.Equal(first.Pix, painted(f, look.Look{}).Pix) {
		t.Error("other sizes and looks changed the picture")
	}
}

// unrecorded is a Source without the recording, which does allocate as it grows.
type unrecorded struct {
	game  *snake.Game
	ticks int
}

const ticksPerStep = 10

func (u *unrecorded) Game() *snake.Game     { return u.game }
func (u *unrecorded) Steer(turn snake.Turn) { u.game.Steer(turn) }
func (u *unrecorded) Progress() float64     { return float64(u.ticks) / ticksPerStep }

func (u *unrecorded) Tick() ([]snake.Event, bool) {
	if u.ticks = (u.ticks + 1) % ticksPerStep; u.ticks > 0 {
		return nil, false
	}
	return u.game.Step(), true
}

func unrecordedField(t *testing.T) *Field {
	return New(&unrecorded{game: newGame(t, snake.Config{Seed: 1})}, []int{0}, nil)
}

func TestAWarmFieldAllocatesNothing(t *testing.T) {
	// The same game is played several times, and the first warms the art for the others.
	frame := newFrame(200, 150)
	fields := []*Field{unrecordedField(t), unrecordedField(t), unrecordedField(t), unrecordedField(t)}
	for _, f := range fields {
		playUntil(t, f, pilot, func() bool { return f.game.Standing(0).Score > 0 })
		fields[0].Paint(frame, look.Look{})
		f.kit, f.backdrop = fields[0].kit, fields[0].backdrop
	}
	allocations := testing.AllocsPerRun(len(fields)-1, func() {
		for f := fields[0]; !f.game.Finished(); f.Paint(frame, look.Look{}) {
			crashSoon(f)
		}
		fields = fields[1:]
	})
	if allocations != 0 {
		t.Errorf("%v allocations in a fruit's sparkles, three crashes and two countdowns", allocations)
	}
}

func BenchmarkPaint(b *testing.B) {
	f := newField(b, eightSnakes, nil)
	playUntil(b, f, pilot, func() bool { return f.game.Standing(0).LevelScore > 60 })
	for _, width := range []int{800, 1600} {
		frame := newFrame(width, width*3/4)
		for _, resized := range []bool{false, true} {
			b.Run(fmt.Sprintf("width=%d/resized=%t", width, resized), func(b *testing.B) {
				f.Paint(frame, look.Look{})
				b.ReportAllocs()
				for b.Loop() {
					if resized {
						f.kit, f.backdrop = nil, backdrop{}
					}
					f.Paint(frame, look.Look{})
				}
			})
		}
	}
}

func BenchmarkPoster(b *testing.B) {
	frame := newFrame(640, 360)
	for b.Loop() {
		Poster(frame, look.Look{})
	}
}
