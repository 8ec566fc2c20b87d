package raidenfield

import (
	"image"
	"image/color"
	"math"

	"recess/games/raiden"
	"recess/widgets/internal/sprite"
	"recess/widgets/look"
	"recess/widgets/raidenfield/internal/art"
	"recess/widgets/raidenfield/internal/ground"
	"recess/widgets/raidenfield/internal/noise"
)

const (
	// A bank of cloud sweeps down the field between two missions, and hides where their grounds join. It starts
	// seamLead above the field, and is gone before the new mission's ground targets could hide below it.
	seamLead  = 100
	seamSpeed = 7 // pixels a tick

	cloudDrift    = 0.4 // pixels a tick, over a ground that stands still
	cloudNearness = 1.3 // how much faster than the ground the clouds pass
	cloudSpacing  = 400
	cloudReach    = 90 // from the centre of a cloud to its top or bottom
)

// scenery is where the ground and the clouds have got to.
type scenery struct {
	terrain  raiden.Terrain
	scrolled int64
	wind     float64
	// pace is how far the ground moved in the last tick.
	pace float64

	// The last mission's ground, if this field saw it, and how far that had scrolled when this mission began.
	hasBehind      bool
	behind         raiden.Terrain
	behindScrolled int64
}

func (sc *scenery) follow(terrain raiden.Terrain, scrolled int64) {
	if scrolled < sc.scrolled {
		sc.hasBehind, sc.behind, sc.behindScrolled = true, sc.terrain, sc.scrolled+1
	} else {
		sc.pace = float64(scrolled - sc.scrolled)
	}
	sc.terrain, sc.scrolled = terrain, scrolled
	sc.wind += cloudDrift + cloudNearness*sc.pace
}

// correct moves the ground to another moment, at which it may be in the mission before or after.
func (sc *scenery) correct(terrain raiden.Terrain, scrolled int64) {
	if terrain != sc.terrain {
		sc.hasBehind, sc.behind, sc.behindScrolled = scrolled < sc.scrolled, sc.terrain, sc.scrolled+1
	}
	sc.terrain, sc.scrolled = terrain, scrolled
}

// seam returns the y at which the last mission's ground begins, and whether that or its clouds may be in view.
func (sc *scenery) seam() (y float64, near bool) {
	y = float64(seamSpeed*sc.scrolled - seamLead)
	return y, sc.hasBehind && y < raiden.Height+seamLead
}

func (sc *scenery) surfaceAt(at spot) ground.Surface {
	return ground.SurfaceAt(sc.terrain, at.x, at.y-float64(sc.scrolled))
}

func (s *scene) drawGround(sc *scenery) {
	s.scrolled, s.airless = float64(sc.scrolled), sc.terrain == raiden.Orbit
	seam := s.size.Y
	if y, near := sc.seam(); near {
		seam = s.pixels(y)
	}
	s.ground.Paint(s.frame,
		ground.Layer{Terrain: sc.terrain, Shift: s.pixels(s.scrolled)},
		ground.Layer{Terrain: sc.behind, Shift: s.pixels(s.scrolled + float64(sc.behindScrolled))}, seam)
}

// weather is what drifts over a terrain. It is thin, so that it hides no target.
type weather struct {
	opacity float64
	// haze, if it is not clear, is the one colour of dust or smoke.
	haze color.NRGBA
}

var weathers = [...]weather{
	raiden.Farmland: {opacity: 0.42}, raiden.Sea: {opacity: 0.46}, raiden.City: {opacity: 0.3},
	raiden.Desert: {opacity: 0.4, haze: look.RGB(0xc0a478)}, raiden.Snow: {opacity: 0.4},
	raiden.LaunchSite: {opacity: 0.36}, raiden.Fortress: {opacity: 0.42, haze: look.RGB(0x1c1418)},
}

// drawSky draws what lies between the ground and the aircraft.
func (s *scene) drawSky(sc *scenery) { s.drawSkyOver(sc, fieldBounds) }

// drawSkyOver is drawSky for a part of the field's plane, which may reach beyond the field.
func (s *scene) drawSkyOver(sc *scenery, part image.Rectangle) {
	const bankStep = raiden.Width / 7.0
	top, bottom := float64(part.Min.Y), float64(part.Max.Y)
	seam, _ := sc.seam()
	near := sc.hasBehind && seam < bottom+seamLead
	for n := int((sc.wind + cloudReach - top) / cloudSpacing); ; n-- {
		at := spot{raiden.Width * noise.Hash(n, 1, 0), sc.wind - float64(n)*cloudSpacing}
		if at.y > bottom+cloudReach {
			break
		}
		// The weather changes behind the bank of cloud.
		terrain := sc.terrain
		if near && at.y > seam {
			terrain = sc.behind
		}
		s.drawDrifter(terrain, n, at)
	}
	for i := int(float64(part.Min.X) / bankStep); near && float64(i)*bankStep < float64(part.Max.X)+1; i++ {
		s.draw(s.atlas.Cloud(max(i, -i)%art.CloudShapes), spot{float64(i) * bankStep, seam + 20*noise.Hash(i, 0, 0) - 10})
	}
}

// drawDrifter draws the nth cloud with its shadow, or in orbit now and then a derelict station.
func (s *scene) drawDrifter(terrain raiden.Terrain, n int, at spot) {
	if terrain == raiden.Orbit {
		if n%2 == 0 {
			s.put(art.Truss.Turned(float64(n%12)/48-0.1).Sized(70), at)
		}
		return
	}
	cloud, w := s.atlas.Cloud(int(noise.Hash(n, 2, 0)*art.CloudShapes)), weathers[terrain]
	s.tint(cloud, at.plus(46, 20), look.Black, 0.14)
	if w.haze.A > 0 {
		s.tint(cloud, at, w.haze, w.opacity)
	} else {
		s.fade(cloud, at, w.opacity)
	}
}

// drawSlipstream streaks the air in a chase.
func (s *scene) drawSlipstream(sc *scenery) {
	const streaks, span = 14, raiden.Height + 200
	for i := 0; sc.pace > 3 && i < streaks; i++ {
		lap, y := math.Modf((3*sc.wind)/span + float64(i)/streaks)
		top := s.point(spot{raiden.Width * noise.Hash(i, int(lap), 5), y*span - 200})
		sprite.Fill(s.frame, image.Rectangle{Min: top, Max: top.Add(image.Pt(max(s.pixels(1), 1), s.pixels(22*sc.pace)))}, s.ink(look.White, 0.06*(sc.pace-3)))
	}
}

// drawHomecoming is the ending: evening light on the sea, and a squadron that comes out to fly alongside.
func (s *scene) drawHomecoming(steps, length int) {
	const bands = 32
	evening := min(float64(min(steps, length-steps))/120, 1)
	for band := range bands {
		area := image.Rect(0, band*s.size.Y/bands, s.size.X, (band+1)*s.size.Y/bands)
		sprite.Fill(s.frame, area, s.ink(look.RGB(0x201848), 0.4*evening))
		sprite.Fill(s.frame, area, s.ink(look.RGB(0xf07838), 0.42*evening*float64(bands-band)/bands))
	}
	// It slows to the fighters' pace in the middle of the ending, then draws ahead.
	late := float64(steps-length/2) / float64(length/2)
	for i := -3; i <= 3; i++ {
		at := spot{raiden.Width/2 + 62*float64(i), 400 + 30*math.Abs(float64(i)) - 560*late*late*late + 4*math.Sin(float64(steps)/30+float64(i))}
		escort := s.atlas.Sprite(pose{player: i & 1}.picture().Upright().Sized(70))
		s.shadow(escort, at, flyingHeight)
		s.draw(escort, at)
	}
}
