package raiden

import (
	"iter"

	"recess/games/raiden/internal/fixed"
)

// Status is the game's progress and result.
type Status struct {
	Difficulty Difficulty
	// Score is that of all fighters together.
	Score int64
	// Mission counts from 1, and goes on counting when the missions start over.
	Mission         int
	MissionsCleared int
	// MissionPoints is the score made in this mission. The boss comes once
	// that has reached Target and the waves have played out.
	MissionPoints, Target int64
	Phase                 Phase
	// PhaseSteps is how long the phase has lasted.
	PhaseSteps int
	// Steps is the number of steps played, not counting those after the end of the game.
	Steps     int64
	Continues int
	Practice  bool
	// Over is true once the last fighter is Lost, or a practice is finished.
	Over, Lost bool

	Course Course
	// StepsLeft is the time left in a ScoreAttack.
	StepsLeft int64
	// MidBoss says that the Phase is that of the mission's mid-boss.
	MidBoss bool
	// Chain is the number of medals collected since one was missed, up to the number at which they are worth most.
	Chain    int
	NoDeaths bool
}

// Status returns the game's progress and result.
func (g *Game) Status() Status {
	s, m := &g.state, &g.state.Mission
	status := Status{
		Difficulty: s.Difficulty, Mission: int(m.Index) + 1, MissionsCleared: int(m.Index),
		MissionPoints: m.Points, Target: g.stage().target, Phase: m.Phase, PhaseSteps: int(m.PhaseSteps),
		Steps: s.Steps, Continues: int(s.Continues), Practice: s.Practice, Over: s.Over, Lost: s.Over && g.lost(),
		Course: s.Course, StepsLeft: g.attackStepsLeft(), MidBoss: m.MidBoss, Chain: int(s.Chain), NoDeaths: s.NoDeaths,
	}
	if m.Phase >= Tallying {
		status.MissionsCleared++
	}
	for i := range s.Fighters {
		status.Score += s.Fighters[i].Score
	}
	return status
}

// Missions returns the number of missions before the ending, under the game's rules.
func (g *Game) Missions() int { return len(g.rules.stages) }

// PhaseLength returns the steps that a phase lasts, or 0 for one that lasts until the players end it.
func (g *Game) PhaseLength(phase Phase) int {
	if int(phase) >= len(g.rules.phaseSteps) {
		return 0
	}
	return int(g.phaseSteps(phase))
}

// Fighter is a player's aircraft.
type Fighter struct {
	Pos   Point
	Score int64
	// Lives includes the one being flown.
	Lives, Bombs int
	// Medals are those collected since the last tally that paid for them.
	Medals int
	Shield bool
	Gun    Gun
	// GunLevel is from 1 to GunLevels. HomingLevel is from 1, and RocketLevel from 0, to MissileLevels.
	GunLevel, HomingLevel, RocketLevel int
	// Flying is false between a death and the next life, and after the last.
	Flying bool
	// Slowed is true while its player holds Slow.
	Slowed bool
	// Speed is the farthest that it moves in a step, and SlowSpeed and DragSpeed are that with those buttons.
	Speed, SlowSpeed, DragSpeed int32
	// SafeSteps is how much longer nothing can hit it.
	SafeSteps int
	// BeamEnd is the y that its laser reaches, if BeamOn. BeamBlocked says that it ends on an enemy.
	BeamEnd             int32
	BeamOn, BeamBlocked bool
	// BlastLeft is how many more steps its bomb burns, at BlastPos.
	BlastLeft int
	BlastPos  Point

	Craft Craft
	Bomb  BombKind
	// BlastReach is half the width of a Sunlance, or the radius of a Bulwark.
	BlastReach int32
	// ArcEnd is the enemy that its arc is locked on, if BeamBlocked.
	ArcEnd Point
	// Charge is that of its charged shot, in percent.
	Charge int
	// Hits are those counted in a practice with no deaths.
	Hits int
	// HitRadius is that of the circle in which it can be hit.
	HitRadius int32
}

// Players returns the number of fighters.
func (g *Game) Players() int { return len(g.state.Fighters) }

// Fighter returns the fighter of a player, from 0 to Players()-1.
func (g *Game) Fighter(player int) Fighter {
	f := &g.state.Fighters[player]
	craft := g.craft(f)
	view := Fighter{
		Pos: Point(f.Pos), Score: f.Score, Lives: int(f.Lives), Bombs: int(f.Bombs), Medals: int(f.Medals), Shield: f.Shield,
		Gun: f.Arms.Gun, GunLevel: int(f.Arms.GunLevel), HomingLevel: int(f.Arms.Homing), RocketLevel: int(f.Arms.Rockets),
		Flying: f.flying(), Slowed: f.Held&Slow != 0, SafeSteps: int(f.Safe),
		Speed: craft.speed, SlowSpeed: craft.slowSpeed, DragSpeed: craft.dragSpeed,
		BeamEnd: f.Pos.Y - g.rules.noseLength*Pixel - f.Beam.Length, BeamOn: f.Beam.Steps > 0, BeamBlocked: f.Beam.Blocked,
		BlastLeft: int(f.Blast.Steps), BlastPos: Point(f.Blast.Pos), Craft: f.Craft, Bomb: craft.bomb.kind, BlastReach: craft.bomb.reach,
		Charge: int(100 * f.Charge / max(g.rules.chargeSteps, 1)), Hits: int(f.Hits), HitRadius: g.rules.hitRadius,
	}
	if f.Arms.Gun == Arc {
		target := g.enemyNumbered(f.Beam.Target)
		if view.BeamBlocked = target != nil; view.BeamBlocked {
			view.ArcEnd = Point(target.Pos)
		}
	}
	return view
}

// Body is what enemies and the parts of a boss have in common.
type Body struct {
	Pos Point
	// Reach is half the width and height of the box that shots hit.
	Reach Point
	// Aim is where its weapon points.
	Aim Angle
	// Struck is true for a few steps after a hit.
	Struck bool
	// Damaged is true once half of its armour is gone.
	Damaged bool
}

func (g *Game) body(e *enemy) Body {
	return Body{
		Pos: Point(e.Pos), Reach: Point(g.spec(e).half), Aim: Angle(e.Aim),
		Struck: e.Struck > 0, Damaged: 2*e.Armour <= g.fullArmour(e),
	}
}

// Enemy is an enemy on the field or about to enter it.
type Enemy struct {
	Body
	Kind EnemyKind
	// Heading is where it points, and Velocity its movement over the field in one step.
	Heading  Angle
	Velocity Point
	// Sheltered is true of one that cannot be hit: a hull, a secret, or one that is guarded or still rising.
	Sheltered bool
	// Rising goes from 100 to 0 as it comes out of the ground.
	Rising int
	// Quick goes from 100 to 0 over the time in which it pays double.
	Quick int
	// Fuse is the steps until a silo fires.
	Fuse int
	// Dug goes from 0 to 100 as a secret is opened.
	Dug int
	// InFormation is true of a member of a formation.
	InFormation bool
}

func (g *Game) enemyView(e *enemy) Enemy {
	view := Enemy{
		Body: g.body(e), Kind: e.Kind, Heading: Angle(e.Heading), Velocity: Point(g.velocity(e)), Sheltered: g.sheltered(e), InFormation: e.Squad > 0,
		Rising: int(100 * e.Rise / max(g.rules.riseSteps, 1)), Quick: int(100 * g.quickStepsLeft(e) / max(g.rules.quickSteps, 1)),
	}
	switch spec := g.spec(e); {
	case e.Kind == Secret:
		view.Dug = int(100 - 100*min(e.Armour, spec.armour)/spec.armour)
	case e.Reload <= spec.fuse && e.Age <= 2*spec.fuse:
		view.Fuse = int(e.Reload)
	}
	return view
}

// Enemies yields the enemies, other than the boss, in the order that they came.
func (g *Game) Enemies() iter.Seq[Enemy] {
	return func(yield func(Enemy) bool) {
		for i := range g.state.Enemies {
			e := &g.state.Enemies[i]
			if e.Kind != bossPart && !yield(g.enemyView(e)) {
				return
			}
		}
	}
}

// Boss is a mission's boss.
type Boss struct {
	Kind BossKind
	Pos  Point
	// OnGround is true of one that a fighter passes over unharmed.
	OnGround bool
	// Phase is from 1 to Phases.
	Phase, Phases int
	// Health is 0 once the fight is over. It is its core's, and from version 2 of the rules falls with a hit on any part.
	Health, FullHealth int
	// StepsLeft is how much longer it fights before it withdraws.
	StepsLeft int
}

// Boss returns the mission's boss, or its mid-boss while the Status says so, and whether it is on the field.
func (g *Game) Boss() (b Boss, present bool) {
	m := &g.state.Mission
	spec := g.bossSpec()
	b = Boss{
		Kind: spec.kind, Pos: Point(m.Boss.Pos), OnGround: spec.onGround,
		Phase: int(m.Boss.Phase) + 1, Phases: len(spec.phases), FullHealth: int(g.fullArmour(&enemy{Kind: bossPart}) * max(g.rules.healthScale, 1)),
	}
	if core := g.enemyNumbered(m.Boss.Core); core != nil {
		b.Health, b.StepsLeft = int(g.bossHealth(core)), int(g.bossPatience()-m.PhaseSteps)
	}
	return b, m.bossPresent()
}

func (m *mission) bossPresent() bool { return BossFight <= m.Phase && m.Phase <= BossLeaving }

// BossPart is one part of a boss.
type BossPart struct {
	Body
	// Design tells a boss's sorts of part apart. The core's is 0.
	Design int
	// Mirrored marks the second of a pair.
	Mirrored  bool
	Destroyed bool
}

// BossParts yields all parts of a boss that is on the field, the core first.
func (g *Game) BossParts() iter.Seq[BossPart] {
	return func(yield func(BossPart) bool) {
		m := &g.state.Mission
		for i := 0; m.bossPresent() && i < len(g.bossSpec().parts); i++ {
			spec := &g.bossSpec().parts[i]
			part := BossPart{
				Body:   Body{Pos: Point(m.Boss.placeOf(spec)), Reach: Point(spec.half), Aim: Angle(fixed.Down)},
				Design: spec.design, Mirrored: spec.mirrored, Destroyed: m.Boss.Lost&(1<<i) != 0,
			}
			if e := g.enemyNumbered(m.Boss.Core + enemyID(i)); e != nil {
				part.Body = g.body(e)
			}
			if !yield(part) {
				return
			}
		}
	}
}

// Warning is a line along which a fast attack is about to come.
type Warning struct {
	From    Point
	Heading Angle
	// StepsLeft is the time until it is fired.
	StepsLeft int
}

// Warnings yields the lines of all fast attacks that have been announced.
func (g *Game) Warnings() iter.Seq[Warning] {
	return func(yield func(Warning) bool) {
		for i := range g.state.Enemies {
			e := &g.state.Enemies[i]
			w := g.weaponInUse(e)
			for line := int32(0); w != nil && e.Burst <= g.warning(w) && line < w.Fan; line++ {
				from, heading := g.line(w, e, 0, line)
				if !yield(Warning{From: Point(from), Heading: Angle(heading), StepsLeft: int(g.warning(w) + 1 - e.Burst)}) {
					return
				}
			}
		}
	}
}

func (g *Game) weaponInUse(e *enemy) *weapon {
	switch m := &g.state.Mission; {
	case e.Burst == 0:
		return nil
	case e.Kind == bossPart:
		return g.bossSpec().phases[m.Boss.Phase].attacks[m.Boss.Attack].guns[e.Part]
	default:
		return &g.rules.enemySpecs[e.Kind].weapon
	}
}

// Shot is a shot from a fighter's vulcan, or a charged one.
type Shot struct {
	// Level is that of the gun that fired it.
	Level          int
	Heavy, Charged bool
	Pos            Point
	Heading        Angle
}

// Shots yields the shots in flight.
func (g *Game) Shots() iter.Seq[Shot] {
	return func(yield func(Shot) bool) {
		for _, s := range g.state.Shots {
			if !yield(Shot{Level: int(s.Level), Heavy: s.Heavy, Charged: s.Charged, Pos: Point(s.Pos), Heading: Angle(s.Heading)}) {
				return
			}
		}
	}
}

// Missile is a fighter's homing missile or rocket.
type Missile struct {
	Rocket  bool
	Pos     Point
	Heading Angle
}

// Missiles yields the missiles in flight.
func (g *Game) Missiles() iter.Seq[Missile] {
	return func(yield func(Missile) bool) {
		for _, m := range g.state.Missiles {
			if !yield(Missile{Rocket: m.Rocket, Pos: Point(m.Pos), Heading: Angle(m.Heading)}) {
				return
			}
		}
	}
}

// Bullet is an enemy's bullet.
type Bullet struct {
	Kind    BulletKind
	Heading Angle
	Pos     Point
	// Velocity is its movement in one step.
	Velocity Point
	// Radius is that of the circle in which it hits.
	Radius int32
}

// Bullets yields the enemies' bullets.
func (g *Game) Bullets() iter.Seq[Bullet] {
	return func(yield func(Bullet) bool) {
		for i := range g.state.Bullets {
			b := &g.state.Bullets[i]
			if !yield(Bullet{Kind: b.Kind, Heading: Angle(b.Heading), Pos: Point(b.Pos), Velocity: Point(b.Velocity), Radius: g.rules.bulletSpecs[b.Kind].radius}) {
				return
			}
		}
	}
}

// Bonus is a bonus that waits to be collected.
type Bonus struct {
	Kind BonusKind
	Pos  Point
	// TurnsIn is the steps until a weapon bonus turns into the other weapon, and 0 for the rest.
	TurnsIn int
}

// Bonuses yields the bonuses on the field.
func (g *Game) Bonuses() iter.Seq[Bonus] {
	return func(yield func(Bonus) bool) {
		for _, b := range g.state.Bonuses {
			view := Bonus{Kind: b.Kind, Pos: Point(b.Pos)}
			if b.Kind.turns() {
				view.TurnsIn = int(g.rules.turnSteps - b.Age%g.rules.turnSteps)
			}
			if !yield(view) {
				return
			}
		}
	}
}
