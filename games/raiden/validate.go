package raiden

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"recess/games/raiden/internal/fixed"
)

// Bounds that no real game comes near, and that keep all arithmetic from overflowing.
const (
	mostObjects  = 50_000
	mostStages   = 1 << 20
	mostSteps    = 1 << 40
	mostPoints   = 1 << 50
	longestTimer = 1 << 20
	mostArmour   = 1 << 20
	mostMedals   = 1 << 16
	topSpeed     = 32 * Pixel
	farthestOut  = 512 // pixels beyond the field
)

// validate refuses a state that could make Step or a view panic. The checksum
// catches accidents; this catches a file that was written wrongly.
func (saved *savedGame) validate() error {
	s := &saved.State
	players := len(s.Fighters)
	if !s.Mission.valid() { // the rest is checked against its stage
		return errors.New("impossible mission")
	}
	checks := []struct {
		part  string
		valid bool
	}{
		{"rules version", saved.Rules == RulesVersion},
		{"difficulty", s.Difficulty <= Hard},
		{"step count", between(s.Steps, 0, mostSteps) && timers(s.Continues)},
		{"fighter", between(players, 1, MaxFighters) && all(s.Fighters, validFighter)},
		{"enemy", all(s.Enemies, func(e enemy) bool { return s.Mission.validEnemy(e) && between(e.ID, 1, s.LastID) })},
		{"order of enemies", slices.IsSortedFunc(s.Enemies, func(a, b enemy) int { return cmp.Compare(a.ID, b.ID) })},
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
	return between(m.Index, 0, mostStages) && between(m.Clock, 0, mostSteps) && between(m.Points, 0, mostPoints) &&
		m.Phase <= Ending && timers(m.PhaseSteps) && m.Boss.validFor(&m.stage().boss) &&
		m.Waves.validIn(m.stage().waves) && m.Reinforcements.validIn(m.stage().reinforcements)
}

func (c cursor) validIn(s script) bool { return timers(c.Step) && between(int(c.Next), 0, len(s)) }

func (b *boss) validFor(spec *bossSpec) bool {
	return nearField(b.Pos) && timers(b.Rest) && between(int(b.Phase), 0, len(spec.phases)-1) &&
		between(int(b.Attack), 0, len(spec.phases[b.Phase].attacks)-1)
}

func validFighter(f fighter) bool {
	return onField(f.Pos, 0) && between(f.Score, 0, mostPoints) && between(f.Lives, 0, maxLives) &&
		between(f.Bombs, 0, maxBombs) && between(f.Medals, 0, mostMedals) && f.Arms.valid() &&
		timers(f.Away, f.Safe, f.Reload.Gun, f.Reload.Homing, f.Reload.Rockets, f.Beam.Steps, f.Beam.Length) &&
		between(f.Blast.Steps, 0, BlastSteps) && onField(f.Blast.Pos, 0)
}

func (a arms) valid() bool {
	return a.Gun <= Laser && between(a.GunLevel, 1, GunLevels) &&
		between(a.Homing, 1, MissileLevels) && between(a.Rockets, 0, MissileLevels)
}

func (m *mission) validEnemy(e enemy) bool {
	if e.Kind == bossPart && (m.Phase != BossFight || int(e.Part) >= len(m.stage().boss.parts)) {
		return false
	}
	return e.Kind <= bossPart && int(e.Cargo.Bonus) < len(bonusNames) && nearField(e.Pos) &&
		between(e.Speed, 0, topSpeed) && between(e.Armour, 1, mostArmour) &&
		between(int(e.Path), 0, len(campaign().paths)-1) &&
		between(int(e.Leg), 0, len(campaign().paths[e.Path].legs)-1) && timers(e.Struck, e.LegSteps, e.Reload, e.Burst)
}

func (s shot) valid() bool { return between(int(s.Level), 1, GunLevels) && nearField(s.Pos) }

func (m missile) valid() bool { return nearField(m.Pos) && timers(m.Age) }

func (b bullet) valid() bool {
	return int(b.Kind) < len(bulletSpecs) && nearField(b.Pos) && b.Velocity.Within(topSpeed) &&
		between(b.Speed, 0, topSpeed) && between(b.Thrust, -topSpeed, topSpeed) && timers(b.Steer)
}

func (b bonus) valid() bool {
	return int(b.Kind) < len(bonusNames) && nearField(b.Pos) && between(b.Drift, -bonusDrift, bonusDrift) && timers(b.Age)
}

func nearField(pos fixed.Vec) bool { return onField(pos, farthestOut) }

func timers(steps ...int32) bool {
	return all(steps, func(n int32) bool { return between(n, 0, longestTimer) })
}

func between[T int | int32 | int64 | enemyID](n, least, most T) bool { return least <= n && n <= most }

func all[T any](items []T, valid func(T) bool) bool {
	return len(items) <= mostObjects && !slices.ContainsFunc(items, func(item T) bool { return !valid(item) })
}
