package snakefield

import (
	"bytes"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"recess/games/replay"
	"recess/games/snake"
	"recess/widgets/arena"
	"recess/widgets/keys"
	"recess/widgets/look"
)

func playingField(tb testing.TB) *Field {
	tb.Helper()
	f := newField(tb, snake.Config{}, nil)
	playUntil(tb, f, (*Field).Tick, inPhase(f, snake.PhasePlaying))
	return f
}

func tickToNextStep(f *Field) {
	for f.Tick(); f.stepTicks > 0; {
		f.Tick()
	}
}

func head(f *Field) snake.Dot { return f.game.Snake(0, snake.RightHand).Dot(0) }

func TestBothSetsOfKeysQueueTwoTurns(t *testing.T) {
	for _, names := range [][4]fyne.KeyName{
		{fyne.KeyUp, fyne.KeyLeft, fyne.KeyDown, fyne.KeyRight},
		{fyne.KeyE, fyne.KeyS, fyne.KeyD, fyne.KeyF},
	} {
		f := playingField(t)
		var headings []snake.Direction
		for pair := range slices.Chunk(names[:], 2) {
			for _, name := range pair {
				action, _ := Keys().Action(keys.Key{Name: name})
				f.Press(action)
				f.Release(action)
			}
			for range 4 {
				tickToNextStep(f)
				headings = append(headings, head(f).Heading)
			}
		}
		n, e, s, w := snake.North, snake.East, snake.South, snake.West
		if want := []snake.Direction{n, w, w, w, s, e, e, e}; !slices.Equal(headings, want) {
			t.Errorf("keys %v gave headings %v, want %v", names, headings, want)
		}
	}
}

func TestStepsKeepTimeWithTicks(t *testing.T) {
	for speed, step := range map[snake.Speed]time.Duration{snake.Normal: 180 * time.Millisecond, snake.Relaxed: 230 * time.Millisecond} {
		f := newField(t, snake.Config{Speed: speed}, nil)
		_, countdown := f.game.Wait()
		for range 60 * arena.TicksPerSecond {
			f.Tick()
		}
		if want := time.Minute.Truncate(step) - time.Duration(countdown)*step; f.game.Played() != want {
			t.Errorf("a minute of ticks played %v in steps of %v, want %v", f.game.Played(), step, want)
		}
	}
}

func TestEventsReachTheAppAndStopAtGameOver(t *testing.T) {
	var kinds []snake.EventKind
	f := newField(t, snake.Config{}, func(e snake.Event) {
		if e.Kind == snake.EventCrashed || e.Kind == snake.EventGameOver {
			kinds = append(kinds, e.Kind)
		}
	})
	playUntil(t, f, crashSoon, f.game.Finished)
	final := f.game.Snapshot()
	for range 300 {
		crashSoon(f)
	}
	want := []snake.EventKind{snake.EventCrashed, snake.EventCrashed, snake.EventCrashed, snake.EventGameOver}
	if !slices.Equal(kinds, want) || !bytes.Equal(final, f.game.Snapshot()) {
		t.Errorf("got events %v, want %v and then no change", kinds, want)
	}
}

func TestEachSetOfKeysSteersItsOwnSnake(t *testing.T) {
	type seat struct {
		player int
		hand   snake.Hand
	}
	for name, test := range map[string]struct {
		config       snake.Config
		own          []int
		north, south seat
	}{
		"two halves":               {eightSnakes, []int{2}, seat{2, snake.LeftHand}, seat{2, snake.RightHand}},
		"two people":               {snake.Config{Players: 3}, []int{0, 1}, seat{0, snake.RightHand}, seat{1, snake.RightHand}},
		"a watcher steers nothing": {eightSnakes, nil, seat{-1, 0}, seat{-1, 0}},
	} {
		f := New(NewLocal(replay.RecordSnake(newGame(t, test.config))), test.own, nil)
		press(f, snake.LeftHand, snake.North)
		press(f, snake.RightHand, snake.South)
		for s := range f.game.Snakes() {
			at := seat{s.Player(), s.Hand()}
			if (s.NextHeading() == snake.North) != (at == test.north) || (s.NextHeading() == snake.South) != (at == test.south) {
				t.Errorf("%s: %+v heads in direction %d", name, at, s.NextHeading())
			}
		}
	}
}

func TestBotsHurryOnceEveryPersonIsOut(t *testing.T) {
	f := newField(t, snake.Config{Seed: 1, Players: 3, Level: 4}, nil)
	playUntil(t, f, (*Field).Tick, func() bool { return first(f) == nil })
	before := f.game.Played()
	for range arena.TicksPerSecond {
		f.Tick()
	}
	if played := f.game.Played() - before; (played - hurry*time.Second).Abs() > f.game.Interval() {
		t.Errorf("a second played %v", played)
	}
}

// slideshow is a source that leaps between unrelated games, as a replay does when it seeks.
type slideshow struct {
	games []*snake.Game
	shown int
}

func (s *slideshow) Game() *snake.Game { return s.games[s.shown%len(s.games)] }
func (*slideshow) Steer(snake.Turn)    {}
func (*slideshow) Progress() float64   { return 0.5 }

func (s *slideshow) Tick() ([]snake.Event, bool) {
	s.shown++
	return []snake.Event{{Kind: snake.EventAte, Player: 3, Hand: snake.LeftHand}}, true
}

func TestAFieldShowsWhatAnotherSourceStepsAndChangesNothing(t *testing.T) {
	played := newField(t, eightSnakes, nil)
	playUntil(t, played, pilot, func() bool { return played.game.Standing(0).Score > 20 })
	source := &slideshow{games: []*snake.Game{newGame(t, snake.Config{Level: 5}), played.game}}
	f, frame := New(source, []int{0}, nil), newFrame(200, 150)
	for range 4 {
		f.Tick()
		before := source.Game().Checksum()
		press(f, snake.RightHand, snake.North)
		if f.Paint(frame, look.Look{}); f.backdrop.board != source.Game().Board() || source.Game().Checksum() != before {
			t.Fatalf("game %d was not shown, or was changed", source.shown)
		}
	}
}
