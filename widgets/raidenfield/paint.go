package raidenfield

import (
	"image"

	"recess/games/raiden"
	"recess/widgets/look"
)

// Paint covers frame with the game as it stands.
func (f *Field) Paint(frame *image.RGBA, l look.Look) {
	size := frame.Rect.Size()
	if prepared, ok := f.early.Take(size, l); ok {
		f.scene, prepared.size = prepared, size
	}
	switch usable := f.scene != nil && f.scene.look.Monochrome == l.Monochrome; {
	case frame.Rect.Empty():
		return
	case usable && f.scene.size != size && f.draft.onResize != nil:
		f.compose(f.draft.canvas(f.scene.size), l)
		f.draft.stretchOver(frame)
		return
	case !usable || f.scene.size != size:
		f.scene = newFieldScene(size, l)
	}
	f.compose(frame, l)
}

// compose paints from the ground up. Enemy bullets come last, so that nothing ever hides one.
func (f *Field) compose(frame *image.RGBA, l look.Look) {
	s, status := f.scene, f.game.Status()
	s.frame, s.ticks, s.flashes = frame, f.ticks, f.flashes && !l.ReducedMotion
	boss, bossPresent := f.game.Boss()
	s.prepareBoss(boss.Kind)
	if f.game.Route().MidBossAt > 0 && !status.MidBoss {
		s.prepareBoss(raiden.Reaper + boss.Kind)
	}

	s.drawGround(&f.scenery)
	for enemy := range f.game.Enemies() {
		if isHull(enemy.Kind) { // below the wrecks on it
			s.drawGroundTarget(enemy)
		}
	}
	s.drawParticles(f.effects.marks)
	if bossPresent && boss.OnGround {
		s.drawBoss(f.game, status)
	}
	f.paintGroundTargetsAndShadows(s)
	s.drawSky(&f.scenery)
	s.drawSlipstream(&f.scenery)
	if status.Phase == raiden.Ending {
		s.drawHomecoming(status.PhaseSteps, f.game.PhaseLength(raiden.Ending))
	}
	if bossPresent && !boss.OnGround {
		s.drawBoss(f.game, status)
	}
	s.drawParticles(f.effects.trails)
	for enemy := range f.game.Enemies() {
		if !enemy.Kind.OnGround() {
			s.drawAircraft(enemy)
		}
	}
	s.drawParticles(f.effects.blasts)
	s.drawGlare(f.effects.glare)
	// The fighters and the bullets hold still, so that a shake never costs a life.
	if f.shake && !l.ReducedMotion {
		s.shift(f.effects.jolt)
	}

	f.paintPlayers(s)
	s.drawParticles(f.effects.gains)
	s.drawBossSigns(boss, status, f.health)
	for enemy := range f.game.Enemies() {
		s.drawEnemySigns(enemy)
	}
	for warning := range f.game.Warnings() {
		s.drawWarning(warning)
	}
	s.drawBullets(f.game)
	if f.hitBoxes {
		s.drawHitBoxes(f.game)
	}
}

func (f *Field) paintGroundTargetsAndShadows(s *scene) {
	for enemy := range f.game.Enemies() {
		if enemy.Kind.OnGround() && !isHull(enemy.Kind) {
			s.drawGroundTarget(enemy)
		}
	}
	for enemy := range f.game.Enemies() {
		if !enemy.Kind.OnGround() {
			s.drawAircraftShadow(enemy)
		}
	}
	for player, pose := range f.poses {
		s.drawFighterShadow(f.drawn(player), pose)
	}
}

// paintPlayers draws the fighters, what they fire and what they collect.
func (f *Field) paintPlayers(s *scene) {
	for shot := range f.game.Shots() {
		s.drawShot(shot)
	}
	for missile := range f.game.Missiles() {
		s.drawMissile(missile)
	}
	for player := range f.poses {
		s.drawBlast(f.drawn(player))
		s.drawBeam(f.drawn(player))
		if fighter := f.drawn(player); fighter.Lives > 0 {
			s.drawArms(fighter, player)
		}
	}
	for bonus := range f.game.Bonuses() {
		s.drawBonus(bonus)
	}
	for player, pose := range f.poses {
		s.drawFighter(f.drawn(player), pose)
	}
}
