package mines

import (
	"math"
	"time"
)

// Figures are a game's [Statistics] with what the further figures of the rankings need. Each method is a
// few operations, so a live panel takes new Figures after a click, and between clicks sets only the Time.
type Figures struct {
	Statistics
	Level Level
	// EffectiveClicks are those that changed the board, and were not undone.
	EffectiveClicks int
	// NoFlags says that no flag was ever set, unless by a move that was undone.
	NoFlags bool
}

// Figures returns the figures so far, in a time that grows with the board's cells and the moves made.
func (g *Game) Figures() Figures {
	f := Figures{Statistics: g.Statistics(), Level: g.Level(), NoFlags: g.board.flags == 0}
	for _, c := range g.board.history {
		if c.endsMove {
			f.EffectiveClicks++
		}
		f.NoFlags = f.NoFlags && c.before != flagged
	}
	return f
}

// Correctness is the share of the clicks that changed the board.
func (f Figures) Correctness() (share float64, defined bool) {
	return ratio(float64(f.EffectiveClicks), f.Clicks.Total())
}

// Throughput is the solved 3BV per click that changed the board.
func (f Figures) Throughput() (perClick float64, defined bool) {
	return ratio(float64(f.SolvedBBBV), f.EffectiveClicks)
}

// EstimatedTime is how long the whole board takes at the speed so far.
func (f Figures) EstimatedTime() (total time.Duration, defined bool) {
	milliseconds, defined := ratio(float64(f.Time.Milliseconds())*float64(f.BBBV), f.SolvedBBBV)
	const longest = float64(math.MaxInt64 / time.Millisecond)
	return time.Duration(min(math.Round(milliseconds), longest)) * time.Millisecond, defined
}

// RQP is the seconds squared per solved 3BV. Less is better.
func (f Figures) RQP() (rqp float64, defined bool) {
	return ratio(f.Time.Seconds()*f.Time.Seconds(), f.SolvedBBBV)
}

// QG is the seconds to the power of 1.7 per solved 3BV. Less is better.
func (f Figures) QG() (qg float64, defined bool) {
	return ratio(math.Pow(f.Time.Seconds(), 1.7), f.SolvedBBBV)
}

// STNB puts QG on one scale for the three levels of the rankings, whose Beginner is 8×8. More is better.
// No other level has one.
func (f Figures) STNB() (stnb float64, defined bool) {
	var scale float64
	switch f.Level {
	case Level{Columns: 8, Rows: 8, Mines: 10}:
		scale = 36
	case Intermediate():
		scale = 162
	case Expert():
		scale = 435
	}
	qg, _ := f.QG()
	if scale == 0 || qg == 0 {
		return 0, false
	}
	return scale / qg * math.Sqrt(float64(f.SolvedBBBV)/float64(f.BBBV)), true
}

func ratio(amount float64, count int) (each float64, defined bool) {
	if count <= 0 {
		return 0, false
	}
	return amount / float64(count), true
}
