package ground

import (
	"math"

	"recess/widgets/raidenfield/internal/art"
	"recess/widgets/raidenfield/internal/noise"
	"recess/widgets/raidenfield/internal/tone"
)

// The stage data relies on these: nothing is built in a river.
const (
	firstRiver   = -1500
	riverSpacing = 2400
)

const (
	roadHalfWidth  = 14
	riverHalfWidth = 27
	plotHeight     = 132
	plotSlant      = 0.11 // of the hedges that run across
)

var (
	verge      = tone.Hex(0x566b40)
	hedge      = tone.Hex(0x30472f)
	asphalt    = tone.Hex(0x5d6063)
	gravel     = tone.Hex(0x837c62)
	roadPaint  = tone.Hex(0xa9a890)
	riverWater = tone.Ramp{
		{At: -20, Tone: tone.Hex(0x2f5568)},
		{At: -3, Tone: tone.Hex(0x47747c)},
		{At: -0.5, Tone: tone.Hex(0x6d8f8a)},
		{At: 0.5, Tone: tone.Hex(0x5e5a42)},
		{At: 4, Tone: tone.Hex(0x857e5a)},
		{At: 9, Tone: verge},
	}
)

// use is what stands on a plot, besides its crop.
type use uint8

const (
	bare use = iota
	hay
	orchard
	wood
	farm
)

type crop struct {
	tone           tone.Tone
	furrow, relief float64 // the distance between furrows, and how deep they look
	use            use
}

// crops has first those with nothing tall on them, which are all that grow between the roads.
var crops = [...]crop{
	{tone: tone.Hex(0x8f8650), furrow: 5, relief: 0.1},
	{tone: tone.Hex(0x66563f), furrow: 6, relief: 0.26},
	{tone: tone.Hex(0x55733f), furrow: 7, relief: 0.26},
	{tone: tone.Hex(0x617a48), furrow: 26, relief: 0.05},
	{tone: tone.Hex(0x778348), furrow: 4, relief: 0.12},
	{tone: tone.Hex(0x4a6846), furrow: 5, relief: 0.18},
	{tone: tone.Hex(0x877c50), furrow: 15, relief: 0.12, use: hay},
	{tone: tone.Hex(0x617646), furrow: 20, relief: 0.06, use: orchard},
	{tone: tone.Hex(0x3c5436), furrow: 30, use: wood},
	{tone: tone.Hex(0x3c5436), furrow: 30, use: wood},
	{tone: tone.Hex(0x667548), furrow: 30, use: farm},
	{tone: tone.Hex(0x667548), furrow: 30, use: farm},
}

const openCrops = 7

// plot is one field. Its top and bottom are slanted; top is where it would meet x = 0.
type plot struct {
	crop
	column, row      int
	left, right, top float64
	furrowsAcross    bool
}

// plotColumns counts the plots side by side: one beyond each road, and two between them.
const plotColumns = 4

// stagger keeps the hedges on the two sides of a road from lining up.
var stagger = [plotColumns]float64{40, 0, 0, 85}

func plotIn(column, row int) plot {
	divide := 190 + 100*noise.Hash(row, 0, 1)
	edges := [...]float64{-20, westRoad, divide, eastRoad, 500}
	choices := len(crops)
	if column == 1 || column == 2 {
		choices = openCrops
	}
	return plot{
		crop: crops[int(noise.Hash(column, row, 2)*float64(choices))], column: column, row: row,
		left: edges[column], right: edges[column+1], top: float64(row)*plotHeight + stagger[column],
		furrowsAcross: noise.Hash(column, row, 3) < 0.5,
	}
}

func plotAt(x, y float64) plot {
	for column := 0; ; column++ {
		p := plotIn(column, int(math.Floor((y+x*plotSlant-stagger[column])/plotHeight)))
		if x < p.right || column == plotColumns-1 {
			return p
		}
	}
}

// nearestRiver returns the y about which the nearest river winds.
func nearestRiver(y float64) float64 {
	return firstRiver + riverSpacing*math.Round((y-firstRiver)/riverSpacing)
}

// meander is level at both roads, so that the bridges cross squarely.
func meander(x float64) float64 { return 24 * math.Cos((x-westRoad)*math.Pi/(eastRoad-westRoad)) }

// fromRiver returns the distance to the water's edge, which is negative in the water.
func fromRiver(x, y float64) float64 {
	return math.Abs(y-nearestRiver(y)-meander(x)) - riverHalfWidth
}

type farmland struct{}

func (farmland) surface(x, y float64) Surface {
	if fromRiver(x, y) < 0 && fromRoad(x) > roadHalfWidth {
		return Water
	}
	return Land
}

func (farmland) shade(pixels []byte, x, y, step float64) {
	patches, grain, ripples := noise.Rolling().Line(y*0.45), noise.Rolling().Line(y*5), noise.Rolling().Line(y*9)
	nearRiver := math.Abs(y-nearestRiver(y)) < 90
	dashed := y-24*math.Floor(y/24) < 10
	var p plot
	for i := 0; i < len(pixels); i, x = i+4, x+step {
		down := y + x*plotSlant - p.top
		if i == 0 || x >= p.right || down >= plotHeight {
			p = plotAt(x, y)
			down = y + x*plotSlant - p.top
		}
		patch, speck := patches.At(x*0.45), grain.At(x*5)
		colour := p.shade(x, down, speck).Lit(0.26*patch + 0.11*speck)
		if road := fromRoad(x); road < roadHalfWidth+12 {
			colour = shadeRoad(colour, road, speck, dashed)
		}
		if nearRiver {
			if shore := fromRiver(x, y) + 12*patch; shore < 20 {
				colour = riverWater.At(shore).Lit(0.16*ripples.At(x*2)).Mix(colour, noise.Smooth(10, 20, shore+8*speck))
			}
		}
		colour.Put(pixels[i:], 1)
	}
}

func (p *plot) shade(x, down, speck float64) tone.Tone {
	along := x + 1000
	if p.furrowsAcross {
		along = down
	}
	along /= p.furrow
	colour := p.tone.Lit(p.relief * (2*math.Abs(along-float64(int(along))-0.5) - 0.5))
	toHedge := plotHeight/2 - math.Abs(down-plotHeight/2)
	if toSide := (p.right-p.left)/2 - math.Abs(x-(p.left+p.right)/2); toSide < toHedge {
		toHedge = toSide
	}
	if toHedge > 8 {
		return colour
	}
	return verge.Mix(colour, noise.Smooth(5, 6.5, toHedge+2*speck)).Mix(hedge.Lit(0.7*speck), noise.Smooth(3, 1.8, toHedge+3*speck))
}

func shadeRoad(beside tone.Tone, fromMiddle, speck float64, dashed bool) tone.Tone {
	edge := fromMiddle - roadHalfWidth
	colour := beside.Mix(verge.Lit(0.2*speck), noise.Smooth(9.5, 8, edge+2*speck)).
		Mix(gravel, noise.Smooth(3.4, 1.6, edge+3*speck)).
		Mix(asphalt.Lit(0.06*speck-0.07*noise.Smooth(4, 0, math.Abs(fromMiddle-7))), noise.Smooth(0.4, -0.4, edge))
	if dashed {
		colour = colour.Mix(roadPaint, noise.Smooth(1, 0.3, fromMiddle))
	}
	return colour
}

func (farmland) furnish(s *strip) {
	first, last := s.cells(plotHeight, 30)
	for row := first - 1; row <= last+1; row++ {
		for column := range plotColumns {
			p := plotIn(column, row)
			p.plantHedge(s)
			p.build(s)
		}
	}
	river := nearestRiver(float64(first) * plotHeight)
	s.place(art.Bridge, westRoad, river+meander(westRoad), 4)
	s.place(art.Bridge, eastRoad, river+meander(eastRoad), 4)
}

// chance is the plot's own nth random number.
func (p *plot) chance(n int) float64 { return noise.Hash(p.column, p.row, 10+n) }

// put places a prop at x, down from the plot's top hedge, unless a road or river is in the way.
func (p *plot) put(s *strip, prop art.Picture, x, down, height float64) {
	if y := p.top + down - x*plotSlant; fromRoad(x) > roadHalfWidth+12 && fromRiver(x, y) > 22 {
		s.place(prop, x, y, height)
	}
}

var trees = [...]art.Picture{art.Oak, art.Beech, art.Bush, art.Beech, art.Oak}

func (p *plot) plantHedge(s *strip) {
	for i := range int(p.chance(0) * 7) {
		p.put(s, trees[1+i%3], p.left+(p.right-p.left)*p.chance(1+i), 4*p.chance(9+i)-2, 3.5)
	}
}

func (p *plot) build(s *strip) {
	middle := (p.left + p.right) / 2
	switch p.use {
	case bare:
	case hay:
		for i := range 9 {
			p.put(s, art.Bale, middle+float64(i%3-1)*22+10*p.chance(20+i), 24+float64(i/3)*34+16*p.chance(30+i), 1.5)
		}
	case orchard:
		for i := range 30 {
			p.put(s, art.Bush, middle+float64(i%5-2)*20, 17+float64(i/5)*20, 2.5)
		}
	case wood:
		for i := range 49 {
			x, down := middle+float64(i%7-3)*18+14*p.chance(20+i)-7, 8+float64(i/7)*17+14*p.chance(80+i)
			p.put(s, trees[int(p.chance(140+i)*float64(len(trees)))], x, down, 4.5)
		}
	case farm:
		p.put(s, art.Barn, middle, 36+8*p.chance(20), 4.5)
		p.put(s, art.House, middle+24*p.chance(21)-12, 86, 4)
		p.put(s, art.Oak, middle-36, 74+30*p.chance(22), 4.5)
		p.put(s, art.Beech, middle+36, 100+14*p.chance(23), 4)
	}
}
