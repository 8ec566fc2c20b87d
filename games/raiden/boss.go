package raiden

import "recess/games/raiden/internal/fixed"

// boss is the state of a mission's boss, apart from that of its parts, which are enemies.
type boss struct {
	Pos    fixed.Vec
	Core   enemyID // the other parts are numbered on from it
	Lost   uint16  // a bit for each part that is shot off
	Phase  int32
	Attack int32 // index in the phase's attacks of the one being played, or of the next
	Rest   int32 // steps until that begins; 0 while it plays
	Sway   fixed.Angle
	Spin   fixed.Angle
}

func (b *boss) placeOf(part *partSpec) fixed.Vec {
	if part.orbit > 0 {
		return b.Pos.Add((part.bearing + b.Spin).Times(part.orbit))
	}
	return b.Pos.Add(part.offset)
}

// bossSpec is the mid-boss's while that is on the field or announced, and else the boss's.
func (g *Game) bossSpec() *bossSpec {
	if g.state.Mission.MidBoss {
		return &g.stage().midBoss.bossSpec
	}
	return &g.stage().boss
}

func (g *Game) bossPatience() int32 {
	if g.state.Mission.MidBoss {
		return g.rules.midBossPatience
	}
	return g.rules.bossPatience
}

func (g *Game) bringBoss() {
	m := &g.state.Mission
	m.Boss = boss{Pos: fixed.Vec{X: Width / 2 * Pixel, Y: -g.rules.bossOffstage}, Core: g.state.LastID + 1, Rest: g.rules.firstAttackDelay, Phase: m.Boss.Phase}
	for i := range g.bossSpec().parts {
		part := &g.bossSpec().parts[i]
		g.enlist(enemy{Kind: bossPart, Part: uint8(i), Mirrored: part.mirrored, Pos: m.Boss.placeOf(part)})
	}
	if core := g.enemyNumbered(m.Boss.Core); m.Boss.Phase > 0 { // a practice that starts in a later phase
		core.Armour = core.Armour * g.bossSpec().phases[m.Boss.Phase-1].until / 100
	}
}

// bossParts returns the parts that are left. They arrived together, so they stand together.
func (g *Game) bossParts() []enemy {
	enemies := g.state.Enemies
	for len(enemies) > 0 && enemies[0].Kind != bossPart {
		enemies = enemies[1:]
	}
	count := 0
	for count < len(enemies) && enemies[count].Kind == bossPart {
		count++
	}
	return enemies[:count]
}

func (g *Game) moveBoss() {
	m := &g.state.Mission
	b, spec := &m.Boss, g.bossSpec()
	switch m.Phase {
	case BossFight:
		phase := &spec.phases[b.Phase]
		b.Sway, b.Spin = b.Sway.Turn(phase.pace), b.Spin.Turn(phase.spin)
		way := g.bossGoal(phase).Sub(b.Pos)
		b.Pos = b.Pos.Add(fixed.Vec{X: way.X / g.rules.bossEasing, Y: way.Y / g.rules.bossEasing}.Limit(g.rules.bossSpeed))
		parts := g.bossParts()
		for i := range parts {
			parts[i].Pos = b.placeOf(&spec.parts[parts[i].Part])
		}
		g.playAttacks(phase, parts)
	case BossFalling:
		b.Pos.Y = min(b.Pos.Y+g.rules.scrollSpeed/3, Height*Pixel)
	case BossLeaving:
		b.Pos.Y = max(b.Pos.Y-min(m.PhaseSteps*Pixel/12, 2*g.rules.bossSpeed), -g.rules.bossOffstage)
	default:
	}
}

// bossGoal traces a figure of eight about the boss's home, and leans toward a fighter if it stalks.
func (g *Game) bossGoal(phase *bossPhase) fixed.Vec {
	b := &g.state.Mission.Boss
	goal := fixed.Vec{X: Width/2*Pixel + b.Sway.Times(phase.sway.X).X, Y: phase.home + (2 * b.Sway).Times(phase.sway.Y).X}
	if _, way, found := g.nearestFighter(goal); found {
		goal.X += way.X * phase.stalk / 100
	}
	return goal
}

// playAttacks plays a phase's attacks in turn. One whose guns are all shot off is passed over.
func (g *Game) playAttacks(phase *bossPhase, parts []enemy) {
	b := &g.state.Mission.Boss
	attack := &phase.attacks[b.Attack]
	resting, armed, playing := b.Rest > 0, false, false
	b.Rest = max(b.Rest-1, 0)
	for i := range parts {
		e := &parts[i]
		w := attack.guns[e.Part]
		armed = armed || w != nil
		switch {
		case w != nil && resting && b.Rest == 0:
			g.takeAim(e, w.Aimed, 180)
			e.Burst = 1
		case w != nil && e.Burst > 0:
			if g.playBurst(e, w) {
				g.emit(Event{Kind: BossFired, Part: int(e.Part), Pos: Point(e.Pos)})
			}
		default:
			g.takeAim(e, w == nil || w.Aimed, g.rules.aimSpeed)
		}
		playing = playing || e.Burst > 0
	}
	if armed && (playing || b.Rest > 0) {
		return
	}
	if armed || !resting {
		b.Rest = attack.rest * 100 / g.pressure().fireRate
	}
	b.Attack, b.Rest = (b.Attack+1)%int32(len(phase.attacks)), max(b.Rest, 1)
}

// breakPart wounds the core too, though never to death.
func (g *Game) breakPart(e *enemy, player int) {
	b, parts := &g.state.Mission.Boss, g.bossSpec().parts
	if e.ID == b.Core {
		return // judgeBoss sees to it, unless the game is lost in the same step
	}
	b.Lost |= 1 << e.Part
	points := parts[e.Part].points
	g.award(player, points)
	g.emit(Event{Kind: BossPartDestroyed, Player: player, Part: int(e.Part), Pos: Point(e.Pos), Points: int(points)})
	g.dropBonus(Medal, e.Pos)
	if core := g.enemyNumbered(b.Core); core != nil && core.Armour > 0 {
		core.Armour = max(core.Armour-g.partToll(core), 1)
	}
}

// partToll is the armour that the core loses with one part.
func (g *Game) partToll(core *enemy) int32 {
	return g.fullArmour(core) * g.rules.partToll / 100 / int32(max(len(g.bossSpec().parts)-1, 1))
}

// bossHealth counts each part's toll as that part is worn down, and not all at its end.
func (g *Game) bossHealth(core *enemy) int64 {
	scale, parts := int64(g.rules.healthScale), g.bossParts()
	health := int64(core.Armour) * max(scale, 1)
	for i := range parts {
		if e, full := &parts[i], int64(g.fullArmour(&parts[i])); e != core {
			health -= scale * int64(g.partToll(core)) * (full - int64(e.Armour)) / max(full, 1)
		}
	}
	return max(health, int64(core.Armour)) // so that it still falls when the tolls to come exceed what is left
}

// judgeBoss ends the fight, or moves it to its next phase.
func (g *Game) judgeBoss() {
	m := &g.state.Mission
	b, core := &m.Boss, g.enemyNumbered(m.Boss.Core)
	switch {
	case core == nil:
		m.BossBeaten, m.Spare = true, max(g.bossPatience()-m.PhaseSteps, 0)
		g.endFight(BossFalling, Event{Kind: BossDestroyed, Points: int(g.payForMidBoss())})
		g.dropSpoils()
	case m.PhaseSteps >= g.bossPatience():
		g.endFight(BossLeaving, Event{Kind: BossWithdrew})
	case core.Armour*100 <= g.fullArmour(core)*g.bossSpec().phases[b.Phase].until:
		b.Phase, b.Attack, b.Rest = b.Phase+1, 0, g.rules.enrageSteps
		parts := g.bossParts()
		for i := range parts {
			parts[i].Burst = 0
		}
		g.clearBullets()
		g.emit(Event{Kind: BossEnraged, Pos: Point(b.Pos)})
	}
}

// endFight leaves nothing that can hurt: what the boss has let out goes down with it.
func (g *Game) endFight(next Phase, how Event) {
	for i := range g.state.Enemies {
		if e := &g.state.Enemies[i]; e.Kind != bossPart && !e.Kind.inert() {
			g.emit(Event{Kind: EnemyDestroyed, Enemy: e.Kind, Pos: Point(e.Pos)})
		}
	}
	g.state.Enemies, g.launches = g.state.Enemies[:0], g.launches[:0]
	g.clearBullets()
	g.enter(next)
	how.Pos = Point(g.state.Mission.Boss.Pos)
	g.emit(how)
}

// payForMidBoss pays at once what the tally does for a boss.
func (g *Game) payForMidBoss() (points int32) {
	m, players := &g.state.Mission, len(g.state.Fighters)
	if !m.MidBoss {
		return 0
	}
	share := (g.bossSpec().parts[0].points + g.speedPoints()) / int32(players)
	for player := range players {
		g.award(player, share)
	}
	g.dropBonus(g.stage().midBoss.drop, m.Boss.Pos)
	return share * int32(players)
}
