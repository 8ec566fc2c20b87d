package drill

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"recess/games/mines"
	"recess/games/mines/solver"
	"recess/internal/must"
	"recess/internal/testkit"
)

func eachPuzzle(t *testing.T, check func(*testing.T, Puzzle)) {
	t.Helper()
	for topic := range Topic(Topics) {
		t.Run(fmt.Sprint(topic), func(t *testing.T) {
			seen := map[mines.Layout]bool{}
			for seed := range testkit.Rounds[uint64](3, 100) {
				p := Make(topic, seed)
				if seen[p.layout] {
					t.Fatalf("seed %d repeats a board", seed)
				}
				seen[p.layout] = true
				check(t, p)
			}
		})
	}
}

func answer(p Puzzle, flags []mines.Cell, clicked mines.Cell) Verdict {
	game := p.Game(0)
	for _, c := range flags {
		game.Apply(mines.Input{Kind: mines.Mark, Cell: c})
	}
	game.Apply(mines.Input{Kind: mines.Reveal, Cell: clicked})
	return p.Judge(game, clicked)
}

func TestPuzzlesNeedTheirTopicAndOnlyProvedAnswersAreRight(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, p Puzzle) {
		game := p.Game(7 * time.Second)
		if game.Status() != mines.Playing || game.Elapsed(game.Clock()) != 7*time.Second {
			t.Fatalf("the game has the status %v, at %v", game.Status(), game.Elapsed(game.Clock()))
		}
		fresh := must.Get(solver.Analyze(game.Position()))
		if got := TopicOf(fresh.Route()); got != p.topic && p.topic != Chording {
			t.Errorf("the position is one for topic %d", got)
		}
		solution := p.Solution()
		answers := solution[len(solution)-1].Cells
		for _, c := range p.cellsWhere(func(c mines.Cell) bool { return game.Tile(c) == mines.Covered }) {
			want := Risky
			switch chance, _ := fresh.Chance(c); {
			case chance == 1:
				want = Mined
			case chance == 0 && p.topic == Chording:
				want = Unchorded
			case chance == 0 || slices.Contains(answers, c):
				want = Right
			}
			if got := answer(p, nil, c); got != want || got == Right && p.layout.Mine(c) {
				t.Errorf("%v gets the verdict %d, want %d", c, got, want)
			}
		}
	})
}

func TestAChordIsRightOnlyWithTheRightFlags(t *testing.T) {
	for seed := range uint64(10) {
		p := Make(Chording, seed)
		found, last := p.route[0].Cells, p.route[1]
		if got := answer(p, found, last.Numbers[0]); got != Right {
			t.Errorf("seed %d: the chord gets the verdict %d", seed, got)
		}
		if got := answer(p, append(slices.Clone(found[1:]), last.Cells[0]), last.Numbers[0]); got != Mined {
			t.Errorf("seed %d: the chord with a wrong flag gets the verdict %d", seed, got)
		}
	}
}

func BenchmarkMake(b *testing.B) {
	for topic := range Topic(Topics) {
		b.Run(fmt.Sprint(topic), func(b *testing.B) {
			for seed := uint64(0); b.Loop(); seed++ {
				Make(topic, seed)
			}
		})
	}
}
