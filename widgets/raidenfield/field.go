// Package raidenfield is Raiden Lite as the player meets it: it turns actions into the game's inputs, and
// paints the game with its scenery and effects. It draws no words.
package raidenfield

import (
	"image"

	"recess/games/raiden"
	"recess/widgets/arena"
	"recess/widgets/internal/early"
	"recess/widgets/keys"
)

// Source gives a player's input. It is asked once for each player, in order, before each step.
type Source func(player int) raiden.Input

// Stepper takes the game one step on, as [raiden.Game.Step] does.
type Stepper func(inputs ...raiden.Input) []raiden.Event

// Field plays and paints one game.
type Field struct {
	game    *raiden.Game
	onEvent func(raiden.Event)

	source Source
	step   Stepper
	drag   drag
	mouse  mouse
	// inputs is a field so that passing it to step allocates nothing.
	inputs     [raiden.MaxFighters]raiden.Input
	controls   [raiden.MaxFighters]controls
	continuing bool
	// outFor is the ticks for which each player has had no life left.
	outFor [raiden.MaxFighters]int
	// own is the fighter that the first player's controls fly, and apart says that the other is flown elsewhere.
	own   int
	apart bool

	shake, flashes, autofire, hitBoxes bool

	ticks   int
	poses   []pose // one for each fighter
	scenery scenery
	effects *effects
	health  healthBar
	scene   *scene // for the size and look of the last exact frame
	draft   draft
	early   early.Art[*scene]
}

var _ arena.Field = (*Field)(nil)

// New returns a field for a new or restored game, with PlayerInput as its source and with shake and flashes on.
// It passes every event of the game to onEvent, which may be nil.
func New(game *raiden.Game, onEvent func(raiden.Event)) *Field {
	f := &Field{onEvent: onEvent, step: game.Step, shake: true, flashes: true}
	f.source = f.PlayerInput
	f.Jump(game)
	return f
}

// Jump shows the game at another moment, as after a seek, and drops the effects of the last.
func (f *Field) Jump(game *raiden.Game) {
	f.game, f.effects, f.scenery = game, newEffects(), scenery{wind: f.scenery.wind}
	f.scenery.terrain, f.scenery.scrolled = game.Ground()
	f.poses = f.poses[:0]
	f.Correct(game)
}

// Correct shows a game that differs a little from the last one shown, as after a rollback, and keeps the
// effects under way. Call it too when the game that is shown has been changed by CopyFrom. It does not
// change the Stepper, and allocates nothing.
func (f *Field) Correct(game *raiden.Game) {
	f.game, f.poses = game, f.poses[:min(len(f.poses), game.Players())]
	f.scenery.correct(game.Ground())
	for player := range game.Players() {
		if player == len(f.poses) {
			f.poses = append(f.poses, pose{player: player})
		}
		f.poses[player].craft = game.Fighter(player).Craft
		f.poses[player].correct(game.Fighter(player), f.apart && player != f.own)
	}
}

// FlyApart is for a game whose other player is elsewhere: Solo's keys, every pad, the mouse and a finger fly one
// fighter, whose input is PlayerInput(0). Its bomb also continues a lost game. The other glides to where Correct puts it.
func (f *Field) FlyApart(own int) { f.own, f.apart = max(own, 0), true }

// SetStepper replaces the game's own Step: by a recorder's, or by one that takes the steps from a replay.
func (f *Field) SetStepper(step Stepper) { f.step = step }

// SetSource replaces where the inputs come from: a bot, or something that wraps PlayerInput.
func (f *Field) SetSource(source Source) { f.source = source }

// SetShake says whether explosions shake the picture. A look with ReducedMotion overrides it.
func (f *Field) SetShake(on bool) { f.shake = on }

// SetFlashes says whether anything flashes or pulses. A look with ReducedMotion overrides it.
func (f *Field) SetFlashes(on bool) { f.flashes = on }

// SetAutofire has the guns of those who play by keys, pad or mouse fire by themselves, except while Fire is held.
func (f *Field) SetAutofire(on bool) { f.autofire = on }

// Shape returns the field's width and height.
func (f *Field) Shape() image.Point { return image.Pt(raiden.Width, raiden.Height) }

// Press starts one of the actions in Keys or TwoPlayerKeys, and ignores any other.
func (f *Field) Press(action keys.Action) { f.set(action, true) }

// Release ends an action.
func (f *Field) Release(action keys.Action) { f.set(action, false) }

func (f *Field) set(action keys.Action, down bool) {
	f.controls[0].set(&Solo, action, down)
	for player := range f.controls {
		f.controls[player].set(&Duo[player], action, down)
	}
}

// Continue puts the Continue button into the first player's next input.
func (f *Field) Continue() { f.continuing = true }

// PlayerInput is the Source of the people at the controls. It takes what they have done since it was last asked.
func (f *Field) PlayerInput(player int) raiden.Input {
	fighter := f.game.Fighter(min(max(player, f.own), f.game.Players()-1))
	// The controls speak in version 1's speed.
	input := f.controls[player].take()
	input.Move.X, input.Move.Y = input.Move.X*fighter.Speed/raiden.FighterSpeed, input.Move.Y*fighter.Speed/raiden.FighterSpeed
	if player == 0 {
		input = f.mouse.addTo(f.drag.addTo(input, fighter), fighter)
	}
	if fighter.Lives == 0 {
		input.Buttons |= f.rejoining(player, input)
	} else {
		f.outFor[player] = 0
	}
	if byFinger := player == 0 && f.drag.used; f.autofire && !byFinger {
		input.Buttons ^= raiden.Fire
	}
	if f.continuing {
		input.Buttons, f.continuing = input.Buttons|raiden.Continue, false
	}
	return input
}

// rejoining makes a continue of the bomb of a player who is out, once a last try at one can no longer be meant.
func (f *Field) rejoining(player int, input raiden.Input) raiden.Buttons {
	if f.outFor[player]++; f.outFor[player] > 2*raiden.StepsPerSecond && input.Buttons&raiden.Bomb != 0 && (f.apart || !f.game.Status().Over) {
		return raiden.Continue
	}
	return 0
}

// Tick plays one step. After the game is over it still moves the scenery and the last explosion.
func (f *Field) Tick() {
	for player := range f.poses {
		f.inputs[player] = f.source(player)
	}
	events := f.step(f.inputs[:]...)
	f.ticks++
	f.scenery.follow(f.game.Ground())
	for player := range f.poses {
		f.poses[player].follow(f.game.Fighter(player))
	}
	boss, _ := f.game.Boss()
	f.health.follow(boss)
	f.effects.tick(f.game, f.ticks, f.scenery.pace)
	for _, event := range events {
		if event.Kind == raiden.VulcanFired {
			f.poses[event.Player].muzzle = muzzleTicks
		}
		f.effects.show(event, f.game, &f.scenery)
		if f.onEvent != nil {
			f.onEvent(event)
		}
	}
}
