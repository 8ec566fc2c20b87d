package raidenfield

import (
	"recess/games/raiden"
	"recess/widgets/raidenfield/internal/art"
	"recess/widgets/raidenfield/internal/ground"
	"recess/widgets/raidenfield/internal/noise"
)

const (
	// seamLead is how far above the field a new stage's ground begins, so that the bank of cloud that
	// hides the join scrolls in too.
	seamLead = 100

	cloudSpeed   = 1.7 // pixels a tick; the ground's is 1
	cloudSpacing = 400
	cloudReach   = 90 // from the centre of a cloud to its top or bottom
)

// scenery is where the ground and the clouds have got to.
type scenery struct {
	terrain  raiden.Terrain
	scrolled int64
	wind     float64

	// The last stage's ground, if this field saw it, and how far that had scrolled when this stage began.
	hasBehind      bool
	behind         raiden.Terrain
	behindScrolled int64
}

func (sc *scenery) follow(terrain raiden.Terrain, scrolled int64) {
	if scrolled < sc.scrolled {
		sc.hasBehind, sc.behind, sc.behindScrolled = true, sc.terrain, sc.scrolled+1
	}
	sc.terrain, sc.scrolled = terrain, scrolled
	sc.wind += cloudSpeed
}

// seam returns the y at which the last stage's ground begins, and whether that or its clouds may be in view.
func (sc *scenery) seam() (y float64, near bool) {
	y = float64(sc.scrolled - seamLead)
	return y, sc.hasBehind && y < raiden.Height+seamLead
}

func (sc *scenery) wetAt(at spot) bool {
	return ground.Wet(sc.terrain, at.x, at.y-float64(sc.scrolled))
}

func (s *scene) drawGround(sc *scenery) {
	s.scrolled = float64(sc.scrolled)
	seam := s.size.Y
	if y, near := sc.seam(); near {
		seam = s.pixels(y)
	}
	s.ground.Paint(s.frame,
		ground.Layer{Terrain: sc.terrain, Shift: s.pixels(s.scrolled)},
		ground.Layer{Terrain: sc.behind, Shift: s.pixels(s.scrolled + float64(sc.behindScrolled))}, seam)
}

func (s *scene) drawClouds(sc *scenery) {
	if y, near := sc.seam(); near {
		for i := range 8 {
			s.draw(s.atlas.Cloud(i%art.CloudShapes), spot{float64(i) * raiden.Width / 7, y + 20*noise.Hash(i, 0, 0) - 10})
		}
	}
	for n := int((sc.wind + cloudReach) / cloudSpacing); ; n-- {
		at := spot{raiden.Width * noise.Hash(n, 1, 0), sc.wind - float64(n)*cloudSpacing}
		if at.y > raiden.Height+cloudReach {
			return
		}
		s.drawCloud(int(noise.Hash(n, 2, 0)*art.CloudShapes), at)
	}
}

// drawCloud keeps a cloud thin, so that it hides no target.
func (s *scene) drawCloud(shape int, at spot) {
	s.fade(s.atlas.Cloud(shape), at, 0.42)
}
