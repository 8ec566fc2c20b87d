package minefield

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"

	"recess/games/mines"
	"recess/widgets/internal/sprite"
	"recess/widgets/look"
	"recess/widgets/picture"
)

// Map returns a small picture of the whole board, with a frame around the part in view, which a finger can move.
// It is blank while all of the board is in view.
func (f *Field) Map() fyne.CanvasObject {
	if f.boardMap == nil {
		f.boardMap = &boardMap{field: f}
		f.boardMap.ExtendBaseWidget(f.boardMap)
	}
	return f.boardMap
}

type boardMap struct {
	widget.BaseWidget
	field *Field
	// held is whether a finger came down on the map. One that only slides over it moves nothing.
	held bool
}

var (
	_ mobile.Touchable = (*boardMap)(nil)
	_ mobile.Movable   = (*boardMap)(nil)
)

func (m *boardMap) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(picture.New(fyne.Size{}, m.paint))
}

// area is the part of the map's frame that stands for the board.
func (m *boardMap) area(g geometry) image.Rectangle {
	frame, rim := g.point(fyne.NewPos(m.Size().Components())), pixels(2, g.scale)
	side := min(float64(frame.X-2*rim)/float64(g.level.Columns), float64(frame.Y-2*rim)/float64(g.level.Rows))
	size := image.Pt(max(pixels(side, float64(g.level.Columns)), 1), max(pixels(side, float64(g.level.Rows)), 1))
	return image.Rectangle{Max: size}.Add(frame.Sub(size).Div(2))
}

// carry takes a point of one rectangle to the same part of another.
func carry(p image.Point, from, to image.Rectangle) image.Point {
	p = p.Sub(from.Min)
	return to.Min.Add(image.Pt(p.X*to.Dx()/from.Dx(), p.Y*to.Dy()/from.Dy()))
}

func (m *boardMap) paint(frame *image.RGBA, l look.Look) {
	clear(frame.Pix)
	g := m.field.geometry()
	if !g.scrolls() {
		return
	}
	area, line := m.area(g), pixels(1, g.scale)
	sprite.FillRounded(frame, area.Inset(-line), 2*line, l.Themed(look.Steel, look.Slate))
	whole := g
	whole.view = g.board
	inks := mapInks(l)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			tile := mines.Covered
			if !m.field.Paused() {
				tile = m.field.tile(whole.cellAt(carry(image.Pt(x, y), area, g.board)))
			}
			frame.SetRGBA(x, y, color.RGBA(inks[tile]))
		}
	}
	inView := image.Rectangle{Min: carry(g.view.Min, g.board, area), Max: carry(g.view.Max, g.board, area)}
	outline(frame, inView.Inset(-2*line), 2*line, l.Either(l.Themed(look.Ink, look.Yellow), inkColour(l)))
}

func mapInks(l look.Look) (inks [mines.WrongFlag + 1]color.NRGBA) {
	for tile := range mines.WrongFlag + 1 {
		switch tile {
		case mines.Covered, mines.Question:
			inks[tile] = l.Themed(look.RGB(0x9fbbea), look.RGB(0x566a9e))
		case mines.Flag, mines.WrongFlag, mines.HitMine:
			inks[tile] = l.Either(look.Red, inkColour(l))
		case mines.Mine:
			inks[tile] = inkColour(l)
		default:
			inks[tile] = openColour(l)
		}
	}
	return inks
}

func (m *boardMap) TouchDown(event *mobile.TouchEvent) {
	m.held = true
	m.TouchMoved(event)
}

func (m *boardMap) TouchMoved(event *mobile.TouchEvent) {
	if f, g := m.field, m.field.geometry(); m.held && g.scrolls() {
		f.endMotion()
		f.scrollBy(carry(g.point(event.Position), m.area(g), g.board).Sub(middleOf(g.view)))
		f.OnGesture(Panned)
	}
}

func (m *boardMap) TouchUp(*mobile.TouchEvent)     { m.held = false }
func (m *boardMap) TouchCancel(*mobile.TouchEvent) { m.held = false }
