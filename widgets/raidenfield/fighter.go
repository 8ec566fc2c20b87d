package raidenfield

import (
	"cmp"
	"image"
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
	player int
	craft  raiden.Craft
	// at is where the rules had it, if flying, and slip how far from there it is drawn since a correction.
	at, slip raiden.Point
	flying   bool
	roll     int // in ticks; negative to the left
	muzzle   int // ticks for which the gun still flashes
}

func (p *pose) follow(fighter raiden.Fighter) {
	goal := 2 * ticksToABank * cmp.Compare(fighter.Pos.X, p.at.X)
	if fighter.Slowed {
		goal /= 2
	}
	p.roll += cmp.Compare(goal, p.roll)
	p.at, p.flying, p.muzzle = fighter.Pos, fighter.Flying, max(p.muzzle-1, 0)
	p.slip = raiden.Point{X: p.slip.X * 4 / 5, Y: p.slip.Y * 4 / 5}
}

// correct takes a leap that is no movement, and so does not bank the fighter.
func (p *pose) correct(fighter raiden.Fighter, glides bool) {
	if glides && p.flying && fighter.Flying {
		p.slip = raiden.Point{X: p.slip.X + p.at.X - fighter.Pos.X, Y: p.slip.Y + p.at.Y - fighter.Pos.Y}
	}
	p.at = fighter.Pos
}

// drawn returns a player's fighter at the place where it is drawn.
func (f *Field) drawn(player int) raiden.Fighter {
	fighter, slip := f.game.Fighter(player), f.poses[player].slip
	fighter.Pos.X, fighter.Pos.Y = fighter.Pos.X+slip.X, fighter.Pos.Y+slip.Y
	return fighter
}

func (p pose) picture() art.Picture {
	banks := &art.Fighters[p.craft][p.player]
	return banks[len(banks)/2+int(math.Round(float64(p.roll)/ticksToABank))]
}

func (s *scene) drawFighterShadow(fighter raiden.Fighter, p pose) {
	if fighter.Flying {
		s.shadow(s.atlas.Sprite(p.picture().Upright().Sized(80)), spotOf(fighter.Pos), flyingHeight)
	}
}

func (s *scene) drawFighter(fighter raiden.Fighter, p pose) {
	if !fighter.Flying {
		return
	}
	at, body := spotOf(fighter.Pos), s.atlas.Sprite(p.picture().Upright())
	s.put(art.Exhaust.Upright(), at.plus(0, 32-1.5*float64(s.ticks/2%3)))
	if p.muzzle > 0 && s.flashes {
		s.fade(s.atlas.Sprite(art.Muzzle.Upright()), at.plus(0, -28), float64(p.muzzle)/muzzleTicks)
	}
	s.draw(body, at)
	if fighter.SafeSteps > 0 {
		// It pulses and does not blink, so the player never loses sight of it.
		s.tint(body, at, s.look.Either(look.Yellow, look.Steel), 0.05+0.6*s.pulse(19))
	}
	if fighter.Shield {
		const arcs = 3 // the shield looks the same after a third of a turn
		s.put(art.Shield.Turned(float64(s.ticks%48)/48/arcs), at)
	}
	s.drawCharge(fighter)
	if fighter.Slowed {
		s.put(art.HitPoint.Upright(), at)
	}
}

// drawShot leaves shots a little clear, since full brightness is kept for what can hurt.
func (s *scene) drawShot(shot raiden.Shot) {
	pose := art.Shots[shot.Level-1].Turned(turnsOf(shot.Heading))
	if shot.Charged {
		pose = art.ChargedShot.Turned(turnsOf(shot.Heading))
	} else if !shot.Heavy {
		pose = pose.Sized(66)
	}
	opacity := 0.78
	if s.look.Monochrome {
		opacity = 0.5
	}
	s.fade(s.atlas.Sprite(pose), spotOf(shot.Pos), opacity)
}

func (s *scene) drawMissile(missile raiden.Missile) {
	picture := art.Missile
	if missile.Rocket {
		picture = art.Rocket
	}
	s.put(picture.Turned(turnsOf(missile.Heading)), spotOf(missile.Pos))
}

func (s *scene) drawBeam(fighter raiden.Fighter) {
	if !fighter.BeamOn || !fighter.Flying {
		return
	}
	if fighter.Gun == raiden.Arc {
		s.drawArc(fighter)
		return
	}
	nose, tip := spotOf(fighter.Pos).plus(0, -26), spotOf(raiden.Point{X: fighter.Pos.X, Y: fighter.BeamEnd})
	length, top := s.atlas.Beam(fighter.GunLevel, s.ticks), min(max(s.pixels(tip.y), 0), s.size.Y-1)
	belowTip := image.RGBA{Pix: s.frame.Pix[top*s.frame.Stride:], Stride: s.frame.Stride, Rect: image.Rect(0, top, s.size.X, s.size.Y)}
	for at := s.point(nose); at.Y > top; at.Y -= length.Size().Y {
		length.Draw(&belowTip, at.Sub(image.Pt(length.Size().X/2, length.Size().Y)))
	}
	glow := 30 + 12*fighter.GunLevel
	s.put(art.Glow.Upright().Sized(glow), nose)
	if fighter.BeamBlocked {
		s.put(art.Glow.Upright().Sized(glow+20+10*int(2.9*s.pulse(5))), tip)
	}
}
