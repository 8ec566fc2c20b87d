//go:build linux

package e2e

import (
	"cmp"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/software"
	"fyne.io/fyne/v2/test"

	"recess/widgets/look"
)

// keep saves a screenshot where it outlives the test, and returns its path.
func keep(shot image.Image) string {
	file, err := os.CreateTemp("", "recess-e2e-*.png")
	if err != nil {
		return "no file: " + err.Error()
	}
	if err := cmp.Or(png.Encode(file, shot), file.Close()); err != nil {
		return "no file: " + err.Error()
	}
	return file.Name()
}

// textSizes are the sizes that the app sets words in.
var textSizes = []float32{14, 15, 13, 12, 24, 18, 19, 22, 10, 11, 16, 28, 20}

// stencil is some words as Fyne draws them. Its first dot is bare and its second has the most ink.
type stencil struct {
	size image.Point
	dots []dot
}

type dot struct {
	image.Point
	ink int
}

var (
	stencilLock sync.Mutex
	stencils    = map[string][]stencil{}
)

func stencilsOf(words string) []stencil {
	stencilLock.Lock()
	defer stencilLock.Unlock()
	if len(stencils) == 0 {
		test.NewApp().Settings().SetTheme(look.Theme{})
	}
	if stencils[words] == nil {
		for _, size := range textSizes {
			stencils[words] = append(stencils[words], cutStencil(words, size, false), cutStencil(words, size, true))
		}
	}
	return stencils[words]
}

func cutStencil(words string, size float32, bold bool) stencil {
	sheet := software.NewTransparentCanvas()
	sheet.SetPadded(false)
	line := &canvas.Text{Text: words, TextSize: size, Color: color.White, TextStyle: fyne.TextStyle{Bold: bold}}
	sheet.SetContent(line)
	sheet.Resize(line.MinSize())
	drawn := sheet.Capture()

	var inked image.Rectangle
	inkAt := func(p image.Point) int { return int(color.AlphaModel.Convert(drawn.At(p.X, p.Y)).(color.Alpha).A) }
	for p := range pointsOf(drawn.Bounds()) {
		if inkAt(p) > 0 {
			inked = inked.Union(image.Rect(p.X, p.Y, p.X+1, p.Y+1))
		}
	}
	s := stencil{size: inked.Size()}
	for p := range pointsOf(inked) {
		s.dots = append(s.dots, dot{Point: p.Sub(inked.Min), ink: inkAt(p)})
	}
	// In a shuffled order, a wrong place fails within a few dots.
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(s.dots), func(i, j int) { s.dots[i], s.dots[j] = s.dots[j], s.dots[i] })
	byInk := func(a, b dot) int { return a.ink - b.ink }
	s.dots = append([]dot{slices.MinFunc(s.dots, byInk), slices.MaxFunc(s.dots, byInk)}, s.dots...)
	return s
}

func pointsOf(area image.Rectangle) func(func(image.Point) bool) {
	return func(yield func(image.Point) bool) {
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

// findText looks for words at scale 1, in any colour on any plain ground. They must begin a line of text,
// since the letters further on fall between pixels.
func findText(shot *image.RGBA, words string) (middle image.Point, found bool) {
	for _, s := range stencilsOf(words) {
		for y := shot.Rect.Min.Y; y < shot.Rect.Max.Y-s.size.Y; y++ {
			row := shot.Pix[shot.PixOffset(shot.Rect.Min.X, y)+1:]
			bare, inked := row[s.dots[0].offset(shot.Stride):], row[s.dots[1].offset(shot.Stride):]
			for x := range shot.Rect.Dx() - s.size.X {
				// Most of a screen is too flat to be worth a call.
				if contrast := int(inked[4*x]) - int(bare[4*x]); max(contrast, -contrast) >= leastContrast && s.fits(row[4*x:], shot.Stride) {
					return image.Pt(shot.Rect.Min.X+x, y).Add(s.size.Div(2)), true
				}
			}
		}
	}
	return image.Point{}, false
}

const leastContrast = 36

func (d dot) offset(stride int) int { return d.Y*stride + 4*d.X }

// fits compares the stencil with one channel of the pixels from a corner on.
func (s stencil) fits(channel []byte, stride int) bool {
	at := func(d dot) int { return int(channel[d.offset(stride)]) }
	ground := at(s.dots[0])
	contrast := at(s.dots[1]) - ground
	tolerance := max(contrast, -contrast) / 3
	for _, d := range s.dots[2:] {
		if off := at(d) - ground - contrast*d.ink/s.dots[1].ink; off > tolerance || off < -tolerance {
			return false
		}
	}
	return true
}

// counter is a segment display.
type counter struct {
	area  image.Rectangle
	value int
}

// findCounters returns the segment displays at the top of a window, from left to right.
func findCounters(shot *image.RGBA) (counters []counter) {
	seen := map[image.Point]bool{}
	top := shot.Rect
	top.Max.Y = top.Min.Y + min(top.Dy(), 320)
	black := func(p image.Point) bool { return p.In(top) && shot.RGBAAt(p.X, p.Y) == color.RGBA{A: 0xff} }
	for start := range pointsOf(top) {
		if !black(start) || seen[start] {
			continue
		}
		var area image.Rectangle
		for pending := []image.Point{start}; len(pending) > 0; pending = pending[1:] {
			if p := pending[0]; black(p) && !seen[p] {
				seen[p] = true
				area = area.Union(image.Rect(p.X, p.Y, p.X+1, p.Y+1))
				pending = append(pending, image.Pt(p.X+1, p.Y), image.Pt(p.X-1, p.Y), image.Pt(p.X, p.Y+1), image.Pt(p.X, p.Y-1))
			}
		}
		if value, err := strconv.Atoi(readSegments(shot, area)); err == nil {
			counters = append(counters, counter{area: area, value: value})
		}
	}
	slices.SortFunc(counters, func(a, b counter) int { return a.area.Min.X - b.area.Min.X })
	return counters
}

// segmentMiddles are in hundredths of a digit's height: top, then clockwise, then the middle.
var segmentMiddles = [...]image.Point{{26, 18}, {39, 34}, {39, 66}, {26, 81}, {12, 66}, {12, 34}, {26, 50}}

var figures = map[string]string{
	"abcdef": "0", "bc": "1", "abdeg": "2", "abcdg": "3", "bcfg": "4", "acdfg": "5",
	"acdefg": "6", "abc": "7", "abcdefg": "8", "abcdfg": "9", "g": "-",
}

func readSegments(shot *image.RGBA, area image.Rectangle) (read string) {
	height := area.Dy()
	if height < 20 {
		return ""
	}
	advance := height * 52 / 100
	places := area.Dx() / advance
	for place := range places {
		corner := area.Min.Add(image.Pt((area.Dx()-places*advance)/2+place*advance, 0))
		lit := ""
		for i, middle := range segmentMiddles {
			if p := corner.Add(middle.Mul(height).Div(100)); shot.RGBAAt(p.X, p.Y).R > 0x80 {
				lit += string(rune('a' + i))
			}
		}
		read += cmp.Or(figures[lit], "?")
	}
	return read
}

// coloured counts the pixels that are not grey.
func coloured(shot *image.RGBA) (count int) {
	for p := range pointsOf(shot.Rect) {
		if c := shot.RGBAAt(p.X, p.Y); c.R != c.G || c.G != c.B {
			count++
		}
	}
	return count
}
