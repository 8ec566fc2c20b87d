package sound

import "recess/widgets/sound/internal/mixer"

// News is something that happens in a room of online play.
type News uint8

// The news.
const (
	Joined News = iota
	Parted
	Readied
	Spoken
)

var newsEffects = [...]*mixer.Effect{
	Joined:  effect(200*ms, chime(0.2, 80*ms, c5, c5+7)),
	Parted:  effect(200*ms, chime(0.16, 80*ms, c5+7, c5)),
	Readied: effect(200*ms, chime(0.18, 50*ms, c5+4, c6)),
	Spoken:  effect(200*ms, chime(0.16, 45*ms, c6+2, c6+4)),
}

// Room plays a room's news.
func (p *Player) Room(news News) { p.play(newsEffects[news], 0) }
