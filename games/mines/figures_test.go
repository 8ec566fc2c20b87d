package mines

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

func TestTheFiguresOfTheRankings(t *testing.T) {
	f := Figures{Level: Expert(), EffectiveClicks: 80}
	f.Time, f.BBBV, f.SolvedBBBV, f.Clicks = 32*time.Second, 200, 50, Clicks{Left: 60, Right: 30, Double: 10}
	qg := math.Sqrt2 * 256 / 50 // 32^1.7 is 2^8.5
	for name, c := range map[string]struct {
		of   func(Figures) (float64, bool)
		want float64
	}{
		"correctness": {Figures.Correctness, 0.8}, "throughput": {Figures.Throughput, 0.625},
		"RQP": {Figures.RQP, 20.48}, "QG": {Figures.QG, qg}, "STNB": {Figures.STNB, 435 / qg / 2},
	} {
		if got, defined := c.of(f); !defined || math.Abs(got-c.want) > 1e-9 {
			t.Errorf("%s is %v, want %v", name, got, c.want)
		}
		if got, defined := c.of(Figures{Level: Expert()}); defined || got != 0 {
			t.Errorf("%s is %v before the first click", name, got)
		}
	}
	if total, _ := f.EstimatedTime(); total != 128*time.Second {
		t.Errorf("the estimate is %v", total)
	}
	for level, scale := range map[Level]float64{{Columns: 8, Rows: 8, Mines: 10}: 36, Intermediate(): 162, Beginner(): 0} {
		f.Level = level
		if got, defined := f.STNB(); defined != (scale > 0) || math.Abs(got-scale/qg/2) > 1e-9 {
			t.Errorf("STNB on %v is %v", level, got)
		}
	}
}

func TestEffectiveClicksAndFlagsOutlastASnapshot(t *testing.T) {
	layout, _ := NewLayout(4, 3, []Cell{{0, 0}, {3, 2}})
	g, _ := NewOnLayout(layout)
	for i, step := range []struct {
		kind      InputKind
		cell      Cell
		effective int
		noFlags   bool
	}{
		{Reveal, Cell{1, 0}, 1, true},
		{Reveal, Cell{1, 0}, 1, true},
		{Mark, Cell{1, 0}, 1, true},
		{Reveal, Cell{0, 2}, 2, true},
		{Mark, Cell{0, 0}, 3, false},
		{Mark, Cell{0, 0}, 4, false},
	} {
		g.Apply(Input{Kind: step.kind, Cell: step.cell})
		saved, _ := g.MarshalBinary()
		restored, err := Restore(saved)
		if f := g.Figures(); err != nil || f != restored.Figures() || f.EffectiveClicks != step.effective || f.NoFlags != step.noFlags {
			t.Errorf("after input %d: %+v, %v", i+1, f, err)
		}
	}
}

// plainZiNi follows the definition: it tries every chord on a copy of the game, at every move.
func plainZiNi(layout Layout) int {
	g, _ := NewOnLayout(layout)
	level := layout.Level()
	var safe []int
	for turn := range level.cells() {
		if c := (Cell{Column: turn / level.Rows, Row: turn % level.Rows}); !layout.Mine(c) {
			safe = append(safe, level.index(c))
		}
	}
	after := func(inputs ...Input) (game *Game, solved int) {
		game = g.Clone()
		for _, in := range inputs {
			game.Apply(in)
		}
		return game, game.Statistics().SolvedBBBV - g.Statistics().SolvedBBBV
	}
	for g.Status() != Won {
		var best *Game
		bestPremium := -1
		for _, i := range safe {
			var inputs []Input
			if g.board.squares[i].cover == plain {
				inputs = append(inputs, Input{Kind: Reveal, Cell: level.cellAt(i)})
			}
			for n := range level.neighbours(i) {
				if layout.mineAt(n) && g.board.squares[n].cover == plain {
					inputs = append(inputs, Input{Kind: Mark, Cell: level.cellAt(n)})
				}
			}
			inputs = append(inputs, Input{Kind: Reveal, Cell: level.cellAt(i)})
			if game, solved := after(inputs...); solved-len(inputs) > bestPremium {
				best, bestPremium = game, solved-len(inputs)
			}
		}
		if best == nil {
			_ = slices.ContainsFunc(safe, func(i int) bool {
				game, solved := after(Input{Kind: Reveal, Cell: level.cellAt(i)})
				best = game
				return solved > 0 && g.board.squares[i].cover == plain
			})
		}
		g = best
	}
	return g.Clicks().Total()
}

func TestZiNiFollowsItsDefinition(t *testing.T) {
	random, saved := rand.New(rand.NewPCG(1, 2)), 0
	for range 150 {
		level := Level{Columns: 5 + random.IntN(5), Rows: 5 + random.IntN(5), Mines: 1 + random.IntN(20)}
		layout := scatter(level, Safe, Cell{}, random.Uint64())
		g, _ := NewOnLayout(layout)
		if got, want := layout.ZiNi(), plainZiNi(layout); got != want {
			t.Fatalf("ZiNi is %d, want %d, on %+v", got, want, layout)
		}
		saved += g.Statistics().BBBV - layout.ZiNi()
	}
	if saved <= 0 || (Layout{}).ZiNi() != 0 {
		t.Errorf("chords saved %d clicks, and no board takes %d", saved, Layout{}.ZiNi())
	}
}

func BenchmarkFigures(b *testing.B) {
	for name, level := range map[string]Level{"Expert": Expert(), "largest": {Columns: MaxSide, Rows: MaxSide, Mines: 13000}} {
		layout := scatter(level, Safe, Cell{}, 1)
		g, _ := NewOnLayout(layout)
		b.Run(name+"/Figures", func(b *testing.B) {
			for b.Loop() {
				g.Figures()
			}
		})
		b.Run(name+"/ZiNi", func(b *testing.B) {
			for b.Loop() {
				layout.ZiNi()
			}
		})
	}
}
