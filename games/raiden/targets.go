package raiden

import (
	"math/bits"
	"slices"

	"recess/games/raiden/internal/fixed"
)

const (
	bandSize     = 16 * Pixel
	bandsAcross  = Width * Pixel / bandSize
	bandsDown    = Height * Pixel / bandSize
	enemiesAWord = 64
)

// targetIndex finds the enemy at a place without trying them all. The field is cut into upright and level
// bands, each with one bit for every enemy that reaches into it. The bits that two crossing bands share
// are the only candidates, and they come in the order of arrival.
type targetIndex struct {
	words          int // for each band
	upright, level []uint64
}

func (x *targetIndex) reset(enemies int) {
	x.words = (enemies + enemiesAWord - 1) / enemiesAWord
	x.upright = slices.Grow(x.upright[:0], bandsAcross*x.words)[:bandsAcross*x.words]
	x.level = slices.Grow(x.level[:0], bandsDown*x.words)[:bandsDown*x.words]
	clear(x.upright)
	clear(x.level)
}

// bandsAt counts a place beyond the field to the nearest bands.
func bandsAt(pos fixed.Vec) (upright, level int) {
	return int(min(max(pos.X/bandSize, 0), bandsAcross-1)), int(min(max(pos.Y/bandSize, 0), bandsDown-1))
}

// hitBox is half of the box in which a shot or missile hits the enemy.
func (g *Game) hitBox(e *enemy) fixed.Vec {
	return g.spec(e).half.Add(fixed.Vec{X: g.rules.shotRadius, Y: g.rules.shotRadius})
}

func (g *Game) indexTargets() {
	x := &g.targets
	x.reset(len(g.state.Enemies))
	for i := range g.state.Enemies {
		e := &g.state.Enemies[i]
		if !g.exposed(e) {
			continue
		}
		word, bit := i/enemiesAWord, uint64(1)<<(i%enemiesAWord)
		left, top := bandsAt(e.Pos.Sub(g.hitBox(e)))
		right, bottom := bandsAt(e.Pos.Add(g.hitBox(e)))
		for band := left; band <= right; band++ {
			x.upright[band*x.words+word] |= bit
		}
		for band := top; band <= bottom; band++ {
			x.level[band*x.words+word] |= bit
		}
	}
}

// enemyAt returns the oldest live enemy that a shot at pos touches, of those that were indexed.
func (g *Game) enemyAt(pos fixed.Vec) *enemy {
	x := &g.targets
	across, down := bandsAt(pos)
	upright, level := x.upright[across*x.words:][:x.words], x.level[down*x.words:][:x.words]
	for word := range upright {
		for both := upright[word] & level[word]; both != 0; both &= both - 1 {
			e := &g.state.Enemies[word*enemiesAWord+bits.TrailingZeros64(both)]
			if e.Armour > 0 && pos.Sub(e.Pos).Inside(g.hitBox(e)) {
				return e
			}
		}
	}
	return nil
}
