package raiden

import "recess/games/raiden/internal/fixed"

const (
	startingLives = 3
	maxLives      = 9

	hitRadius  = 3 * Pixel // only the cockpit can be hit
	edgeMargin = 20        // pixels between a fighter's centre and the edge of the field

	awaySteps       = StepsPerSecond // from a death to the next fighter
	safeAfterDeath  = 3 * StepsPerSecond
	safeAfterShield = 3 * StepsPerSecond / 2

	ramDamage = 10
)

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
	Reload   struct{ Gun, Homing, Rockets int32 }
	Beam     beam
	Blast    blast
}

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
	f.Pos = f.Pos.Add(input.movement())
	f.Pos.X = min(max(f.Pos.X, edgeMargin*Pixel), (Width-edgeMargin)*Pixel)
	f.Pos.Y = min(max(f.Pos.Y, edgeMargin*Pixel), (Height-edgeMargin)*Pixel)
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
		if !f.flying() || f.Safe > 0 || (!g.catchBullets(f.Pos) && !g.ramAircraft(player)) {
			continue
		}
		if f.Shield {
			f.Shield, f.Safe = false, safeAfterShield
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
		return !b.Pos.Sub(pos).Within(hitRadius + bulletSpecs[b.Kind].radius)
	})
	return len(g.state.Bullets) < before
}

// ramAircraft reports whether the fighter has flown into an aircraft, which is damaged too.
func (g *Game) ramAircraft(player int) bool {
	pos := g.state.Fighters[player].Pos
	for i := range g.state.Enemies {
		e := &g.state.Enemies[i]
		// The box that shots hit is generous; the one that hurts the player is not.
		spec := g.spec(e)
		body := fixed.Vec{X: spec.half.X * 3 / 4, Y: spec.half.Y * 3 / 4}
		if e.Armour > 0 && !spec.onGround && pos.Sub(e.Pos).Inside(body) {
			g.damage(e, ramDamage, player, pos)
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
	*f = fighter{
		Pos: g.startingPlace(player), Score: f.Score, Lives: f.Lives - 1, Shield: true,
		Bombs: max(f.Bombs, startingBombs), Medals: f.Medals, Arms: f.Arms.afterDeath(),
		Away: awaySteps, Safe: safeAfterDeath, Held: f.Held,
	}
}

func (g *Game) award(player int, points int32) {
	m := &g.state.Mission
	short := !m.targetMet()
	g.state.Fighters[player].Score += int64(points)
	m.Points += int64(points)
	if short && m.targetMet() {
		g.emit(Event{Kind: TargetMet})
	}
}
