// Package bot plays Raiden Lite as a player does: it sees only the game's views, and uses only the keys.
package bot

import "recess/games/raiden"

const (
	// reaction is the steps for which the pilot keeps to a choice.
	reaction = 5
	// stride is how long it imagines holding a direction, in steps, before it stops.
	stride = 10

	homeRow = 530 * raiden.Pixel
	margin  = 20 * raiden.Pixel // from the edges, where a fighter stops
)

// Pilot flies one fighter. The same game always gets the same inputs from it. Its zero value flies the first.
type Pilot struct {
	// Player is the fighter's number, from 0.
	Player int
	Style  Style
	// Seed is that of a Person's mistakes.
	Seed uint64

	input  raiden.Input
	sight  sight
	person person
}

// Input returns what the pilot does in the game's next step.
func (p *Pilot) Input(game *raiden.Game) raiden.Input {
	if p.Style == Person {
		p.glance(game)
	}
	if status := game.Status(); status.Steps%reaction == 0 {
		p.input = p.choose(game, status.Phase)
	}
	return p.input
}

// choose takes the direction, at full or slow speed, that is safest and brings it nearest to its goal.
func (p *Pilot) choose(game *raiden.Game, phase raiden.Phase) raiden.Input {
	self := game.Fighter(p.Player)
	var goal raiden.Point
	if p.Style == Person {
		goal = p.person.recall(&p.sight, self)
	} else {
		p.sight.look(game, self, 0)
		goal = p.goal(game, self)
	}

	var best raiden.Input
	var leastCost int64
	var hitIn int32
	for i, choice := range choicesOf(self) {
		cost, hit := p.sight.danger(self.Pos, choice.Move)
		// The goal is weighed where the next choice falls, so that the fighter does not overshoot it.
		cost += int64(distance(moved(self.Pos, choice.Move, reaction), goal) / raiden.Pixel)
		if i == 0 || cost < leastCost {
			best, leastCost, hitIn = choice, cost, hit
		}
	}
	// A pause before a boss builds the charged shot.
	if phase <= raiden.BossFight && (phase != raiden.Alarm || game.Rules() == 1) {
		best.Buttons |= raiden.Fire
	}
	if hitIn > 0 && hitIn <= reaction+1 && p.input.Buttons&raiden.Bomb == 0 && (p.Style != Person || p.person.getsToTheBomb()) {
		best.Buttons |= raiden.Bomb
	}
	return best
}

// choicesOf returns standing still, then the eight directions of the keys, then the same with Slow held.
func choicesOf(self raiden.Fighter) (choices [1 + 2*8]raiden.Input) {
	next := 1
	for _, pace := range [...]struct {
		speed   int32
		buttons raiden.Buttons
	}{{self.Speed, 0}, {self.SlowSpeed, raiden.Slow}} {
		for i := range int32(9) {
			x, y, speed := i%3-1, i/3-1, pace.speed
			if x != 0 && y != 0 {
				speed = speed * 707 / 1000
			}
			if x != 0 || y != 0 {
				choices[next] = raiden.Input{Move: raiden.Point{X: x * speed, Y: y * speed}, Buttons: pace.buttons}
				next++
			}
		}
	}
	return choices
}

// moved returns where a fighter is after holding a direction for some steps.
func moved(from, move raiden.Point, steps int32) raiden.Point {
	return raiden.Point{
		X: min(max(from.X+move.X*steps, margin), raiden.Width*raiden.Pixel-margin),
		Y: min(max(from.Y+move.Y*steps, margin), raiden.Height*raiden.Pixel-margin),
	}
}

// distance is within an eighth of the true one.
func distance(a, b raiden.Point) int32 {
	x, y := abs(a.X-b.X), abs(a.Y-b.Y)
	return max(x, y) + min(x, y)/2
}

func abs(n int32) int32 { return max(n, -n) }
