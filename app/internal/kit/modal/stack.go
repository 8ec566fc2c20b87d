// Package modal shows dialogs that fit any window, where Enter confirms and Escape closes.
// Fyne's own dialogs do neither.
package modal

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"recess/app/internal/kit/chores"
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
	// Menu marks a list of things to choose from, which a tap beside it closes.
	Menu bool
	// Page has a phone give the dialog the whole screen, even where it needs less.
	Page bool
	// Uncovered, if set, is called when a dialog that was opened over this one has closed.
	Uncovered func()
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
	chores chores.Group
	// writing is the work under way that Writes.
	writing []*Work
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
	// arrowed is whether the arrow keys have brought out the ring.
	arrowed bool
	// alone is whether the page is out of sight behind the dialog.
	alone bool
}

// NewStack makes an empty stack.
func NewStack(canvas fyne.Canvas, c clock.Clock) *Stack {
	return &Stack{
		canvas: canvas, clock: c, chores: chores.Group{Clock: c},
		Stray:  func(*fyne.KeyEvent, bool) bool { return false },
		OnOpen: func() {}, OnClosed: func() {}, OnFunctionKey: func(*fyne.KeyEvent) {}, OnTyping: func(bool) {},
	}
}

// Open reports whether any dialog is open.
func (s *Stack) Open() bool { return len(s.open) > 0 }

// Show opens a dialog.
func (s *Stack) Show(d Dialog) {
	s.OnOpen()
	top := &sheet{Dialog: d, scroll: container.NewVScroll(ui.Pad(scrollBarRoom, 8, d.Body))}
	top.overlay = s.newOverlay(top)
	top.rover, top.scroll.OnScrolled = rove.New(s.canvas, top.overlay, top.first), func(fyne.Position) { top.followRing() }
	if s.Open() {
		s.top().overlay.Hide() // only one shows at a time
	}
	s.open = append(s.open, top)
	s.canvas.Overlays().Add(top.overlay)
	top.overlay.Refresh()
	if top.focused = top.Focus; top.Focus != nil {
		s.Focus(top.Focus)
		s.keepFocus(top)
	}
	top.followRing()
}

// buttons makes those that end a dialog. dismiss may be nil.
func (s *Stack) buttons(d *sheet) (dismiss, confirm fyne.CanvasObject) {
	if d.Dismiss != "" {
		button := s.NewButton(d.Dismiss, s.Dismiss)
		if dismiss = ui.Badged(button, keys.East); d.Grave {
			d.Focus = button
		}
	}
	button := s.NewButton(cmp.Or(d.Confirm, "button.close"), s.confirm)
	if button.Importance = widget.HighImportance; d.Grave {
		button.Importance = widget.DangerImportance
	}
	if d.first == nil && !d.Menu {
		d.first = button
	}
	return dismiss, ui.Badged(button, d.confirmBadge())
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

// Dismiss closes the top dialog, if there is one, as Escape would.
func (s *Stack) Dismiss() {
	if s.Open() {
		s.close(s.top())
	}
}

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
	if s.Open() {
		s.top().overlay.Show()
		s.Refit()
	}
	if closed.afterClosing != nil {
		closed.afterClosing()
	}
	if !s.Open() {
		s.OnClosed()
	} else if uncovered := s.top().Uncovered; uncovered != nil {
		uncovered()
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
	if s.roveByKey(event.Name) {
		return true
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
