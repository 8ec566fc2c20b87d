package replay

import (
	"slices"
	"testing"
	"time"

	"recess/games/mines"
	"recess/internal/must"
)

func TestTracesFollowThePositionBothWays(t *testing.T) {
	events := "0 lc (20 3)\n0 lr (20 3)\n1 rc (3 3)\n1 rr (3 3)\n2 mv (9 3)\n3 mc (20 3)\n3 mr (20 3)\n"
	_, r := finalOf(t, "x.rawvf", []byte(rawvfHeader+rawvfBoard+events))
	p := must.Get(PlayMines(t.Context(), r))
	all := []Click{NoClick, LeftClick, RightClick, NoClick, NoClick, NoClick, DoubleClick}
	for _, step := range []struct{ at, traces int }{{3, 7}, {1, 4}, {0, 0}, {2, 5}} {
		p.Seek(time.Duration(step.at) * time.Second)
		var clicks []Click
		for _, trace := range p.Traces() {
			clicks = append(clicks, trace.Click)
		}
		if !slices.Equal(clicks, all[:step.traces]) {
			t.Errorf("after %d s the clicks are %v", step.at, clicks)
		}
	}
	if at, _ := p.Pointer(); p.Traces()[4] != (Trace{Pointer: at, At: 2 * time.Second}) {
		t.Errorf("the last trace is %v, and the pointer at %v", p.Traces()[4], at)
	}
}

func TestARecorderKnowsThePathThatItsReplayShows(t *testing.T) {
	r := must.Get(RecordMines(must.Get(mines.New(mines.Expert(), 1))))
	for i, kind := range []mines.InputKind{mines.Mark, mines.Reveal, mines.Move, mines.Move, mines.Mark} {
		r.Apply(mines.Input{Kind: kind, Cell: mines.Cell{Column: 3 * i, Row: 12 - 4*(i%2)}, At: time.Duration(i) * time.Second}, Pointer{})
		if got, want := r.Path(), float64(5*max(i-1, 0)); got != want {
			t.Fatalf("after input %d the path is %v, want %v", i, got, want)
		}
	}
	p, resumed := must.Get(PlayMines(t.Context(), r.Replay("", time.Time{}))), must.Get(ResumeMines(must.Get(r.Capture().Encode())))
	if p.Seek(p.Duration()); p.Path() != r.Path() || resumed.Path() != r.Path() {
		t.Errorf("the path is %v in play, %v in the replay and %v once resumed", r.Path(), p.Path(), resumed.Path())
	}
}

func TestSeekBeforeShowsThePositionBeforeAnInputAtItsTime(t *testing.T) {
	r := must.Get(RecordMines(must.Get(mines.New(mines.Expert(), 1))))
	r.Apply(mines.Input{Kind: mines.Reveal}, Pointer{})
	r.Apply(mines.Input{Kind: mines.Mark, Cell: mines.Cell{Column: 20, Row: 10}, At: 9 * time.Second}, Pointer{})
	p := must.Get(PlayMines(t.Context(), r.Replay("", time.Time{})))
	p.Seek(p.Duration())
	p.SeekBefore(p.Steps() - 1)
	if shown := p.Game().Elapsed(p.Clock()); shown != 9*time.Second || p.Game().Clicks().Total() != 1 {
		t.Errorf("the timer shows %v, after %+v", shown, p.Game().Clicks())
	}
}
