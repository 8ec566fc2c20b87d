package snakefield

import (
	"image"
	"image/color"

	"recess/games/snake"
	"recess/widgets/internal/sprite"
	"recess/widgets/look"
)

// Thumbnail paints the plan of a level, as large as fits a frame, and leaves the rest clear.
func Thumbnail(sketch *snake.Sketch, frame *image.RGBA, l look.Look) {
	clear(frame.Pix)
	columns, rows := sketch.Size()
	size := point{float64(frame.Rect.Dx()), float64(frame.Rect.Dy())}
	side := min(size.x/float64(columns), size.y/float64(rows))
	whole := point{float64(columns), float64(rows)}
	on := sheet{frame: frame, cell: point{side, side}, origin: whole.minus(size.times(1 / side)).times(0.5)}
	l = sceneryOf(sketch.Scenery).lighting(l)
	ground := sceneryOf(sketch.Scenery).ground(l)
	sprite.Fill(frame, image.Rectangle{Min: on.pixel(point{}), Max: on.pixel(whole)}, look.Mix(ground.middle, ground.rim, 0.5))
	for cell := range cells(drawn{sketch}) {
		area := image.Rectangle{Min: on.pixel(centre(cell).minus(point{0.5, 0.5})), Max: on.pixel(centre(cell).plus(point{0.5, 0.5}))}
		sign, strong := sketch.At(cell), l.Themed(look.Ink, look.White)
		var ink color.NRGBA
		switch pair, _, isPortal := sign.Portal(); {
		case isPortal:
			sprite.FillRounded(frame, area.Inset(-1), area.Dx(), strong)
			sprite.FillRounded(frame, area, area.Dx(), l.Either(portalMarks[pair].hue, ground.rim))
		case sign == snake.ObstacleSign:
			ink = ground.obstacle
		case sign == snake.ShutGateSign:
			ink = l.Either(look.Orange, strong)
		case sign == snake.OpenGateSign:
			area, ink = area.Inset(area.Dx()/4), l.Either(look.Teal, strong)
		}
		if ink.A > 0 {
			sprite.Fill(frame, area, ink)
		}
	}
}

// SignPicture returns an obstacle, a portal, a gate or a start, as [PlayerPicture] does a dot.
func SignPicture(sign snake.Sign, scenery snake.Scenery, side int, l look.Look) *image.RGBA {
	on, middle := squareSheet(side, 1.3)
	var one snake.Sketch
	player, isStart := sign.Start()
	switch pair, _, isPortal := sign.Portal(); {
	case isStart:
		on.draw(newSkin(liveries[player], on.cellSize(), 0, l).heads[snake.RightHand].whole(), middle, opaque)
		on.draw(newFigure("face", look.Ink, on.cellSize(), l).whole(), middle, opaque)
	case sign == snake.ObstacleSign:
		one.Resize(3, 3)
		one.Set(snake.Cell{X: 1, Y: 1}, sign)
		on.origin = centre(snake.Cell{X: 1, Y: 1}).minus(middle)
		landscape{on, drawn{&one}, sceneryOf(scenery), sceneryOf(scenery).lighting(l)}.paintObstacles()
	case isPortal:
		on, middle = squareSheet(side, 1.6)
		art := newFixtureArt(on.cellSize(), l)
		art.drawArms(on, middle, pair, 0)
		art.drawWell(on, middle, pair)
	default:
		newFixtureArt(on.cellSize(), l).drawSign(on, middle, sign)
	}
	return on.frame
}
