package sound

import (
	"recess/games/snake"
	"recess/widgets/sound/internal/mixer"
)

// RaceCue is a moment of a Minesweeper race that is no move on the player's own board.
type RaceCue uint8

// The cues.
const (
	RaceBeat RaceCue = iota
	RaceGo
	RivalFinished
)

var raceEffects = [...]*mixer.Effect{
	RaceBeat:      snakeEffects[snake.EventCountdown],
	RaceGo:        snakeEffects[snake.EventGo],
	RivalFinished: effect(0, chime(0.2, 110*ms, c6+4, c6, c5+7)),
}

// Race plays a cue.
func (p *Player) Race(cue RaceCue) { p.play(raceEffects[cue], 0) }
