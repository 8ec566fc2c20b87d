package raiden

import "recess/games/raiden/internal/fixed"

// This file names each field of a game's state, once, for its checksum and its snapshot alike. Names,
// order and widths are version 1's and never change, whatever becomes of the structs. A field that a
// later version adds is visited only under `if c.rules >= N`.

func (s *state) fields(c *coder) {
	c.uint8("Difficulty", (*uint8)(&s.Difficulty))
	c.bool("Practice", &s.Practice)
	c.int64("Steps", &s.Steps)
	c.bool("Over", &s.Over)
	c.int32("Continues", &s.Continues)
	c.object("Mission", &s.Mission)
	c.uint32("LastID", (*uint32)(&s.LastID))
	list(c, "Fighters", &s.Fighters)
	list(c, "Enemies", &s.Enemies)
	list(c, "Shots", &s.Shots)
	list(c, "Missiles", &s.Missiles)
	list(c, "Bullets", &s.Bullets)
	list(c, "Bonuses", &s.Bonuses)
	if c.rules >= 2 {
		c.uint8("Course", (*uint8)(&s.Course))
		c.bool("NoDeaths", &s.NoDeaths)
		c.int32("Chain", &s.Chain)
		c.int32("GrazeRest", &s.GrazeRest)
		array(c, "Scores", s.Scores[:])
		c.int32("LivesLost", &s.LivesLost)
		array(c, "Losses", s.Losses[:])
	}
}

func (s *missionScore) fields(c *coder) { c.int64("Points", &s.Points) }

func (l *loss) fields(c *coder) {
	c.int64("Step", &l.Step)
	c.int64("Clock", &l.Clock)
	c.int32("Mission", &l.Mission)
}

func (m *mission) fields(c *coder) {
	c.int32("Index", &m.Index)
	c.int64("Clock", &m.Clock)
	c.uint8("Phase", (*uint8)(&m.Phase))
	c.int32("PhaseSteps", &m.PhaseSteps)
	c.int64("Points", &m.Points)
	c.object("Waves", &m.Waves)
	c.object("Reinforcements", &m.Reinforcements)
	c.object("Boss", &m.Boss)
	c.bool("BossBeaten", &m.BossBeaten)
	c.bool("LifeLost", &m.LifeLost)
	array(c, "Tally", m.Tally[:])
	if c.rules >= 2 {
		c.object("Ground", &m.Ground)
		c.bool("MidBoss", &m.MidBoss)
		c.bool("Passed", &m.Passed)
		c.int32("Spare", &m.Spare)
		array(c, "Squads", m.Squads[:])
	}
}

func (g *ground) fields(c *coder) {
	c.uint8("Terrain", (*uint8)(&g.Terrain))
	c.int64("Scrolled", &g.Scrolled)
	c.int32("Pace", &g.Pace)
	c.int32("Easing", &g.Easing)
}

func (s *squad) fields(c *coder) {
	c.int32("Left", &s.Left)
	c.int32("Size", &s.Size)
	c.uint32("Last", (*uint32)(&s.Last))
}

func (at *cursor) fields(c *coder) {
	c.int32("Step", &at.Step)
	c.int32("Next", &at.Next)
}

func (b *boss) fields(c *coder) {
	c.object("Pos", (*vector)(&b.Pos))
	c.uint32("Core", (*uint32)(&b.Core))
	c.uint16("Lost", &b.Lost)
	c.int32("Phase", &b.Phase)
	c.int32("Attack", &b.Attack)
	c.int32("Rest", &b.Rest)
	c.uint16("Sway", (*uint16)(&b.Sway))
	c.uint16("Spin", (*uint16)(&b.Spin))
}

func (t *tallyEntry) fields(c *coder) {
	c.int32("Count", &t.Count)
	c.int32("Points", &t.Points)
}

func (f *fighter) fields(c *coder) {
	c.object("Pos", (*vector)(&f.Pos))
	c.int64("Score", &f.Score)
	c.int32("Lives", &f.Lives)
	c.bool("Shield", &f.Shield)
	c.int32("Bombs", &f.Bombs)
	c.int32("Medals", &f.Medals)
	c.object("Arms", &f.Arms)
	c.int32("Away", &f.Away)
	c.int32("Safe", &f.Safe)
	c.uint8("Held", (*uint8)(&f.Held))
	c.bool("FireOwed", &f.FireOwed)
	c.object("Reload", &f.Reload)
	c.object("Beam", &f.Beam)
	c.object("Blast", &f.Blast)
	if c.rules >= 2 {
		c.uint8("Craft", (*uint8)(&f.Craft))
		c.int32("Charge", &f.Charge)
		c.int32("LivesEarned", &f.LivesEarned)
		c.int32("Hits", &f.Hits)
	}
}

func (a *arms) fields(c *coder) {
	c.uint8("Gun", (*uint8)(&a.Gun))
	c.int32("GunLevel", &a.GunLevel)
	c.int32("Homing", &a.Homing)
	c.int32("Rockets", &a.Rockets)
}

func (r *reloads) fields(c *coder) {
	c.int32("Gun", &r.Gun)
	c.int32("Homing", &r.Homing)
	c.int32("Rockets", &r.Rockets)
}

func (b *beam) fields(c *coder) {
	c.int32("Steps", &b.Steps)
	c.int32("Length", &b.Length)
	c.bool("Blocked", &b.Blocked)
	if c.rules >= 2 {
		c.uint32("Target", (*uint32)(&b.Target))
	}
}

func (b *blast) fields(c *coder) {
	c.int32("Steps", &b.Steps)
	c.object("Pos", (*vector)(&b.Pos))
}

func (e *enemy) fields(c *coder) {
	c.uint32("ID", (*uint32)(&e.ID))
	c.uint8("Kind", (*uint8)(&e.Kind))
	c.uint8("Part", &e.Part)
	c.object("Pos", (*vector)(&e.Pos))
	c.uint16("Heading", (*uint16)(&e.Heading))
	c.int32("Speed", &e.Speed)
	c.int32("Armour", &e.Armour)
	c.int32("Struck", &e.Struck)
	c.object("Cargo", &e.Cargo)
	c.bool("Mirrored", &e.Mirrored)
	c.int32("Path", &e.Path)
	c.int32("Leg", &e.Leg)
	c.int32("LegSteps", &e.LegSteps)
	c.uint16("Aim", (*uint16)(&e.Aim))
	c.int32("Reload", &e.Reload)
	c.int32("Burst", &e.Burst)
	if c.rules >= 2 {
		c.int32("Age", &e.Age)
		c.int32("Rise", &e.Rise)
		c.int32("Pierced", &e.Pierced)
		c.uint8("Squad", &e.Squad)
		c.uint32("Guard", (*uint32)(&e.Guard))
		c.bool("Unpaid", &e.Unpaid)
	}
}

func (aboard *cargo) fields(c *coder) {
	c.bool("Loaded", &aboard.Loaded)
	c.uint8("Bonus", (*uint8)(&aboard.Bonus))
}

func (s *shot) fields(c *coder) {
	c.uint8("Player", &s.Player)
	c.uint8("Level", &s.Level)
	c.bool("Heavy", &s.Heavy)
	c.object("Pos", (*vector)(&s.Pos))
	c.uint16("Heading", (*uint16)(&s.Heading))
	if c.rules >= 2 {
		c.bool("Charged", &s.Charged)
	}
}

func (m *missile) fields(c *coder) {
	c.uint8("Player", &m.Player)
	c.bool("Rocket", &m.Rocket)
	c.object("Pos", (*vector)(&m.Pos))
	c.uint16("Heading", (*uint16)(&m.Heading))
	c.int32("Age", &m.Age)
	c.uint32("Target", (*uint32)(&m.Target))
}

func (b *bullet) fields(c *coder) {
	c.uint8("Kind", (*uint8)(&b.Kind))
	c.uint16("Heading", (*uint16)(&b.Heading))
	c.int32("Speed", &b.Speed)
	c.object("Pos", (*vector)(&b.Pos))
	c.object("Velocity", (*vector)(&b.Velocity))
	c.int32("Steer", &b.Steer)
	c.int32("Turn", &b.Turn)
	c.int32("Thrust", &b.Thrust)
	if c.rules >= 2 {
		c.bool("Grazed", &b.Grazed)
	}
}

func (b *bonus) fields(c *coder) {
	c.uint8("Kind", (*uint8)(&b.Kind))
	c.object("Pos", (*vector)(&b.Pos))
	c.int32("Drift", &b.Drift)
	c.int32("Age", &b.Age)
}

type vector fixed.Vec

func (v *vector) fields(c *coder) {
	c.int32("X", &v.X)
	c.int32("Y", &v.Y)
}
