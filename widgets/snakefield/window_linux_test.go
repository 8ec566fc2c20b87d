package snakefield

import (
	"image"
	"testing"

	"recess/games/snake"
	"recess/widgets/arena"
	"recess/widgets/internal/windowbench"
)

func TestMain(m *testing.M) {
	windowbench.Main(m, func(c windowbench.Case) (arena.Field, error) { return nearlyFull(snake.Size(c.Load)) })
}

// BenchmarkWindow times a real 800×600 window, in which Endless's last meals and its win come round again and again.
func BenchmarkWindow(b *testing.B) {
	var cases []windowbench.Case
	for scale := 1; scale <= 2; scale++ {
		for _, c := range []windowbench.Case{
			{Name: "bare", Load: int(snake.Small), Bare: true}, {Name: "small", Load: int(snake.Small)}, {Name: "large", Load: int(snake.Large)},
		} {
			c.Size, c.Scale, c.Detail = image.Pt(800, 600), scale, 100
			cases = append(cases, c)
		}
	}
	windowbench.Run(b, cases...)
}
