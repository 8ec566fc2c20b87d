package rove

import (
	"fyne.io/fyne/v2"

	"recess/app/internal/kit/input"
	"recess/widgets/keys"
)

// Fyne's controls take nothing but keys, so each kind is given those that the actions stand for.
var (
	sliderKeys = map[keys.Action]fyne.KeyName{input.Left: fyne.KeyLeft, input.Right: fyne.KeyRight}
	selectKeys = map[keys.Action]fyne.KeyName{input.Left: fyne.KeyLeft, input.Right: fyne.KeyRight, input.Choose: fyne.KeyRight}
	listKeys   = map[keys.Action]fyne.KeyName{
		input.Up: fyne.KeyUp, input.Down: fyne.KeyDown, input.ScrollUp: fyne.KeyPageUp, input.ScrollDown: fyne.KeyPageDown,
		input.Choose: fyne.KeyReturn, input.Second: fyne.KeySpace,
	}
	menuKeys = map[keys.Action]fyne.KeyName{
		input.Up: fyne.KeyUp, input.Down: fyne.KeyDown, input.Left: fyne.KeyLeft, input.Right: fyne.KeyRight,
		input.PageBack: fyne.KeyLeft, input.PageOn: fyne.KeyRight, input.Choose: fyne.KeyReturn, input.Leave: fyne.KeyEscape,
	}
)

type dropDown interface {
	fyne.Focusable
	SelectedIndex() int
}

// steer gives an action to a control, and reports whether that took it.
func steer(object fyne.CanvasObject, action keys.Action) bool {
	switch control := object.(type) {
	case Steerable:
		return control.Steer(action)
	case interface {
		fyne.Focusable
		SetValue(float64)
	}:
		return typeInto(control, sliderKeys[action])
	case dropDown:
		return typeInto(control, selectKeys[action])
	case interface {
		fyne.Focusable
		ScrollToTop()
	}:
		return typeInto(control, listKeys[action])
	case fyne.Tappable:
		if action == input.Choose {
			control.Tapped(&fyne.PointEvent{})
		}
		return action == input.Choose
	case fyne.Focusable:
		return action == input.Choose && typeInto(control, fyne.KeySpace)
	default:
		return false
	}
}

// SteerMenu gives an event to an open menu or drop-down list, and reports whether that took it.
func SteerMenu(menu fyne.Focusable, event input.Event) bool {
	_, y := input.Heading(event.Action)
	return (event.Stroke == input.Pressed || event.Stroke == input.Repeated && y != 0) && typeInto(menu, menuKeys[event.Action])
}

func typeInto(control fyne.Focusable, key fyne.KeyName) bool {
	if key != "" {
		control.TypedKey(&fyne.KeyEvent{Name: key})
	}
	return key != ""
}
