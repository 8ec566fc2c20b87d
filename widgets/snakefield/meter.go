package snakefield

import (
	"image"
	"image/color"

	"recess/games/snake"
	"recess/widgets/arena"
	"recess/widgets/internal/sprite"
	"recess/widgets/look"
)

// GoalReadout shows a single player's way to the goal: one bar, and after the split one for each half.
func GoalReadout(caption string, source Source) arena.Readout {
	return readout(caption, source, 0, (*meter).paintGoals)
}

// PlayerReadout shows a player of a match: their dot, their lives, the rounds that they have won, and their way to the goal.
func PlayerReadout(caption string, source Source, player int) arena.Readout {
	return readout(caption, source, player, (*meter).paintPlayer)
}

func readout(caption string, source Source, player int, paint func(*meter)) arena.Readout {
	m := &meter{player: player}
	return arena.Readout{
		Caption: caption, Style: arena.Bar,
		Value: func() int { return digest(source.Game().Standing(player)) },
		Paint: func(frame *image.RGBA, l look.Look) {
			m.frame, m.look, m.standing, m.terms = frame, l, source.Game().Standing(player), source.Game().Terms()
			paint(m)
		},
	}
}

// digest changes whenever a meter's picture would.
func digest(s snake.Standing) int {
	value := s.LevelScore<<20 | s.Wins<<16 | s.HalfScores[snake.LeftHand]<<8 | s.Lives<<1
	if s.Split {
		value++
	}
	return value
}

// meter paints a readout on the status display, which is dark in every theme.
type meter struct {
	player   int
	standing snake.Standing
	terms    snake.Terms
	frame    *image.RGBA
	look     look.Look
}

// leftToRight is the order in which the hands are shown.
var leftToRight = [...]snake.Hand{snake.LeftHand, snake.RightHand}

func (m *meter) paintGoals() {
	area := m.frame.Rect
	height := area.Dy()
	if !m.standing.Split {
		m.paintCountedBar(shrink(area, height/6), snake.RightHand)
		return
	}
	for i, hand := range leftToRight {
		row := image.Rect(0, i*height/2, area.Dx(), (i+1)*height/2)
		if area.Dx() >= 7*height { // wide enough to put each on its own side
			gap := height / 3
			row = image.Rect(0, 0, (area.Dx()-gap)/2, height).Add(image.Pt(i*(area.Dx()+gap)/2, 0))
		}
		row = m.paintTag(row, hand)
		m.paintCountedBar(shrink(row, max(row.Dy()-height*2/3, height/15)/2), hand)
	}
}

func (m *meter) paintPlayer() {
	area := m.frame.Rect
	side := area.Dy() / 2
	dot := sprite.FromImage(PlayerPicture(m.player, side, m.look))
	if m.look.Monochrome { // a dark dot would be lost on the display
		sprite.FillRounded(m.frame, image.Rect(0, 0, side, side), side/2, m.look.Colour(look.Mist))
	}
	dot.Draw(m.frame, image.Point{})

	room, stars, counted := area.Dx()-side-side/4, m.standing.Wins, 0
	if stars > 1 && (stars+m.terms.Lives)*side > room { // one star and their number stand for them all
		stars, counted = 1, side*2/3
	}
	pitch := max(min(side, (room-stars*side-counted)/m.terms.Lives), 1)
	m.paintWins(side+side/4+m.terms.Lives*pitch, side, stars)
	heart := newFigure("heart", m.look.Either(look.Red, look.White), float64(pitch), m.look).whole()
	for life := range m.terms.Lives {
		at := heart.Centred(side+side/8+life*pitch+pitch/2, side/2)
		if life < m.standing.Lives {
			heart.Draw(m.frame, at)
		} else {
			heart.DrawSilhouette(m.frame, at, look.Black)
		}
	}

	row := image.Rect(0, side+side/8, area.Dx(), area.Dy())
	if !m.standing.Split {
		m.paintCountedBar(row, snake.RightHand)
		return
	}
	for i, hand := range leftToRight {
		half := row
		half.Max.X = (row.Dx() - side/4) / 2
		if half = half.Add(image.Pt(i*(row.Dx()-half.Dx()), 0)); half.Dx() >= 3*side {
			half = m.paintTag(half, hand)
		}
		m.paintCountedBar(half, hand)
	}
}

func (m *meter) paintWins(left, side, stars int) {
	star := newFigure("win", m.look.Either(look.Yellow, look.White), float64(side), m.look).whole()
	for i := range stars {
		star.Draw(m.frame, star.Centred(left+i*side+side/2, side/2))
	}
	if stars < m.standing.Wins {
		sprite.NewDigits(side, look.White, look.Black, m.look).Draw(m.frame, left+side+side/3, side/2, m.standing.Wins, 0xff)
	}
}

// RoundReadout shows a match's round, and how many it has.
func RoundReadout(caption string, source Source) arena.Readout {
	return arena.Readout{
		Caption: caption, Size: 2, Value: func() int { return source.Game().Round() },
		Paint: func(frame *image.RGBA, l look.Look) {
			width, height := frame.Rect.Dx(), frame.Rect.Dy()
			sprite.FillRounded(frame, frame.Rect, height/8, look.Black)
			sprite.NewDigits(height*7/10, l.Either(look.Yellow, look.White), color.NRGBA{}, l).Draw(frame, width*27/100, height*45/100, source.Game().Round(), 0xff)
			sprite.Line(frame, image.Pt(width*60/100, height*35/100), image.Pt(width*49/100, height*80/100), float64(height)/20, l.Colour(look.Steel))
			sprite.NewDigits(height/2, look.Mist, color.NRGBA{}, l).Draw(frame, width*77/100, height*62/100, source.Game().Config().Rounds, 0xff)
		},
	}
}

func shrink(area image.Rectangle, byEachEnd int) image.Rectangle {
	area.Min.Y, area.Max.Y = area.Min.Y+byEachEnd, area.Max.Y-byEachEnd
	return area
}

// paintTag puts a half's mark at the left of a row, and returns the rest of it.
func (m *meter) paintTag(row image.Rectangle, hand snake.Hand) image.Rectangle {
	side := row.Dy()
	tag := newTags(float64(side)/1.4, m.look).letters[hand].whole()
	tag.Draw(m.frame, tag.Centred(row.Min.X+side/2, row.Min.Y+side/2))
	row.Min.X += side + side/8
	return row
}

// paintCountedBar fills a bar towards a snake's goal, with the points on it, or a tick once a half is done.
func (m *meter) paintCountedBar(track image.Rectangle, hand snake.Hand) {
	points, goal := m.standing.LevelScore, m.terms.LevelGoal
	if m.standing.Split {
		points, goal = m.standing.HalfScores[hand], m.terms.HalfGoal
	}
	done, height := m.standing.Split && points >= goal, track.Dy()
	paintBar(m.frame, track, points, goal, m.barColour(hand, done))

	middle := track.Min.Add(track.Size().Div(2))
	if done {
		tick := newFigure("tick", look.Yellow, 1.3*float64(height), m.look).whole()
		tick.Draw(m.frame, tick.Centred(middle.X, middle.Y))
		return
	}
	paintCount(m.frame, track, points, m.look)
}

func paintBar(frame *image.RGBA, track image.Rectangle, part, whole int, ink color.NRGBA) {
	sprite.FillRounded(frame, track, track.Dy()/2, look.Black)
	filled := track.Inset(max(track.Dy()/10, 1))
	filled.Max.X = filled.Min.X + filled.Dx()*min(part, whole)/whole
	sprite.FillRounded(frame, filled, track.Dy()/2, ink)
}

func paintCount(frame *image.RGBA, track image.Rectangle, count int, l look.Look) {
	middle, height := track.Min.Add(track.Size().Div(2)), track.Dy()
	sprite.NewDigits(max(height*9/10, min(height, 13), 1), look.White, look.Black, l).Draw(frame, middle.X, middle.Y, count, 0xff)
}

func (m *meter) barColour(hand snake.Hand, done bool) color.NRGBA {
	hue := liveries[m.player].hue
	switch {
	case done:
		return m.look.Either(look.Yellow, look.White)
	case hand == snake.LeftHand:
		hue = leftShade(hue)
	}
	return m.look.Either(hue, look.RGB(0xb0b0b0))
}
