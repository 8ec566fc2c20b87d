package raidenfield

import (
	"cmp"
	"math"

	"recess/games/raiden"
	"recess/widgets/look"
	"recess/widgets/raidenfield/internal/art"
)

const (
	muzzleTicks  = 3
	ticksToABank = 4 // from one picture of the rolling fighter to the next
)

// pose is how a fighter looks, beyond what the rules know.
type pose struct {
	x      int32
	roll   int // in ticks; negative to the left
	muzzle int // ticks for which the gun still flashes
}

func (p *pose) follow(fighter raiden.Fighter) {
	goal := 2 * ticksToABank * cmp.Compare(fighter.Pos.X, p.x)
	p.roll += cmp.Compare(goal, p.roll)
	p.x, p.muzzle = fighter.Pos.X, max(p.muzzle-1, 0)
}

func (p pose) picture() art.Picture {
	return art.Picture(int(art.Fighter) + int(math.Round(float64(p.roll)/ticksToABank)))
}

func (s *scene) drawFighterShadow(fighter raiden.Fighter, p pose) {
	if fighter.Flying {
		s.shadow(s.atlas.Sized(p.picture(), 80), spotOf(fighter.Pos), flyingHeight)
	}
}

func (s *scene) drawFighter(fighter raiden.Fighter, p pose) {
	if !fighter.Flying {
		return
	}
	at, body := spotOf(fighter.Pos), s.atlas.Upright(p.picture())
	s.draw(s.atlas.Upright(art.Exhaust), at.plus(0, 32-1.5*float64(s.ticks/2%3)))
	if p.muzzle > 0 {
		s.fade(s.atlas.Upright(art.Muzzle), at.plus(0, -28), float64(p.muzzle)/muzzleTicks)
	}
	s.draw(body, at)
	if fighter.SafeSteps > 0 {
		// It pulses and does not blink, so the player never loses sight of it.
		s.tint(body, at, s.look.Either(look.Yellow, look.Black), 0.35+0.3*math.Sin(float64(fighter.SafeSteps)/3))
	}
	if fighter.Shield {
		const arcs = 3 // the shield looks the same after a third of a turn
		s.draw(s.atlas.Turned(art.Shield, float64(s.ticks%48)/48/arcs), at)
	}
}

var shotPictures = map[bool]art.Picture{false: art.LightShot, true: art.HeavyShot}

func (s *scene) drawShot(shot raiden.Shot) {
	picture := s.atlas.Turned(shotPictures[shot.Heavy], turnsOf(shot.Heading))
	if s.look.Monochrome {
		// Full white is kept for what can hurt.
		s.fade(picture, spotOf(shot.Pos), 0.6)
		return
	}
	s.draw(picture, spotOf(shot.Pos))
}

func (s *scene) drawMissile(missile raiden.Missile) {
	s.draw(s.atlas.Turned(art.Missile, turnsOf(missile.Heading)), spotOf(missile.Pos))
}
