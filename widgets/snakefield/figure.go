package snakefield

import (
	"embed"
	"image"
	"image/color"
	"math"

	"recess/widgets/internal/sprite"
	"recess/widgets/look"
)

// The art is centred on the origin, faces east, and has unitsPerCell units to a cell.
//
//go:embed art/*.svg
var artFiles embed.FS

const (
	unitsPerCell = 100
	sizeSteps    = 20
	angleSteps   = 32
	opaque       = 1.0
)

// figure is one piece of art at one scale. Each pose, a size and an angle, is
// rasterised when it is first needed.
type figure struct {
	drawing *sprite.Drawing
	scale   float64
	look    look.Look
	poses   [sizeSteps][angleSteps]*sprite.Sprite
}

// newFigure loads art with ink for its "currentColor", for cells of the given width in pixels.
func newFigure(name string, ink color.NRGBA, cell float64, l look.Look) *figure {
	svg, err := artFiles.ReadFile("art/" + name + ".svg")
	if err != nil {
		panic("snakefield: " + err.Error()) // a fault in the source, like bad SVG
	}
	return &figure{drawing: sprite.ParseInked(svg, ink), scale: cell / unitsPerCell, look: l}
}

// pose returns the art at a size of up to 1, or nil if that is too small to see.
func (f *figure) pose(size, angle float64) *sprite.Sprite {
	sizeStep := min(round(size*sizeSteps), sizeSteps)
	if sizeStep < 1 {
		return nil
	}
	angleStep := (round(angle/(2*math.Pi)*angleSteps)%angleSteps + angleSteps) % angleSteps
	pose := &f.poses[sizeStep-1][angleStep]
	if *pose == nil {
		*pose = f.drawing.RasteriseTurned(f.scale*float64(sizeStep)/sizeSteps, 2*math.Pi*float64(angleStep)/angleSteps, f.look)
	}
	return *pose
}

func (f *figure) whole() *sprite.Sprite { return f.pose(1, 0) }

// sheet is a frame that is drawn on in cells.
type sheet struct {
	frame *image.RGBA
	cell  point // its width and height in pixels
	// origin is the place at the frame's top left corner.
	origin point
	// joined repeats what hangs over an edge at the opposite edge.
	joined bool
	// turned shows the board a quarter anticlockwise. Art without a heading stays upright.
	turned bool
}

// cellSize is the size for art, which keeps its shape in a frame of any shape.
func (s sheet) cellSize() float64 { return min(s.cell.x, s.cell.y) }

func (s sheet) pixel(at point) image.Point {
	p := image.Pt(round((at.x-s.origin.x)*s.cell.x), round((at.y-s.origin.y)*s.cell.y))
	if s.turned {
		return image.Pt(p.Y, s.frame.Rect.Dy()-p.X)
	}
	return p
}

// facing returns an angle on the board as it is seen.
func (s sheet) facing(angle float64) float64 {
	if s.turned {
		return angle - math.Pi/2
	}
	return angle
}

// onBoard returns a way on the screen as a way on the board.
func (s sheet) onBoard(way point) point {
	if s.turned {
		return point{-way.y, way.x}
	}
	return way
}

func (s sheet) unjoined() sheet {
	s.joined = false
	return s
}

// draw puts a sprite's centre at a place. A nil sprite is too small to draw.
func (s sheet) draw(art *sprite.Sprite, at point, opacity float64) {
	if art == nil {
		return
	}
	middle := s.pixel(at)
	corner := art.Centred(middle.X, middle.Y)
	copies := 0
	if s.joined && !(image.Rectangle{Min: corner, Max: corner.Add(art.Size())}).In(s.frame.Rect) {
		copies = 1
	}
	for down := -copies; down <= copies; down++ {
		for across := -copies; across <= copies; across++ {
			shifted := corner.Add(image.Pt(across*s.frame.Rect.Dx(), down*s.frame.Rect.Dy()))
			if opacity >= opaque {
				art.Draw(s.frame, shifted)
			} else {
				art.DrawFaded(s.frame, shifted, alpha(opacity))
			}
		}
	}
}

func round(x float64) int { return int(math.Floor(x + 0.5)) }

func alpha(opacity float64) uint8 { return uint8(round(0xff * min(max(opacity, 0), 1))) }
