package raidenfield

import (
	"fmt"
	"image"
	"testing"

	"recess/widgets/arena"
	"recess/widgets/internal/windowbench"
)

func TestMain(m *testing.M) {
	windowbench.Main(m, func(c windowbench.Case) (arena.Field, error) { return crowded(c.Load, 100) })
}

// BenchmarkWindow times a real 720×960 window, with 100 enemies and their shadows under the bullets.
// Each scale starts with a bare raster, which is its floor.
func BenchmarkWindow(b *testing.B) {
	var cases []windowbench.Case
	for _, c := range []struct{ scale, detail, bullets int }{{1, 100, 0}, {1, 100, 5000}, {1, 100, 20_000}, {2, 100, 0}, {2, 100, 5000}, {2, 50, 5000}} {
		name := fmt.Sprintf("%d-bullets-at-%d%%", c.bullets, c.detail)
		if c.bullets == 0 {
			name = "bare"
		}
		cases = append(cases, windowbench.Case{
			Name: name, Size: image.Pt(720, 960), Scale: c.scale, Detail: c.detail, Load: c.bullets, Bare: c.bullets == 0,
		})
	}
	windowbench.Run(b, cases...)
}
