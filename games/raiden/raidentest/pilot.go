// Package raidentest flies Raiden Lite for tests that need a game to go somewhere.
package raidentest

import "recess/games/raiden"

const (
	// reaction is the steps for which the pilot keeps to a choice, so it has no reflexes that a player lacks.
	reaction  = 6
	lookAhead = 30 // steps
	homeRow   = 540
)

// Pilot is a simple player for the first fighter. It sees only the game's views, holds fire, and
// takes whichever of the nine key directions looks safest and brings it nearest to a target.
type Pilot struct {
	move raiden.Point
}

// Input returns what the pilot does in the game's next step.
func (p *Pilot) Input(game *raiden.Game) raiden.Input {
	if game.Status().Steps%reaction == 0 {
		p.move = bestMove(game)
	}
	return raiden.Input{Move: p.move, Buttons: raiden.Fire}
}

func bestMove(game *raiden.Game) (best raiden.Point) {
	from, goal := game.Fighter(0).Pos, goal(game)
	var leastCost int32
	for i := range int32(9) {
		move := raiden.Point{X: (i%3 - 1) * raiden.FighterSpeed, Y: (i/3 - 1) * raiden.FighterSpeed}
		if move.X != 0 && move.Y != 0 {
			move = raiden.Point{X: move.X * 7 / 10, Y: move.Y * 7 / 10}
		}
		cost := distance(after(from, move, reaction), goal)
		for step := int32(2); step <= lookAhead; step += 2 {
			cost += danger(game, after(from, move, min(step, reaction)), step) * (lookAhead + 4 - step)
		}
		if i == 0 || cost < leastCost {
			best, leastCost = move, cost
		}
	}
	return best
}

// goal is a bonus in the lower half of the field, or else a place below the oldest enemy.
func goal(game *raiden.Game) raiden.Point {
	for bonus := range game.Bonuses() {
		if bonus.Pos.Y > raiden.Height/2*raiden.Pixel {
			return bonus.Pos
		}
	}
	for enemy := range game.Enemies() {
		if enemy.Pos.Y < (homeRow-120)*raiden.Pixel {
			return raiden.Point{X: enemy.Pos.X, Y: homeRow * raiden.Pixel}
		}
	}
	return raiden.Point{X: raiden.Width / 2 * raiden.Pixel, Y: homeRow * raiden.Pixel}
}

// danger grows with how near to pos the bullets will be after some steps, and how near the aircraft are.
func danger(game *raiden.Game, pos raiden.Point, steps int32) (total int32) {
	for bullet := range game.Bullets() {
		total += 2 * max(22-distance(pos, after(bullet.Pos, bullet.Velocity, steps)), 0)
	}
	for enemy := range game.Enemies() {
		if !enemy.Kind.OnGround() {
			total += max(64-distance(pos, enemy.Pos), 0)
		}
	}
	return total
}

func after(pos, velocity raiden.Point, steps int32) raiden.Point {
	return raiden.Point{X: pos.X + velocity.X*steps, Y: pos.Y + velocity.Y*steps}
}

// distance is in pixels, and within an eighth of the true one.
func distance(a, b raiden.Point) int32 {
	x, y := max(a.X-b.X, b.X-a.X), max(a.Y-b.Y, b.Y-a.Y)
	return (max(x, y) + min(x, y)/2) / raiden.Pixel
}
