package ground

import (
	"math"

	"recess/widgets/raidenfield/internal/art"
	"recess/widgets/raidenfield/internal/noise"
	"recess/widgets/raidenfield/internal/tone"
)

const (
	blockLength     = 208
	streetWidth     = 30
	avenueHalfWidth = 19
	pavementWidth   = 6
	squareMiddle    = 58 // from the middle of the field to that of the squares beside the railway
)

var (
	tarmac      = tone.Hex(0x42464f)
	pavement    = tone.Hex(0x777a80)
	streetPaint = tone.Hex(0x979a98)
	tramway     = railway{ballast: tone.Hex(0x56534f), sleeper: tone.Hex(0x3c3633)}
)

// square is what lies between an avenue and the railway.
type square uint8

const (
	park square = iota
	carPark
	plaza
	squares
)

func squareAt(x float64, row int) square {
	return square(noise.Hash(int(x/middle), row, 5) * float64(squares))
}

type city struct{}

func (city) surface(x, _ float64) Surface { return railsWithin(fromMiddle(x)) }

func (city) shade(pixels []byte, x, y, step float64) {
	stains, grain := noise.Rolling().Line(y*0.5), noise.Rolling().Line(y*5)
	row, along := repeat(y, blockLength)
	// toStreet is the distance to the nearest cross street's kerb, which is negative on it.
	toStreet := min(along-streetWidth, blockLength-along)
	for i := 0; i < len(pixels); i, x = i+4, x+step {
		toAvenue, speck := fromRoad(x)-avenueHalfWidth, grain.At(x*5)
		var colour tone.Tone
		switch toKerb := min(toAvenue, toStreet); {
		case toKerb < 0:
			colour = tarmac.Lit(-0.25*noise.Smooth(-2.5, 0, toKerb)).Mix(streetPaint, streetMarks(x, along, toAvenue, toStreet))
		case toKerb < pavementWidth:
			colour = pavement.Lit(0.14*stripe(toKerb, 1) - 0.1*max(stripes(x, 6, 0.3), stripes(y, 6, 0.3)))
		case fromMiddle(x) < eastRoad-middle:
			colour = squareAt(x, row).shade(fromMiddle(x)-squareMiddle, along-(blockLength+streetWidth)/2, speck)
		default:
			colour = tone.Hex(0x54575e)
		}
		tramway.over(colour.Lit(0.16*stains.At(x*0.5)+0.07*speck), fromMiddle(x), y, speck).Put(pixels[i:], 1)
	}
}

// streetMarks returns how much paint there is at a place on the tarmac.
func streetMarks(x, along, toAvenue, toStreet float64) float64 {
	switch {
	case toStreet > 15:
		return stripe(fromRoad(x), 0.7) * stripes(along, 20, 5)
	case toStreet > 2 && toStreet < 12:
		return stripes(x, 6, 1.6)
	case toStreet < 0 && toAvenue > 2 && toAvenue < 12:
		return stripes(along-3, 6, 1.6)
	case toStreet < 0 && toAvenue > 15:
		return stripe(along-streetWidth/2, 0.6) * stripes(x, 16, 4)
	}
	return 0
}

// shade colours a place, given from the square's middle.
func (s square) shade(x, y, speck float64) tone.Tone {
	out := math.Sqrt(x*x + y*y)
	switch s {
	case park:
		path := max(stripe(out-20, 2.5), stripe(x, 2.5)*noise.Smooth(19, 21, out))
		return tone.Hex(0x48623f).Lit(0.2*speck+0.06*stripes(y, 14, 3.5)).Mix(tone.Hex(0x7c7660), path)
	case carPark:
		return tone.Hex(0x4e525a).Mix(streetPaint, 0.7*stripes(y, 12, 0.4)*stripe(math.Abs(x)-22, 9))
	default:
		paving := tone.Hex(0x74695f).Lit(0.1*stripes(out, 14, 2) - 0.12*max(stripes(x+y, 11, 0.4), stripes(x-y, 11, 0.4)))
		return paving.Mix(pavement, stripe(out, 15)).Mix(tone.Hex(0x3c6478).Lit(0.4*speck), stripe(out, 12))
	}
}

func (city) furnish(s *strip) {
	first, last := s.cells(blockLength, 30)
	for row := first; row <= last; row++ {
		top := float64(row) * blockLength
		for side, toward := range [...]float64{-1, 1} {
			chance := func(n int) float64 { return noise.Hash(side, row, 10+n) }
			x := middle + toward*squareMiddle
			for i := range 13 {
				bay, y := x+float64(i%2*44-22), top+47+12*float64(i)+6
				switch use := squareAt(x, row); {
				case use == carPark && chance(20+i) < 0.7:
					s.place(pick(art.Cars, chance(40+i)), bay, y, 1.2)
				case use == park && chance(20+i) < 0.75:
					s.place(pick(trees[:], chance(40+i)), bay+8*chance(60+i)-4, y-4, 3)
				}
			}
			s.place(pick(art.Cars, chance(0)), middle+toward*(165+60*chance(1)), top+15+7*toward, 1.2)
			for i := range 2 {
				s.erect(pick(art.Blocks, chance(2+i)), middle+toward*192, top+74+82*float64(i), 6+9*chance(4+i))
			}
		}
	}
}
