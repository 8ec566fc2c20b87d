package raidenfield

import (
	"image"
	"testing"

	"recess/games/raiden"
	"recess/widgets/look"
	"recess/widgets/raidenfield/internal/art"
	"recess/widgets/raidenfield/internal/ground"
)

func newTestScene(l look.Look) *scene {
	s := newScene(image.Pt(raiden.Width, raiden.Height), 1, 0, l)
	s.frame = newFrame(raiden.Width)
	return s
}

func TestMonochromeGroundIsDarkAndEnemiesAreLight(t *testing.T) {
	s := newTestScene(monochrome)
	for terrain := raiden.Farmland; terrain <= raiden.Fortress; terrain++ {
		s.drawGround(&scenery{terrain: terrain, scrolled: 1800})
		if share := lightShare(s.frame, 125); share > 0 {
			t.Errorf("terrain %d: %.4f of it is light", terrain, share)
		}
	}
	for kind := range models {
		if models[kind].body == art.None || isHull(raiden.EnemyKind(kind)) || raiden.EnemyKind(kind) == raiden.Secret { // none of these is a target
			continue
		}
		if share := lightShare(s.body(raiden.Enemy{Kind: raiden.EnemyKind(kind)}).Image(), 120); share < 0.3 {
			t.Errorf("enemy %d: only %.2f of it is light", kind, share)
		}
	}
	first, second := s.atlas.Sprite(pose{player: 0}.picture().Upright()), s.atlas.Sprite(pose{player: 1}.picture().Upright())
	if a, b := lightShare(first.Image(), 120), lightShare(second.Image(), 120); a < b+0.1 || unlikeness(first.Image(), second.Image()) < 0.25 {
		t.Errorf("the fighters are alike: %.2f and %.2f light, %.2f apart in shape", a, b, unlikeness(first.Image(), second.Image()))
	}
}

// lightShare returns the share of a grey picture's opaque pixels that are lighter than grey.
func lightShare(img *image.RGBA, grey uint8) float64 {
	var light, opaque float64
	for i := 0; i < len(img.Pix); i += 4 {
		if img.Pix[i+3] == 0xff {
			opaque++
			if img.Pix[i] > grey {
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
	for y := -220; y < 220; y++ {
		for x := -220; x < 220; x++ {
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

func TestBossesEnemiesAndBonusesDifferInShape(t *testing.T) {
	s := newTestScene(monochrome)
	var bosses, aircraft, bonuses []*image.RGBA
	for mission := 1; mission <= raiden.Missions; mission++ {
		f := New(raiden.New(raiden.Config{Practice: raiden.Practice{Mission: mission, BossOnly: true}}), nil).after(300)
		boss, _ := f.game.Boss()
		s.frame, s.airless = image.NewRGBA(image.Rect(-220, -220, 220, 220).Add(s.point(spotOf(boss.Pos)))), true
		s.drawBoss(f.game, f.game.Status())
		s.frame.Rect = s.frame.Rect.Sub(s.frame.Rect.Min)
		bosses = append(bosses, s.frame)
	}
	for kind, m := range models {
		if !raiden.EnemyKind(kind).OnGround() && m.body != art.None {
			aircraft = append(aircraft, s.atlas.Sprite(m.body.Upright()).Image())
		}
	}
	for kind := range bonusPictures {
		picture := BonusPicture(raiden.BonusKind(kind), 64, monochrome)
		if picture.Rect.Size() != image.Pt(64, 64) {
			t.Errorf("bonus %d has size %v", kind, picture.Rect.Size())
		}
		bonuses = append(bonuses, picture)
	}
	for name, set := range map[string]struct {
		pictures []*image.RGBA
		least    float64
	}{"bosses": {bosses, 0.3}, "aircraft": {aircraft, 0.15}, "bonuses": {bonuses, 0.1}} {
		for i, a := range set.pictures {
			for j, b := range set.pictures[:i] {
				if share := unlikeness(a, b); share < set.least {
					t.Errorf("%s %d and %d differ in only %.2f of their shapes", name, j, i, share)
				}
			}
		}
	}
}

func TestEveryBuildingLeavesARuinThatMovesWithTheGround(t *testing.T) {
	for kind, m := range models {
		if m.facing != rooted || m.afloat || m.body == art.Secret {
			continue
		}
		f := New(raiden.New(raiden.Config{}), nil)
		f.effects.destroy(raiden.EnemyKind(kind), spot{200, 100}, false)
		marks := f.after(100).effects.marks.Live()
		if m.ruin == art.None || (len(marks) != 1) != (m.body == art.Tower) || marks[0].Kind.pose != m.ruin.Upright() || marks[0].Y != 200 {
			t.Errorf("enemy %d leaves %+v", kind, marks)
		}
	}
}

func TestVehiclesKeepToLandTrainsToRailsAndShipsToWater(t *testing.T) {
	for rules := 1; rules <= raiden.LatestRules; rules++ {
		for mission := 1; mission <= raiden.Missions; mission++ {
			// Nothing is shot, so every enemy goes its whole way.
			game := raiden.New(raiden.Config{Rules: rules, Practice: raiden.Practice{Mission: mission, NoDeaths: true}})
			for step, since := 0, 0; since < 15*raiden.StepsPerSecond; step++ {
				game.Step(raiden.Input{Buttons: raiden.Continue})
				if route := game.Route(); route.Flown == route.Length {
					since++
				}
				if step%4 == 0 && !standsWell(t, game) {
					t.Errorf("that is under rules %d, in mission %d, at %+v", rules, mission, game.Route())
					break
				}
			}
		}
	}
}

func standsWell(t *testing.T, game *raiden.Game) bool {
	t.Helper()
	var sc scenery
	sc.terrain, sc.scrolled = game.Ground()
	for enemy := range game.Enemies() {
		want, at, reach := ground.Land, spotOf(enemy.Pos), models[enemy.Kind].bulk
		switch {
		case !enemy.Kind.OnGround() || enemy.Kind == raiden.Secret:
			continue
		case enemy.Kind == raiden.Locomotive || enemy.Kind == raiden.Wagon || enemy.Kind == raiden.Flatcar:
			want = ground.Rails
		case sc.terrain == raiden.Sea:
			want = ground.Water
		}
		for _, corner := range []spot{at.plus(-reach.x, -reach.y), at.plus(reach.x, reach.y)} {
			if got := sc.surfaceAt(corner); got != want {
				t.Errorf("enemy %d at %v is on surface %d", enemy.Kind, at, got)
				return false
			}
		}
	}
	return true
}
