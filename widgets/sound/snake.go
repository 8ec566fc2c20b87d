package sound

import (
	"recess/games/snake"
	"recess/widgets/sound/internal/mixer"
	"recess/widgets/sound/internal/synth"
)

var snakeEffects = map[snake.EventKind]*mixer.Effect{
	snake.EventCountdown:    effect(0, chime(0.3, 90*ms, c5+7)),
	snake.EventGo:           effect(0, chime(0.2, 200*ms, c6+7), chime(0.2, 200*ms, c6)),
	snake.EventCrashed:      effect(0, blast(0.3, 250*ms), slide(synth.Square, 0.15, 400*ms, c4+4, c2+7)),
	snake.EventLevelCleared: effect(0, fanfare(90*ms, c5, c5+4, c5+7, c5+9, c6)),
	snake.EventGameOver:     effect(0, after(400*ms, fanfare(200*ms, c4+7, c4+5, c4+3, c4+2, c4))),
	snake.EventEnding:       effect(0, after(900*ms, fanfare(130*ms, c5+7, c5+9, c6, c5+9, c6, c6+2, c6+4, c6+2, c6+4, c6+7))),
	snake.EventSplit:        effect(0, slide(synth.Triangle, 0.25, 350*ms, c5, c6), slide(synth.Triangle, 0.25, 350*ms, c5, c4)),
	snake.EventHalfDone:     effect(0, after(120*ms, chime(0.25, 70*ms, c5+7, c6, c6+4, c6+7))),
	snake.EventOut:          effect(0, after(250*ms, chime(0.3, 130*ms, c4+7, c4+3, c4))),
	snake.EventRoundOver:    effect(0, after(500*ms, fanfare(110*ms, c5+7, c5+4, c6))),
	snake.EventMatchOver:    effect(0, after(1200*ms, fanfare(110*ms, c5+5, c5+9, c6, c5+7, c5+11, c6+2, c6+4))),
	snake.EventPortal:       effect(60*ms, slide(synth.Sine, 0.22, 140*ms, c4+7, c6+7), after(70*ms, slide(synth.Sine, 0.14, 140*ms, c6, c5))),
	snake.EventGateBeat:     effect(0, slide(synth.Triangle, 0.16, 35*ms, c5, c4+7)),
	snake.EventGatesMoved:   effect(0, slide(synth.Triangle, 0.28, 110*ms, c4, c3), rush(0.16, 70*ms, 2500, -2)),
	snake.EventGolden:       effect(0, after(140*ms, chime(0.16, 45*ms, c6, c6+4, c6+7, c7))),
	snake.EventStreak:       effect(0, after(130*ms, slide(synth.Square, 0.1, 160*ms, c5+7, c6+7))),
	snake.EventStreakLost:   effect(0, slide(synth.Triangle, 0.2, 220*ms, c5, c4+2)),
}

// boardFilled climbs two octaves, as the gold runs down the snake.
var boardFilled = effect(0, chime(0.22, 70*ms, c4, c4+4, c4+7, c5, c5+4, c5+7, c6, c6+4, c6+7), after(630*ms, fanfare(110*ms, c6, c5+7, c6+4)))

// SnakeFilled plays the win of Endless.
func (p *Player) SnakeFilled() { p.play(boardFilled, 0) }

// fruitEffects rise where the snake grows, fall where it shrinks, and are level where it does neither.
var fruitEffects = map[snake.FruitKind]*mixer.Effect{
	snake.Green:  effect(0, chime(0.28, 55*ms, c5+4, c5+11)),
	snake.Orange: effect(0, chime(0.28, 55*ms, c5+9, c5+2)),
	snake.Red:    effect(0, chime(0.28, 55*ms, c5+7)),
	snake.Golden: effect(0, chime(0.26, 50*ms, c5+7, c5+11, c6+2, c6+7)),
}

// Snake plays an event of Snake.
func (p *Player) Snake(event snake.Event) {
	if event.Kind == snake.EventAte {
		p.play(fruitEffects[event.Fruit], 0)
	} else {
		p.play(snakeEffects[event.Kind], 0)
	}
}

// Edit is something that is done in Snake's editor.
type Edit uint8

// The edits.
const (
	Drawn Edit = iota
	Erased
	Undone
	Refused
)

var editEffects = [...]*mixer.Effect{
	Drawn:   effect(45*ms, slide(synth.Triangle, 0.2, 35*ms, c5, c5+5)),
	Erased:  effect(45*ms, rush(0.25, 45*ms, 3000, -1)),
	Undone:  effect(45*ms, slide(synth.Triangle, 0.25, 120*ms, c5+7, c4+7)),
	Refused: effect(200*ms, slide(synth.Square, 0.1, 130*ms, c3+7, c3+5)),
}

// Edit plays an edit.
func (p *Player) Edit(edit Edit) { p.play(editEffects[edit], 0) }
