package mines

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"
)

// FirstClick is what the rules promise of the first cell that is opened.
type FirstClick uint8

// The first-click rules. Their values are stored.
const (
	// Safe is the classic rule: the cell holds no mine.
	Safe FirstClick = iota
	// Opening keeps the cells around it clear too, or as many of them as the mines leave room for.
	Opening
	// NoGuess is an opening from which logic alone clears the board. The game does not make such a
	// board itself: see NeedsLayout.
	NoGuess
	// Fair is Safe, and goes on from there: whenever no cell is certainly safe, a click on cells that
	// could be safe finds them so. The mines are laid again for that, and no open number changes.
	Fair
)

func (f FirstClick) check() error {
	if f > Fair {
		return fmt.Errorf("mines: there is no first-click rule %d", f)
	}
	return nil
}

func (f FirstClick) promisesOpening() bool { return f == Opening || f == NoGuess }

// BestStart is the first click that wins most often. A corner is the likeliest cell to be a zero;
// where a zero is promised, one a little way in opens more.
func (f FirstClick) BestStart(level Level) Cell {
	if !f.promisesOpening() {
		return Cell{}
	}
	const inset = 3
	return Cell{Column: min(inset, level.Columns/4), Row: min(inset, level.Rows/4)}
}

// Scatter returns the board that a game with this seed gets when start is opened first under the
// rule Safe or Opening. Every board that the rule allows is as likely.
func Scatter(level Level, rule FirstClick, start Cell, seed uint64) (Layout, error) {
	if err := level.Check(); err != nil {
		return Layout{}, err
	}
	if rule != Safe && rule != Opening {
		return Layout{}, errors.New("mines: scattering gives only a safe first click or an opening")
	}
	if !level.Contains(start) {
		return Layout{}, fmt.Errorf("mines: the start at %v is off the board", start)
	}
	return scatter(level, rule, start, seed), nil
}

func scatter(level Level, rule FirstClick, start Cell, seed uint64) Layout {
	const stream = 0x6d696e6573 // "mines"
	random := rand.New(rand.NewPCG(seed, stream))
	zone := clearZone(level, rule, start)
	toLay, candidates := level.Mines, level.cells()-len(zone)
	layout := layoutOf(level, func(i int) bool {
		if len(zone) > 0 && zone[0] == i {
			zone = zone[1:]
			return false
		}
		mine := int(random.Uint32N(uint32(candidates))) < toLay
		if mine {
			toLay--
		}
		candidates--
		return mine
	})
	layout.start, layout.hasStart = start, true
	return layout
}

// clearZone returns, in order, the indexes that the rule keeps free of mines.
func clearZone(level Level, rule FirstClick, start Cell) []int {
	zone := append(make([]int, 0, 9), level.index(start))
	if rule.promisesOpening() {
		zone = slices.AppendSeq(zone, level.neighbours(zone[0]))
	}
	zone = zone[:min(len(zone), level.cells()-level.Mines)]
	slices.Sort(zone)
	return zone
}

// FirstClick returns the game's rule.
func (g *Game) FirstClick() FirstClick { return g.rule }

// Seed returns the seed that the game was started with.
func (g *Game) Seed() uint64 { return g.seed }

// Waiting returns the cell that a NoGuess game waits to open, from NeedsLayout until Lay or StopWaiting.
// Meanwhile other cells can be marked, and none opened.
func (g *Game) Waiting() (start Cell, waiting bool) { return g.awaited, g.waiting }

// StopWaiting takes back the click that asked for a layout.
func (g *Game) StopWaiting() { g.awaited, g.waiting = Cell{}, false }

// Lay gives a waiting game its board and opens the start cell, at a time on the clock of the inputs.
// Marks stay where they are, and the board does not count as known.
func (g *Game) Lay(layout Layout, at time.Duration) (Event, error) {
	if !g.waiting || layout.level != g.Level() || !layout.hasStart || layout.start != g.awaited {
		return Nothing, errors.New("mines: the game is not waiting for this layout")
	}
	g.StopWaiting()
	g.lay(layout)
	g.latest = max(g.latest, at)
	return g.finishMove(g.open(layout.start)), nil
}
