package raidenfield

import (
	"image"
	"sync"

	"recess/games/raiden"
	"recess/widgets/internal/sprite"
	"recess/widgets/raidenfield/internal/art"
)

// bandedPixels is the area of bullets from which a second core is worth waking.
const bandedPixels = 400_000

// swarm draws the bullets, which are most of a crowded frame's work. Its zero value is ready to use.
type swarm struct {
	// sprites spares each bullet a look into the atlas. They go by kind and direction.
	sprites [raiden.Lance + 1][art.Directions]*sprite.Sprite
	stamps  []stamp

	// lower is the band of the frame that drawLower draws, on another goroutine.
	lower     image.RGBA
	drawLower func()
	drawing   sync.WaitGroup
}

type stamp struct {
	sprite *sprite.Sprite
	corner image.Point
}

func (s *scene) bulletPose(bullet raiden.Bullet) art.Pose {
	switch bullet.Kind {
	case raiden.Needle:
		return art.Needle.Turned(turnsOf(bullet.Heading))
	case raiden.Orb:
		return art.Orb.Upright()
	case raiden.Star:
		const points, frames = 4, 12
		return art.Star.Turned(float64(s.ticks%frames) / frames / points)
	case raiden.Lance:
		return art.Lance.Turned(turnsOf(bullet.Heading))
	default:
		return art.Pellet.Upright()
	}
}

func (s *scene) drawBullet(bullet raiden.Bullet) { s.put(s.bulletPose(bullet), spotOf(bullet.Pos)) }

// drawBullets gives the same pixels as drawBullet for each in turn.
func (s *scene) drawBullets(game *raiden.Game) {
	w, pixels := &s.swarm, 0
	w.stamps = w.stamps[:0]
	for bullet := range game.Bullets() {
		pose := s.bulletPose(bullet)
		known := &w.sprites[bullet.Kind][pose.Direction()]
		if *known == nil {
			*known = s.atlas.Sprite(pose)
		}
		w.stamps = append(w.stamps, stamp{*known, s.corner(*known, spotOf(bullet.Pos))})
		pixels += (*known).Size().X * (*known).Size().Y
	}
	if pixels < bandedPixels {
		w.draw(s.frame)
		return
	}
	if w.drawLower == nil { // made once, so that a frame allocates nothing
		w.drawLower = func() {
			w.draw(&w.lower)
			w.drawing.Done()
		}
	}
	upper, middle := *s.frame, s.frame.Rect.Min.Y+s.frame.Rect.Dy()/2
	w.lower = image.RGBA{Pix: upper.Pix[upper.PixOffset(upper.Rect.Min.X, middle):], Stride: upper.Stride, Rect: upper.Rect}
	upper.Rect.Max.Y, w.lower.Rect.Min.Y = middle, middle
	w.drawing.Add(1)
	go w.drawLower()
	w.draw(&upper)
	w.drawing.Wait()
}

func (w *swarm) draw(band *image.RGBA) {
	for _, s := range w.stamps {
		if s.corner.Y < band.Rect.Max.Y && s.corner.Y+s.sprite.Size().Y > band.Rect.Min.Y {
			s.sprite.Draw(band, s.corner)
		}
	}
}
