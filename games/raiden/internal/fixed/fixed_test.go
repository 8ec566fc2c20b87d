package fixed

import (
	"math"
	"testing"
)

func TestDirectionsAgreeWithRealTrigonometry(t *testing.T) {
	const length = 100_000
	for n := range 1 << 16 {
		angle := Angle(n)
		v := angle.Times(length)
		sin, cos := math.Sincos(2 * math.Pi * float64(n) / (1 << 16))
		if math.Abs(float64(v.X)/length-sin) > 0.001 || math.Abs(float64(v.Y)/length+cos) > 0.001 {
			t.Fatalf("angle %d gives %v", n, v)
		}
		exact := Vec{int32(sin * length), int32(-cos * length)}
		if miss := int32(int16(exact.Direction() - angle)); max(miss, -miss) > Degrees(1)/10+1 {
			t.Fatalf("%v has direction %d, want %d", exact, exact.Direction(), n)
		}
	}
}

func TestAxesAreExact(t *testing.T) {
	for angle, want := range map[Angle]Vec{Up: {0, -999}, Right: {999, 0}, Down: {0, 999}, Left: {-999, 0}} {
		if got := angle.Times(999); got != want || want.Direction() != angle {
			t.Errorf("angle %d gives %v, and %v has direction %d", angle, got, want, want.Direction())
		}
	}
}

func TestTowardTakesTheShortWayAndStopsThere(t *testing.T) {
	for _, c := range []struct{ from, goal, want Angle }{{10, Left, 65446}, {65500, Right, 64}, {10, 50, 50}} {
		if got := c.from.Toward(c.goal, 100); got != c.want {
			t.Errorf("%d toward %d = %d, want %d", c.from, c.goal, got, c.want)
		}
	}
}

func TestLimit(t *testing.T) {
	for v, want := range map[Vec]Vec{
		{}: {}, {30, -40}: {30, -40}, {300, -400}: {60, -80}, {0, 101}: {0, 100},
		{math.MinInt32, math.MinInt32}: {-70, -70},
	} {
		if got := v.Limit(100); got != want {
			t.Errorf("%v limited to 100 = %v, want %v", v, got, want)
		}
	}
}
