package snakefield

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"

	"recess/games/snake"
	"recess/widgets/internal/sprite"
	"recess/widgets/look"
)

// Easel paints a level while it is drawn. Its zero value is ready once it has been given one to Show.
type Easel struct {
	// Corner and Span are the part of the board that fills the frame, in cells.
	Corner fyne.Position
	Span   fyne.Size
	// Cursor is marked while Pointing, with its row and column.
	Cursor   snake.Cell
	Pointing bool
	// LeftRight and TopBottom show the middle lines that strokes are mirrored in.
	LeftRight, TopBottom bool

	sketch snake.Sketch
	faults []snake.LevelError
	// game is nil for a level that cannot be played.
	game *snake.Game

	kit   *kit
	marks easelMarks
	// picture keeps all but the cursor, as it looks through seen.
	picture *image.RGBA
	seen    sight
}

type sight struct {
	frame  image.Rectangle
	corner fyne.Position
	span   fyne.Size
	look   look.Look
}

type easelMarks struct{ fault, warning, hatch, cursor *figure }

// Show takes a sketch, and what [snake.Sketch.Check] has made of it.
func (e *Easel) Show(sketch snake.Sketch, board *snake.Board, faults []snake.LevelError) {
	e.sketch, e.faults, e.game, e.seen = sketch, faults, nil, sight{}
	if board != nil { // only a game tells where the starts that are not drawn have been put
		e.game, _ = snake.New(snake.Config{Rules: snake.LatestRules, Custom: board, Players: board.Seats()})
	}
}

// drawn is a sketch as a terrain.
type drawn struct{ *snake.Sketch }

func (d drawn) Obstacle(c snake.Cell) bool { return d.At(c) == snake.ObstacleSign }

func (d drawn) Adjacent(c snake.Cell, way snake.Direction) snake.Cell {
	width, height := d.Size()
	dx, dy := way.Delta()
	return snake.Cell{X: int8((int(c.X) + dx + width) % width), Y: int8((int(c.Y) + dy + height) % height)}
}

// Paint covers a frame.
func (e *Easel) Paint(frame *image.RGBA, l look.Look) {
	if e.Span.Width <= 0 || e.Span.Height <= 0 {
		return
	}
	on := sheet{
		frame: frame, origin: point{float64(e.Corner.X), float64(e.Corner.Y)},
		cell: point{float64(frame.Rect.Dx()) / float64(e.Span.Width), float64(frame.Rect.Dy()) / float64(e.Span.Height)},
	}
	l = sceneryOf(e.sketch.Scenery).lighting(l)
	if cell := on.cellSize(); e.kit == nil || e.kit.cell != cell || e.kit.look != l {
		e.kit = newKit(cell, largestBadge*cell, l)
		e.marks = easelMarks{
			fault: newFigure("fault", l.Either(look.Red, look.Black), cell, l), warning: newFigure("warning", l.Either(look.Yellow, look.White), cell, l),
			hatch: newFigure("hatch", l.Themed(look.Ink, look.White), cell, l), cursor: newFigure("cursor", look.White, cell, l),
		}
	}
	if now := (sight{frame.Rect, e.Corner, e.Span, l}); e.seen != now {
		if e.seen = now; e.picture == nil || e.picture.Rect != frame.Rect {
			e.picture = image.NewRGBA(frame.Rect)
		}
		under := on
		under.frame = e.picture
		landscape{under, drawn{&e.sketch}, sceneryOf(e.sketch.Scenery), l}.paint()
		e.paintSigns(under)
		e.paintFaults(under)
	}
	cover(frame, e.picture)
	e.paintGuides(on, l.Themed(look.Ink, look.White))
}

func (e *Easel) paintSigns(on sheet) {
	for cell := range cells(drawn{&e.sketch}) {
		if pair, _, ok := e.sketch.At(cell).Portal(); ok {
			e.kit.fixtures.drawArms(on, centre(cell), pair, 0)
		}
	}
	var isDrawn [snake.MaxPlayers]bool
	for cell := range cells(drawn{&e.sketch}) {
		e.kit.fixtures.drawSign(on, centre(cell), e.sketch.At(cell))
	}
	for cell := range cells(drawn{&e.sketch}) {
		if player, ok := e.sketch.At(cell).Start(); ok {
			isDrawn[player] = true
			e.paintStart(on, player, snake.Dot{Cell: cell, Heading: e.headingOf(player, cell)}, opaque)
		}
	}
	for player := 0; e.game != nil && player < e.game.Players(); player++ {
		if !isDrawn[player] {
			e.paintStart(on, player, e.game.Snake(player, snake.RightHand).Dot(0), 0.3)
		}
	}
}

func (e *Easel) headingOf(player int, start snake.Cell) snake.Direction {
	for d := snake.North; d <= snake.West; d++ {
		if e.sketch.At(drawn{&e.sketch}.Adjacent(start, d)) == snake.ArrowSign(d) {
			return d
		}
	}
	if e.game != nil && player < e.game.Players() {
		return e.game.Snake(player, snake.RightHand).Dot(0).Heading
	}
	return snake.East
}

// paintStart shows the snake that will lie behind a start. Only its head is a sign, so the rest is fainter.
func (e *Easel) paintStart(on sheet, player int, head snake.Dot, opacity float64) {
	const length = 6
	skin, cell, land := &e.kit.skins[player], head.Cell, drawn{&e.sketch}
	for range length - 1 {
		if cell = land.Adjacent(cell, head.Heading.Opposite()); land.At(cell) == snake.FreeSign {
			skin.drawDot(on, snake.RightHand, centre(cell), 0.85, 0.7*opacity)
		}
	}
	on.draw(skin.chevron.pose(1, angle(head.Heading)), centre(land.Adjacent(head.Cell, head.Heading)), opacity)
	on.draw(skin.heads[snake.RightHand].whole(), centre(head.Cell), opacity)
	middle := on.pixel(centre(head.Cell))
	e.kit.seat.Draw(on.frame, middle.X, middle.Y, player+1, alpha(2*opacity))
}

func (e *Easel) paintFaults(on sheet) {
	for _, fault := range e.faults {
		switch at := centre(fault.Cell); {
		case fault.Column == 0: // it is the whole board's
		case fault.Fault == snake.WarningPocket:
			on.draw(e.marks.hatch.whole(), at, 0.4)
		case fault.Fault.Warning():
			on.draw(e.marks.warning.whole(), at, opaque)
		default:
			on.draw(e.marks.fault.whole(), at, opaque)
		}
	}
}

func (e *Easel) paintGuides(on sheet, ink color.NRGBA) {
	columns, rows := e.sketch.Size()
	frame, whole := on.frame.Rect, point{float64(columns), float64(rows)}
	middle, thin := on.pixel(whole.times(0.5)), max(min(frame.Dx(), frame.Dy())/300, 1)
	for dash := 0; dash < max(frame.Dx(), frame.Dy()); dash += 10 * thin {
		if e.LeftRight {
			sprite.Fill(on.frame, image.Rect(middle.X-thin, dash, middle.X+thin, dash+5*thin), look.Faded(ink, 0x80))
		}
		if e.TopBottom {
			sprite.Fill(on.frame, image.Rect(dash, middle.Y-thin, dash+5*thin, middle.Y+thin), look.Faded(ink, 0x80))
		}
	}
	// Bars along two edges say which part of the board is in sight.
	from := image.Pt(round(on.origin.x/whole.x*float64(frame.Dx())), round(on.origin.y/whole.y*float64(frame.Dy())))
	size := image.Pt(round(float64(e.Span.Width)/whole.x*float64(frame.Dx())), round(float64(e.Span.Height)/whole.y*float64(frame.Dy())))
	if size.X < frame.Dx() {
		sprite.FillRounded(on.frame, image.Rect(from.X, frame.Dy()-5*thin, from.X+size.X, frame.Dy()-thin), 2*thin, look.Faded(ink, 0xa0))
	}
	if size.Y < frame.Dy() {
		sprite.FillRounded(on.frame, image.Rect(frame.Dx()-5*thin, from.Y, frame.Dx()-thin, from.Y+size.Y), 2*thin, look.Faded(ink, 0xa0))
	}
	if at := centre(e.Cursor); e.Pointing {
		near, far := on.pixel(at.minus(point{0.5, 0.5})), on.pixel(at.plus(point{0.5, 0.5}))
		sprite.Fill(on.frame, image.Rect(near.X, 0, far.X, frame.Dy()), look.Faded(ink, 0x14))
		sprite.Fill(on.frame, image.Rect(0, near.Y, frame.Dx(), far.Y), look.Faded(ink, 0x14))
		on.draw(e.marks.cursor.whole(), at, opaque)
	}
}

// drawSign draws the well of a portal, or a gate as it starts. It leaves out any other sign.
func (a *fixtureArt) drawSign(on sheet, at point, sign snake.Sign) {
	switch pair, _, isPortal := sign.Portal(); {
	case isPortal:
		a.drawWell(on, at, pair)
	case sign == snake.OpenGateSign:
		a.drawGate(on, at, gatePose{beats: snake.GateBeats, pulse: 1})
	case sign == snake.ShutGateSign:
		a.drawGate(on, at, gatePose{shut: true, beats: snake.GateBeats, height: 1})
	}
}
