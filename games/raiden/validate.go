package raiden

import (
	"fmt"
	"slices"

	"recess/games/raiden/internal/fixed"
)

// Bounds that no real game comes near, and that keep all arithmetic from overflowing.
const (
	mostObjects  = 10_000
	mostStages   = 1 << 20
	mostSteps    = 1 << 40
	mostPoints   = 1 << 50
	longestTimer = 1 << 20
	mostArmour   = 1 << 20
	topSpeed     = 32 * Pixel
	farthestOut  = 256 // pixels beyond the field
)

// validate refuses a state that could make Step or a view panic. The checksum
// catches accidents; this catches a file that was written wrongly.
func (saved *savedGame) validate() error {
	s := &saved.State
	players := len(s.Fighters)
	checks := []struct {
		part  string
		valid bool
	}{
		{"rules version", saved.Rules == RulesVersion},
		{"difficulty", s.Difficulty <= Hard},
		{"step count", between(s.Steps, 0, mostSteps)},
		{"stage", s.Mission.valid()},
		{"fighter", between(players, 1, maxFighters) && all(s.Fighters, validFighter)},
		{"enemy", all(s.Enemies, func(e enemy) bool { return validEnemy(e) && between(e.ID, 1, s.LastID) })},
		{"shot", all(s.Shots, func(s shot) bool { return s.valid() && int(s.Player) < players })},
		{"missile", all(s.Missiles, func(m missile) bool { return m.valid() && int(m.Player) < players })},
		{"bullet", all(s.Bullets, bullet.valid)},
		{"bonus", all(s.Bonuses, bonus.valid)},
	}
	for _, check := range checks {
		if !check.valid {
			return fmt.Errorf("impossible %s", check.part)
		}
	}
	return nil
}

func (m *mission) valid() bool {
	return between(m.Index, 0, mostStages) && between(m.Clock, 0, mostSteps) &&
		between(m.Points, 0, mostPoints) && between(m.Rest, 0, restAfterStage) &&
		m.Waves.validIn(m.stage().waves) && m.Reinforcements.validIn(m.stage().reinforcements)
}

func (c cursor) validIn(s script) bool { return timers(c.Step) && between(int(c.Next), 0, len(s)) }

func validFighter(f fighter) bool {
	return onField(f.Pos, 0) && between(f.Score, 0, mostPoints) && between(f.Lives, 0, maxLives) &&
		between(int(f.Gun), 1, len(gunLevels)) && between(int(f.Missiles), 1, len(missileLevels)) &&
		timers(f.Away, f.Safe, f.GunReload, f.MissileReload)
}

func validEnemy(e enemy) bool {
	return int(e.Kind) < len(enemySpecs) && int(e.Cargo.Bonus) < len(bonusNames) && nearField(e.Pos) &&
		between(e.Speed, 0, topSpeed) && between(e.Armour, 1, mostArmour) &&
		between(int(e.Path), 0, len(campaign.paths)-1) &&
		between(int(e.Leg), 0, len(campaign.paths[e.Path].legs)-1) &&
		between(e.Volley, 0, enemySpecs[e.Kind].weapon.volleys) && timers(e.Struck, e.LegSteps, e.Reload)
}

func (s shot) valid() bool { return int(s.Kind) < len(shotDamage) && nearField(s.Pos) }

func (m missile) valid() bool { return nearField(m.Pos) && timers(m.Age) }

func (b bullet) valid() bool {
	return int(b.Kind) < len(bulletRadius) && nearField(b.Pos) && b.Velocity.Within(topSpeed)
}

func (b bonus) valid() bool {
	return int(b.Kind) < len(bonusNames) && nearField(b.Pos) && between(b.Drift, -bonusDrift, bonusDrift)
}

func nearField(pos fixed.Vec) bool { return onField(pos, farthestOut) }

func timers(steps ...int32) bool {
	return all(steps, func(n int32) bool { return between(n, 0, longestTimer) })
}

func between[T int | int32 | int64 | enemyID](n, least, most T) bool { return least <= n && n <= most }

func all[T any](items []T, valid func(T) bool) bool {
	return len(items) <= mostObjects && !slices.ContainsFunc(items, func(item T) bool { return !valid(item) })
}
