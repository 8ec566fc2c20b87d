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
	mostMissions = 1 << 20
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
func (g *Game) validate() error {
	s, r := &g.state, g.rules
	players := len(s.Fighters)
	if s.Course > ScoreAttack || s.Course != Campaign && r.attack == nil || !g.validMission() { // the rest is checked against its stage
		return errors.New("impossible mission")
	}
	checks := []struct {
		part  string
		valid bool
	}{
		{"difficulty", s.Difficulty <= Hard},
		{"step count", between(s.Steps, 0, mostSteps) && timers(s.Continues)},
		{"score", between(int(s.Chain), 0, len(r.chainPoints)) && timers(s.GrazeRest, s.LivesLost) && all(s.Losses[:], loss.valid)},
		{"fighter", between(players, 1, MaxFighters) && all(s.Fighters, r.validFighter)},
		{"enemy", all(s.Enemies, func(e enemy) bool { return g.validEnemy(e) && between(e.ID, 1, s.LastID) })},
		{"order of enemies", slices.IsSortedFunc(s.Enemies, func(a, b enemy) int { return cmp.Compare(a.ID, b.ID) })},
		{"shot", all(s.Shots, func(s shot) bool { return r.validShot(s) && int(s.Player) < players })},
		{"missile", all(s.Missiles, func(m missile) bool { return m.valid() && int(m.Player) < players })},
		{"bullet", all(s.Bullets, r.validBullet)},
		{"bonus", all(s.Bonuses, r.validBonus)},
	}
	for _, check := range checks {
		if !check.valid {
			return fmt.Errorf("impossible %s", check.part)
		}
	}
	return nil
}

func (g *Game) validMission() bool {
	m := &g.state.Mission
	return between(m.Index, 0, mostMissions) && between(m.Clock, 0, mostSteps) && between(m.Points, 0, mostPoints) &&
		m.Phase <= Ending && timers(m.PhaseSteps, m.Spare) && m.Ground.valid() && all(m.Squads[:], squad.valid) &&
		(!m.MidBoss || g.stage().midBoss != nil && Alarm <= m.Phase && m.Phase <= BossLeaving) && m.Boss.validFor(g.bossSpec()) &&
		(g.state.Course != ScoreAttack || m.Index == 0) &&
		m.Waves.validIn(g.stage().waves) && m.Reinforcements.validIn(g.stage().reinforcements)
}

func (g ground) valid() bool {
	return int(g.Terrain) < len(terrainNames) && between(g.Scrolled, 0, mostSteps) && between(g.Pace, 0, fastestPace) && timers(g.Easing)
}

func (s squad) valid() bool { return between(s.Left, -longestTimer, s.Size) && timers(s.Size) }

func (l loss) valid() bool {
	return between(l.Step, 0, mostSteps) && between(l.Clock, 0, mostSteps) && between(l.Mission, 0, mostMissions)
}

func (c cursor) validIn(s script) bool { return timers(c.Step) && between(int(c.Next), 0, len(s)) }

func (b *boss) validFor(spec *bossSpec) bool {
	return nearField(b.Pos) && timers(b.Rest) && between(int(b.Phase), 0, len(spec.phases)-1) &&
		between(int(b.Attack), 0, len(spec.phases[b.Phase].attacks)-1)
}

func (r *ruleset) validFighter(f fighter) bool {
	return int(f.Craft) < len(r.crafts) && r.crafts[f.Craft].carries(f.Arms.Gun) && between(f.Charge, 0, r.chargeSteps) &&
		timers(f.LivesEarned, f.Hits) && onField(f.Pos, 0) && between(f.Score, 0, mostPoints) && between(f.Lives, 0, r.maxLives) &&
		between(f.Bombs, 0, r.maxBombs) && between(f.Medals, 0, mostMedals) && r.validArms(f.Arms) &&
		timers(f.Away, f.Safe, f.Reload.Gun, f.Reload.Homing, f.Reload.Rockets, f.Beam.Steps, f.Beam.Length) &&
		between(f.Blast.Steps, 0, r.crafts[f.Craft].bomb.steps) && onField(f.Blast.Pos, 0)
}

func (r *ruleset) validArms(a arms) bool {
	return between(a.GunLevel, 1, r.gunLevels) &&
		between(a.Homing, 1, r.homing.topLevel()) && between(a.Rockets, 0, r.rocket.topLevel())
}

func (g *Game) validEnemy(e enemy) bool {
	m, r := &g.state.Mission, g.rules
	if e.Kind == bossPart && (m.Phase != BossFight || int(e.Part) >= len(g.bossSpec().parts)) {
		return false
	}
	return (e.Kind == bossPart || int(e.Kind) < len(r.enemySpecs)) && e.Cargo.Bonus < r.bonusKinds && nearField(e.Pos) &&
		between(e.Speed, 0, topSpeed) && between(e.Armour, 1, mostArmour) &&
		between(int(e.Path), 0, len(r.paths)-1) &&
		between(int(e.Leg), 0, len(r.paths[e.Path].legs)-1) && timers(e.Struck, e.LegSteps, e.Reload, e.Burst, e.Age, e.Rise, e.Pierced) &&
		e.Squad <= mostSquads
}

func (r *ruleset) validShot(s shot) bool {
	return between(int32(s.Level), 1, r.gunLevels) && nearField(s.Pos)
}

func (m missile) valid() bool { return nearField(m.Pos) && timers(m.Age) }

func (r *ruleset) validBullet(b bullet) bool {
	return int(b.Kind) < len(r.bulletSpecs) && nearField(b.Pos) && b.Velocity.Within(topSpeed) &&
		between(b.Speed, 0, topSpeed) && between(b.Thrust, -topSpeed, topSpeed) && timers(b.Steer)
}

func (r *ruleset) validBonus(b bonus) bool {
	return b.Kind < r.bonusKinds && nearField(b.Pos) && between(b.Drift, -r.bonusDrift, r.bonusDrift) && timers(b.Age)
}

func nearField(pos fixed.Vec) bool { return onField(pos, farthestOut) }

func timers(steps ...int32) bool {
	return all(steps, func(n int32) bool { return between(n, 0, longestTimer) })
}

func between[T int | int32 | int64 | enemyID](n, least, most T) bool { return least <= n && n <= most }

func all[T any](items []T, valid func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !valid(item) })
}
