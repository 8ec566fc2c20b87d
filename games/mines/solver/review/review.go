// Package review goes through a game of Minesweeper move by move, and tells luck from skill.
//
// Each move is judged by what the player could see before it. Only a wrong flag is judged by the mines.
package review

import (
	"cmp"
	"context"
	"slices"
	"time"

	"recess/games/mines"
	"recess/games/mines/solver"
	"recess/games/replay"
	"recess/internal/progress"
)

// Review is what there is to say of a game.
type Review struct {
	// Moments are in the order played.
	Moments []Moment
	Result  mines.Status
	// Time is the game's, and Start the position in the replay at which its timer started.
	Time, Start time.Duration
	// Moves counts the clicks that opened anything, but for the first.
	Moves int
	// Wasted counts those of the Clicks that changed nothing, or were undone.
	Clicks, Wasted int
	// Pace has a point for each move that opened cells or covered them again.
	Pace []Point
}

// Point is the share of the safe cells that were open at a time.
type Point struct {
	At   time.Duration
	Open float64
	// Steps leads [replay.MinesPlayer.SeekSteps] there.
	Steps int
}

// Kind is what is notable about a Moment.
type Kind uint8

// The kinds.
const (
	// Hesitation is one of the longest waits between two moves.
	Hesitation Kind = iota + 1
	// ForcedGuess opens a cell whose chance of a mine is above 0 while no cell is certainly safe.
	ForcedGuess
	// NeedlessGuess does so while one is.
	NeedlessGuess
	// WrongFlag is set on a cell that holds no mine.
	WrongFlag
)

// Moment is one move that is worth a second look.
type Moment struct {
	Kind Kind
	// At is the time of the move on the game's timer, and Wait how long a Hesitation lasted before it.
	At, Wait time.Duration
	// Steps leads [replay.MinesPlayer.SeekSteps] to the position before the move.
	Steps int
	// Cell is the one that was opened or marked. Of those that a chord opened, it is the mine or the riskiest.
	Cell mines.Cell
	// Guessed has the cells of a guess: one, or those of a chord that were not certainly safe.
	Guessed []Guess
	// Risk is the chance that a guess met any mine. For the other kinds it is that of a mine in Cell.
	Risk float64
	// Chord is a guess that trusted the flags, and Fatal one that met a mine.
	Chord, Fatal bool
	// Spared is a guess that the rule mines.Fair made safe, whatever its Risk.
	Spared bool
	// Estimated means that the position was too tangled to count.
	Estimated bool
	// Proof is the route to Cell, if that was certain.
	Proof []solver.Hint
	// Instead is the route to the nearest cell that was certainly safe, or else the best guess there was.
	// A WrongFlag has none, nor has a Hesitation with a Proof.
	Instead []solver.Hint
}

// Guess is a cell that was opened, with its chance of a mine.
type Guess struct {
	Cell mines.Cell
	Risk float64
}

// Count returns the number of moments of a kind.
func (r *Review) Count(kind Kind) (count int) {
	for i := range r.Moments {
		if r.Moments[i].Kind == kind {
			count++
		}
	}
	return count
}

// Survival returns the chance of living through all the guesses of some kinds, a fatal one too.
func (r *Review) Survival(kinds ...Kind) float64 {
	chance := 1.0
	for i := range r.Moments {
		if m := &r.Moments[i]; len(m.Guessed) > 0 && !m.Spared && slices.Contains(kinds, m.Kind) {
			chance *= 1 - m.Risk
		}
	}
	return chance
}

// Of reviews a replay of Minesweeper. An error is a [*replay.Error], or that of the context.
func Of(ctx context.Context, r *replay.Replay) (*Review, error) {
	const loaded = progress.Whole / 10
	player, err := replay.PlayMines(progress.Part(ctx, 0, loaded), r)
	if err != nil {
		return nil, err
	}
	figures := player.Final().Figures()
	w := &walk{player: player, review: &Review{
		Result: player.Final().Status(), Time: figures.Time,
		Clicks: figures.Clicks.Total(), Wasted: max(figures.Clicks.Total()-figures.EffectiveClicks, 0),
	}}
	if err := w.toEnd(progress.Part(ctx, loaded, progress.Whole)); err != nil {
		return nil, err
	}
	for _, m := range longest(w.waits) {
		player.SeekSteps(m.Steps)
		if err := m.explain(ctx, player.Game().Position()); err != nil {
			return nil, err
		}
		w.review.Moments = append(w.review.Moments, m)
	}
	slices.SortFunc(w.review.Moments, func(a, b Moment) int { return cmp.Or(a.Steps-b.Steps, cmp.Compare(a.Kind, b.Kind)) })
	return w.review, nil
}

// wait is the time before a move.
type wait struct {
	at, length time.Duration
	steps      int
	cell       mines.Cell
}

// longest returns the few waits that stand out from the player's own pace.
func longest(waits []wait) (hesitations []Moment) {
	const most, shortest, timesUsual = 3, time.Second, 2
	slices.SortStableFunc(waits, func(a, b wait) int { return cmp.Compare(b.length, a.length) })
	for _, w := range waits[:min(len(waits), most)] {
		if w.length >= max(shortest, timesUsual*waits[len(waits)/2].length) {
			hesitations = append(hesitations, Moment{Kind: Hesitation, At: w.at, Wait: w.length, Steps: w.steps, Cell: w.cell})
		}
	}
	return hesitations
}

// explain is for a moment that is no guess.
func (m *Moment) explain(ctx context.Context, before mines.Position) error {
	analysis, err := solver.AnalyzeContext(ctx, before)
	if err != nil {
		return err
	}
	m.Risk, _ = analysis.Chance(m.Cell)
	m.Estimated, m.Proof = !analysis.Exact(), analysis.RouteTo(m.Cell)
	if m.Kind == Hesitation && m.Proof == nil {
		m.Instead = analysis.Instead(m.Cell)
	}
	return nil
}
