package raidenfield

import (
	"image"
	"math"

	"recess/games/raiden"
	"recess/widgets/internal/sprite"
	"recess/widgets/look"
	"recess/widgets/raidenfield/internal/art"
)

var (
	arcInk    = look.RGB(0x38f0d0)
	chargeInk = look.RGB(0x8fe8f0)
)

// CraftPicture returns a new picture of a player's craft on a clear ground, side pixels square.
func CraftPicture(craft raiden.Craft, player, side int, l look.Look) *image.RGBA {
	const craftSide = 58
	return art.NewAtlas(float64(side)/craftSide, l).Sprite(pose{craft: craft, player: player}.picture().Upright()).Image()
}

// drawArc leaves the nose straight ahead, and bends to its enemy.
func (s *scene) drawArc(fighter raiden.Fighter) {
	nose := spotOf(fighter.Pos).plus(0, -24)
	tip := spot{nose.x + 14*math.Sin(float64(s.ticks)/5), float64(fighter.BeamEnd) / raiden.Pixel}
	if fighter.BeamBlocked {
		tip = spotOf(fighter.ArcEnd)
	}
	length := math.Hypot(tip.x-nose.x, tip.y-nose.y)
	bend, beads := nose.plus(0, -0.6*length), int(length/3.5)+2
	along := func(bead int) spot {
		t := float64(bead) / float64(beads)
		a, b, c := (1-t)*(1-t), 2*t*(1-t), t*t
		wave := 4 * b * math.Sin(t*length/16-float64(s.ticks)*0.7)
		return spot{a*nose.x + b*bend.x + c*tip.x + 2*wave, a*nose.y + b*bend.y + c*tip.y}
	}
	sheath, core := s.atlas.Sprite(art.Glow.Upright().Sized(26+6*fighter.GunLevel)), s.atlas.Sprite(art.Glow.Upright().Sized(12+2*fighter.GunLevel))
	for bead := range beads + 1 {
		s.tint(sheath, along(bead), s.look.Either(arcInk, look.Steel), 0.5)
	}
	for bead := range beads + 1 {
		s.fade(core, along(bead), 0.8)
	}
	if fighter.BeamBlocked {
		s.put(art.Lock.Turned(float64(s.ticks%24)/96), tip)
	}
}

// drawCharge closes a ring about the nose as the charge builds, and lights it when that is full.
func (s *scene) drawCharge(fighter raiden.Fighter) {
	const shownFrom = 25 // percent, so that it does not flicker between taps
	nose := spotOf(fighter.Pos).plus(0, -30)
	switch share := float64(fighter.Charge) / 100; {
	case fighter.Charge == 100:
		s.put(art.Glow.Upright().Sized(70+10*int(2.9*s.pulse(20))), nose)
		s.drawRing(nose, 10, 11.5, s.ink(chargeInk, 0.9))
	case fighter.Charge > shownFrom:
		radius := 44 - 33*share
		s.drawRing(nose, radius-1.5, radius, s.ink(chargeInk, 0.7*share))
		s.put(art.Glow.Upright().Sized(10*int(6*share)), nose)
	}
}

// drawBlast draws the bombs that stay with their fighter. A firestorm is all particles.
func (s *scene) drawBlast(fighter raiden.Fighter) {
	if fighter.BlastLeft == 0 || !fighter.Flying {
		return
	}
	at, reach, strength := spotOf(fighter.BlastPos), float64(fighter.BlastReach)/raiden.Pixel, min(float64(fighter.BlastLeft)/20, 1)
	switch fighter.Bomb {
	case raiden.Sunlance:
		const layers = 5
		for layer := range layers {
			half := reach * strength * (1 - 0.19*float64(layer) + 0.04*s.pulse(6))
			ink := s.ink(look.RGB(0xffb838), 0.22)
			if layer > 1 {
				ink = s.ink(look.RGB(0xfff6d0), 0.3)
			}
			sprite.FillRounded(s.frame, image.Rectangle{Min: s.point(spot{at.x - half, -reach}), Max: s.point(at.plus(half, -14-5*float64(layer)))}, s.pixels(half), ink)
		}
	case raiden.Bulwark:
		s.drawRing(at, 0, reach, s.ink(look.RGB(0x58a8ff), 0.16*strength))
		ripple := reach * float64(s.ticks%30) / 30
		s.drawRing(at, ripple-3, ripple, s.ink(chargeInk, 0.25*strength))
		s.drawRing(at, reach-12, reach, s.ink(chargeInk, 0.25*strength))
		s.drawRing(at, reach-3, reach, s.ink(look.White, 0.8*strength))
	case raiden.Firestorm:
	}
}
