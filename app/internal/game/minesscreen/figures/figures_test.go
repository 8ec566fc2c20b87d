package figures

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"recess/games/mines"
	"recess/games/mines/formats"
	"recess/games/replay"
)

func gameOn(t *testing.T, drawing string) *mines.Game {
	t.Helper()
	layout, err := formats.ReadBoard(strings.NewReader(drawing))
	if err != nil {
		t.Fatal(err)
	}
	game, _ := mines.NewOnLayout(layout)
	return game
}

func shown(game *mines.Game, secret bool) string {
	var (
		gauge  Gauge
		values []string
	)
	gauge.Survey(game, secret)
	for _, f := range all {
		values = append(values, f.key+"="+f.at(gauge.At(2*time.Second, game.Clicks(), 1.5)))
	}
	return strings.Join(values, " ")
}

func TestBoardsThatLookAlikeShowTheSameFiguresWhileTheyCanRank(t *testing.T) {
	// The 1 that is opened borders a covered zero on the first board, and none on the second.
	first, second := gameOn(t, "*.....\n......\n"), gameOn(t, "*..*..\n.....*\n")
	for _, game := range []*mines.Game{first, second} {
		game.Apply(mines.Input{Kind: mines.Reveal, Cell: mines.Cell{Column: 1}})
	}
	const secret = "time=2.000 estimate=? 3bv=1/? speed=0.500 clicks=1 left=1 right=0 chords=0 ioe=1.000 correctness=1.000 throughput=1.000 zini=? rqp=4.00 stnb=? openings=? islands=? path=1.5"
	if shown(first, true) != secret || shown(second, true) != secret {
		t.Errorf("the figures are\n%s and\n%s", shown(first, true), shown(second, true))
	}
	const open = "time=2.000 estimate=– 3bv=0/2 speed=0.000 clicks=1 left=1 right=0 chords=0 ioe=0.000 correctness=1.000 throughput=0.000 zini=2 rqp=– stnb=– openings=1 islands=1 path=1.5"
	if shown(first, false) != open {
		t.Errorf("with nothing to hide, the figures are\n%s", shown(first, false))
	}
}

func TestTheSeen3BVIsNeverUnderTheTrueOneAndEndsOnIt(t *testing.T) {
	for seed := range uint64(20) {
		game, _ := mines.New(mines.Intermediate(), seed)
		for _, i := range rand.New(rand.NewPCG(seed, 0)).Perm(256) {
			c := mines.Cell{Column: i % 16, Row: i / 16}
			if layout, laid := game.Layout(); laid && layout.Mine(c) {
				continue
			}
			game.Apply(mines.Input{Kind: mines.Reveal, Cell: c})
			if seen, solved := seenBBBV(game), game.Statistics().SolvedBBBV; seen < solved || game.Status() == mines.Won && seen != solved {
				t.Fatalf("seed %d: %d are seen, and %d solved", seed, seen, solved)
			}
		}
	}
}

func TestThePaceOfAReplay(t *testing.T) {
	recorder, _ := replay.RecordMines(gameOn(t, ".*.*.*...\n"))
	for i, column := range []int{0, 2, 8, 4} { // which open 1, 1, 3 and 1 cells
		recorder.Apply(mines.Input{Kind: mines.Reveal, Cell: mines.Cell{Column: column}, At: time.Duration(5+2*i) * time.Second}, replay.Pointer{})
	}
	if _, whole := PaceOf(t.Context(), recorder.Replay("", time.Time{}), 7); whole {
		t.Error("a game on another level is taken as whole")
	}
	pace, whole := PaceOf(t.Context(), recorder.Replay("", time.Time{}), 6)
	if !whole || pace.openAt(5*time.Second) != 5 {
		t.Fatalf("the pace is %v", pace)
	}
	for _, c := range []struct{ played, open, lead int }{{1, 1, 0}, {3, 1, -1}, {1, 3, 3}, {5, 3, -1}, {5, 6, 1}, {9, 6, -3}} {
		if got := pace.lead(time.Duration(c.played)*time.Second, c.open); got != time.Duration(c.lead)*time.Second {
			t.Errorf("%d cells after %d s lead by %v, want %d s", c.open, c.played, got, c.lead)
		}
	}
	if got := EvenPace(10*time.Second, 11).lead(2*time.Second, 6); got != 3*time.Second {
		t.Errorf("half of the cells after 2 s lead an even 10 s by %v", got)
	}
}
