package apptest

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"recess/app/internal/kit/rove"
	"recess/app/internal/kit/ui"
	"recess/widgets/keys"
)

// OutOfReach leads the ring to everything that can be clicked in the top dialog, or else on the page, and describes
// what it does not get to. It leaves out what has a highlight or keys of its own, such as a panel's options or a board.
func (p *Pad) OutOfReach() (missed []string) {
	a := p.app
	var clickable, steered []fyne.CanvasObject
	for _, part := range a.parts() {
		object := part.CanvasObject
		_, tappable := object.(fyne.Tappable)
		_, scenery := object.(rove.Scenery)
		_, steerable := object.(rove.Steerable)
		_, counters := object.(ui.Counters)
		control, canDisable := object.(fyne.Disableable)
		switch {
		case slices.Contains(steered, object), part.inList && !steerable, canDisable && control.Disabled(), object.Size().Height < 1:
		case scenery, counters, steerable:
			walk(object, nil, func(inner fyne.CanvasObject, _ fyne.Tappable) { steered = append(steered, inner) })
			if steerable {
				clickable = append(clickable, object)
			}
		case tappable:
			clickable = append(clickable, object)
		}
	}
	if onPage := a.keys.Overlays().Top() == nil; onPage && len(clickable) > 0 {
		p.Press(keys.LeftStickClick)
		defer p.Press(keys.LeftStickClick)
	}
	for _, object := range clickable {
		if !p.Reach(object) {
			missed = append(missed, fmt.Sprintf("%T %q", object, a.TextsOf(object)))
		}
	}
	return missed
}
