package snakefield

import (
	"bytes"
	"image"
	"testing"

	"recess/games/replay"
	"recess/games/snake"
	"recess/widgets/arena"
	"recess/widgets/look"
)

// unlike returns the share of two pictures' pixels, in percent, that differ strongly in some channel.
func unlike(a, b *image.RGBA) int {
	count := 0
	for p := range a.Rect.Dx() * a.Rect.Dy() {
		x, y := a.Rect.Min.X+p%a.Rect.Dx(), a.Rect.Min.Y+p/a.Rect.Dx()
		one, other := a.RGBAAt(x, y), b.RGBAAt(x, y)
		if max(gap(one.R, other.R), gap(one.G, other.G), gap(one.B, other.B), gap(one.A, other.A)) > 70 {
			count++
		}
	}
	return 100 * count / (a.Rect.Dx() * a.Rect.Dy())
}

func gap(a, b uint8) uint8 { return max(a, b) - min(a, b) }

// around crops a frame of 20-pixel cells to one of them.
func around(frame *image.RGBA, cell snake.Cell) *image.RGBA {
	return frame.SubImage(image.Rect(0, 0, 20, 20).Add(image.Pt(int(cell.X), int(cell.Y)).Mul(20))).(*image.RGBA)
}

func TestPlayersAndHalvesDifferInEveryLook(t *testing.T) {
	for _, l := range allLooks {
		for a := range snake.MaxPlayers {
			for b := range a {
				if share := unlike(PlayerPicture(a, 22, l), PlayerPicture(b, 22, l)); share < 12 {
					t.Errorf("%+v: players %d and %d differ in %d%% of a dot", l, a, b, share)
				}
			}
		}
		right := HalfPicture(snake.RightHand, false, 40, l)
		if unlike(right, HalfPicture(snake.LeftHand, false, 40, l)) < 20 || unlike(right, HalfPicture(snake.RightHand, true, 40, l)) < 15 {
			t.Errorf("%+v: the marks of the halves are too alike", l)
		}
	}
}

func TestFruitStandsOutOnEveryGround(t *testing.T) {
	for level := 1; level <= snake.Levels; level++ {
		f := New(NewLocal(replay.RecordSnake(newGame(t, snake.Config{Seed: 2, Level: level, Players: 2}))), nil, nil)
		for _, l := range []look.Look{{}, {Dark: true}} {
			frame := painted(f, l)
			for i := range f.game.FruitCount() {
				cell := f.game.Fruit(i).Cell
				if share := unlike(around(frame, cell), around(f.backdrop.picture, cell)); share < 35 {
					t.Errorf("level %d, %+v: %+v stands out in %d%% of its cell", level, l, f.game.Fruit(i), share)
				}
			}
		}
	}
}

func TestOnlyOwnSnakesStandOutAndGetHands(t *testing.T) {
	game := newGame(t, eightSnakes)
	own, watched := New(NewLocal(replay.RecordSnake(game)), []int{1}, nil), New(NewLocal(replay.RecordSnake(game)), nil, nil)
	ownFrame, watchedFrame := painted(own, look.Look{}), painted(watched, look.Look{})
	for g, s := range own.snakes() {
		tail := s.Dot(s.Len() - 2).Cell
		outlined := unlike(around(ownFrame, tail), around(watchedFrame, tail)) > 5
		if isOwn := s.Player() == 1; outlined != isOwn || (g.hand != point{}) != isOwn {
			t.Errorf("player %d, hand %d: outlined %t, a hand at %v", s.Player(), s.Hand(), outlined, g.hand)
		}
	}
}

func TestAReadoutChangesItsValueWheneverItsPictureChanges(t *testing.T) {
	f := newField(t, snake.Config{Seed: 1, Mode: snake.TwoHands}, nil)
	readouts := []arena.Readout{GoalReadout("", f.source), PlayerReadout("", f.source, 0)}
	type shown struct{ readout, value int }
	pictures, distinct := map[shown]string{}, map[string]bool{}
	playUntil(t, f, func(f *Field) {
		if pilot(f); f.stepTicks > 0 || f.ticks%3 > 0 {
			return
		}
		for i, readout := range readouts {
			frame := newFrame(60, 30)
			readout.Paint(frame, monochromes[0])
			key, picture := shown{i, readout.Value()}, string(frame.Pix)
			if before, seen := pictures[key]; seen && before != picture || !isGrey(frame) {
				t.Fatalf("readout %d has colour, or two pictures for one value, at %+v", i, f.game.Standing(0))
			}
			pictures[key], distinct[picture] = picture, true
		}
	}, inPhase(f, snake.PhaseCleared))
	if len(distinct) < len(pictures)*9/10 {
		t.Errorf("%d values have only %d pictures", len(pictures), len(distinct))
	}
}

func TestAPlayersReadoutShowsEachWinAtAnyWidth(t *testing.T) {
	for _, width := range []int{60, 160} {
		var last *image.RGBA
		for wins := range 10 {
			m := meter{standing: snake.Standing{Lives: 3, Wins: wins}, terms: snake.Terms{Lives: 3, LevelGoal: 200}, frame: newFrame(width, 30)}
			if m.paintPlayer(); last != nil && bytes.Equal(m.frame.Pix, last.Pix) {
				t.Errorf("at %d pixels, %d wins look like one fewer", width, wins)
			}
			last = m.frame
		}
	}
}
