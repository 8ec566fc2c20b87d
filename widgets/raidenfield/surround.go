package raidenfield

import (
	"image"
	"math"

	"recess/games/raiden"
	"recess/widgets/arena"
	"recess/widgets/internal/sprite"
	"recess/widgets/look"
	"recess/widgets/raidenfield/internal/ground"
)

var _ arena.Scenic = (*Field)(nil)

const (
	// fringe is how far beyond the field an enemy fades from sight, so that none is cut off or pops up.
	fringe = 28
	// dusk darkens what is out of bounds.
	dusk = 0.5
)

var fieldBounds = image.Rect(0, 0, raiden.Width, raiden.Height)

// surround paints the ground beyond the field at the field's own resolution. So it scrolls by one whole pixel
// a tick, and costs the same on any screen. Its frames have the field's coordinates.
type surround struct {
	field *Field
	scene *scene
	frame *image.RGBA
	// lane is the ground as wide as the field and as long as the screen.
	lane *image.RGBA
	// edges are the parts of the fringe that are in sight.
	edges []*image.RGBA
}

// Surround implements arena.Scenic.
func (f *Field) Surround() arena.Surround { return &surround{field: f} }

func (*surround) Changed() bool { return true }

func (o *surround) Paint(screen image.Point, field image.Rectangle, l look.Look) *image.RGBA {
	scaled := func(pixels int) int { return int(math.Round(float64(pixels) * raiden.Width / float64(field.Dx()))) }
	bounds := image.Rect(scaled(-field.Min.X), scaled(-field.Min.Y), scaled(screen.X-field.Min.X), scaled(screen.Y-field.Min.Y)).Union(fieldBounds)
	if o.scene == nil || o.frame.Rect != bounds || o.scene.look.Monochrome != l.Monochrome {
		o.setUp(bounds, l)
	}
	f, s := o.field, o.scene
	s.frame, s.ticks, s.flashes = o.frame, f.ticks, f.flashes && !l.ReducedMotion
	o.drawGround(&f.scenery)
	s.drawSkyOver(&f.scenery, bounds)
	for _, edge := range o.edges {
		o.fadeInEnemies(edge)
	}
	for _, part := range aroundField(bounds) {
		sprite.Fill(o.frame, part, s.ink(look.Ink, dusk))
	}
	for _, rim := range aroundField(bounds.Intersect(fieldBounds.Inset(-2))) {
		sprite.Fill(o.frame, rim, s.ink(look.White, 0.22))
	}
	return &image.RGBA{Pix: o.frame.Pix, Stride: o.frame.Stride, Rect: bounds.Sub(bounds.Min)}
}

func (o *surround) setUp(bounds image.Rectangle, l look.Look) {
	o.lane = image.NewRGBA(image.Rect(0, 0, raiden.Width, bounds.Dy()))
	o.scene, o.frame, o.edges = newScene(o.lane.Rect.Max, 1, 0, l), image.NewRGBA(bounds), nil
	o.scene.size = fieldBounds.Size()
	for _, part := range aroundField(bounds.Intersect(fieldBounds.Inset(-fringe))) {
		if !part.Empty() {
			o.edges = append(o.edges, image.NewRGBA(part))
		}
	}
}

// drawGround mirrors the lane at its sides, since no landscape is laid out beyond them.
func (o *surround) drawGround(sc *scenery) {
	s, bounds := o.scene, o.frame.Rect
	s.scrolled, s.airless = float64(sc.scrolled), sc.terrain == raiden.Orbit
	seam, shift := bounds.Dy(), int(sc.scrolled)-bounds.Min.Y
	if y, _ := sc.seam(); sc.hasBehind {
		seam = min(int(y)-bounds.Min.Y, seam)
	}
	s.ground.Paint(o.lane, ground.Layer{Terrain: sc.terrain, Shift: shift}, ground.Layer{Terrain: sc.behind, Shift: shift + int(sc.behindScrolled)}, seam)

	const lane = 4 * raiden.Width
	for y := range bounds.Dy() {
		row, left := o.frame.Pix[y*o.frame.Stride:][:o.frame.Stride], -4*bounds.Min.X
		copy(row[left:], o.lane.Pix[y*lane:][:lane])
		for edge := left; edge > 0; edge -= lane {
			n := min(lane, edge)
			mirror(row[edge-n:edge], row[edge:edge+n])
		}
		for edge := left + lane; edge < len(row); edge += lane {
			n := min(lane, len(row)-edge)
			mirror(row[edge:edge+n], row[edge-n:edge])
		}
	}
}

func mirror(to, from []byte) {
	for ; len(to) >= 4 && len(from) >= 4; to, from = to[4:], from[:len(from)-4] {
		*(*[4]byte)(to) = [4]byte(from[len(from)-4:])
	}
}

// aroundField cuts what a rectangle has beyond the field into four parts, which may be empty.
func aroundField(r image.Rectangle) [4]image.Rectangle {
	return [...]image.Rectangle{
		{r.Min, image.Pt(r.Max.X, 0)},
		{image.Pt(r.Min.X, raiden.Height), r.Max},
		{image.Pt(r.Min.X, 0), image.Pt(0, raiden.Height)},
		{image.Pt(raiden.Width, 0), image.Pt(r.Max.X, raiden.Height)},
	}
}

// fadeInEnemies draws them on a copy of one edge, and mixes in less of that the further it is from the field.
func (o *surround) fadeInEnemies(edge *image.RGBA) {
	area := edge.Rect
	for y := area.Min.Y; y < area.Max.Y; y++ {
		copy(edge.Pix[edge.PixOffset(area.Min.X, y):][:edge.Stride], o.frame.Pix[o.frame.PixOffset(area.Min.X, y):])
	}
	if !o.drawEnemies(edge) {
		return
	}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			share := fringe - max(-x, x-raiden.Width, -y, y-raiden.Height, 0)
			plain, drawn := o.frame.Pix[o.frame.PixOffset(x, y):][:3], edge.Pix[edge.PixOffset(x, y):][:3]
			for i := range plain {
				plain[i] += byte((int(drawn[i]) - int(plain[i])) * share / fringe) //nolint:gosec // it wraps round to a subtraction
			}
		}
	}
}

// drawEnemies reports whether any was near enough to draw.
func (o *surround) drawEnemies(edge *image.RGBA) (drawn bool) {
	const enemyReach, bossReach = 70, 200 // from the centre to the furthest part
	s, game := o.scene, o.field.game
	s.frame = edge
	near := func(at raiden.Point, reach int) bool { return s.point(spotOf(at)).In(edge.Rect.Inset(-reach)) }
	if boss, present := game.Boss(); present && near(boss.Pos, bossReach) {
		s.drawBoss(game, game.Status())
		drawn = true
	}
	for enemy := range game.Enemies() {
		switch {
		case !near(enemy.Pos, max(enemyReach, int(enemy.Reach.Y/raiden.Pixel))):
			continue
		case enemy.Kind.OnGround():
			s.drawGroundTarget(enemy)
		default:
			s.drawAircraft(enemy)
		}
		drawn = true
	}
	return drawn
}
