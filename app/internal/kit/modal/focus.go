package modal

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"recess/app/internal/kit/ui"
	"recess/widgets/look"
)

// Focus moves the keyboard to a field of the top dialog. On a phone any focus raises the soft keyboard,
// so there only an entry gets it.
func (s *Stack) Focus(field fyne.Focusable) {
	if _, text := field.(*Entry); text || !ui.OnPhone() {
		s.canvas.Unfocus() // so that an entry which has the focus is selected again
		s.canvas.Focus(field)
	}
}

// reveal scrolls the top dialog to a field of its body.
func (s *Stack) reveal(field fyne.CanvasObject) {
	if !s.Open() {
		return
	}
	if s.top().arrowed { // Tab has moved the focus, which Fyne tells of before it is so
		s.clock.After(0, s.top().followRing)
	}
	scroll := s.top().scroll
	top, inBody := offsetIn(scroll.Content, field)
	if !inBody {
		return
	}
	const room = 8
	bottom := top + field.Size().Height
	scroll.ScrollToOffset(fyne.NewPos(0, max(min(scroll.Offset.Y, top-room), bottom+room-scroll.Size().Height, 0)))
}

// offsetIn returns how far below the top of parent an object lies.
func offsetIn(parent, object fyne.CanvasObject) (float32, bool) {
	if parent == object {
		return 0, true
	}
	if box, ok := parent.(*fyne.Container); ok {
		for _, child := range box.Objects {
			if offset, found := offsetIn(child, object); found {
				return offset + child.Position().Y, true
			}
		}
	}
	return 0, false
}

// keepFocus gives back the focus that Fyne clears with a click: the one that opened the dialog, or a stray one
// of a player who was still clicking when the game ended.
func (s *Stack) keepFocus(open *sheet) {
	s.clock.After(0, func() {
		if s.Open() && s.top() == open && open.focused != nil && s.canvas.Focused() == nil {
			s.Focus(open.focused)
		}
	})
}

// veil dims the window, and gets every click that no part of the dialog wants.
type veil struct {
	widget.BaseWidget
	clicked func()
}

func newVeil(clicked func()) *veil {
	v := &veil{clicked: clicked}
	v.ExtendBaseWidget(v)
	return v
}

func (v *veil) CreateRenderer() fyne.WidgetRenderer {
	press := ui.Press{Unlit: true, Run: func(fyne.Position) { v.clicked() }}
	return press.Over(widget.NewSimpleRenderer(ui.NewBox(look.ColorNameVeil, 0)))
}

func (v *veil) Tapped(*fyne.PointEvent)                { v.clicked() }
func (v *veil) TappedSecondary(event *fyne.PointEvent) { v.Tapped(event) }
