package minefield

import (
	"image/color"
	"math"
	"testing"

	"recess/widgets/look"
)

// blindnesses act on linear RGB (Machado, Oliveira and Fernandes, 2009, at full severity).
var blindnesses = map[string][3][3]float64{
	"protanopia":   {{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}},
	"deuteranopia": {{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}},
	"tritanopia":   {{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}},
}

// apart is the distance of two colours as they are seen, where black to white in one channel is 255.
func apart(a, b color.NRGBA, blindness [3][3]float64) (distance float64) {
	const gamma = 2.2
	linear := func(channel uint8) float64 { return math.Pow(float64(channel)/255, gamma) }
	for _, row := range blindness {
		seen := func(c color.NRGBA) float64 {
			return 255 * math.Pow(max(row[0]*linear(c.R)+row[1]*linear(c.G)+row[2]*linear(c.B), 0), 1/gamma)
		}
		distance = math.Hypot(distance, seen(a)-seen(b))
	}
	return distance
}

func TestTheColourBlindTellACertaintyFromEveryOtherChance(t *testing.T) {
	for name, blindness := range blindnesses {
		for _, certain := range []int{0, 100} {
			own, _ := shade(certain, look.Look{})
			for percent := range 101 {
				other, _ := shade(percent, look.Look{})
				if distance := apart(own, other, blindness); percent != certain && distance < 50 {
					t.Fatalf("with %s, %d%% is only %.0f from %d%%", name, certain, distance, percent)
				}
			}
		}
	}
}
