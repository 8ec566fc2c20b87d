package fixed

// Angle is a direction, clockwise from straight up. A full turn is 65536, so
// sums wrap by themselves.
type Angle uint16

// The four directions along the axes.
const (
	Up Angle = iota << 14
	Right
	Down
	Left
)

const (
	quarterTurn = 1 << 14
	one         = 1 << 14 // 1.0 in the polynomials below
)

// Degrees converts a turn in degrees, of either sign, to angle units.
func Degrees(degrees int32) int32 { return degrees * 4 * quarterTurn / 360 }

// Turn returns a turned clockwise by a number of angle units.
func (a Angle) Turn(by int32) Angle { return a + Angle(by) }

// Toward returns a turned the short way to goal, by at most limit angle units.
func (a Angle) Toward(goal Angle, limit int32) Angle {
	return a.Turn(min(max(int32(int16(goal-a)), -limit), limit))
}

// Times returns the vector of the given length in direction a.
func (a Angle) Times(length int32) Vec {
	return Vec{int32(a.sine() * int64(length) / one), int32(-(a + Right).sine() * int64(length) / one)}
}

// sine is a fifth-order polynomial that is exact on the axes and within 0.001 between them.
func (a Angle) sine() int64 {
	x := int64(int16(a))
	if x > quarterTurn {
		x = 2*quarterTurn - x
	} else if x < -quarterTurn {
		x = -2*quarterTurn - x
	}
	const first, third, fifth = 25736, 10512, 1160
	xx := x * x / one
	return x * (first - xx*(third-xx*fifth/one)/one) / one
}

// Direction returns the angle of v, to a tenth of a degree. The zero vector points up.
func (v Vec) Direction() Angle {
	across, along := max(int64(v.X), -int64(v.X)), max(int64(v.Y), -int64(v.Y))
	var a Angle
	switch {
	case across == 0:
	case across <= along:
		a = arctangent(across * one / along)
	default:
		a = Right - arctangent(along*one/across)
	}
	if v.Y > 0 {
		a = Down - a
	}
	if v.X < 0 {
		a = -a
	}
	return a
}

// arctangent takes a slope from 0 to one: a straight line with a cubic correction.
func arctangent(slope int64) Angle {
	const bulge, lean = 2552, 692
	return Angle(slope/2 + slope*(one-slope)/one*(bulge+lean*slope/one)/one)
}
