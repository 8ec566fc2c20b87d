package input

import (
	"slices"

	"recess/widgets/arena"
)

// Hands passes events to an action game's field, and knows what is held, so that nothing is ever left stuck.
type Hands struct {
	field arena.Field
	// held has the presses that were not yet released, and pushing the last force of each action that has one.
	held, pushing []Event
}

// NewHands makes the hands on a field.
func NewHands(field arena.Field) *Hands { return &Hands{field: field} }

// Act takes an event of play.
func (h *Hands) Act(event Event) {
	analog, isAnalog := h.field.(arena.Analog)
	seated, isSeated := h.field.(arena.Seated)
	switch {
	case event.Pad > 0 && isAnalog:
		if event.Stroke == Pushed {
			h.push(analog, event)
		}
	case event.Pad > 0 && isSeated:
		if event.Stroke == Pressed {
			seated.PressOn(event.Pad-1, event.Action)
		}
	case event.Stroke == Pressed:
		if !slices.Contains(h.held, event) {
			h.held = append(h.held, event)
		}
		h.field.Press(event.Action)
	case event.Stroke == Released:
		event.Stroke = Pressed
		h.release(event)
	}
}

func (h *Hands) push(field arena.Analog, event Event) {
	h.pushing = slices.DeleteFunc(h.pushing, func(other Event) bool { return other.Pad == event.Pad && other.Action == event.Action })
	if event.Force > 0 {
		h.pushing = append(h.pushing, event)
	}
	field.Push(event.Pad-1, event.Action, event.Force)
}

// release ends the action of a press, unless something else still holds it down.
func (h *Hands) release(press Event) {
	i := slices.Index(h.held, press)
	if i < 0 {
		return
	}
	h.held = slices.Delete(h.held, i, i+1)
	if !slices.ContainsFunc(h.held, func(other Event) bool { return other.Action == press.Action }) {
		h.field.Release(press.Action)
	}
}

// ReleaseAll lets go of everything, for when the releases will go elsewhere.
func (h *Hands) ReleaseAll() {
	for len(h.held) > 0 {
		h.release(h.held[0])
	}
	for len(h.pushing) > 0 {
		still := h.pushing[0]
		still.Force = 0
		h.Act(still)
	}
}

// Holding reports whether any key is down.
func (h *Hands) Holding() bool { return len(h.held) > 0 }
