package snakescreen

import (
	"slices"
	"time"

	"recess/app/internal/game/action"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/snake"
	"recess/widgets/arena"
	"recess/widgets/snakefield"
)

// endlessSlot keeps a quick game from costing a run through a pack.
const endlessSlot screen.SlotName = "endless"

// endlessSetup is a game of Endless, but for its speed.
type endlessSetup struct {
	Size  snake.Size `json:"size"`
	Walls bool       `json:"walls"`
	Mode  snake.Mode `json:"mode"`
}

func (e endlessSetup) mended() endlessSetup {
	if e.Size < snake.Small || e.Size > snake.Large {
		e.Size = snake.Medium
	}
	e.Mode = min(e.Mode, snake.TwoHands)
	return e
}

func (d *director) endlessPanel() ui.Panel {
	r, e := rows{director: d}, d.settings.Endless
	r.button(text.Get("shared.start"), d.tools.Best(d.List()), d.playUsual)
	r.number("endless.board", func(n int) string {
		width, height := snake.Size(n).Cells()
		return text.Fill("endless.size", text.Values{"Name": text.Get(sizeNames[n]), "Width": text.Number(width), "Height": text.Number(height)})
	}, int(snake.Small), int(snake.Large), int(e.Size), func(s *settings, n int) { s.Endless.Size = snake.Size(n) })
	r.setting("endless.edges", words("endless.joined", "endless.walls"), slices.Index([]bool{false, true}, e.Walls),
		func(s *settings, index int) { s.Endless.Walls = index == 1 })
	r.setting("endless.snakes", words("endless.one", "endless.two"), int(e.Mode),
		func(s *settings, index int) { s.Endless.Mode = snake.Mode(index) })
	r.speed()
	r.pairFrom(1)
	r.button(text.Get("button.back"), "", d.back)
	return ui.Panel{Title: text.Get("endless.title"), Subtitle: text.Get("endless.is"), Options: r.options, Back: d.back, Below: d.keyHints()}
}

// asEndless makes a run that of Endless.
func (p *play) asEndless(run *action.Run) {
	run.Brisk, run.Outro = true, 700*time.Millisecond
	run.Outcome = func() (action.Outcome, bool) {
		outcome := action.Outcome{Title: text.Get("panel.game-over"), Result: p.result()}
		if !p.daily {
			outcome.Result.Levels = int64(p.game.Endless().Length)
		}
		if p.game.Phase() == snake.PhaseEnding {
			outcome.Title = text.Get("endless.won")
		}
		return outcome, p.game.Finished()
	}
}

func endlessStatus(source snakefield.Source) arena.Status {
	return endlessReadouts(source, text.Fill("endless.length-of", text.Values{"Cells": text.Number(source.Game().Endless().Cells)}))
}

func endlessReadouts(source snakefield.Source, lengthCaption string) arena.Status {
	return arena.Status{
		scoreReadout(source, 5),
		snakefield.LengthReadout(lengthCaption, source),
		snakefield.StreakReadout(text.Get("endless.streak"), source),
	}
}
