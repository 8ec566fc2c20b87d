package snakefield

import (
	"math"

	"recess/games/snake"
)

const (
	countdownBeats = 3
	largestBadge   = 5
	// A hand is so much of the countdown's badge, and so far from its head in its own size.
	handShare, handReach = 0.68, 0.94
)

// badgeSize is the width of the countdown's badge in cells, which is less on a small board.
func (f *Field) badgeSize() float64 {
	shape := f.Shape()
	return min(largestBadge, float64(min(shape.X, shape.Y))/3)
}

// handSize is the width of a hand's bubble in cells.
func (f *Field) handSize() float64 { return handShare * f.badgeSize() }

// keptWhole moves the middle of something round by as little as keeps all of it on the board.
func (f *Field) keptWhole(at point, radius float64) point {
	shape := f.Shape()
	return point{min(max(at.x, radius), float64(shape.X)-radius), min(max(at.y, radius), float64(shape.Y)-radius)}
}

// waits reports whether a snake stands still to be aimed.
func (f *Field) waits(s *snake.Snake) bool {
	return f.game.Phase() == snake.PhaseCountdown || f.game.Phase() == snake.PhasePlaying && s.Held() > 0
}

// beat is the share of the countdown's present number that has gone by. A snake that is held in play has a beat like it.
func (f *Field) beat() float64 {
	const heldBeatTicks = 40
	gone, total := f.game.Wait()
	if total == 0 {
		return float64(f.ticks%heldBeatTicks) / heldBeatTicks
	}
	_, share := math.Modf(countdownBeats * (float64(gone) + f.source.Progress()) / float64(total))
	return share
}

// wantsHand says whether to show which hand has a snake: while it waits, or has just appeared.
func (f *Field) wantsHand(s *snake.Snake) bool {
	appearing := f.game.Phase() == snake.PhaseCountdown ||
		f.game.Phase() == snake.PhasePlaying && s.Ghost() && f.game.Config().Rounds > 0
	return appearing && f.isOwn(s) && (f.isHalf(s) || len(f.own) > 1)
}

// placeCallouts gives each hand that is new the side of its head where it hides the least.
func (f *Field) placeCallouts() {
	for g, s := range f.snakes() {
		if !f.wantsHand(s) {
			g.hand = point{}
		}
	}
	for g, s := range f.snakes() {
		if !f.wantsHand(s) || g.hand != (point{}) {
			continue
		}
		const sides = 8
		best, most := point{}, math.Inf(-1)
		for side := range sides {
			sin, cos := math.Sincos(2 * math.Pi * float64(side) / sides)
			offset := point{cos, sin}.times(handReach * f.handSize())
			room := min(f.roomAt(f.keptWhole(centre(s.Dot(0).Cell).plus(offset), f.handSize()/2)), f.handSize()*0.7)
			if f.handOf(s) == snake.LeftHand { // other things equal, each on its own side
				cos = -cos
			}
			if room += 0.1*cos - 0.05*sin; room > most {
				best, most = offset, room
			}
		}
		g.hand = best
	}
}

// roomAt is the distance from a place to the nearest edge, own snake, way ahead of one, or hand.
func (f *Field) roomAt(at point) float64 {
	shape := f.Shape()
	room := min(at.x, at.y, float64(shape.X)-at.x, float64(shape.Y)-at.y) + 0.5
	for g, s := range f.snakes() {
		if !f.isOwn(s) {
			continue
		}
		head := centre(s.Dot(0).Cell)
		room = min(room, at.minus(head.plus(unit(s.Dot(0).Heading).times(2.5))).length())
		if g.hand != (point{}) {
			room = min(room, at.minus(head.plus(g.hand)).length()-f.handSize()/2)
		}
		for i := range s.Len() {
			room = min(room, at.minus(centre(s.Dot(i).Cell)).length())
		}
	}
	return room
}

func (f *Field) drawHands(on sheet) {
	for g, s := range f.snakes() {
		if g.hand != (point{}) {
			f.drawHand(on, g, s)
		}
	}
}

func (f *Field) bubbleOf(g *glider, head point, size float64) point {
	return f.keptWhole(head.plus(g.hand.times(size)), size*f.handSize()/2)
}

// drawHand points a picture of a hand, or of a gamepad, at the head that it steers. It is faint while the board moves.
func (f *Field) drawHand(on sheet, g *glider, s *snake.Snake) {
	size, opacity := 1.0, 0.6
	if f.game.Phase() == snake.PhaseCountdown {
		size, opacity = easeOut(float64(f.phaseTicks)/settleTicks), opaque
	} else if f.waits(s) {
		opacity = opaque
	}
	head, skin := g.place(f.game, s, 0, f.progress(s)), &f.kit.skins[s.Player()]
	at := f.bubbleOf(g, head, size)
	toHead := head.minus(at)
	on = on.unjoined()
	on.draw(skin.pointer.pose(size, on.facing(math.Atan2(toHead.y, toHead.x))), at, opacity)
	if number, onPad, ok := f.numberOf(s); ok {
		device := f.kit.keycap
		if onPad {
			device = f.kit.gamepad
		}
		on.draw(device.pose(size, 0), at, opacity)
		pixel := on.pixel(at)
		f.kit.seat.Draw(on.frame, pixel.X, pixel.Y-round(0.012*f.kit.badgeWidth), number, alpha(opacity*size))
		return
	}
	on.draw(f.kit.hands[f.handOf(s)].pose(size, 0), at, opacity)
}

// drawStartMarker draws the eye to a waiting snake and shows which way it will go.
func (f *Field) drawStartMarker(on sheet, s *snake.Snake) {
	skin, head, heading := &f.kit.skins[s.Player()], centre(s.Dot(0).Cell), s.NextHeading()
	beat := f.beat()
	on.draw(skin.ring.pose(1-0.65*easeOut(1.5*beat), 0), head, min(4*beat, 4*(1-beat)))
	for i := range 3 {
		glow := 0.7 + 0.3*math.Cos(2*math.Pi*(beat-float64(i)/4))
		ahead := 0.6 + f.kit.decor*(1+0.8*float64(i))
		on.draw(skin.chevron.pose(1, on.facing(angle(heading))), head.plus(unit(heading).times(ahead)), glow)
	}
}

// drawCountdown puts the number in the middle, unless a half is waiting there.
func (f *Field) drawCountdown(on sheet) {
	shape, beat := f.Shape(), f.beat()
	middle := point{float64(shape.X) / 2, float64(shape.Y) / 2}
	at, most := middle, 0.0
	for _, scale := range [...]point{{1, 1}, {1, 0.4}, {1, 1.6}, {0.4, 1}, {1.6, 1}} {
		place := point{middle.x * scale.x, middle.y * scale.y}
		if room := min(f.roomAt(place), f.badgeSize()*0.7); room > most {
			at, most = place, room
		}
	}
	// Each number fades in, so a game that has not yet been ticked shows none.
	opacity := min(8*beat, 1, 5*(1-beat))
	on.draw(f.kit.badge.whole(), at, opacity)
	pixel := on.pixel(at)
	f.kit.countdown.Draw(on.frame, pixel.X, pixel.Y, f.game.Countdown(), alpha(opacity))
}
