package raiden

import "iter"

// Status is the game's progress and result.
type Status struct {
	Difficulty Difficulty
	// Score is that of all fighters together.
	Score int64
	// Stage counts from 1, and goes on counting when the stages start over.
	Stage         int
	StagesCleared int
	// StagePoints is the score made in this stage. The stage is cleared once
	// that has reached StageTarget and the waves have played out.
	StagePoints, StageTarget int64
	// Steps is the number of steps played, up to the end of the game.
	Steps int64
	Over  bool
}

// Status returns the game's progress and result.
func (g *Game) Status() Status {
	m := &g.state.Mission
	status := Status{
		Difficulty: g.state.Difficulty, Stage: int(m.Index) + 1, StagesCleared: int(m.Index),
		StagePoints: m.Points, StageTarget: m.stage().target, Steps: g.state.Steps, Over: g.state.Over,
	}
	if m.Rest > 0 {
		status.StagesCleared++
	}
	for i := range g.state.Fighters {
		status.Score += g.state.Fighters[i].Score
	}
	return status
}

// Ground returns the stage's terrain, and how many pixels it has scrolled since the stage began.
func (g *Game) Ground() (terrain Terrain, scrolled int64) {
	return g.state.Mission.stage().terrain, g.state.Mission.Clock * scrollSpeed / Pixel
}

// Fighter is a player's aircraft.
type Fighter struct {
	Pos   Point
	Score int64
	// Lives includes the one being flown.
	Lives  int
	Shield bool
	// GunLevel is from 1 to 5, and MissileLevel from 1 to 4.
	GunLevel, MissileLevel int
	// Flying is false between a death and the next life, and after the last.
	Flying bool
	// SafeSteps is how much longer nothing can hit it.
	SafeSteps int
}

// Players returns the number of fighters.
func (g *Game) Players() int { return len(g.state.Fighters) }

// Fighter returns the fighter of a player, from 0 to Players()-1.
func (g *Game) Fighter(player int) Fighter {
	f := &g.state.Fighters[player]
	return Fighter{
		Pos: Point(f.Pos), Score: f.Score, Lives: int(f.Lives), Shield: f.Shield,
		GunLevel: int(f.Gun), MissileLevel: int(f.Missiles), Flying: f.flying(), SafeSteps: int(f.Safe),
	}
}

// Enemy is an enemy on the field or about to enter it.
type Enemy struct {
	Kind EnemyKind
	Pos  Point
	// Heading is where it travels, and Aim where its weapon points.
	Heading, Aim Angle
	// Struck is true for a few steps after a hit.
	Struck bool
	// Damaged is true once half of its armour is gone.
	Damaged bool
}

// Enemies yields the enemies in the order that they came.
func (g *Game) Enemies() iter.Seq[Enemy] {
	return func(yield func(Enemy) bool) {
		pressure := g.pressure()
		for i := range g.state.Enemies {
			e := &g.state.Enemies[i]
			if !yield(Enemy{
				Kind: e.Kind, Pos: Point(e.Pos), Heading: Angle(e.Heading), Aim: Angle(e.Aim),
				Struck: e.Struck > 0, Damaged: 2*e.Armour <= fullArmour(e.Kind, pressure),
			}) {
				return
			}
		}
	}
}

// Shot is a shot from a fighter's gun.
type Shot struct {
	Kind    ShotKind
	Pos     Point
	Heading Angle
}

// Shots yields the shots in flight.
func (g *Game) Shots() iter.Seq[Shot] {
	return func(yield func(Shot) bool) {
		for _, s := range g.state.Shots {
			if !yield(Shot{Kind: s.Kind, Pos: Point(s.Pos), Heading: Angle(s.Heading)}) {
				return
			}
		}
	}
}

// Missile is a fighter's homing missile.
type Missile struct {
	Pos     Point
	Heading Angle
}

// Missiles yields the missiles in flight.
func (g *Game) Missiles() iter.Seq[Missile] {
	return func(yield func(Missile) bool) {
		for _, m := range g.state.Missiles {
			if !yield(Missile{Pos: Point(m.Pos), Heading: Angle(m.Heading)}) {
				return
			}
		}
	}
}

// Bullet is an enemy's bullet.
type Bullet struct {
	Kind BulletKind
	Pos  Point
	// Velocity is its movement in one step.
	Velocity Point
}

// Bullets yields the enemies' bullets.
func (g *Game) Bullets() iter.Seq[Bullet] {
	return func(yield func(Bullet) bool) {
		for _, b := range g.state.Bullets {
			if !yield(Bullet{Kind: b.Kind, Pos: Point(b.Pos), Velocity: Point(b.Velocity)}) {
				return
			}
		}
	}
}

// Bonus is a bonus that waits to be collected.
type Bonus struct {
	Kind BonusKind
	Pos  Point
}

// Bonuses yields the bonuses on the field.
func (g *Game) Bonuses() iter.Seq[Bonus] {
	return func(yield func(Bonus) bool) {
		for _, b := range g.state.Bonuses {
			if !yield(Bonus{Kind: b.Kind, Pos: Point(b.Pos)}) {
				return
			}
		}
	}
}
