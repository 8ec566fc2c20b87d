// Package noise is the repeatable randomness behind the ground, clouds and fire.
package noise

import (
	"math"
	"sync"
)

// period is the distance after which the noise repeats, along both axes.
const period = 256

// Hash returns a number from 0 up to 1 that is always the same for the same three integers.
func Hash(a, b, c int) float64 {
	h := uint64(a)*0x9e3779b97f4a7c15 + uint64(b)*0xc2b2ae3d27d4eb4f + uint64(c)*0x165667b19e3779f9 + 1
	h = (h ^ h>>31) * 0xd6e8feb86659fd93
	h = (h ^ h>>29) * 0xd6e8feb86659fd93
	return float64(h>>40) / (1 << 24)
}

// Texture is a smooth field of values around 0, mostly within ±0.5.
type Texture [period][period]float32

// Rolling returns a texture like hills: shapes about 32 wide, with finer ones on them.
var Rolling = sync.OnceValue(func() *Texture {
	t := new(Texture)
	for cell, weight := 32, 0.8; cell > 1; cell, weight = cell/2, weight*0.52 {
		t.addOctave(cell, weight)
	}
	return t
})

// Puffy returns a texture of round lumps with creases between them, about 32 wide.
var Puffy = sync.OnceValue(func() *Texture {
	t := new(Texture)
	for cell, weight := 32, 0.9; cell > 4; cell, weight = cell/2, weight*0.45 {
		t.addLumps(cell, weight)
	}
	return t
})

func (t *Texture) addOctave(cell int, weight float64) {
	cells := period / cell
	corner := func(i, j int) float64 { return Hash(i%cells, j%cells, cell) - 0.5 }
	for j := range cells {
		for i := range cells {
			a, b, c, d := corner(i, j), corner(i+1, j), corner(i, j+1), corner(i+1, j+1)
			for y := range cell {
				down := Smooth(0, float64(cell), float64(y))
				left, right := a+(c-a)*down, b+(d-b)*down
				for x := range cell {
					t[j*cell+y][i*cell+x] += float32(weight * (left + (right-left)*Smooth(0, float64(cell), float64(x))))
				}
			}
		}
	}
}

// addLumps raises a dome around one random point in each cell.
func (t *Texture) addLumps(cell int, weight float64) {
	domes := new(Texture)
	for j := range period / cell {
		for i := range period / cell {
			cx, cy := i*cell+int(Hash(i, j, cell)*float64(cell)), j*cell+int(Hash(i, j, -cell)*float64(cell))
			for y := -cell; y <= cell; y++ {
				for x := -cell; x <= cell; x++ {
					at := &domes[(cy+y)&(period-1)][(cx+x)&(period-1)]
					*at = max(*at, 1-float32(x*x+y*y)/float32(cell*cell))
				}
			}
		}
	}
	const meanHeight = 0.78
	for y := range period {
		for x := range period {
			t[y][x] += float32(weight) * (domes[y][x] - meanHeight)
		}
	}
}

// Line is a texture along one value of y.
type Line struct {
	above, below *[period]float32
	down         float32
}

// Line returns the texture along y. Pictures are made row by row, so this halves the work for each pixel.
func (t *Texture) Line(y float64) Line {
	whole := math.Floor(y)
	return Line{above: &t[uint8(int(whole))], below: &t[uint8(int(whole)+1)], down: float32(y - whole)}
}

// At returns the value at x.
func (l *Line) At(x float64) float64 {
	const fraction = 1 << 16
	place := int(x * fraction)
	i, across := uint8(place>>16), float32(place&(fraction-1))/fraction
	left := l.above[i] + (l.below[i]-l.above[i])*l.down
	right := l.above[i+1] + (l.below[i+1]-l.above[i+1])*l.down
	return float64(left + (right-left)*across)
}

// Smooth eases from 0 where v is at from, to 1 where it is at to.
func Smooth(from, to, v float64) float64 {
	t := (v - from) / (to - from)
	switch {
	case t <= 0:
		return 0
	case t >= 1:
		return 1
	}
	return t * t * (3 - 2*t)
}
