package minesscreen

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/games/mines"
	"recess/games/mines/solver"
	"recess/widgets/clock"
)

// progressInterval is also how long a search may take before it shows at all.
const progressInterval = 150 * time.Millisecond

// boardMaker is a search, off the UI thread, for a board that needs no guess.
type boardMaker struct {
	percent                atomic.Int64
	abort                  context.CancelFunc
	dropResult, stopReport clock.Cancel
}

func (s *minesScreen) makeBoard() {
	start, _ := s.game.Waiting()
	level, grade, seed := s.game.Level(), s.game.Grade(), s.game.Seed()
	ctx, abort := context.WithCancel(context.Background())
	m := &boardMaker{abort: abort}
	s.maker = m

	var (
		layout mines.Layout
		err    error
	)
	m.dropResult = s.host.Clock.Work(func() {
		layout, err = solver.GenerateGraded(ctx, level, grade, start, seed, func(percent int) { m.percent.Store(int64(percent)) })
	}, func() {
		if err != nil {
			s.cancelMaking()
			s.explainNoBoard(err)
			return
		}
		s.endMaking()
		if err := s.field.Lay(layout); err != nil {
			panic(err) // the board was made for this very click
		}
	})
	m.stopReport = s.host.Clock.After(progressInterval, s.reportProgress)
}

func (s *minesScreen) reportProgress() {
	words := text.Fill("mines.making", text.Values{"Percent": text.Number(s.maker.percent.Load())})
	if len(s.strip.buttons.Objects) == 1 && !s.coach.watching {
		s.strip.show(words, s.strip.buttons.Objects...) // a new button would lose a click that is under way
	} else {
		s.coach.watching = false
		s.strip.show(words, button("button.cancel", func() { s.cancelMaking() }))
	}
	s.maker.stopReport = s.host.Clock.After(progressInterval, s.reportProgress)
}

func (s *minesScreen) endMaking() {
	s.maker.abort()
	s.maker.dropResult()
	s.maker.stopReport()
	s.maker = nil
}

// cancelMaking takes back the first click, and reports whether there was a search to cancel.
func (s *minesScreen) cancelMaking() bool {
	if s.maker == nil {
		return false
	}
	s.endMaking()
	s.recorder.StopWaiting()
	s.coach.watching = false
	s.advise()
	return true
}

// explainNoBoard takes an error of the generator, which has run to its end.
func (s *minesScreen) explainNoBoard(err error) {
	var (
		tooDense   *solver.TooDenseError
		ungradable *solver.GradeError
	)
	switch {
	case errors.As(err, &tooDense):
		s.offerFewerMines(tooDense)
	case errors.As(err, &ungradable):
		s.offerOtherMines(ungradable)
	default:
		panic(err) // the level is a variant's, and the start is on it
	}
}

func (s *minesScreen) offerFewerMines(failure *solver.TooDenseError) {
	fewer := failure.Level
	fewer.Mines = failure.Suggested
	offer := modal.Dialog{Title: text.Get("mines.too-dense-title"), Width: 340}
	values := text.Values{
		"Mines": text.Count("unit.mines", int64(failure.Level.Mines)), "Fewer": text.Count("unit.mines", int64(fewer.Mines)),
	}
	offer.Body = ui.Paragraph(text.Fill("mines.too-dense", values))
	offer.Confirm, offer.Dismiss = "mines.use-fewer", "button.cancel"
	offer.OnConfirm = func() bool {
		s.chooseLevel(fewer)
		return true
	}
	s.host.Dialogs.Show(offer)
}
