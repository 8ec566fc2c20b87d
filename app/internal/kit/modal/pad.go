package modal

import (
	"strconv"

	"fyne.io/fyne/v2"

	"recess/app/internal/kit/input"
	"recess/app/internal/kit/ui"
	"recess/widgets/keys"
)

// InFront reports whether a dialog is open with nothing over it, such as a drop-down list.
func (s *Stack) InFront() bool { return s.Open() && s.canvas.Overlays().Top() == s.top().overlay }

// Act gives a gamepad's event to the top dialog, and reports whether that had a use for it.
func (s *Stack) Act(event input.Event) bool {
	top := s.top()
	pages, paged := top.Head.(*Select)
	switch {
	case top.act != nil && event.Steps() && top.act(event):
	case event.Is(input.Leave):
		s.Dismiss()
	case event.Is(input.Finish):
		s.confirm()
	case paged && event.Is(input.PageBack):
		pages.Select.TypedKey(&fyne.KeyEvent{Name: fyne.KeyLeft})
	case paged && event.Is(input.PageOn):
		pages.Select.TypedKey(&fyne.KeyEvent{Name: fyne.KeyRight})
	default:
		return top.rover.Act(event)
	}
	return true
}

// Catcher returns what takes a pad's buttons as they are, if the top dialog is waiting for one.
func (s *Stack) Catcher() func(keys.Button) {
	if !s.Open() {
		return nil
	}
	return s.top().OnButton
}

// roveByKey lets the arrows lead the ring where the focus has no use for them. So keys reach what takes no focus.
func (s *Stack) roveByKey(name fyne.KeyName) bool {
	top, focused := s.top(), s.canvas.Focused()
	action, _ := input.Navigation().Action(keys.Key{Name: name})
	if name == fyne.KeySpace || name == fyne.KeyEnter {
		action = input.Choose
	}
	x, y := input.Heading(action)
	_, isSlider := focused.(*Slider)
	_, isButton := focused.(*Button)
	_, isCheck := focused.(*Check)
	switch {
	case action == input.Choose && top.arrowed && focused == nil:
	case (x != 0 || y != 0) && (focused == nil || isButton || isCheck), y != 0 && isSlider:
		top.arrowed = true
		top.followRing()
	default:
		return false
	}
	return top.rover.Act(input.Event{Action: action})
}

// DeviceChanged shows the ring while a pad is in use, and takes it away when the mouse is.
func (s *Stack) DeviceChanged() {
	for _, open := range s.open {
		open.arrowed = false
		open.followRing()
	}
}

func (d *sheet) followRing() {
	if d.rover != nil { // the overlay is laid out once before it has one
		d.rover.SetShown(d.arrowed || ui.OnPad() && d.OnButton == nil)
	}
}

// confirmBadge is the button that a pad's player would press for Confirm.
func (d *sheet) confirmBadge() keys.Button {
	switch {
	case d.OnButton != nil:
		return keys.Select
	case d.OnConfirm == nil && d.act == nil:
		return keys.East
	default:
		return keys.Start
	}
}

// withPageBadges shows that the bumpers turn the pages of a dialog whose head is a drop-down list.
func withPageBadges(head fyne.CanvasObject) fyne.CanvasObject {
	if _, paged := head.(*Select); !paged {
		return head
	}
	return ui.Between(keys.LeftBumper, head, keys.RightBumper)
}

// Scenery implements rove.Scenery.
func (*veil) Scenery() {}

// Steer implements rove.Steerable. A whole number can be counted up and down without the keyboard.
func (e *Entry) Steer(action keys.Action) bool {
	if action == input.Choose {
		e.stack.showKeyboard(e)
		return true
	}
	by := map[keys.Action]int{input.Left: -1, input.Right: 1, input.PageBack: -10, input.PageOn: 10}[action]
	number, err := strconv.Atoi(e.Text)
	if by == 0 || !e.Digits || err != nil {
		return false
	}
	e.SetText(strconv.Itoa(max(number+by, 0)))
	return true
}

// Steer implements rove.Steerable. The list keeps the ring until that passes one of its ends.
func (l *List) Steer(action keys.Action) bool {
	const page = 8
	if action == input.Choose && l.selected >= 0 {
		l.stack.confirm()
		return true
	}
	by := map[keys.Action]int{
		input.Up: -1, input.Down: 1, input.Choose: 1, input.PageBack: -page, input.PageOn: page, input.ScrollUp: -page, input.ScrollDown: page,
	}[action]
	next := min(max(l.selected+by, 0), l.Length()-1)
	if by == 0 || next == l.selected {
		return false
	}
	l.Select(next)
	return true
}

// Select selects a line, and scrolls to it.
func (l *List) Select(index int) {
	l.selected = index
	l.List.Select(index)
	l.Highlight(index)
}

// UnselectAll leaves no line selected.
func (l *List) UnselectAll() {
	l.selected = -1
	l.List.UnselectAll()
	l.Highlight(0)
}
