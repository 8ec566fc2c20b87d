package review_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"recess/games/mines"
	"recess/games/mines/formats"
	"recess/games/mines/solver"
	"recess/games/mines/solver/review"
	"recess/games/replay"
	"recess/internal/must"
	"recess/internal/testkit"
)

// reviewed plays a script on a drawn board. "1,2" opens or chords column 1 of row 2, "f1,2" marks it, "undo" takes
// a move back, and "5s" waits. Moves are otherwise half a second apart.
func reviewed(t *testing.T, board, script string) *review.Review {
	t.Helper()
	layout := must.Get(formats.ReadBoard(strings.NewReader(strings.ReplaceAll(board, " ", "\n"))))
	recorder, in := must.Get(replay.RecordMines(must.Get(mines.NewOnLayout(layout)))), mines.Input{}
	for _, word := range strings.Fields(script) {
		if wait, err := time.ParseDuration(word); err == nil {
			in.At += wait
			continue
		}
		place, marks := strings.CutPrefix(word, "f")
		if in.Kind = mines.Reveal; marks {
			in.Kind = mines.Mark
		}
		if _, err := fmt.Sscanf(place, "%d,%d", &in.Cell.Column, &in.Cell.Row); err != nil {
			in.Kind = mines.Undo
		}
		in.At += time.Second / 2
		recorder.Apply(in, replay.Pointer{})
	}
	return must.Get(review.Of(t.Context(), recorder.Replay("", time.Time{})))
}

func last(route []solver.Hint) solver.Hint { return route[len(route)-1] }

// wall opens to a 1 2 1 over two covered rows.
const wall = "... ... *.* ..."

func TestLossExplainsTheMineAndTheNearestSafeCell(t *testing.T) {
	r := reviewed(t, wall, "0,0 2,2")
	if len(r.Moments) != 1 || r.Result != mines.Lost || r.Survival(review.NeedlessGuess) != 0 || r.Survival(review.ForcedGuess) != 1 {
		t.Fatalf("got %+v", r)
	}
	m := r.Moments[0]
	if proof := last(m.Proof); m.Kind != review.NeedlessGuess || !m.Fatal || m.Risk != 1 || proof.Kind != solver.Mine || !slices.Contains(proof.Cells, m.Cell) {
		t.Errorf("the mine is explained as %+v", m)
	}
	if safe := last(m.Instead); safe.Kind != solver.Safe || safe.Cells[0] != (mines.Cell{Column: 1, Row: 2}) && safe.Cells[0] != (mines.Cell{Column: 2, Row: 3}) {
		t.Errorf("instead it offers %+v", safe)
	}
}

func TestChordIsOneRiskOverItsCells(t *testing.T) {
	// The flag has one chance in three, and the chord lives only if it is right.
	r := reviewed(t, ".*... ..... ....*", "0,0 f1,0 0,0")
	if len(r.Moments) != 1 {
		t.Fatalf("got %+v", r.Moments)
	}
	if m := r.Moments[0]; !m.Chord || m.Kind != review.ForcedGuess || len(m.Guessed) != 2 || math.Abs(m.Guessed[0].Risk-1.0/3)+math.Abs(m.Risk-2.0/3) > 1e-9 {
		t.Errorf("got %+v", m)
	}
}

func TestWrongFlagsHesitationsAndWastedClicks(t *testing.T) {
	r := reviewed(t, wall, "f0,3 f0,3 0,0 f1,2 f1,2 f0,2 0,0 7s 1,2 0,3 1,3 2,3")
	var kinds []review.Kind
	for _, m := range r.Moments {
		kinds = append(kinds, m.Kind)
	}
	if !slices.Equal(kinds, []review.Kind{review.WrongFlag, review.Hesitation}) || r.Result != mines.Won || r.Wasted != 1 || r.Clicks != 11 || r.Moves != 4 {
		t.Fatalf("got %+v", r)
	}
	if flag := r.Moments[0]; flag.At != time.Second/2 || last(flag.Proof).Kind != solver.Safe {
		t.Errorf("the flag is %+v", flag)
	}
	if wait := r.Moments[1]; wait.Wait != 8*time.Second || last(wait.Proof).Cells[0] != wait.Cell {
		t.Errorf("the hesitation is %+v", wait)
	}
	if end := r.Pace[len(r.Pace)-1]; end.Open != 1 || end.At != r.Time || r.Start != time.Second {
		t.Errorf("the pace ends at %+v, and starts at %v", end, r.Start)
	}
}

func TestPlayGoesOnAfterAnUndoneLoss(t *testing.T) {
	r := reviewed(t, wall, "0,0 0,2 undo 1,2 2,2")
	if len(r.Moments) != 2 || !r.Moments[0].Fatal || r.Moments[1].Cell != (mines.Cell{Column: 2, Row: 2}) {
		t.Errorf("got %+v", r.Moments)
	}
}

// guess is what the definition makes of one cell, from a new analysis of the whole position.
type guess struct {
	review.Guess
	forced bool
}

// guessesOf compares the position before each input with the one after it.
func guessesOf(r *replay.Replay) (guesses []guess) {
	player := must.Get(replay.PlayMines(context.Background(), r))
	for before := player.Game().Clone(); player.Step(); before = player.Game().Clone() {
		after := player.Game()
		if before.Status() != mines.Playing || after.OpenCells() <= before.OpenCells() && after.Status() != mines.Lost {
			continue
		}
		pointer, _ := player.Pointer()
		analysis, level, forced := must.Get(solver.Analyze(before.Position())), before.Level(), true
		clicked := mines.Cell{Column: int(pointer.X), Row: int(pointer.Y)}
		_, chord := before.Tile(clicked).Count()
		first := len(guesses)
		for i := range level.Columns * level.Rows {
			c := mines.Cell{Column: i % level.Columns, Row: i / level.Columns}
			risk, covered := analysis.Chance(c)
			forced = forced && (!covered || risk > 0)
			beside := max(c.Column-clicked.Column, clicked.Column-c.Column, c.Row-clicked.Row, clicked.Row-c.Row) == 1
			if covered && risk > 0 && (c == clicked || chord && beside && before.Tile(c) != mines.Flag) {
				guesses = append(guesses, guess{Guess: review.Guess{Cell: c, Risk: risk}})
			}
		}
		for i := first; i < len(guesses); i++ {
			guesses[i].forced = forced
		}
	}
	return guesses
}

func expectDefinition(t *testing.T, name string, r *replay.Replay) *review.Review {
	t.Helper()
	found, player := must.Get(review.Of(t.Context(), r)), must.Get(replay.PlayMines(t.Context(), r))
	var got []guess
	for _, m := range found.Moments {
		player.SeekSteps(m.Steps)
		analysis := must.Get(solver.Analyze(player.Game().Position()))
		for _, g := range m.Guessed {
			got = append(got, guess{g, m.Kind == review.ForcedGuess})
			if risk, _ := analysis.Chance(g.Cell); risk != g.Risk || m.Risk < g.Risk {
				t.Fatalf("%s: the position of %+v has the risk %v", name, m, risk)
			}
		}
	}
	if want := guessesOf(r); !slices.Equal(got, want) {
		t.Fatalf("%s: got the guesses\n%v, not\n%v", name, got, want)
	}
	return found
}

// sloppy plays like a hurried person: mostly what is certain, with chords, stray flags and a guess now and then.
// It undoes a loss if it may.
func sloppy(level mines.Level, rule mines.FirstClick, seed uint64, slipsPercent int, undoes bool) *replay.Replay {
	random := rand.New(rand.NewPCG(seed, 5))
	recorder := must.Get(replay.RecordMines(must.Get(mines.NewWithRule(level, rule, seed))))
	game, lost := recorder.Game(), map[mines.Cell]bool{}
	for moves := 0; !game.Status().Over() && moves < 2000; moves++ {
		in := mines.Input{Kind: mines.Reveal, Cell: mines.Cell{Column: random.IntN(level.Columns), Row: random.IntN(level.Rows)}}
		switch roll := random.IntN(100); {
		case roll < slipsPercent/4:
			in.Kind = mines.Mark
		case roll >= slipsPercent:
			move, _ := must.Get(solver.Analyze(game.Position())).NextMove()
			in.Kind, in.Cell = move.Kind, move.Cell
			if layout, _ := game.Layout(); move.Why.Kind == solver.Guess && layout.Mine(in.Cell) && lost[in.Cell] {
				// It would take the same guess for ever.
				if in.Cell = safeCell(game); game.Tile(in.Cell) == mines.Flag {
					in.Kind = mines.Mark
				}
			}
		}
		// Several inputs share a millisecond.
		in.At = game.Clock() + time.Duration(random.IntN(3))*300*time.Millisecond
		if recorder.Apply(in, replay.Pointer{}) == mines.Exploded && undoes {
			lost[in.Cell] = true
			recorder.Apply(mines.Input{Kind: mines.Undo}, replay.Pointer{})
		}
	}
	return recorder.Replay("", time.Time{})
}

func safeCell(game *mines.Game) (c mines.Cell) {
	layout, _ := game.Layout()
	for i := 0; ; i++ {
		if c = (mines.Cell{Column: i % game.Level().Columns, Row: i / game.Level().Columns}); game.Tile(c) >= mines.Covered && !layout.Mine(c) {
			return c
		}
	}
}

func TestGuessesMeetTheirDefinition(t *testing.T) {
	counts := map[review.Kind]int{}
	for seed := range testkit.Rounds[uint64](36, 3000) {
		rule := []mines.FirstClick{mines.Safe, mines.Opening, mines.Fair}[seed%3]
		r := expectDefinition(t, fmt.Sprint("seed ", seed), sloppy(mines.Level{Columns: 10, Rows: 8, Mines: 17}, rule, seed, 25, seed%2 == 0))
		for _, m := range r.Moments {
			if counts[m.Kind]++; m.Spared != (rule == mines.Fair && m.Kind == review.ForcedGuess && m.Risk < 1) {
				t.Errorf("seed %d: %+v", seed, m)
			}
		}
	}
	if counts[review.ForcedGuess] < 10 || counts[review.NeedlessGuess] < 10 || counts[review.WrongFlag] < 10 {
		t.Errorf("the games had only %v", counts)
	}
}

func realReplays(tb testing.TB) map[string]*replay.Replay {
	replays := map[string]*replay.Replay{}
	if folder := os.Getenv("RECESS_REAL_REPLAYS"); folder != "" {
		for _, path := range must.Get(filepath.Glob(filepath.Join(folder, "*.*[fv]"))) {
			if file, err := replay.Open(path, must.Get(os.ReadFile(path))); err == nil && file.Replay != nil {
				replays[filepath.Base(path)] = file.Replay
			}
		}
	}
	tb.Logf("RECESS_REAL_REPLAYS names a folder with %d replays", len(replays))
	return replays
}

func TestOtherProgramsReplays(t *testing.T) {
	replays := realReplays(t)
	if len(replays) == 0 {
		t.Skip()
	}
	for name, r := range replays {
		expectDefinition(t, name, r)
	}
}

func TestReviewCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := review.Of(ctx, sloppy(mines.Beginner(), mines.Safe, 1, 25, true)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestRecordingThatStartsLostAndStaysSoAfterAnUndo(t *testing.T) {
	// Two mines are open, and the history holds only the second.
	const snapshot = `{"version":1,"columns":3,"rows":1,"mines":2,"seed":"0","known":true,"cells":"BwMH","history":"AAIE"}`
	recorder := must.Get(replay.RecordMines(must.Get(mines.Restore([]byte(snapshot)))))
	if event := recorder.Apply(mines.Input{Kind: mines.Undo}, replay.Pointer{}); event != mines.Exploded {
		t.Fatalf("the undo gives the event %d", event)
	}
	if r := must.Get(review.Of(t.Context(), recorder.Replay("", time.Time{}))); len(r.Moments)+r.Moves > 0 {
		t.Errorf("got %+v", r)
	}
}
