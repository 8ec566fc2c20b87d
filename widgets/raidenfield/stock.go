package raidenfield

import (
	"image"
	"strconv"

	"recess/games/raiden"
	"recess/widgets/internal/sprite"
	"recess/widgets/look"
	"recess/widgets/raidenfield/internal/art"
)

const fighterSide = 48

// PaintStock draws a player's lives above their bombs, on a clear frame about twice as wide as high.
// More of either than fit are counted in figures.
func PaintStock(frame *image.RGBA, player int, fighter raiden.Fighter, l look.Look) {
	const places = 4
	height := frame.Rect.Dy() / 2
	pitch := min(height, frame.Rect.Dx()/places)
	row := func(top, count int, picture art.Picture, side float64) {
		icon, y := art.NewAtlas(float64(height)/side, l).Sprite(picture.Upright()), top+height/2
		if count > places {
			sprite.NewDigits(height, look.White, look.Night, l).Draw(frame, pitch*3/2, y, count, 0xff)
			count = 1
		}
		for i := range count {
			icon.Draw(frame, icon.Centred(i*pitch+pitch/2, y))
		}
	}
	if fighter.Lives > 0 {
		row(0, fighter.Lives, pose{player: player, craft: fighter.Craft}.picture(), fighterSide)
		row(height, fighter.Bombs, art.BombBonus, bonusSide-4)
	}
}

// Gauges paints the readouts that change many times a second, and keeps their sprites.
type Gauges struct {
	height        int
	look          look.Look
	atlas         *art.Atlas
	score, counts *sprite.Digits
}

func (g *Gauges) suit(frame *image.RGBA, l look.Look) (half int) {
	half = frame.Rect.Dy() / 2
	if g.atlas == nil || g.height != half || g.look != l {
		*g = Gauges{
			height: half, look: l, atlas: art.NewAtlas(float64(half)/(bonusSide-4), l),
			score: sprite.NewDigits(half, l.Either(look.Yellow, look.White), look.Night, l), counts: sprite.NewDigits(half, look.White, look.Night, l),
		}
	}
	return half
}

// PaintPlayer draws a player's score above their lives, bombs and shield, on a clear frame three times as wide as high.
func (g *Gauges) PaintPlayer(frame *image.RGBA, player int, fighter raiden.Fighter, l look.Look) {
	half := g.suit(frame, l)
	figures := len(strconv.AppendInt(make([]byte, 0, 20), fighter.Score, 10))
	g.score.Draw(frame, half*5/8*figures/2+half/8, half/2, int(fighter.Score), 0xff)
	if fighter.Lives == 0 {
		return
	}
	y := half * 3 / 2
	icon := func(column int, pose art.Pose) {
		s := g.atlas.Sprite(pose)
		s.Draw(frame, s.Centred(2*column*half+half/2, y))
	}
	icon(0, pose{player: player, craft: fighter.Craft}.picture().Upright().Sized(66))
	icon(1, art.BombBonus.Upright())
	for column, count := range [...]int{fighter.Lives, fighter.Bombs} {
		g.counts.Draw(frame, 2*column*half+half*11/8, y, count, 0xff)
	}
	if fighter.Shield {
		icon(2, art.ShieldBonus.Upright())
	}
}

// paintMark draws a boss on a bar: bright while it lies ahead.
func (g *Gauges) paintMark(frame *image.RGBA, at image.Point, radius int, ahead bool) {
	ink := g.look.Either(look.Red, look.White)
	if !ahead {
		ink = g.look.Colour(look.Steel)
	}
	box := image.Rectangle{Min: at, Max: at}.Inset(-radius)
	sprite.FillRounded(frame, box, radius, g.look.Colour(look.Night))
	sprite.FillRounded(frame, box.Inset(max(g.height/12, 1)), radius, ink)
}

// PaintRush draws the bosses of a Boss Rush in a row, with the one at hand the largest. The frame is clear, and of any width.
func (g *Gauges) PaintRush(frame *image.RGBA, game *raiden.Game, l look.Look) {
	half, beaten := g.suit(frame, l), game.Status().MissionsCleared
	start, end := half/2, frame.Rect.Dx()-half/2-1
	sprite.FillRounded(frame, image.Rect(start, half-half/6, end, half+half/6), half/6, look.Black)
	for boss := range game.Missions() {
		radius := half / 3
		if boss == beaten {
			radius = half / 2
		}
		g.paintMark(frame, image.Pt(start+(end-start)*boss/(game.Missions()-1), half), radius, boss >= beaten)
	}
}

// PaintRoute draws the way to the boss, with a mark for the mid-boss, above a thin bar of the score that
// the boss waits for. The frame is clear, and of any width.
func (g *Gauges) PaintRoute(frame *image.RGBA, game *raiden.Game, l look.Look) {
	half, route, status := g.suit(frame, l), game.Route(), game.Status()
	start, end, y := half/2, frame.Rect.Dx()-half/2-1, half*2/3
	along := func(step int) int { return start + (end-start)*step/route.Length }
	bar := func(from, to, y, thickness int, share float64, filled bool) {
		track := image.Rect(from, y-thickness, to, y+thickness)
		sprite.FillRounded(frame, track, thickness, look.Black)
		track.Max.X = from + int(share*float64(to-from))
		ink := l.Either(look.Teal, look.White)
		if !filled {
			ink = l.Either(look.Yellow, look.Steel)
		}
		sprite.FillRounded(frame, track, thickness, ink)
	}
	bar(start, end, y, half/6, float64(route.Flown)/float64(route.Length), true)
	if route.MidBossAt > 0 {
		g.paintMark(frame, image.Pt(along(route.MidBossAt), y), half/3, route.Flown <= route.MidBossAt)
	}
	g.paintMark(frame, image.Pt(end, y), half/2, status.Phase <= raiden.BossFight || status.MidBoss)
	fighter := g.atlas.Sprite(pose{craft: game.Fighter(0).Craft}.picture().Turned(0.25).Sized(80))
	fighter.Draw(frame, fighter.Centred(along(route.Flown), y))
	if status.Target > 0 {
		medal := g.atlas.Sprite(art.MedalBonus.Upright().Sized(80))
		medal.Draw(frame, medal.Centred(start, half*8/5))
		bar(2*start, end+half/2, half*8/5, half/7, float64(min(status.MissionPoints, status.Target))/float64(status.Target), status.MissionPoints >= status.Target)
	}
}
