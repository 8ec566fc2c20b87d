package bot

import (
	"recess/games/raiden"
)

// Style is what a pilot plays for.
type Style uint8

// The styles.
const (
	// AllRounder shoots what it can, and picks up the medals that are near.
	AllRounder Style = iota
	// Survivor goes for weapons and for whatever fires at it, and for no points.
	Survivor
	// Scorer keeps its chain, finishes formations, strips bosses and digs for secrets.
	Scorer
	// Person is an AllRounder with a person's limits: it sees late, attends to little and aims roughly.
	Person
)

// goal is the place that a style likes best, less the way there. It is a bonus, or a place below a target.
func (p *Pilot) goal(game *raiden.Game, self raiden.Fighter) raiden.Point {
	goal := raiden.Point{X: int32(raiden.Width*(p.Player+1)/(game.Players()+1)) * raiden.Pixel, Y: homeRow}
	leastCost, post := int32(raiden.Height*raiden.Pixel), goal.X
	consider := func(place raiden.Point, allure int32) {
		if game.Players() > 1 { // each keeps to its own side
			allure -= abs(place.X-post) / raiden.Pixel
		}
		if cost := distance(self.Pos, place) - allure*raiden.Pixel; cost < leastCost {
			goal, leastCost = place, cost
		}
	}
	for bonus := range game.Bonuses() {
		if allure := p.Style.allureOf(bonus); allure > 0 {
			consider(bonus.Pos, allure)
		}
	}
	row := p.Style.firingRow(self)
	for enemy := range game.Enemies() {
		const lead = 12 // steps
		switch {
		case enemy.Kind == raiden.Secret && p.Style == Scorer && enemy.Pos.Y > 300*raiden.Pixel:
			consider(enemy.Pos, 420)
		case !enemy.Sheltered && enemy.Pos.Y > 0 && enemy.Pos.Y < self.Pos.Y-80*raiden.Pixel:
			consider(raiden.Point{X: enemy.Pos.X + lead*enemy.Velocity.X, Y: row}, p.Style.allureOfEnemy(enemy))
		}
	}
	for part := range game.BossParts() {
		if !part.Destroyed {
			aside, allure := min(max(post-raiden.Width/2*raiden.Pixel, -part.Reach.X), part.Reach.X), int32(120)
			if part.Design > 0 {
				allure = p.Style.allureOfParts()
			}
			consider(raiden.Point{X: part.Pos.X + aside, Y: row}, allure)
		}
	}
	return goal
}

// firingRow is further up for a gun that does not reach the top from home.
func (s Style) firingRow(self raiden.Fighter) int32 {
	if s == Scorer || self.Gun == raiden.Arc {
		return homeRow - 50*raiden.Pixel
	}
	return homeRow
}

// allureOf is 0 for a bonus that is not worth a move.
func (s Style) allureOf(bonus raiden.Bonus) int32 {
	down := bonus.Pos.Y / raiden.Pixel
	switch {
	case down < 300:
		return 0
	case bonus.Kind != raiden.Medal:
		return 500
	case s == Scorer: // the lowest is the first to be lost
		return 3 * (down - 270)
	case s == Survivor:
		return 0
	default:
		return 120
	}
}

func (s Style) allureOfEnemy(enemy raiden.Enemy) int32 {
	allure := 2 * enemy.Reach.X / raiden.Pixel
	if s == Scorer && (enemy.Quick > 0 || enemy.InFormation) {
		allure += 60
	}
	return allure
}

func (s Style) allureOfParts() int32 {
	if s == Scorer {
		return 260
	}
	return 60
}
