package raidenfield

import (
	"bytes"
	"fmt"
	"image"
	"testing"

	"recess/games/raiden"
	"recess/games/raiden/raidentest"
	"recess/widgets/look"
)

var monochrome = look.Look{Monochrome: true}

func newFrame(width int) *image.RGBA {
	return image.NewRGBA(image.Rect(0, 0, width, width*raiden.Height/raiden.Width))
}

// flight is a field flown by the test pilot.
type flight struct {
	*Field
	pilot raidentest.Pilot
}

func newFlight() *flight {
	return &flight{Field: New(raiden.New(raiden.Config{Seed: 1, Difficulty: raiden.Normal}), nil)}
}

func (f *flight) fly(steps int) *flight {
	for range steps {
		f.step(f.pilot.Input(f.game))
	}
	return f
}

// tour visits the first two stages and the start of the third, every so many steps.
func tour(t *testing.T, every int, visit func(*flight)) {
	t.Helper()
	for f := newFlight(); f.game.Status().Stage < 3 || f.scenery.scrolled < 900; f.fly(every) {
		if f.game.Status().Over {
			t.Fatal("the pilot lost")
		}
		visit(f)
	}
}

// busyStep is a moment at sea with a cruiser, missiles, explosions and bullets in view.
const busyStep = 12130

func checkCovered(t *testing.T, frame *image.RGBA, l look.Look) {
	t.Helper()
	coloured := false
	for i := 0; i < len(frame.Pix); i += 4 {
		if frame.Pix[i+3] != 0xff {
			t.Fatalf("pixel %d of %v is not covered", i/4, frame.Rect)
		}
		coloured = coloured || frame.Pix[i] != frame.Pix[i+1] || frame.Pix[i] != frame.Pix[i+2]
	}
	if coloured == l.Monochrome {
		t.Fatalf("%+v, but coloured = %v", l, coloured)
	}
}

func TestEveryPixelIsGreyInMonochrome(t *testing.T) {
	tour(t, 101, func(f *flight) {
		frame := newFrame(150)
		f.Paint(frame, monochrome)
		checkCovered(t, frame, monochrome)
	})
}

func TestPaintCoversAnyFrameAndDependsOnNoEarlierOne(t *testing.T) {
	f, fresh := newFlight(), newFrame(301)
	scrolled := newFrame(301)
	for range 40 {
		f.fly(7).Paint(scrolled, look.Look{})
	}
	f.Paint(new(image.RGBA), look.Look{})
	for _, width := range []int{1, 7, 301, 1080} {
		for _, l := range []look.Look{{}, monochrome} {
			frame := newFrame(width)
			f.Paint(frame, l)
			checkCovered(t, frame, l)
		}
	}
	if f.Paint(fresh, look.Look{}); !bytes.Equal(fresh.Pix, scrolled.Pix) {
		t.Error("a picture made afresh differs from the one that was scrolled to")
	}
}

func TestBulletsAreWhiteWithADarkEdgeOverEverything(t *testing.T) {
	const scale = 2
	f, frame, checked := newFlight().fly(busyStep), newFrame(scale*raiden.Width), 0
	for _, l := range []look.Look{{}, monochrome} {
		for range 8 {
			f.fly(9).Paint(frame, l)
			var last raiden.Bullet // no other bullet lies over it
			for bullet := range f.game.Bullets() {
				last = bullet
			}
			x, y := f.scene.pixels(spotOf(last.Pos).x), f.scene.pixels(spotOf(last.Pos).y)
			if last.Kind != raiden.Pellet || !image.Pt(x, y).In(frame.Rect.Inset(20)) {
				continue
			}
			checked++
			if core, edge := frame.RGBAAt(x, y), frame.RGBAAt(x+6*scale, y); core.G < 250 || edge.G > 30 {
				t.Errorf("%+v: core %v, edge %v", l, core, edge)
			}
		}
	}
	if checked == 0 {
		t.Error("no bullet was in view")
	}
}

func TestMonochromeGroundIsDarkAndEnemiesAreLight(t *testing.T) {
	s := newScene(image.Pt(raiden.Width, raiden.Height), 1, 0, monochrome)
	s.frame = newFrame(raiden.Width)
	for _, terrain := range []raiden.Terrain{raiden.Farmland, raiden.Sea} {
		s.drawGround(&scenery{terrain: terrain, scrolled: 1800})
		if share := lightShare(s.frame, 120); share > 0 {
			t.Errorf("terrain %d: %.4f of it is light", terrain, share)
		}
	}
	for kind := range models {
		if share := lightShare(s.body(raiden.Enemy{Kind: raiden.EnemyKind(kind)}).Image(), 120); share < 0.3 {
			t.Errorf("enemy %d: only %.2f of it is light", kind, share)
		}
	}
}

// lightShare returns the share of a grey picture's opaque pixels that are lighter than level.
func lightShare(img *image.RGBA, level uint8) float64 {
	var light, opaque float64
	for i := 0; i < len(img.Pix); i += 4 {
		if img.Pix[i+3] == 0xff {
			opaque++
			if img.Pix[i] > level {
				light++
			}
		}
	}
	return light / opaque
}

// unlikeness returns the share of two centred silhouettes that only one of them covers.
func unlikeness(a, b *image.RGBA) float64 {
	covers := func(img *image.RGBA, x, y int) bool { return img.RGBAAt(x+img.Rect.Dx()/2, y+img.Rect.Dy()/2).A > 0xc0 }
	var one, either float64
	for y := -100; y < 100; y++ {
		for x := -100; x < 100; x++ {
			inA, inB := covers(a, x, y), covers(b, x, y)
			if inA != inB {
				one++
			}
			if inA || inB {
				either++
			}
		}
	}
	return one / either
}

func TestEnemiesAndBonusesDifferInShape(t *testing.T) {
	s := newScene(image.Pt(raiden.Width, raiden.Height), 1, 0, monochrome)
	var enemies, bonuses []*image.RGBA
	for kind := range models {
		enemies = append(enemies, s.body(raiden.Enemy{Kind: raiden.EnemyKind(kind)}).Image())
	}
	for kind := range bonusPictures {
		picture := BonusPicture(raiden.BonusKind(kind), 64, monochrome)
		if picture.Rect.Size() != image.Pt(64, 64) {
			t.Errorf("bonus %d has size %v", kind, picture.Rect.Size())
		}
		bonuses = append(bonuses, picture)
	}
	for name, pictures := range map[string][]*image.RGBA{"enemies": enemies, "bonuses": bonuses} {
		for i, a := range pictures {
			for j, b := range pictures[:i] {
				if share := unlikeness(a, b); share < 0.15 {
					t.Errorf("%s %d and %d differ in only %.2f of their shapes", name, j, i, share)
				}
			}
		}
	}
}

func TestVehiclesKeepToLandAndShipsToWater(t *testing.T) {
	f := newFlight()
	for stage := 1; stage <= 2; stage++ {
		seen := 0
		for f.game.Status().Stage == stage && !f.game.Status().Over {
			for enemy := range f.fly(1).game.Enemies() {
				if !enemy.Kind.OnGround() {
					continue
				}
				seen++
				at, reach := spotOf(enemy.Pos), models[enemy.Kind].bulk
				for _, corner := range []spot{at.plus(-reach.x, -reach.y), at.plus(reach.x, reach.y)} {
					if wet := f.scenery.wetAt(corner); wet != (f.scenery.terrain == raiden.Sea) {
						t.Fatalf("stage %d, step %d: enemy %d at %v: wet = %v", stage, f.scenery.scrolled, enemy.Kind, at, wet)
					}
				}
			}
		}
		if seen == 0 {
			t.Errorf("stage %d had no ground targets", stage)
		}
	}
}

func TestTheLastExplosionPlaysAfterTheGameIsOver(t *testing.T) {
	endings := 0
	f := New(raiden.New(raiden.Config{Difficulty: raiden.Hard}), func(event raiden.Event) {
		if event.Kind == raiden.GameOver {
			endings++
		}
	})
	for endings == 0 {
		f.Tick()
	}
	burning := len(f.effects.blasts.Live())
	for range raiden.StepsPerSecond {
		f.Tick()
	}
	if left := len(f.effects.blasts.Live()); burning == 0 || left > 0 || endings != 1 {
		t.Errorf("%d particles at the end and %d a second later; %d endings", burning, left, endings)
	}
}

func TestTickAndPaintAllocateNothingOnceWarm(t *testing.T) {
	// One flight makes the sprites, and its twin then plays the same steps with them.
	warm, counted, frame := newFlight().fly(busyStep), newFlight().fly(busyStep), newFrame(120)
	for range 200 {
		warm.fly(1).Paint(frame, look.Look{})
	}
	for _, slow := range slowSprites {
		warm.scene.atlas.Turned(slow.picture, slow.turns) // waits for it
	}
	counted.scene = warm.scene
	allocations := testing.AllocsPerRun(1, func() {
		for range 100 {
			counted.fly(1).Paint(frame, look.Look{})
		}
	})
	if allocations != 0 {
		t.Errorf("%v allocations in 100 frames", allocations)
	}
}

func TestPosterCoversAnyFrame(t *testing.T) {
	Poster(new(image.RGBA), look.Look{})
	for _, size := range []image.Point{{3, 2}, {320, 240}, {320, 180}, {600, 100}, {100, 300}} {
		for _, l := range []look.Look{{}, monochrome} {
			frame := image.NewRGBA(image.Rectangle{Max: size})
			Poster(frame, l)
			checkCovered(t, frame, l)
		}
	}
}

func BenchmarkPaint(b *testing.B) {
	f := newFlight().fly(busyStep)
	for _, width := range []int{540, 1080} {
		frame := newFrame(width)
		b.Run(fmt.Sprintf("warm/%d", width), func(b *testing.B) {
			for range (len(slowSprites) + 1) * prepareFrames {
				f.Paint(frame, look.Look{})
			}
			b.ReportAllocs()
			for b.Loop() {
				f.Paint(frame, look.Look{})
			}
		})
		b.Run(fmt.Sprintf("resized/%d", width), func(b *testing.B) {
			for b.Loop() {
				f.scene = nil
				f.Paint(frame, look.Look{})
			}
		})
	}
}

func BenchmarkPoster(b *testing.B) {
	frame := image.NewRGBA(image.Rect(0, 0, 320, 200))
	for b.Loop() {
		Poster(frame, look.Look{})
	}
}
