package modal

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"recess/app/internal/kit/ui"
	"recess/widgets/look"
)

const (
	headerHeight, titleSize = 52, 18
	// side is the room at each side of a frame's content, and gap that between its parts.
	side, gap    = 16, 8
	cornerRadius = 20
	widestSheet  = 560
	widestPage   = 620
	// overKeyboard is the share of a screen's height that no soft keyboard covers, upright.
	overKeyboard = 0.55
	riseTime     = 160 * time.Millisecond
)

// phoneFrame is a sheet at the foot of the screen, where the thumbs are, or a page where that has no room.
// A dialog to type in stands at the top, with its buttons beside its title: so the soft keyboard
// hides none, and moves none from under a finger as it goes.
type phoneFrame struct {
	*sheet
	stack *Stack
	// asks is whether the dialog has a button other than Close.
	typing, asks bool

	content       *fyne.Container
	ground        *ground
	title         fyne.CanvasObject
	back, cross   *ui.Button
	head          fyne.CanvasObject
	aside, answer []fyne.CanvasObject
	// trail is at the right of the title, and foot under the body.
	trail, foot *fyne.Container

	// rest is where the content lies once it has risen, and risen how much of its way it has come.
	rest  fyne.Position
	risen float32
}

func (s *Stack) newPhoneFrame(d *sheet) *phoneFrame {
	f := &phoneFrame{sheet: d, stack: s, asks: d.Confirm != "", trail: ui.Row(gap), foot: ui.Flow(gap), head: ui.Column(0), risen: 1}
	ui.Walk(d.Body, func(object fyne.CanvasObject, _ ui.Spot) {
		_, entry := object.(*Entry)
		f.typing = f.typing || entry
	})
	if d.Head != nil {
		f.head = withPageBadges(d.Head)
	}
	if d.Aside != nil {
		f.aside = append(f.aside, d.Aside)
	}
	dismiss, confirm := s.buttons(d)
	if f.answer = append(f.answer, confirm); dismiss != nil && !f.typing {
		f.answer = slices.Insert(f.answer, 0, dismiss)
	}
	leave := func() { s.close(d) }
	f.back, f.cross = ui.NewIconButton(theme.NavigateBackIcon(), leave), ui.NewIconButton(theme.CancelIcon(), leave)
	f.title, f.ground = ui.Fitted(d.Title, ui.Style{Size: titleSize, Bold: true}), newGround(func() {
		if d.Menu {
			leave()
		}
	})
	f.content = container.NewWithoutLayout(f.ground, f.back, f.cross, f.title, f.trail, f.head, d.scroll, f.foot)
	if !f.typing && !s.Open() && !look.Current().ReducedMotion {
		f.rise()
	}
	return f
}

func (f *phoneFrame) object() fyne.CanvasObject { return f.content }

func (f *phoneFrame) rise() {
	f.risen = 0
	rising := fyne.NewAnimation(riseTime, func(done float32) {
		f.risen = done
		f.move()
	})
	rising.Curve = fyne.AnimationEaseOut
	rising.Start()
}

func (f *phoneFrame) move() {
	const way = 120
	if f.alone {
		f.risen = 1
	}
	f.content.Move(f.rest.AddXY(0, float32(int(way*(1-f.risen)))))
}

func (f *phoneFrame) place(part, whole ui.Area, alone bool) bool {
	corner, _ := f.stack.canvas.InteractiveArea()
	screen := ui.AreaAt(fyne.NewPos(-corner.X, -corner.Y), f.stack.canvas.Size())
	width := min(whole.Width, max(f.Width, widestPage))
	area, ground := ui.Area{X: (whole.Width - width) / 2, Width: width, Height: whole.Height}, screen.Inset(-cornerRadius)
	if alone {
		f.furnish(true, width)
	} else if sheet, under, fits := f.asSheet(part, whole, screen); fits {
		area, ground = sheet, under
	} else {
		return false
	}
	f.arrange(area.Width, area.Height)
	ground.Moved(-area.X, -area.Y).Place(f.ground)
	area.Place(f.content)
	f.rest = f.content.Position()
	f.move()
	if field, ok := f.stack.canvas.Focused().(*Entry); ok {
		f.stack.reveal(field)
	}
	return true
}

// asSheet returns where the frame and its ground would lie in a part of the whole.
func (f *phoneFrame) asSheet(part, whole, screen ui.Area) (area, ground ui.Area, fits bool) {
	if f.Page || f.Height > 0 {
		return area, ground, false
	}
	if f.typing {
		part = part.Inset(gap)
	}
	width := min(part.Width, widestSheet)
	f.furnish(false, width)
	height := f.arrange(width, 0)
	area = part.Nearest(ui.Area{X: (whole.Width - width) / 2, Y: whole.Height - height, Width: width, Height: height})
	if f.typing {
		area.Y = part.Y
		return area, area, area.Bottom() <= screen.Y+overKeyboard*screen.Height && screen.Height > screen.Width
	}
	ground = area
	ground.Height = screen.Bottom() - area.Y + cornerRadius
	return area, ground, height <= part.Height
}

// furnish chooses the ways out, and where the buttons go.
func (f *phoneFrame) furnish(page bool, width float32) {
	nested := slices.Index(f.stack.open, f.sheet) > 0
	f.back.Hidden = f.typing || !page && (!f.Menu || !nested)
	f.cross.Hidden = !f.typing && (!f.Menu || !f.back.Hidden)
	f.trail.Objects, f.foot.Objects = nil, f.aside
	switch {
	case f.typing:
		f.trail.Objects = f.answer
	case f.asks || !page && !f.Menu:
		f.foot.Objects = slices.Concat(f.aside, f.answer)
	case f.Aside != nil && f.Aside.MinSize().Width < width-f.titleWidth()-ui.FingerSize-2*side:
		f.trail.Objects, f.foot.Objects = f.aside, nil
	}
}

func (f *phoneFrame) titleWidth() float32 { return look.BoldWidth(f.Title, titleSize) }

// arrange lays the parts out in a frame of some size, and returns the height at which nothing would scroll.
func (f *phoneFrame) arrange(width, height float32) float32 {
	const top = (headerHeight - ui.FingerSize) / 2
	left, right, inner := float32(side), width-side, width-2*side
	ui.Place(f.back, top, top, ui.FingerSize, ui.FingerSize)
	ui.Place(f.cross, top, top, ui.FingerSize, ui.FingerSize)
	if !f.back.Hidden || f.typing {
		left = headerHeight
	} else if !f.cross.Hidden {
		right = width - headerHeight
		ui.Place(f.cross, right, top, ui.FingerSize, ui.FingerSize)
	}
	if trail := f.trail.MinSize().Width; trail > 0 {
		right = width - side - gap - trail
		ui.Place(f.trail, right+gap, 2*top, trail, ui.FingerSize)
		f.trail.Layout.Layout(f.trail.Objects, f.trail.Size())
	}
	y := float32(headerHeight)
	if ui.Place(f.title, left, 0, right-left, y); f.typing && f.titleWidth() > 1.2*(right-left) {
		const line = 32 // of its own, under the buttons
		ui.Place(f.title, side, y, inner, line)
		y += line
	}
	head := ui.HeightAt(f.head, inner)
	if head > 0 && len(f.trail.Objects) > 0 {
		y += gap
	}
	if ui.Place(f.head, side, y, inner, head); head > 0 {
		y += head + gap/2
	}
	f.foot.Layout.Layout(f.foot.Objects, fyne.NewSize(inner, 0))
	foot := f.foot.MinSize().Height
	ui.Place(f.foot, side, height-foot-side+gap/2, inner, foot)
	if foot > 0 {
		foot += side
	}
	body := ui.HeightAt(f.scroll.Content, inner+2*scrollBarRoom)
	if height > 0 {
		ui.Place(f.scroll, side-scrollBarRoom, y, inner+2*scrollBarRoom, height-y-foot)
		f.scroll.Content.Resize(fyne.NewSize(inner+2*scrollBarRoom, max(body, height-y-foot)))
	}
	return y + body + foot + 1
}

// ground is the surface of a phone's frame. It keeps taps from the veil, and tells when it is pulled down.
type ground struct {
	widget.BaseWidget
	pulledDown func()
	pulled     float32
}

func newGround(pulledDown func()) *ground {
	g := &ground{pulledDown: pulledDown}
	g.ExtendBaseWidget(g)
	return g
}

func (*ground) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(ui.NewBox(theme.ColorNameOverlayBackground, cornerRadius))
}

func (g *ground) Dragged(event *fyne.DragEvent) {
	const enough = 60
	if g.pulled += event.Dragged.DY; g.pulled > enough {
		g.pulledDown()
	}
}

func (g *ground) DragEnd()              { g.pulled = 0 }
func (*ground) Tapped(*fyne.PointEvent) {}
func (*ground) Scenery()                {}
