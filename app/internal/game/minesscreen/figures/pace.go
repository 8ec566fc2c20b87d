package figures

import (
	"context"
	"sort"
	"time"

	"recess/games/replay"
)

// Pace is how fast a game was won. It goes by open cells, which give nothing away, where 3BV would.
type Pace struct {
	// steps has each move that opened cells. The last is the win.
	steps []step
}

type step struct {
	at   time.Duration
	open int
}

// EvenPace stands in for a game whose replay is gone.
func EvenPace(total time.Duration, safeCells int) Pace {
	var p Pace
	for open := 1; open <= safeCells; open++ {
		p.steps = append(p.steps, step{total * time.Duration(open-1) / time.Duration(max(safeCells-1, 1)), open})
	}
	return p
}

// PaceOf plays a replay through. It reports whether that is of a whole game with so many safe cells.
func PaceOf(ctx context.Context, r *replay.Replay, safeCells int) (p Pace, whole bool) {
	player, err := replay.PlayMines(ctx, r)
	if err != nil {
		return p, false
	}
	open := 0
	for player.Step() {
		if game := player.Game(); game.OpenCells() > open {
			open = game.OpenCells()
			p.steps = append(p.steps, step{game.Elapsed(player.Clock()), open})
		}
	}
	return p, open == safeCells
}

func (p Pace) end() step { return p.steps[len(p.steps)-1] }

// openAt is how many cells the game had open at a time.
func (p Pace) openAt(played time.Duration) int {
	if next := sort.Search(len(p.steps), func(i int) bool { return p.steps[i].at > played }); next > 0 {
		return p.steps[next-1].open
	}
	return 0
}

// lead is how much sooner than this game another has so many cells open. It is negative for one that is behind.
func (p Pace) lead(played time.Duration, open int) time.Duration {
	reached := func(cells int) time.Duration {
		return p.steps[min(sort.Search(len(p.steps), func(i int) bool { return p.steps[i].open >= cells }), len(p.steps)-1)].at
	}
	// The two are level for as long as this game, too, had opened no more.
	return max(reached(open)-played, 0) + min(reached(open+1)-played, 0)
}
