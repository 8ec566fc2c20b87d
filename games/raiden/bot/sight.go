package bot

import (
	"slices"

	"recess/games/raiden"
	"recess/games/raiden/internal/fixed"
)

const (
	bulletReach = 7 * raiden.Pixel  // from the centre of a bullet to that of a fighter that it hits
	comfort     = 12 * raiden.Pixel // the room that the pilot likes beyond that
	laneWidth   = 30 * raiden.Pixel // to each side of a warning's line
)

// moments are the steps ahead at which the pilot imagines the field.
var moments = [...]int32{1, 2, 3, 4, 6, 8, 10, 12, 15, 18, 21, 25, 30}

// sight is what the pilot has noticed of the things that can hit it.
type sight struct {
	threats []threat
	lanes   []raiden.Warning
	safe    int32 // steps for which nothing can
}

// threat is a box that is taken to move in a straight line.
type threat struct{ pos, velocity, reach raiden.Point }

// clearance is the room between the threat and a place, some steps from now. It is negative in a hit.
func (t *threat) clearance(place raiden.Point, steps int32) int32 {
	return max(abs(t.pos.X+t.velocity.X*steps-place.X)-t.reach.X, abs(t.pos.Y+t.velocity.Y*steps-place.Y)-t.reach.Y)
}

// look notices what can come within reach, for a choice that is made up to late steps from now.
func (s *sight) look(game *raiden.Game, self raiden.Fighter, late int32) {
	const room = 128 // made at the first look, so that no later one need allocate
	s.threats, s.lanes, s.safe = slices.Grow(s.threats[:0], room), slices.Grow(s.lanes[:0], room), int32(self.SafeSteps)
	withinReach := (stride+late)*self.Speed + comfort + 16*raiden.Pixel
	notice := func(t threat) {
		for steps := int32(0); steps <= moments[len(moments)-1]+late; steps += 6 {
			if t.clearance(self.Pos, steps) < withinReach {
				s.threats = append(s.threats, t)
				return
			}
		}
	}
	for bullet := range game.Bullets() {
		notice(threat{bullet.Pos, bullet.Velocity, raiden.Point{X: bulletReach, Y: bulletReach}})
	}
	for enemy := range game.Enemies() {
		if !enemy.Kind.OnGround() {
			if enemy.Pos.Y > raiden.Height*raiden.Pixel && enemy.Heading == 0 { // it waits behind, under its warning
				enemy.Velocity.Y = min(enemy.Velocity.Y, -3*raiden.Pixel)
			}
			notice(threat{enemy.Pos, enemy.Velocity, enemy.Reach})
		}
	}
	if boss, _ := game.Boss(); !boss.OnGround {
		for part := range game.BossParts() {
			if !part.Destroyed {
				notice(threat{pos: part.Pos, reach: part.Reach})
			}
		}
	}
	for warning := range game.Warnings() {
		s.lanes = append(s.lanes, warning)
	}
}

// danger weighs a stride in one direction, and returns the steps until it ends in a hit, or 0 if it does not.
func (s *sight) danger(from, move raiden.Point) (cost int64, hitIn int32) {
	for _, steps := range moments {
		if steps < s.safe {
			continue
		}
		place, urgency := moved(from, move, min(steps, stride)), int64(400/(steps+3))
		for i := range s.threats {
			room := s.threats[i].clearance(place, steps)
			if room >= comfort {
				continue
			}
			squeeze := int64(comfort-max(room, 0)) / raiden.Pixel
			cost += urgency * squeeze * squeeze / 32
			if room < 0 {
				cost += urgency * urgency
				if hitIn == 0 {
					hitIn = steps
				}
			}
		}
	}
	for _, lane := range s.lanes {
		cost += 8 * int64(max(laneWidth-asideOf(lane, moved(from, move, stride)), 0)) / raiden.Pixel
	}
	return cost, hitIn
}

// asideOf returns how far a place is from a warning's line.
func asideOf(lane raiden.Warning, place raiden.Point) int32 {
	const unit = 1 << 10
	along := fixed.Angle(lane.Heading).Times(unit)
	return abs(int32((int64(along.X)*int64(place.Y-lane.From.Y) - int64(along.Y)*int64(place.X-lane.From.X)) / unit))
}
