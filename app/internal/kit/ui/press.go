package ui

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// slop is how far a finger may roll in a press.
const slop = 16

// Press makes a widget answer a finger that lands on it and lifts there, however slowly. Left to itself, Fyne
// taps whatever a swipe ends on, and nothing that is held for a third of a second.
type Press struct {
	// Run is told where in the widget the finger was.
	Run func(fyne.Position)
	// Radius is that of the corners of the shade under a finger. Unlit leaves the shade out.
	Radius float32
	Unlit  bool
	// Beneath leaves the buttons inside the widget their own touches.
	Beneath bool
}

// Over adds the press to a widget's renderer. Off a phone it adds nothing.
func (p Press) Over(renderer fyne.WidgetRenderer) fyne.WidgetRenderer {
	if !OnPhone() {
		return renderer
	}
	pad := &fingerPad{Press: p, shade: NewBox(theme.ColorNamePressed, p.Radius)}
	pad.grip = &scrollGrip{pad: pad}
	pad.shade.Hidden, pad.grip.Hidden = true, true
	pad.grip.ExtendBaseWidget(pad.grip)
	pad.ExtendBaseWidget(pad)
	return &withPad{WidgetRenderer: renderer, pad: pad}
}

type withPad struct {
	fyne.WidgetRenderer
	pad *fingerPad
}

func (r *withPad) Objects() []fyne.CanvasObject {
	if r.pad.Beneath {
		return append([]fyne.CanvasObject{r.pad}, r.WidgetRenderer.Objects()...)
	}
	return append(slices.Clip(r.WidgetRenderer.Objects()), r.pad)
}

func (r *withPad) Layout(size fyne.Size) {
	r.WidgetRenderer.Layout(size)
	r.pad.Resize(size)
}

// fingerPad lies over the widget, so that the driver sends it the touches and the widget no tap.
type fingerPad struct {
	widget.BaseWidget
	Press
	shade *Box
	grip  *scrollGrip

	// pressed lasts from the landing of finger, at landed, until that strays or lifts.
	pressed bool
	finger  int
	landed  fyne.Position
}

func (p *fingerPad) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewStack(p.shade, p.grip))
}

func (p *fingerPad) setPressed(pressed bool) {
	if p.pressed = pressed; pressed && !p.Unlit {
		p.shade.Show()
	} else {
		p.shade.Hide()
	}
}

func (p *fingerPad) strayed(event *mobile.TouchEvent) bool {
	way := event.Position.Subtract(p.landed)
	return math.Hypot(float64(way.X), float64(way.Y)) > slop
}

func (p *fingerPad) TouchDown(event *mobile.TouchEvent) {
	p.finger, p.landed, p.grip.dragged = event.ID, event.Position, 0
	p.setPressed(true)
}

// TouchMoved comes just before the driver looks for something to drag.
func (p *fingerPad) TouchMoved(event *mobile.TouchEvent) {
	p.grip.take(ScrollerAt(p, event.Position))
	if event.ID == p.finger && p.strayed(event) {
		p.setPressed(false)
	}
}

func (p *fingerPad) TouchUp(event *mobile.TouchEvent) {
	if event.ID == p.finger {
		p.lift(!p.strayed(event))
	}
}

// TouchCancel comes when the finger leaves, and also when the grip gets it.
func (p *fingerPad) TouchCancel(*mobile.TouchEvent) { p.setPressed(p.pressed && p.grip.Visible()) }

func (p *fingerPad) lift(inPlace bool) {
	pressed := p.pressed && inPlace
	p.grip.take(nil)
	if p.setPressed(false); pressed {
		p.Run(p.landed)
	}
}

// scrollGrip hands a drag on to the scroller that a pad lies in, which the pad would keep it from.
// It is hidden at other times, since the driver tells no lift of any finger while something is dragged.
type scrollGrip struct {
	widget.BaseWidget
	pad      *fingerPad
	scroller *container.Scroll
	dragged  float64
}

func (g *scrollGrip) take(scroller *container.Scroll) {
	if g.Hidden = scroller == nil; scroller != nil {
		g.scroller = scroller
		g.Resize(g.pad.Size())
	}
}

func (*scrollGrip) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(&fyne.Container{})
}

func (g *scrollGrip) Dragged(event *fyne.DragEvent) {
	g.scroller.Scrolled(&fyne.ScrollEvent{Scrolled: event.Dragged})
	if g.dragged += math.Hypot(float64(event.Dragged.DX), float64(event.Dragged.DY)); g.dragged > slop/2 {
		g.pad.setPressed(false)
	}
}

func (g *scrollGrip) DragEnd() { g.pad.lift(true) }

// ScrollerAt returns the scroller around a point of an object, or nil if there is none with anything to scroll.
func ScrollerAt(object fyne.CanvasObject, point fyne.Position) (found *container.Scroll) {
	driver := fyne.CurrentApp().Driver()
	canvas := driver.CanvasForObject(object)
	if canvas == nil {
		return nil
	}
	root := canvas.Overlays().Top()
	if root == nil {
		root = canvas.Content()
	}
	Walk(root, func(each fyne.CanvasObject, _ Spot) {
		scroller, ok := each.(*container.Scroll)
		if ok && scroller.Content.Size().Height > scroller.Size().Height &&
			AreaAt(driver.AbsolutePositionForObject(scroller), scroller.Size()).Has(driver.AbsolutePositionForObject(object).Add(point)) {
			found = scroller
		}
	})
	return found
}
