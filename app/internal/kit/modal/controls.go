package modal

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"
)

// Check is a dialog's check box.
type Check struct {
	widget.Check
	stack *Stack
}

// NewCheck makes a check box for a dialog.
func (s *Stack) NewCheck(checked bool, changed func(bool)) *Check {
	c := &Check{stack: s}
	c.Checked, c.OnChanged = checked, changed
	c.ExtendBaseWidget(c)
	return c
}

// TypedKey implements fyne.Focusable.
func (c *Check) TypedKey(event *fyne.KeyEvent) { c.stack.TypedKey(event) }

// FocusGained implements fyne.Focusable.
func (c *Check) FocusGained() {
	c.Check.FocusGained()
	c.stack.reveal(c)
}

// Slider is a dialog's slider, from 0 to 100 per cent.
type Slider struct {
	widget.Slider
	stack *Stack
	// scrolls is whether the present drag moves the dialog, and not the knob.
	dragging, scrolls bool
}

// NewSlider makes a slider for a dialog. changed is called when it comes to rest.
func (s *Stack) NewSlider(percent int, changed func(percent int)) *Slider {
	slider := &Slider{stack: s}
	slider.Max, slider.Step, slider.Value = 100, 10, float64(min(max(percent, 0), 100))
	slider.OnChangeEnded = func(value float64) { changed(int(value)) }
	slider.ExtendBaseWidget(slider)
	return slider
}

// TypedKey implements fyne.Focusable.
func (s *Slider) TypedKey(event *fyne.KeyEvent) {
	if !s.stack.TypedKey(event) {
		s.Slider.TypedKey(event)
	}
}

// FocusGained implements fyne.Focusable.
func (s *Slider) FocusGained() {
	s.Slider.FocusGained()
	s.stack.reveal(s)
}

// KeyCatcher is an unseen field that takes the next key, whatever it is. Escape closes its dialog.
type KeyCatcher struct {
	widget.BaseWidget
	stack  *Stack
	caught func(event *fyne.KeyEvent, control bool) (taken bool)
	// down is the key that last went down here. It counts when it comes up, so that it reaches nothing else.
	down    *fyne.KeyEvent
	control bool
}

// NewKeyCatcher makes a catcher. Its dialog closes once caught has taken a key.
func (s *Stack) NewKeyCatcher(caught func(event *fyne.KeyEvent, control bool) (taken bool)) *KeyCatcher {
	c := &KeyCatcher{stack: s, caught: caught}
	c.ExtendBaseWidget(c)
	return c
}

// KeyDown implements desktop.Keyable.
func (c *KeyCatcher) KeyDown(event *fyne.KeyEvent) {
	c.down, c.control = event, ControlHeld(event)
}

// KeyUp implements desktop.Keyable.
func (c *KeyCatcher) KeyUp(*fyne.KeyEvent) {
	down := c.down
	c.down = nil
	if down != nil && (down.Name == fyne.KeyEscape || c.caught(down, c.control)) {
		c.stack.Dismiss()
	}
}

// FocusGained implements fyne.Focusable.
func (*KeyCatcher) FocusGained() {}

// FocusLost implements fyne.Focusable.
func (c *KeyCatcher) FocusLost() { c.down = nil }

// TypedKey implements fyne.Focusable.
func (*KeyCatcher) TypedKey(*fyne.KeyEvent) {}

// TypedRune implements fyne.Focusable.
func (*KeyCatcher) TypedRune(rune) {}

// CreateRenderer implements fyne.Widget.
func (*KeyCatcher) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(layout.NewSpacer())
}

// ControlHeld reports whether a key went down with Ctrl held, or Command on a Mac. Those keys themselves do not.
func ControlHeld(event *fyne.KeyEvent) bool {
	switch event.Name {
	case desktop.KeyControlLeft, desktop.KeyControlRight, desktop.KeySuperLeft, desktop.KeySuperRight:
		return false
	}
	driver, ok := fyne.CurrentApp().Driver().(desktop.Driver)
	return ok && driver.CurrentKeyModifiers()&fyne.KeyModifierShortcutDefault != 0
}
