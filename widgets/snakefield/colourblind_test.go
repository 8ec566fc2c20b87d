package snakefield

import (
	"image/color"
	"math"
	"testing"

	"recess/games/snake"
	"recess/widgets/look"
)

// lightWeights is how much red, green and blue add to the light that is seen in a simulation of each.
var lightWeights = map[string][3]float64{
	"protanopia":   {0.114, 0.783, 0.103},
	"deuteranopia": {0.278, 0.667, 0.055},
	"tritanopia":   {0.211, 0.699, 0.089},
}

func lightOf(c color.NRGBA, weights [3]float64) (light float64) {
	for i, channel := range [...]uint8{c.R, c.G, c.B} {
		light += weights[i] * math.Pow((float64(channel)/255+0.055)/1.055, 2.4)
	}
	return light
}

func TestTheColourBlindSeeEachFruitOnADarkPlate(t *testing.T) {
	for sight, weights := range lightWeights {
		for kind, art := range fruitArt {
			ink := fruitInk(snake.FruitKind(kind), true, look.Look{})
			if contrast := (lightOf(ink, weights) + 0.05) / (lightOf(look.Night, weights) + 0.05); contrast < 3.5 {
				t.Errorf("with %s, the %s has a contrast of %.1f", sight, art.name, contrast)
			}
		}
	}
}
