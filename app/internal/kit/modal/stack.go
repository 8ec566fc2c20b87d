// Package modal shows dialogs that fit any window, where Enter confirms and Escape closes.
// Fyne's own dialogs do neither.
package modal

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"recess/app/internal/kit/input"
	"recess/app/internal/kit/rove"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/widgets/clock"
	"recess/widgets/keys"
)

// Dialog describes one dialog.
type Dialog struct {
	Title string
	// Head, if set, stays in sight above the body.
	Head fyne.CanvasObject
	// Body scrolls where the window is too small. What takes the focus in it must come from the same Stack.
	Body fyne.CanvasObject
	// Width is what the dialog takes if the window allows.
	Width float32
	// Height, if set, is taken likewise, by a body that fills whatever room it is given.
	Height float32
	// Confirm labels the button that Enter presses. Without it there is just Close.
	Confirm text.ID
	// OnConfirm reports whether the dialog may close.
	OnConfirm func() bool
	// Dismiss labels the button that Escape presses, beside Confirm.
	Dismiss text.ID
	// Grave starts with the focus on Dismiss, so that Enter alone destroys nothing.
	Grave bool
	// Aside is a further button, at the left.
	Aside fyne.CanvasObject
	Focus fyne.Focusable
	// OnButton, if set, takes a pad's buttons as they are, so that a pad cannot navigate the dialog.
	OnButton func(keys.Button)

	// first is where a pad's ring starts if nothing has the focus, and act gets its events before anything else.
	first fyne.CanvasObject
	act   func(input.Event) bool
}

// Stack holds the open dialogs of a window, the newest on top.
type Stack struct {
	// OnOpen is called before each dialog opens.
	OnOpen func()
	// OnClosed is called when the last dialog has closed.
	OnClosed func()
	// OnFunctionKey is given the F keys that are pressed in a dialog.
	OnFunctionKey func(*fyne.KeyEvent)
	// OnTyping is told when a text field gains or loses the focus.
	OnTyping func(typing bool)
	// Stray reports whether a key belongs to a game that has just ended. It is fresh unless it is repeating.
	Stray func(event *fyne.KeyEvent, fresh bool) bool

	canvas fyne.Canvas
	clock  clock.Clock
	open   []*sheet
}

type sheet struct {
	Dialog
	overlay *fyne.Container
	scroll  *container.Scroll
	rover   *rove.Rover
	// focused is the entry that last had the focus, or else Focus.
	focused fyne.Focusable
	// afterClosing may be nil.
	afterClosing func()
}

// NewStack makes an empty stack.
func NewStack(canvas fyne.Canvas, c clock.Clock) *Stack {
	return &Stack{
		canvas: canvas, clock: c, Stray: func(*fyne.KeyEvent, bool) bool { return false },
		OnOpen: func() {}, OnClosed: func() {}, OnFunctionKey: func(*fyne.KeyEvent) {}, OnTyping: func(bool) {},
	}
}

// Open reports whether any dialog is open.
func (s *Stack) Open() bool { return len(s.open) > 0 }

// Show opens a dialog.
func (s *Stack) Show(d Dialog) {
	const windowMargin, scrollBarRoom = 8, 6
	s.OnOpen()
	body := ui.Pad(scrollBarRoom, 8, d.Body)
	top := &sheet{Dialog: d, scroll: container.NewVScroll(body)}
	heading := ui.Column(8, ui.NewText(d.Title, ui.Style{Size: 18, Bold: true}))
	if d.Head != nil {
		heading.Add(withPageBadges(d.Head))
	}
	title := ui.Pad(scrollBarRoom, 0, heading)
	buttons := ui.Pad(scrollBarRoom, 2, s.buttons(top))
	card := ui.Card(container.New(layout.NewBorderLayout(title, buttons, nil, nil), title, top.scroll, buttons)) // in the order of Tab
	shade := newVeil(func() { s.keepFocus(top) })

	top.overlay = container.New(ui.Arrange(func(_ []fyne.CanvasObject, size fyne.Size) {
		width := min(d.Width, size.Width-2*windowMargin)
		height := card.MinSize().Height - top.scroll.MinSize().Height + ui.HeightAt(body, width-2*ui.CardPadding) + 1
		height = min(max(height, d.Height), size.Height-2*windowMargin)
		shade.Resize(size)
		ui.Place(card, (size.Width-width)/2, (size.Height-height)/2, width, height)
		top.followRing()
	}), shade, card)
	top.rover, top.scroll.OnScrolled = rove.New(s.canvas, top.overlay, top.first), func(fyne.Position) { top.followRing() }
	s.open = append(s.open, top)
	s.canvas.Overlays().Add(top.overlay)
	top.overlay.Refresh()
	if top.focused = top.Focus; top.Focus != nil {
		s.Focus(top.Focus)
		s.keepFocus(top)
	}
	top.rover.SetShown(ui.OnPad() && d.OnButton == nil)
}

func (s *Stack) buttons(d *sheet) fyne.CanvasObject {
	row := ui.Row(8)
	if d.Aside != nil {
		row.Add(d.Aside)
	}
	row.Add(layout.NewSpacer())
	if d.Dismiss != "" {
		dismiss := s.NewButton(d.Dismiss, s.Dismiss)
		if row.Add(ui.Badged(dismiss, keys.East)); d.Grave {
			d.Focus = dismiss
		}
	}
	if d.Confirm == "" {
		d.Confirm = "button.close"
	}
	confirm := s.NewButton(d.Confirm, s.confirm)
	confirm.Importance = widget.HighImportance
	if d.first == nil {
		d.first = confirm
	}
	row.Add(ui.Badged(confirm, d.confirmBadge()))
	return row
}

// Notice opens a dialog that only tells something.
func (s *Stack) Notice(title string, paragraphs ...string) {
	body := ui.Column(theme.InnerPadding())
	for _, paragraph := range paragraphs {
		body.Add(ui.Paragraph(paragraph))
	}
	s.Show(Dialog{Title: title, Body: body, Width: 420})
}

// Question is one that must be answered before something is given up.
type Question struct {
	Title text.ID
	Says  string
	// Yes labels the button that goes ahead.
	Yes text.ID
	// Grave is as in a Dialog.
	Grave bool
}

// Ask opens a question, and calls yes once that has closed, unless the player cancels.
func (s *Stack) Ask(question Question, yes func()) {
	s.Show(Dialog{
		Title: text.Get(question.Title), Body: ui.Paragraph(question.Says), Width: 340, Confirm: question.Yes, Dismiss: "button.cancel",
		Grave: question.Grave,
		OnConfirm: func() bool {
			s.AfterClosing(yes)
			return true
		},
	})
}

// Refresh fits the open dialogs to their bodies again.
func (s *Stack) Refresh() {
	for _, open := range s.open {
		open.scroll.Content.Refresh() // first, so that new text has wrapped when the card is measured
		open.overlay.Refresh()
	}
}

// DismissAll closes every dialog.
func (s *Stack) DismissAll() {
	for s.Open() {
		s.Dismiss()
	}
}

func (s *Stack) top() *sheet { return s.open[len(s.open)-1] }

// AfterClosing has a call made once the top dialog has closed. The call may open another.
func (s *Stack) AfterClosing(call func()) { s.top().afterClosing = call }

// Dismiss closes the top dialog, as Escape would.
func (s *Stack) Dismiss() { s.close(s.top()) }

// close closes a dialog if it is open, and leaves any that lie over it.
func (s *Stack) close(closed *sheet) {
	at := slices.Index(s.open, closed)
	if at < 0 {
		return
	}
	s.canvas.Unfocus() // or an entry's cursor would go on blinking, and the window drawing
	s.canvas.Overlays().Remove(closed.overlay)
	s.open = slices.Delete(s.open, at, at+1)
	for _, above := range s.open[at:] { // Fyne has removed these with it
		s.canvas.Overlays().Add(above.overlay)
		s.keepFocus(above)
	}
	if closed.afterClosing != nil {
		closed.afterClosing()
	}
	if !s.Open() {
		s.OnClosed()
	}
}

func (s *Stack) confirm() {
	if accept := s.top().OnConfirm; accept == nil || accept() {
		s.Dismiss()
	}
}

// TypedKey takes a key on behalf of the top dialog, and reports whether that was the end of it.
func (s *Stack) TypedKey(event *fyne.KeyEvent) bool {
	if !s.Open() {
		return false
	}
	const line = 40
	scroll := s.top().scroll
	page := scroll.Size().Height - line
	switch name := event.Name; name {
	case fyne.KeyEscape, mobile.KeyBack:
		s.Dismiss()
	case fyne.KeyReturn, fyne.KeyEnter:
		s.confirm()
	case fyne.KeyUp, fyne.KeyDown, fyne.KeyPageUp, fyne.KeyPageDown:
		by := map[fyne.KeyName]float32{fyne.KeyUp: line, fyne.KeyDown: -line, fyne.KeyPageUp: page, fyne.KeyPageDown: -page}
		scroll.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.Delta{DY: by[name]}})
		return false
	default:
		if len(name) > 1 && name[0] == 'F' {
			s.OnFunctionKey(event)
		}
		return false
	}
	return true
}
