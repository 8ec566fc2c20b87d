package raiden

import (
	"fmt"
	"testing"

	"recess/games/raiden/internal/fixed"
)

// crowd returns a game with enemies that cannot die and bullets that circle for ever, spread over the field.
func crowd(bullets, enemies int) *Game {
	g := emptySky(1)
	g.state.Fighters[0].Safe, g.state.Fighters[0].Arms = longestTimer, arms{GunLevel: GunLevels, Homing: MissileLevels, Rockets: MissileLevels}
	for i := range enemies {
		g.place([...]EnemyKind{Scout, Dart, Interceptor, Drone}[i%4], g.roll(Width), g.roll(Height)).Armour = mostArmour
	}
	for range bullets {
		g.state.Bullets = append(g.state.Bullets, bullet{
			Pos: fixed.Pixels(20+g.roll(Width-40), 20+g.roll(Height-40)), Speed: Pixel, Steer: longestTimer, Turn: fixed.Degrees(6),
		})
	}
	return g
}

// enemyAtByAllPairs is the plain way to do what enemyAt does. It too stops at the first enemy that it finds.
func (g *Game) enemyAtByAllPairs(pos fixed.Vec) *enemy {
	for i := range g.state.Enemies {
		if e := &g.state.Enemies[i]; pos.Sub(e.Pos).Inside(g.hitBox(e)) && g.exposed(e) {
			return e
		}
	}
	return nil
}

func TestTheIndexFindsWhatAllPairsFind(t *testing.T) {
	for _, enemies := range []int{0, 1, 64, 65, 300} {
		g := crowd(0, enemies)
		g.place(Cruiser, 5, -40)
		g.indexTargets()
		g.state.Enemies[0].Armour = 0
		for range 20_000 {
			pos := fixed.Vec{X: g.roll((Width+96)*Pixel) - 48*Pixel, Y: g.roll((Height+96)*Pixel) - 48*Pixel}
			if got, want := g.enemyAt(pos), g.enemyAtByAllPairs(pos); got != want {
				t.Fatalf("%d enemies, at %v: found %+v, want %+v", enemies, pos, got, want)
			}
		}
	}
}

func TestACrowdedStepAllocatesNothing(t *testing.T) {
	g := crowd(2000, 100)
	allocations := testing.AllocsPerRun(4, func() {
		for range 80 {
			g.Step(firing)
		}
	})
	if allocations != 0 || len(g.state.Bullets) != 2000 || len(g.state.Enemies) != 100 {
		t.Errorf("%v allocations, with %d bullets and %d enemies", allocations, len(g.state.Bullets), len(g.state.Enemies))
	}
}

func BenchmarkStep(b *testing.B) {
	const stepsACrowd = 10_000 // well before its timers run out
	b.ReportAllocs()
	var g *Game
	for i := range b.N {
		if i%stepsACrowd == 0 {
			b.StopTimer()
			g = crowd(2000, 100)
			b.StartTimer()
		}
		g.Step(firing)
	}
}

// BenchmarkCollisions tests every bullet against the enemies, as if all were the player's shots.
func BenchmarkCollisions(b *testing.B) {
	for _, times := range []int{1, 10} {
		g := crowd(2000*times, 100*times)
		measure := func(name string, prepare func(), find func(fixed.Vec) *enemy) {
			b.Run(fmt.Sprintf("%dx%d/%s", len(g.state.Bullets), len(g.state.Enemies), name), func(b *testing.B) {
				for b.Loop() {
					prepare()
					for i := range g.state.Bullets {
						find(g.state.Bullets[i].Pos)
					}
				}
			})
		}
		measure("index", g.indexTargets, g.enemyAt)
		measure("all-pairs", func() {}, g.enemyAtByAllPairs)
	}
}
