package replay

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"recess/games/mines"
	"recess/games/raiden"
	"recess/games/snake"
	"recess/internal/must"
)

func TestAResumedMatchOfSnakePlaysBackWhole(t *testing.T) {
	r := RecordSnake(must.Get(snake.New(snake.Config{Seed: 3, Mode: snake.TwoHands, Players: 4, Rounds: 2})))
	var want, got []snake.Event
	for !r.Game().Finished() {
		steerSnakes(r, 333, func(events []snake.Event) { want = append(want, events...) })
		r = must.Get(ResumeSnake(must.Get(r.Capture().Encode())))
	}
	p := must.Get(PlaySnake(t.Context(), throughFile(r.Replay("", someDate))))
	for !p.Done() {
		p.Advance(time.Second / 3)
		got = append(got, p.Events()...)
		if progress := p.Progress(); progress < 0 || progress >= 1 {
			t.Fatalf("progress %v at %v", progress, p.Position())
		}
	}
	if !slices.Equal(got, want) || p.Game().Checksum() != r.Game().Checksum() || p.Final().Round() != 2 {
		t.Errorf("%d events of %d, and %s", len(got), len(want), state(p))
	}
}

func TestSnakeRecordsAContinueAndAResync(t *testing.T) {
	r := RecordSnake(must.Get(snake.New(snake.Config{Custom: must.Get(snake.ParseLevel([]byte(walledLevel)))})))
	for !r.Game().Finished() {
		r.Step()
	}
	if !r.Continue() {
		t.Fatal("the game was not over")
	}
	var server snake.Game
	server.CopyFrom(r.Game())
	steerSnakes(RecordSnake(&server), 40, nil)
	r.Resync(&server)
	steerSnakes(r, 40, nil)
	final := must.Get(PlaySnake(t.Context(), throughFile(r.Replay("", someDate)))).Final()
	if final.Checksum() != r.Game().Checksum() || !final.Board().Obstacle(snake.Cell{}) {
		t.Error("the replay ends elsewhere, or on another level")
	}
}

func TestAResumedFlightPlaysBackWhole(t *testing.T) {
	r := must.Get(RecordRaiden(raiden.New(raiden.Config{Seed: 3, Fighters: 2})))
	var want, got []raiden.Event
	for range 3 {
		fly(r, 250, func(events []raiden.Event) { want = append(want, events...) })
		r = must.Get(ResumeRaiden(must.Get(r.Capture().Encode())))
	}
	want = append(want, r.Step(raiden.Input{Move: raiden.Point{X: math.MinInt32, Y: math.MaxInt32}, Buttons: raiden.Drag})...)
	p := must.Get(PlayRaiden(t.Context(), throughFile(r.Replay("", someDate))))
	for p.Step() {
		got = append(got, p.Events()...)
	}
	if !slices.Equal(got, want) || p.Game().Checksum() != r.Game().Checksum() || p.Final() != r.Game().Status() {
		t.Errorf("%d events of %d, and %s", len(got), len(want), state(p))
	}
}

func TestSeekingAndSteppingBackShowWhatPlayingShows(t *testing.T) {
	_, s, r := smallRecorders()
	m := must.Get(RecordMines(must.Get(mines.New(mines.Level{Columns: 30, Rows: 24, Mines: 300}, 1))))
	sweep(m, 400)
	steerSnakes(s, 500, nil)
	fly(r, 400, nil)
	for _, replay := range []*Replay{m.Replay("", someDate), s.Replay("", someDate), r.Replay("", someDate)} {
		p := must.Get(play(t, replay))
		states, times := []string{state(p)}, []time.Duration{0}
		for p.Step() {
			states, times = append(states, state(p)), append(times, p.Position())
		}
		if len(states) < 500 || p.Position() != p.Duration() {
			t.Fatalf("%v: %d steps, to %v of %v", replay.Kind(), len(states), p.Position(), p.Duration())
		}
		random := rand.New(rand.NewPCG(1, 2))
		for range 40 {
			i := 2 + random.IntN(len(times)-2)
			if p.Seek(times[i]); state(p) != states[i] {
				t.Fatalf("%v: a seek to %v shows %s, not %s", replay.Kind(), times[i], state(p), states[i])
			}
			if p.StepBack(); state(p) != states[i-1] || p.Position() != times[i-1] {
				t.Fatalf("%v: a step back from %v shows %s, not %s", replay.Kind(), times[i], state(p), states[i-1])
			}
		}
		if p.Seek(-time.Hour); state(p) != states[0] || p.Position() != 0 {
			t.Errorf("%v: no way back to the start", replay.Kind())
		}
		if p.Advance(math.MaxInt64); !p.Done() || p.Position() != p.Duration() || p.Advance(time.Second) {
			t.Errorf("%v: no stop at the end", replay.Kind())
		}
	}
}

func TestAGameChangedBehindTheRecorderFailsItsCheck(t *testing.T) {
	m, s, r := smallRecorders()
	m.Game().Apply(mines.Input{Kind: mines.Undo})
	s.Game().Step()
	r.Game().Step()
	fly(r, 600, nil)
	for _, replay := range []*Replay{m.Replay("", someDate), s.Replay("", someDate), r.Replay("", someDate)} {
		_, err := play(t, replay)
		wantCause(t, replay.Kind().String(), err, Diverged)
		if fault := new(Error); errors.As(err, &fault) && replay.Kind() == Raiden && fault.At != 10*time.Second {
			t.Errorf("the first check after the change is at 10s, not %v", fault.At)
		}
	}
}

func TestASurveyCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := PlayRaiden(ctx, smallReplays()[2]); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestACaptureStaysTrueWhileTheGameGoesOn(t *testing.T) {
	m, s, r := smallRecorders()
	captures := []Capture{m.Capture(), s.Capture(), r.Capture()}
	encodeAll := func() (all []byte) {
		for _, capture := range captures {
			all = append(all, must.Get(capture.Encode())...)
		}
		return all
	}
	want, meanwhile := encodeAll(), make(chan []byte)
	go func() { meanwhile <- encodeAll() }()
	sweep(m, 5)
	steerSnakes(s, 100, nil)
	fly(r, 100, nil)
	if !slices.Equal(<-meanwhile, want) || !slices.Equal(encodeAll(), want) {
		t.Error("a capture changed")
	}
}

func TestRecordingAllocatesNextToNothing(t *testing.T) {
	m, s, r := smallRecorders()
	step := 0
	for name, record := range map[string]func(){
		"mines":  func() { tap(m, mines.Move, step%9, 0) },
		"snake":  func() { s.Steer(snake.Turn{Direction: snake.Direction(step / 3 % 4)}); s.Step(); s.Continue() },
		"raiden": func() { r.Step(raiden.Input{Move: raiden.Point{X: int32(step % 7)}, Buttons: raiden.Fire}) },
	} {
		const steps = 1000
		allocations := testing.AllocsPerRun(1, func() {
			for step = range steps {
				record()
			}
		})
		if allocations > steps/10 {
			t.Errorf("%s: %v allocations in %d steps", name, allocations, steps)
		}
	}
}

func TestARecordingPastTheMostStepsKeepsItsBeginning(t *testing.T) {
	r := RecordSnake(must.Get(snake.New(snake.Config{Seed: 1})))
	for !r.recording.Full {
		// A countdown takes any number of turns.
		for direction := range snake.Direction(4) {
			r.Steer(snake.Turn{Direction: direction})
		}
	}
	steerSnakes(r, 200, nil)
	r = must.Get(ResumeSnake(must.Get(r.Capture().Encode())))
	if p := must.Get(PlaySnake(t.Context(), r.Replay("", someDate))); p.Duration() != 0 || r.Game().Played() == 0 {
		t.Errorf("the replay lasts %v, and the game %v", p.Duration(), r.Game().Played())
	}
}
