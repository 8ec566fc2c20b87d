package modal

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"recess/app/internal/kit/ui"
)

// These are the forms that a dialog's controls take on a phone.

func pressing(control fyne.Tappable) ui.Press {
	return ui.Press{Radius: theme.InputRadiusSize(), Run: func(at fyne.Position) { control.Tapped(&fyne.PointEvent{Position: at}) }}
}

// CreateRenderer implements fyne.Widget.
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	return pressing(b).Over(b.Button.CreateRenderer())
}

// CreateRenderer implements fyne.Widget. On a phone the check box is a row with a switch.
func (c *Check) CreateRenderer() fyne.WidgetRenderer {
	if !ui.OnPhone() {
		return c.Check.CreateRenderer()
	}
	mark := ui.NewSwitch(c.Checked)
	return pressing(c).Over(&switchRenderer{widget.NewSimpleRenderer(ui.RowFace(c.Text, "", mark)), c, mark})
}

type switchRenderer struct {
	fyne.WidgetRenderer
	check *Check
	mark  *ui.Switch
}

func (r *switchRenderer) Refresh() {
	r.mark.Set(r.check.Checked)
	r.WidgetRenderer.Refresh()
}

// Tapped implements fyne.Tappable.
func (c *Check) Tapped(event *fyne.PointEvent) {
	if !ui.OnPhone() {
		c.Check.Tapped(event)
	} else if !c.Disabled() {
		c.SetChecked(!c.Checked)
	}
}

// CreateRenderer implements fyne.Widget.
func (s *Select) CreateRenderer() fyne.WidgetRenderer {
	return pressing(s).Over(s.Select.CreateRenderer())
}

// Tapped implements fyne.Tappable. On a phone the list is a dialog, so that Back closes it alone.
func (s *Select) Tapped(event *fyne.PointEvent) {
	if !ui.OnPhone() || !s.stack.Open() {
		s.Select.Tapped(event)
		return
	}
	rows := ui.Column(0)
	for i, option := range s.Options {
		var mark fyne.CanvasObject
		if option == s.Selected {
			mark = widget.NewIcon(theme.NewPrimaryThemedResource(theme.ConfirmIcon()))
		}
		rows.Add(ui.NewListRow(option, "", mark, func() {
			s.stack.Dismiss()
			s.SetSelectedIndex(i)
		}))
	}
	s.stack.Show(Dialog{Title: s.stack.top().Title, Body: rows, Menu: true})
}

// MinSize implements fyne.Widget.
func (s *Slider) MinSize() fyne.Size {
	if ui.OnPhone() {
		return s.Slider.MinSize().Max(fyne.NewSquareSize(ui.FingerSize))
	}
	return s.Slider.MinSize()
}

// Dragged implements fyne.Draggable. A finger that sets out up or down scrolls the dialog, and leaves the value alone.
func (s *Slider) Dragged(event *fyne.DragEvent) {
	if way := event.Dragged; !s.dragging {
		s.dragging, s.scrolls = true, ui.OnPhone() && way.DY*way.DY > way.DX*way.DX
	}
	if !s.scrolls {
		s.Slider.Dragged(event)
	} else if s.stack.Open() {
		s.stack.top().scroll.Scrolled(&fyne.ScrollEvent{Scrolled: event.Dragged})
	}
}

// DragEnd implements fyne.Draggable.
func (s *Slider) DragEnd() {
	s.dragging = false
	s.Slider.DragEnd()
}

// Keyboard implements mobile.Keyboardable.
func (e *Entry) Keyboard() mobile.KeyboardType {
	if e.Digits {
		return mobile.NumberKeyboard
	}
	return e.Entry.Keyboard()
}
