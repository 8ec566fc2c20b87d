package sound

import (
	"recess/games/mines"
	"recess/widgets/sound/internal/mixer"
	"recess/widgets/sound/internal/synth"
)

var minesEffects = map[mines.Event]*mixer.Effect{
	mines.Opened:   effect(0, slide(synth.Triangle, 0.25, 30*ms, c5+7, c5), rush(0.15, 15*ms, 4000, -1)),
	mines.Marked:   effect(0, slide(synth.Triangle, 0.25, 60*ms, c5, c6)),
	mines.Undone:   effect(0, slide(synth.Triangle, 0.25, 120*ms, c5+7, c4+7)),
	mines.Cleared:  effect(0, fanfare(90*ms, c5, c5+4, c5+7, c6, c5+7, c6+4)),
	mines.Exploded: effect(0, blast(0.5, 800*ms)),
}

// Mines plays an event of Minesweeper.
func (p *Player) Mines(event mines.Event) { p.play(minesEffects[event], 0) }
