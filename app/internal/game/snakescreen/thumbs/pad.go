package thumbs

import (
	"fmt"
	"image"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"recess/app/internal/kit/ui"
	"recess/games/snake"
	"recess/widgets/look"
	"recess/widgets/picture"
	"recess/widgets/snakefield"
)

const (
	padMargin = 8
	// deadZone is the middle of a pad, where a thumb points no way.
	deadZone = 10
	// stickiness is how much nearer to another arrow a sliding thumb must be before it turns, so that a diagonal does not flutter.
	stickiness = 8
	noArrow    = -1
)

// arrows are up, right, down and left.
var arrows = [...]fyne.Delta{{DY: -1}, {DX: 1}, {DY: 1}, {DX: -1}}

// padSide makes each arrow, a third of it, a target for a finger.
func padSide(safe fyne.Size) float32 {
	return min(max(min(safe.Width, safe.Height)*0.4, 3*ui.FingerSize), 190)
}

// pad is four arrows for one thumb, which may tap them or slide from one to the next.
type pad struct {
	hand snake.Hand
	face *fyne.Container
	keys [len(arrows)]*canvas.Circle
	tag  fyne.CanvasObject
	lit  int
}

func glass() *canvas.Circle {
	return &canvas.Circle{FillColor: look.Faded(look.Black, 0x78), StrokeColor: look.Faded(look.White, 0xb0), StrokeWidth: 2}
}

func newTag(hand snake.Hand) fyne.CanvasObject {
	return picture.New(fyne.Size{}, picture.Square(func(side int, l look.Look) *image.RGBA {
		return snakefield.HalfPicture(hand, false, side, l)
	}))
}

func arrowArt(quarters int) fyne.CanvasObject {
	const art = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 48 48"><path transform="rotate(%d 24 24)" d="M15 28L24 18L33 28"
		fill="none" stroke="#ffffff" stroke-width="4.5" stroke-linecap="round" stroke-linejoin="round"/></svg>`
	return canvas.NewImageFromResource(fyne.NewStaticResource(fmt.Sprintf("arrow-%d.svg", quarters), fmt.Appendf(nil, art, 90*quarters)))
}

func newPad(hand snake.Hand) *pad {
	p := &pad{hand: hand, tag: newTag(hand), lit: noArrow}
	p.face = container.New(ui.Arrange(p.arrange), glass(), p.tag)
	for i := range arrows {
		p.keys[i] = &canvas.Circle{}
		p.face.Add(container.NewStack(p.keys[i], arrowArt(i)))
	}
	p.light(noArrow)
	p.face.Hide()
	return p
}

func (p *pad) arrange(objects []fyne.CanvasObject, size fyne.Size) {
	key := size.Width / 3
	objects[0].Resize(size)
	ui.Place(p.tag, key*0.85, key*0.85, key*1.3, key*1.3)
	for i, object := range objects[2:] {
		ui.Place(object, key*(1+0.9*arrows[i].DX), key*(1+0.9*arrows[i].DY), key, key)
	}
}

// show puts the pad up, with the letter of its half while there are two.
func (p *pad) show(shown, split bool) {
	setShown(p.face, shown)
	setShown(p.tag, split)
}

func setShown(object fyne.CanvasObject, shown bool) {
	if shown && !object.Visible() {
		object.Show()
	} else if !shown && object.Visible() {
		object.Hide()
	}
}

func (p *pad) middle() fyne.Position {
	return p.face.Position().AddXY(p.face.Size().Width/2, p.face.Size().Height/2)
}

func (p *pad) middleOf(arrow int) fyne.Position {
	reach := p.face.Size().Width * 0.3
	return p.middle().AddXY(reach*arrows[arrow].DX, reach*arrows[arrow].DY)
}

// reaches takes in a little around the pad, since the eyes are on the board.
func (p *pad) reaches(at fyne.Position) bool {
	way := at.Subtract(p.middle())
	return p.face.Visible() && math.Hypot(float64(way.X), float64(way.Y)) <= float64(p.face.Size().Width/2+2*padMargin)
}

// press follows a thumb, and returns the way of an arrow that it has newly come to.
func (p *pad) press(at fyne.Position) (way fyne.Delta, turned bool) {
	from := at.Subtract(p.middle())
	along := func(arrow int) float32 { return from.X*arrows[arrow].DX + from.Y*arrows[arrow].DY }
	best, most := p.lit, float32(deadZone)
	if p.lit != noArrow {
		most = max(most, along(p.lit)+stickiness)
	}
	for arrow := range arrows {
		if along(arrow) > most {
			best, most = arrow, along(arrow)
		}
	}
	if best == p.lit {
		return way, false
	}
	p.light(best)
	return arrows[best], true
}

func (p *pad) light(arrow int) {
	p.lit = arrow
	for i, key := range p.keys {
		if key.FillColor = look.Faded(look.White, 0x24); i == arrow {
			key.FillColor = look.Faded(look.White, 0x80)
		}
		key.Refresh()
	}
}
