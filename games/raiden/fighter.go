package raiden

import "recess/games/raiden/internal/fixed"

type fighter struct {
	Pos    fixed.Vec
	Score  int64
	Lives  int32 // the one in flight counts
	Shield bool
	Bombs  int32
	Medals int32 // since the last tally
	Arms   arms
	Away   int32 // steps until it comes back
	Safe   int32 // steps until it can be hit

	Held     Buttons // in the step before
	FireOwed bool    // tapped while the gun was reloading
	Reload   reloads
	Beam     beam
	Blast    blast

	Craft       Craft
	Charge      int32 // steps for which the trigger has been up
	LivesEarned int32
	Hits        int32 // in a practice with no deaths
}

// reloads are the steps until each weapon can fire again.
type reloads struct{ Gun, Homing, Rockets int32 }

// arms are a fighter's weapons, with their levels.
type arms struct {
	Gun                       Gun
	GunLevel, Homing, Rockets int32
}

func (a arms) afterDeath() arms {
	return arms{Gun: a.Gun, GunLevel: max(a.GunLevel-1, 1), Homing: max(a.Homing-1, 1), Rockets: max(a.Rockets-1, 0)}
}

func (f *fighter) flying() bool { return f.Lives > 0 && f.Away == 0 }

func (g *Game) startingPlace(player int) fixed.Vec {
	return fixed.Pixels(int32(Width*(player+1)/(len(g.state.Fighters)+1)), Height-80)
}

func (g *Game) flyFighter(player int, input Input) {
	f := &g.state.Fighters[player]
	pressed := input.Buttons &^ f.Held
	f.Held = input.Buttons
	if f.Lives == 0 || g.state.Over {
		f.Beam, f.Blast = beam{}, blast{}
		return
	}
	if f.Away > 0 {
		if f.Away--; f.Away == 0 {
			g.emit(Event{Kind: FighterReturned, Player: player, Pos: Point(f.Pos)})
		}
		return
	}
	f.Safe = max(f.Safe-1, 0)
	f.Pos = f.Pos.Add(input.movement(g.craft(f)))
	f.Pos.X = min(max(f.Pos.X, g.rules.edgeMargin*Pixel), (Width-g.rules.edgeMargin)*Pixel)
	f.Pos.Y = min(max(f.Pos.Y, g.rules.edgeMargin*Pixel), (Height-g.rules.edgeMargin)*Pixel)
	g.workWeapons(player, pressed&Fire != 0)
	if pressed&Bomb != 0 {
		g.dropBomb(player)
	}
}

// nearestFighter returns the flying fighter that is nearest to pos, and the way from pos to it.
func (g *Game) nearestFighter(pos fixed.Vec) (player int, way fixed.Vec, found bool) {
	for i := range g.state.Fighters {
		f := &g.state.Fighters[i]
		if to := f.Pos.Sub(pos); f.flying() && (!found || to.Square() < way.Square()) {
			player, way, found = i, to, true
		}
	}
	return player, way, found
}

// hitFighters deals each fighter at most one hit. Bullets are cleared only
// afterwards, so that one player's death never saves the next in the list.
func (g *Game) hitFighters() {
	died := false
	for player := range g.state.Fighters {
		f := &g.state.Fighters[player]
		if !f.flying() || f.Safe > 0 || g.spared[player] || (!g.catchBullets(f.Pos) && !g.ramAircraft(player)) {
			continue
		}
		if g.state.NoDeaths {
			f.Hits, f.Safe = min(f.Hits+1, longestTimer), g.rules.safeAfterShield
			g.emit(Event{Kind: HitCounted, Player: player, Pos: Point(f.Pos)})
			continue
		}
		if f.Shield {
			f.Shield, f.Safe = false, g.rules.safeAfterShield
			g.emit(Event{Kind: ShieldLost, Player: player, Pos: Point(f.Pos)})
			continue
		}
		g.loseFighter(player)
		died = true
	}
	if died {
		g.clearBullets()
	}
}

// catchBullets removes the bullets that touch a fighter at pos, and reports whether any did.
func (g *Game) catchBullets(pos fixed.Vec) bool {
	before := len(g.state.Bullets)
	g.state.Bullets = keep(g.state.Bullets, func(b *bullet) bool {
		return !b.Pos.Sub(pos).Within(g.rules.hitRadius + g.rules.bulletSpecs[b.Kind].radius)
	})
	return len(g.state.Bullets) < before
}

// ramAircraft reports whether the fighter has flown into an aircraft, which is damaged too.
func (g *Game) ramAircraft(player int) bool {
	pos := g.state.Fighters[player].Pos
	for i := range g.state.Enemies {
		e := &g.state.Enemies[i]
		// The box that shots hit is generous; the one that hurts the player is not.
		spec, onGround := g.spec(e), e.Kind.OnGround() || e.Kind == bossPart && g.bossSpec().onGround
		body := fixed.Vec{X: spec.half.X * 3 / 4, Y: spec.half.Y * 3 / 4}
		if e.Armour > 0 && !onGround && pos.Sub(e.Pos).Inside(body) {
			g.damage(e, g.rules.ramDamage, player, pos)
			return true
		}
	}
	return false
}

// loseFighter readies the next fighter even after the last life, for a continue to bring in.
func (g *Game) loseFighter(player int) {
	f := &g.state.Fighters[player]
	g.emit(Event{Kind: FighterLost, Player: player, Pos: Point(f.Pos)})
	g.state.Mission.LifeLost = true
	g.noteLoss()
	if g.rules.spillsArms {
		g.spillArms(f)
	}
	*f = fighter{
		Pos: g.startingPlace(player), Score: f.Score, Lives: f.Lives - 1, Shield: true,
		Bombs: max(f.Bombs, g.rules.startingBombs), Medals: f.Medals, Arms: f.Arms.afterDeath(),
		Away: g.rules.awaySteps, Safe: g.rules.safeAfterDeath, Held: f.Held, Craft: f.Craft, LivesEarned: f.LivesEarned, Hits: f.Hits,
	}
}

func (g *Game) spillArms(f *fighter) {
	at, left := fixed.Vec{X: f.Pos.X, Y: min(f.Pos.Y, Height/2*Pixel)}, f.Arms.afterDeath()
	if left.GunLevel < f.Arms.GunLevel {
		g.dropBonus(gunBonuses[f.Arms.Gun], at)
	}
	if left.Homing < f.Arms.Homing {
		g.dropBonus(HomingBonus, at.Add(fixed.Pixels(0, -44)))
	}
}
