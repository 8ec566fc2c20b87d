package review

import (
	"context"
	"math"
	"slices"
	"time"

	"recess/games/mines"
	"recess/games/mines/solver"
	"recess/games/replay"
	"recess/internal/progress"
)

// walk follows a replay, one move behind it.
type walk struct {
	player *replay.MinesPlayer
	review *Review
	// sight is the position before the player's latest step.
	sight sight
	// status is the game's in it, and moved is the time of the move that led to it.
	status mines.Status
	moved  time.Duration
	waits  []wait
}

func (w *walk) toEnd(ctx context.Context) error {
	w.catchUp()
	for w.player.Step() {
		if err := progress.Report(ctx, int(w.player.Position().Milliseconds()), int(w.player.Duration().Milliseconds())); err != nil {
			return err
		}
		for _, event := range w.player.Events() {
			if err := w.follow(ctx, event); err != nil {
				return err
			}
		}
	}
	return nil
}

func (w *walk) now() time.Duration { return w.player.Game().Elapsed(w.player.Clock()) }

// catchUp takes the position as it is, with no move to judge.
func (w *walk) catchUp() {
	game := w.player.Game()
	w.sight.reset(game.Position())
	if w.status, w.moved = game.Status(), w.now(); w.status != mines.Ready {
		w.review.Start = w.player.Position() - w.moved
		w.notePace()
	}
}

func (w *walk) notePace() {
	game := w.player.Game()
	level := game.Level()
	w.review.Pace = append(w.review.Pace, Point{
		At: w.now(), Open: float64(game.OpenCells()) / float64(level.Columns*level.Rows-level.Mines), Steps: w.player.Steps(),
	})
}

func (w *walk) follow(ctx context.Context, event mines.Event) (err error) {
	game := w.player.Game()
	if w.status == mines.Ready && game.Status() == mines.Ready {
		return nil
	}
	if w.status != mines.Playing || event == mines.Undone {
		w.catchUp()
		return nil
	}
	pointer, _ := w.player.Pointer()
	m := Moment{
		At: w.now(), Steps: w.player.Steps() - 1,
		Cell: mines.Cell{Column: int(math.Floor(float64(pointer.X))), Row: int(math.Floor(float64(pointer.Y)))},
	}
	if event == mines.Marked {
		err = w.judgeMark(ctx, m)
		w.sight.mark(m.Cell, game.Tile(m.Cell))
	} else {
		m.Chord = w.sight.tile(m.Cell) < mines.Covered
		opened := w.sight.openedBy(m.Cell)
		m.Cell = opened[0]
		err = w.judgeOpening(ctx, m, opened)
		w.sight.open(opened, game)
		w.review.Moves++
		w.notePace()
	}
	w.waits = append(w.waits, wait{at: m.At, length: m.At - w.moved, steps: m.Steps, cell: m.Cell})
	w.status, w.moved = game.Status(), m.At
	return err
}

// judgeMark goes by the final layout, since under the rule Fair a flag can come true later.
func (w *walk) judgeMark(ctx context.Context, m Moment) error {
	if layout, _ := w.player.Final().Layout(); w.player.Game().Tile(m.Cell) != mines.Flag || layout.Mine(m.Cell) {
		return nil
	}
	m.Kind = WrongFlag
	err := m.explain(ctx, w.sight.position())
	w.review.Moments = append(w.review.Moments, m)
	return err
}

func (w *walk) judgeOpening(ctx context.Context, m Moment, opened []mines.Cell) error {
	if !slices.ContainsFunc(opened, w.sight.inDoubt) {
		return nil
	}
	analysis, err := solver.AnalyzeContext(ctx, w.sight.position())
	if err != nil {
		return err
	}
	game := w.player.Game()
	hit, lost := game.Hit()
	for _, c := range opened {
		if risk, _ := analysis.Chance(c); risk > 0 {
			if m.Guessed = append(m.Guessed, Guess{Cell: c, Risk: risk}); risk > m.Risk {
				m.Cell, m.Risk = c, risk
			}
		}
	}
	if len(m.Guessed) == 0 {
		return nil
	}
	if len(m.Guessed) > 1 && m.Risk < 1 {
		m.Risk = max(m.Risk, w.sight.riskOfAll(m.Guessed))
	}
	if m.Fatal = lost; lost {
		m.Cell = hit
	}
	m.Estimated, m.Proof, m.Instead = !analysis.Exact(), analysis.RouteTo(m.Cell), analysis.Instead(m.Cell)
	if m.Kind = NeedlessGuess; m.Instead[0].Kind == solver.Guess {
		m.Kind, m.Spared = ForcedGuess, game.FirstClick() == mines.Fair && !lost
	}
	w.review.Moments = append(w.review.Moments, m)
	return nil
}
