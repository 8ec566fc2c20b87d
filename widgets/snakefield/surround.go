package snakefield

import (
	"image"
	"math"

	"recess/games/snake"
	"recess/widgets/arena"
	"recess/widgets/internal/sprite"
	"recess/widgets/look"
)

var _ arena.Scenic = (*Field)(nil)

// surround is the level's ground around the board: darker and overgrown.
type surround struct {
	field   *Field
	picture *image.RGBA
	scenery snake.Scenery
	board   image.Rectangle
	look    look.Look
}

// Surround implements arena.Scenic.
func (f *Field) Surround() arena.Surround { return &surround{field: f} }

func (s *surround) Changed() bool { return s.scenery != s.field.game.Scenery() }

func (s *surround) Paint(screen image.Point, board image.Rectangle, l look.Look) *image.RGBA {
	if s.picture != nil && s.picture.Rect.Max == screen && !s.Changed() && s.board == board && s.look == l {
		return s.picture
	}
	s.picture, s.scenery, s.board, s.look = image.NewRGBA(image.Rectangle{Max: screen}), s.field.game.Scenery(), board, l
	land := sceneryOf(s.scenery)
	l = land.lighting(l)
	ground := land.ground(l)
	// Its art is sized by the screen, so that it looks the same around a board of any size.
	unit := float64(min(screen.X, screen.Y)) / 12
	on := sheet{frame: s.picture, cell: point{unit, unit}}
	sprite.Fill(s.picture, s.picture.Rect, look.Mix(ground.rim, ground.obstacle, 0.34))

	random := newChance()
	art := [...]*figure{newFigure(land.litter.common, ground.detail, unit, l), newFigure(land.litter.rare, ground.detail, unit, l)}
	for y := range int(math.Ceil(float64(screen.Y) / unit)) {
		for x := range int(math.Ceil(float64(screen.X) / unit)) {
			at := point{float64(x) + 0.2 + 0.6*random.Float64(), float64(y) + 0.2 + 0.6*random.Float64()}
			if random.IntN(5) < 3 {
				on.draw(art[random.IntN(3)/2].pose(0.45+0.15*float64(random.IntN(3)), 0), at, 0.2+0.25*random.Float64())
			}
		}
	}

	const shadowSteps = 6
	for step := range shadowSteps {
		spread := max(round(unit*0.045*float64(step+1)), 1)
		sprite.FillRounded(s.picture, board.Inset(-spread), spread, look.Faded(look.Black, 0x12))
	}
	return s.picture
}
