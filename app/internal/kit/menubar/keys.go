package menubar

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

func isAlt(event *fyne.KeyEvent) bool {
	return event.Name == desktop.KeyAltLeft || event.Name == desktop.KeyAltRight
}

// KeyDown and KeyUp are told of the window's keys, so that a tap of Alt alone toggles the menu.
func (b *Bar) KeyDown(event *fyne.KeyEvent) { b.altAlone = isAlt(event) }

// KeyUp goes with KeyDown.
func (b *Bar) KeyUp(event *fyne.KeyEvent) {
	if b.altAlone && isAlt(event) {
		b.Toggle()
	}
	b.altAlone = false
}

func (b *Bar) typedKey(event *fyne.KeyEvent) {
	if !b.Open() {
		return
	}
	switch event.Name {
	case fyne.KeyLeft:
		if !b.leave() {
			b.open(b.current - 1)
		}
	case fyne.KeyRight, fyne.KeyTab:
		if item := b.list.highlighted(); item != nil && item.ChildMenu != nil && event.Name == fyne.KeyRight {
			b.enter(item.ChildMenu)
		} else {
			b.open(b.current + 1)
		}
	case fyne.KeyUp:
		b.list.step(-1)
	case fyne.KeyDown:
		b.list.step(1)
	case fyne.KeyReturn, fyne.KeyEnter, fyne.KeySpace:
		if item := b.list.highlighted(); item != nil {
			b.choose(item)
		}
	case fyne.KeyEscape:
		if !b.leave() {
			b.Close()
		}
	case fyne.KeyF10:
		b.Close()
	}
}

// veil lies over the page while a menu is open. It has the focus, and keeps the pointer from the page.
type veil struct {
	spot
	bar *Bar
}

func newVeil(bar *Bar) *veil {
	v := &veil{bar: bar, spot: spot{face: &fyne.Container{}, pointed: func(bool) {}}}
	v.ExtendBaseWidget(v)
	return v
}

func (v *veil) Tapped(*fyne.PointEvent)          { v.bar.Close() }
func (v *veil) TappedSecondary(*fyne.PointEvent) { v.bar.Close() }
func (v *veil) Scrolled(*fyne.ScrollEvent)       {}
func (v *veil) TypedKey(event *fyne.KeyEvent)    { v.bar.typedKey(event) }
func (v *veil) KeyDown(event *fyne.KeyEvent)     { v.bar.KeyDown(event) }
func (v *veil) KeyUp(event *fyne.KeyEvent)       { v.bar.KeyUp(event) }
func (v *veil) TypedRune(rune)                   {}
func (v *veil) AcceptsTab() bool                 { return true }
func (v *veil) FocusGained()                     {}
func (v *veil) FocusLost()                       {}
