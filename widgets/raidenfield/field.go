// Package raidenfield is Raiden Lite as the player meets it: it turns actions into the game's inputs, and
// paints the game with its scenery and effects. It draws no words.
package raidenfield

import (
	"image"

	"recess/games/raiden"
	"recess/widgets/arena"
	"recess/widgets/keys"
	"recess/widgets/look"
)

// Field plays and paints one game.
type Field struct {
	game     *raiden.Game
	onEvent  func(raiden.Event)
	controls controls

	ticks   int
	poses   []pose // one for each fighter
	scenery scenery
	effects *effects
	scene   *scene // for the size and look of the last frame
}

var _ arena.Field = (*Field)(nil)

// New returns a field for a new or restored game. It passes every event of the game to onEvent, which may be nil.
func New(game *raiden.Game, onEvent func(raiden.Event)) *Field {
	f := &Field{game: game, onEvent: onEvent, poses: make([]pose, game.Players()), effects: newEffects()}
	f.scenery.terrain, f.scenery.scrolled = game.Ground()
	for player := range f.poses {
		f.poses[player].x = game.Fighter(player).Pos.X
	}
	return f
}

// Shape returns the field's width and height.
func (f *Field) Shape() image.Point { return image.Pt(raiden.Width, raiden.Height) }

// Press starts one of the actions in Keys, and ignores any other.
func (f *Field) Press(action keys.Action) { f.controls.set(action, true) }

// Release ends an action.
func (f *Field) Release(action keys.Action) { f.controls.set(action, false) }

// Tick plays one step. After the game is over it still moves the scenery and the last explosion.
func (f *Field) Tick() { f.step(f.controls.take()) }

func (f *Field) step(input raiden.Input) {
	events := f.game.Step(input)
	f.ticks++
	f.scenery.follow(f.game.Ground())
	for player := range f.poses {
		f.poses[player].follow(f.game.Fighter(player))
	}
	f.effects.tick()
	f.effects.trail(f.game, f.ticks)
	for _, event := range events {
		if event.Kind == raiden.VulcanFired {
			f.poses[event.Player].muzzle = muzzleTicks
		}
		f.effects.show(event, &f.scenery)
		if f.onEvent != nil {
			f.onEvent(event)
		}
	}
}

// Paint covers frame with the game as it stands, from the ground up. Enemy bullets come last, so that
// nothing ever hides one.
func (f *Field) Paint(frame *image.RGBA, l look.Look) {
	if frame.Rect.Empty() {
		return
	}
	if f.scene == nil || f.scene.size != frame.Rect.Size() || f.scene.look.Monochrome != l.Monochrome {
		f.scene = newScene(frame.Rect.Size(), float64(frame.Rect.Dx())/raiden.Width, 0, l)
	}
	s := f.scene
	s.frame, s.ticks = frame, f.ticks
	s.prepareAhead()

	s.drawGround(&f.scenery)
	s.drawParticles(f.effects.marks)
	f.paintGroundTargetsAndShadows(s)
	s.drawClouds(&f.scenery)
	s.drawParticles(f.effects.trails)
	for enemy := range f.game.Enemies() {
		if !enemy.Kind.OnGround() {
			s.drawAircraft(enemy)
		}
	}
	s.drawParticles(f.effects.blasts)
	f.paintPlayers(s)
	s.drawParticles(f.effects.gains)
	for bullet := range f.game.Bullets() {
		s.drawBullet(bullet)
	}
}

func (f *Field) paintGroundTargetsAndShadows(s *scene) {
	for enemy := range f.game.Enemies() {
		if enemy.Kind.OnGround() {
			s.drawGroundTarget(enemy)
		}
	}
	for enemy := range f.game.Enemies() {
		if !enemy.Kind.OnGround() {
			s.drawAircraftShadow(enemy)
		}
	}
	for player, pose := range f.poses {
		s.drawFighterShadow(f.game.Fighter(player), pose)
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
	for bonus := range f.game.Bonuses() {
		s.drawBonus(bonus)
	}
	for player, pose := range f.poses {
		s.drawFighter(f.game.Fighter(player), pose)
	}
}
