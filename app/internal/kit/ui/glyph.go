package ui

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"recess/app/internal/platform/gamepad"
	"recess/widgets/keys"
	"recess/widgets/look"
)

const glyphSide = 21

// cluster is four buttons that lie around one centre, clockwise from the top.
type cluster [4]keys.Button

var (
	dpad       = cluster{keys.DpadUp, keys.DpadRight, keys.DpadDown, keys.DpadLeft}
	leftStick  = cluster{keys.LeftStickUp, keys.LeftStickRight, keys.LeftStickDown, keys.LeftStickLeft}
	rightStick = cluster{keys.RightStickUp, keys.RightStickRight, keys.RightStickDown, keys.RightStickLeft}
	faces      = cluster{keys.North, keys.East, keys.South, keys.West}

	clockwise = [4]fyne.Position{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}}
)

func (c cluster) has(buttons []keys.Button) bool {
	return !slices.ContainsFunc(buttons, func(button keys.Button) bool { return !slices.Contains(c[:], button) })
}

// together reports whether one glyph can show all of some buttons.
func together(buttons []keys.Button) bool {
	return dpad.has(buttons) || leftStick.has(buttons) || rightStick.has(buttons) || len(buttons) == len(faces) && faces.has(buttons)
}

// markings are what each family prints on the four buttons, clockwise, and on the bumpers and the triggers.
var markings = map[gamepad.Family]struct {
	faces     [4]string
	colours   [4]color.NRGBA
	shoulders [4]string
}{
	gamepad.Xbox: {
		[4]string{"Y", "B", "A", "X"}, [4]color.NRGBA{look.Yellow, look.Red, look.Green, look.Blue}, [4]string{"LB", "RB", "LT", "RT"},
	},
	gamepad.PlayStation: {
		[4]string{}, [4]color.NRGBA{look.Teal, look.Red, look.Blue, look.Pink}, [4]string{"L1", "R1", "L2", "R2"},
	},
	gamepad.Nintendo: {
		[4]string{"X", "A", "B", "Y"}, [4]color.NRGBA{look.Paper, look.Paper, look.Paper, look.Paper}, [4]string{"L", "R", "ZL", "ZR"},
	},
}

var shoulders = []keys.Button{keys.LeftBumper, keys.RightBumper, keys.LeftTrigger, keys.RightTrigger}

// PadGlyph is the picture of a button, or of several that lie together, such as the directions of a stick.
type PadGlyph struct {
	widget.BaseWidget
	// Buttons are those that it shows.
	Buttons []keys.Button
	family  gamepad.Family
	shapes  *fyne.Container
	look    look.Look
}

// Glyph draws buttons as a family of pads has them.
func Glyph(family gamepad.Family, buttons ...keys.Button) *PadGlyph {
	g := &PadGlyph{Buttons: buttons, family: family, shapes: container.NewWithoutLayout()}
	g.ExtendBaseWidget(g)
	return g
}

// MinSize implements fyne.Widget.
func (g *PadGlyph) MinSize() fyne.Size {
	switch button := g.Buttons[0]; {
	case slices.Contains(shoulders, button), button == keys.Start, button == keys.Select:
		return fyne.NewSize(27, glyphSide)
	default:
		return fyne.NewSquareSize(glyphSide)
	}
}

// Refresh implements fyne.Widget.
func (g *PadGlyph) Refresh() {
	g.draw()
	g.BaseWidget.Refresh()
}

// CreateRenderer implements fyne.Widget.
func (g *PadGlyph) CreateRenderer() fyne.WidgetRenderer {
	g.draw()
	return widget.NewSimpleRenderer(container.NewCenter(container.NewGridWrap(g.MinSize(), g.shapes)))
}

func (g *PadGlyph) draw() {
	if g.shapes.Objects != nil && g.look == look.Current() {
		return
	}
	g.look, g.shapes.Objects = look.Current(), nil
	switch button := g.Buttons[0]; {
	case dpad.has(g.Buttons):
		g.drawDpad()
	case leftStick.has(g.Buttons), button == keys.LeftStickClick:
		g.drawStick(leftStick, "L")
	case rightStick.has(g.Buttons), button == keys.RightStickClick:
		g.drawStick(rightStick, "R")
	case len(g.Buttons) > 1:
		g.drawFaces()
	case faces.has(g.Buttons):
		g.drawFace(slices.Index(faces[:], button))
	case slices.Contains(shoulders, button):
		g.drawShoulder(slices.Index(shoulders, button))
	default:
		g.drawMiddle(button)
	}
}

func (g *PadGlyph) body() color.Color { return g.look.Themed(look.Slate, look.RGB(0x0c0f19)) }
func (g *PadGlyph) ink() color.Color  { return g.look.Colour(look.Paper) }
func (g *PadGlyph) dim() color.Color  { return g.look.Colour(look.Steel) }

// put adds a shape of some size, with its centre so far from the glyph's.
func (g *PadGlyph) put(shape fyne.CanvasObject, x, y, width, height float32) {
	shape.Resize(fyne.NewSize(width, height))
	shape.Move(fyne.NewPos((g.MinSize().Width-width)/2+x, (glyphSide-height)/2+y))
	g.shapes.Objects = append(g.shapes.Objects, shape)
}

// plate is the dark ground of a glyph. In the dark theme an edge sets it off.
func (g *PadGlyph) plate(radius float32) *canvas.Rectangle {
	return &canvas.Rectangle{FillColor: g.body(), CornerRadius: radius, StrokeWidth: 1, StrokeColor: g.look.Themed(look.Slate, look.Steel)}
}

func (g *PadGlyph) putDisc() { g.put(g.plate(glyphSide/2.0), 0, 0, glyphSide, glyphSide) }

func (g *PadGlyph) putLetters(letters string, size float32, colour color.Color) {
	line := &canvas.Text{Text: letters, TextSize: size, Color: colour, Alignment: fyne.TextAlignCenter, TextStyle: fyne.TextStyle{Bold: true}}
	g.put(line, 0, -0.5, g.MinSize().Width, line.MinSize().Height)
}

// tint is the colour of one of the four buttons, light enough to read on the plate.
func (g *PadGlyph) tint(place int) color.Color {
	return g.look.Either(look.Mix(markings[g.family].colours[place], look.White, 0.3), look.White)
}

func (g *PadGlyph) drawFace(place int) {
	const stroke = 1.7
	g.putDisc()
	colour := g.tint(place)
	if letter := markings[g.family].faces[place]; letter != "" {
		g.putLetters(letter, 12, colour)
		return
	}
	switch faces[place] {
	case keys.North:
		g.put(&canvas.RegularPolygon{Sides: 3, StrokeColor: colour, StrokeWidth: stroke}, 0, 0.5, 15, 15)
	case keys.East:
		g.put(&canvas.Circle{StrokeColor: colour, StrokeWidth: stroke}, 0, 0, 11, 11)
	case keys.West:
		g.put(&canvas.Rectangle{StrokeColor: colour, StrokeWidth: stroke, CornerRadius: 0.5}, 0, 0, 11, 11)
	default:
		const near, far = 6, glyphSide - 6
		for _, ends := range [][2]float32{{near, far}, {far, near}} {
			g.shapes.Objects = append(g.shapes.Objects, &canvas.Line{
				Position1: fyne.NewPos(near, ends[0]), Position2: fyne.NewPos(far, ends[1]), StrokeColor: colour, StrokeWidth: stroke,
			})
		}
	}
}

func (g *PadGlyph) drawFaces() {
	g.putDisc()
	for place, way := range clockwise {
		g.put(&canvas.Circle{FillColor: g.tint(place)}, 5*way.X, 5*way.Y, 5, 5)
	}
}

func (g *PadGlyph) drawDpad() {
	const arm = 9
	g.put(g.plate(2), 0, 0, arm, glyphSide)
	g.put(g.plate(2), 0, 0, glyphSide, arm)
	g.put(&canvas.Rectangle{FillColor: g.body()}, 0, 0, arm-2, arm+2)
	for place, way := range clockwise {
		if len(g.Buttons) == len(dpad) {
			g.putArrow(place, 6*way.X, 6*way.Y, 7)
		} else if slices.Contains(g.Buttons, dpad[place]) {
			g.put(&canvas.Rectangle{FillColor: g.ink(), CornerRadius: 1}, 6*way.X, 6*way.Y, arm-2, arm-2)
		}
	}
}

func (g *PadGlyph) putArrow(place int, x, y, size float32) {
	g.put(&canvas.RegularPolygon{Sides: 3, Angle: float32(90 * place), FillColor: g.ink()}, x, y, size, size)
}

// drawStick shows a stick from above: with a rim if it may lean any way, lit if it is to be pressed in, and else with arrows.
func (g *PadGlyph) drawStick(stick cluster, side string) {
	g.putDisc()
	switch {
	case !stick.has(g.Buttons):
		g.put(&canvas.Circle{FillColor: g.ink()}, 0, 0, 15, 15)
		g.putLetters(side, 10, g.body())
	case len(g.Buttons) == len(stick):
		g.put(&canvas.Circle{StrokeColor: g.dim(), StrokeWidth: 1.5}, 0, 0, 17, 17)
		g.putLetters(side, 10, g.ink())
	default:
		g.putLetters(side, 9, g.ink())
		for place, way := range clockwise {
			if slices.Contains(g.Buttons, stick[place]) {
				g.putArrow(place, 6.5*way.X, 6.5*way.Y, 7)
			}
		}
	}
}

func (g *PadGlyph) drawShoulder(index int) {
	plate, width, height := g.plate(5), float32(27), float32(15)
	if trigger := index >= 2; trigger {
		plate, width, height = g.plate(3), 23, glyphSide
		plate.TopLeftCornerRadius, plate.TopRightCornerRadius = 9, 9
	}
	g.put(plate, 0, 0, width, height)
	g.putLetters(markings[g.family].shoulders[index], 10, g.ink())
}

// drawMiddle draws Start or Select.
func (g *PadGlyph) drawMiddle(button keys.Button) {
	g.put(g.plate(8.5), 0, 0, 27, 17)
	bar := func(y, width, height float32) { g.put(&canvas.Rectangle{FillColor: g.ink()}, 0, y, width, height) }
	switch {
	case g.family == gamepad.Nintendo:
		if bar(0, 9, 1); button == keys.Start {
			bar(0, 1, 9)
		}
	case button == keys.Start:
		for _, y := range []float32{-3, 0, 3} {
			bar(y, 11, 1)
		}
	default:
		for _, shift := range []float32{-1, 1} {
			g.put(&canvas.Rectangle{FillColor: g.body(), StrokeColor: g.ink(), StrokeWidth: 1, CornerRadius: 1}, 2*shift, shift, 9, 7)
		}
	}
}
