package modal

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
)

// A focused widget gets every key, so each kind that a dialog holds hands Enter and Escape back to the Stack.

// Button is a dialog's button.
type Button struct {
	widget.Button
	stack *Stack
}

// NewButton makes a button for a dialog.
func (s *Stack) NewButton(label text.ID, tapped func()) *Button {
	b := &Button{stack: s}
	b.Text, b.OnTapped = ui.OnBaseline(text.Get(label)), tapped
	b.ExtendBaseWidget(b)
	return b
}

// SetText changes the label.
func (b *Button) SetText(label string) { b.Button.SetText(ui.OnBaseline(label)) }

// MinSize implements fyne.Widget.
func (b *Button) MinSize() fyne.Size {
	size := b.Button.MinSize()
	return fyne.NewSize(max(size.Width+2*theme.InnerPadding(), 80), max(size.Height, 34))
}

// TypedKey implements fyne.Focusable. Enter presses the button that has the focus.
func (b *Button) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeyReturn || event.Name == fyne.KeyEnter {
		b.Tapped(nil)
	} else if !b.stack.TypedKey(event) {
		b.Button.TypedKey(event)
	}
}

// FocusGained implements fyne.Focusable.
func (b *Button) FocusGained() {
	b.Button.FocusGained()
	if b.stack.Open() { // its own tint is lost on a blue or a red button
		b.stack.top().arrowed = true
	}
	b.stack.reveal(b)
}

// Entry is a dialog's line of text. It is selected whole when it gains the focus, so that typing replaces it.
type Entry struct {
	widget.Entry
	// OnArrow, if set, is given -1 for the up key and 1 for the down key.
	OnArrow func(by int)
	// Digits asks a phone for its keypad.
	Digits bool
	stack  *Stack
	// wentDown tells a key's first TypedKey from its repeats, and dropRune is set while its character is unwanted.
	wentDown, dropRune bool
}

// NewEntry makes an entry for a dialog.
func (s *Stack) NewEntry(content string) *Entry {
	e := &Entry{stack: s}
	e.Text, e.Wrapping = content, fyne.TextWrap(fyne.TextTruncateClip)
	e.ExtendBaseWidget(e)
	return e
}

// FocusGained implements fyne.Focusable.
func (e *Entry) FocusGained() {
	e.Entry.FocusGained()
	e.TypedShortcut(&fyne.ShortcutSelectAll{})
	if e.stack.Open() {
		e.stack.top().focused = e
	}
	e.stack.reveal(e)
	e.stack.OnTyping(true)
}

// FocusLost implements fyne.Focusable.
func (e *Entry) FocusLost() {
	e.Entry.FocusLost()
	e.stack.OnTyping(false)
}

// KeyDown implements desktop.Keyable.
func (e *Entry) KeyDown(event *fyne.KeyEvent) {
	e.wentDown = true
	e.Entry.KeyDown(event)
}

// TypedKey implements fyne.Focusable.
func (e *Entry) TypedKey(event *fyne.KeyEvent) {
	fresh := e.wentDown
	e.wentDown, e.dropRune = false, false
	if e.stack.Stray(event, fresh) {
		e.dropRune = types(event)
		return
	}
	if by, ok := map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1}[event.Name]; ok && e.OnArrow != nil {
		e.OnArrow(by)
	} else if !e.stack.TypedKey(event) {
		e.Entry.TypedKey(event)
	}
}

// TypedRune implements fyne.Focusable.
func (e *Entry) TypedRune(r rune) {
	if !e.dropRune {
		e.Entry.TypedRune(r)
	}
	e.dropRune = false
}

// types reports whether a character may follow a key.
func types(event *fyne.KeyEvent) bool { return event.Name == fyne.KeySpace || len(event.Name) <= 1 }

// OpenedBy is told of the key that has opened the top dialog. The Space that wins a game does so before its
// character arrives, and that must not replace the name.
func (s *Stack) OpenedBy(event *fyne.KeyEvent) {
	if entry, ok := s.canvas.Focused().(*Entry); ok && !ui.OnPhone() {
		entry.dropRune = types(event)
	}
}

// Select is a dialog's drop-down list.
type Select struct {
	widget.Select
	stack *Stack
}

// NewSelect makes a drop-down list for a dialog.
func (s *Stack) NewSelect(options []string, selected int, changed func(index int)) *Select {
	list := &Select{stack: s}
	list.Options, list.Selected = options, options[selected]
	list.OnChanged = func(string) { changed(list.SelectedIndex()) }
	list.ExtendBaseWidget(list)
	return list
}

// TypedKey implements fyne.Focusable.
func (s *Select) TypedKey(event *fyne.KeyEvent) {
	if !s.stack.TypedKey(event) {
		s.Select.TypedKey(event)
	}
}

// FocusGained implements fyne.Focusable.
func (s *Select) FocusGained() {
	s.Select.FocusGained()
	s.stack.reveal(s)
}
