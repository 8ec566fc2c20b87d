package minesscreen

import (
	"context"
	"math/rand/v2"

	"recess/games/mines"
	"recess/games/mines/solver"
	"recess/internal/progress"
)

// bbbvRange is the least and the most 3BV of a practice board.
type bbbvRange struct {
	Least int `json:"least"`
	Most  int `json:"most"`
}

func (r bbbvRange) distance(bbbv int) int { return max(r.Least-bbbv, bbbv-r.Most, 0) }

func bbbvOf(layout mines.Layout) int {
	game, _ := mines.NewOnLayout(layout) // it refuses only the empty layout
	return game.Statistics().BBBV
}

// A search looks at so many cells in all. Of that, it spends one part in dealShare on boards as they are dealt.
const searchCells, dealShare = 40_000_000, 20

// search returns a board in the range, or else the nearest that it met. It takes a board as it is dealt if such
// are not too rare, and otherwise moves the mines of the nearest, one at a time. The board starts on an opening.
func (r bbbvRange) search(ctx context.Context, level mines.Level, seed uint64) (best mines.Layout, bbbv int) {
	random, start := rand.New(rand.NewPCG(seed, 0)), mines.Opening.BestStart(level)
	tries := searchCells / max(level.Columns*level.Rows, 400)
	for try := 0; try == 0 || try < tries && r.distance(bbbv) > 0 && ctx.Err() == nil; try++ {
		_ = progress.Report(ctx, try, tries) // the loop looks at the context
		var next mines.Layout
		if try <= tries/dealShare {
			next, _ = mines.Scatter(level, mines.Opening, start, random.Uint64()) // the level is a variant's
		} else {
			next = withAMineMoved(best, random)
		}
		if its := bbbvOf(next); try == 0 || r.distance(its) <= r.distance(bbbv) {
			best, bbbv = next, its
		}
	}
	return best, bbbv
}

// noGuessCells bounds a search among boards that need no guess, each of which is played through to be made.
const noGuessCells = 1_500_000

// searchNoGuess is search for a variant that needs no guess. It moves no mine, which would undo that.
// It fails only if the generator makes no board at all.
func (r bbbvRange) searchNoGuess(ctx context.Context, v variant, seed uint64) (best mines.Layout, bbbv int, err error) {
	const mostFailures = 3
	random, start := rand.New(rand.NewPCG(seed, 0)), mines.Opening.BestStart(v.Level)
	tries, failures := noGuessCells/max(v.Columns*v.Rows, 400), 0
	for try := 0; try < tries && (bbbv == 0 || r.distance(bbbv) > 0) && failures < mostFailures; try++ {
		_ = progress.Report(ctx, try, tries) // the generator looks at the context
		next, failure := solver.GenerateGraded(ctx, v.Level, v.grade, start, random.Uint64(), func(int) {})
		if failure != nil {
			err, failures = failure, failures+1
		} else if its := bbbvOf(next); bbbv == 0 || r.distance(its) < r.distance(bbbv) {
			best, bbbv = next, its
		}
	}
	if bbbv > 0 {
		err = nil
	}
	return best, bbbv, err
}

// withAMineMoved leaves the start and its neighbours as they are.
func withAMineMoved(layout mines.Layout, random *rand.Rand) mines.Layout {
	level := layout.Level()
	start, _ := layout.Start()
	to := mines.Cell{Column: random.IntN(level.Columns), Row: random.IntN(level.Rows)}
	if layout.Mine(to) || max(to.Column-start.Column, start.Column-to.Column, to.Row-start.Row, start.Row-to.Row) <= 1 {
		return layout
	}
	mined := make([]mines.Cell, 0, level.Mines)
	for i := range level.Columns * level.Rows {
		if c := (mines.Cell{Column: i % level.Columns, Row: i / level.Columns}); layout.Mine(c) {
			mined = append(mined, c)
		}
	}
	mined[random.IntN(len(mined))] = to
	moved, _ := mines.NewLayout(level.Columns, level.Rows, mined) // every mine has a cell of its own
	moved, _ = moved.WithStart(start)
	return moved
}
