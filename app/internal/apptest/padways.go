package apptest

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"recess/app/internal/kit/rove"
	"recess/app/internal/kit/ui"
	"recess/widgets/keys"
)

// Ringed returns what has the ring in the top dialog, or else on the page. It is nil while no ring shows.
func (a *App) Ringed() (ringed fyne.CanvasObject) {
	ui.Walk(a.front(), func(object fyne.CanvasObject, _ ui.Spot) {
		if box, ok := object.(*fyne.Container); ok {
			if ring, ok := box.Layout.(*rove.Ring); ok {
				ringed = ring.On
			}
		}
	})
	return ringed
}

// wayTo returns the button of the D-pad that a player would press to bring the ring nearer to an object.
func (a *App) wayTo(goal fyne.CanvasObject) keys.Button {
	var from, to ui.Spot
	ringed := a.Ringed()
	if ringed == nil {
		return keys.DpadDown
	}
	ui.Walk(a.front(), func(object fyne.CanvasObject, spot ui.Spot) {
		switch object {
		case ringed:
			from = spot
		case goal:
			to = spot
		}
	})
	top, bottom := to.At.Y, to.At.Y+goal.Size().Height
	if to.Scroll != nil && to.Scroll != from.Scroll { // first into the scroller
		top, bottom = to.ScrollAt.Y, to.ScrollAt.Y+to.Scroll.Size().Height
	}
	switch {
	case top >= from.At.Y+ringed.Size().Height-1:
		return keys.DpadDown
	case bottom <= from.At.Y+1:
		return keys.DpadUp
	case to.At.X < from.At.X:
		return keys.DpadLeft
	default:
		return keys.DpadRight
	}
}

// Reach leads the ring to an object by the D-pad, and reports whether it got there.
func (p *Pad) Reach(goal fyne.CanvasObject) bool {
	const patience = 80
	for range patience {
		if p.app.Ringed() == goal {
			return true
		}
		p.Press(p.app.wayTo(goal))
	}
	return false
}

// Tap leads the ring to the button with a label, and presses it.
func (p *Pad) Tap(label string) {
	a := p.app
	a.T.Helper()
	var goal fyne.CanvasObject
	walk(a.front(), nil, func(object fyne.CanvasObject, target fyne.Tappable) {
		if line, ok := object.(*canvas.Text); ok && wordsOf(line) == label && target != nil {
			goal, _ = target.(fyne.CanvasObject)
		}
	})
	if goal == nil || !p.Reach(goal) {
		a.T.Fatalf("the pad does not reach %q among %q", label, a.Texts())
	}
	p.Press(keys.South)
}

// Choose opens the menus, and chooses an item.
func (p *Pad) Choose(label string) {
	p.app.T.Helper()
	for i, menu := range p.app.Window.MainMenu().Items {
		if way, found := wayIn(menu, label); found {
			p.Press(slices.Concat([]keys.Button{keys.Select}, slices.Repeat([]keys.Button{keys.RightBumper}, i), way)...)
			return
		}
	}
	p.app.T.Fatalf("no menu has %q", label)
}

// wayIn returns the presses that choose an item of a menu that has just opened.
func wayIn(menu *fyne.Menu, label string) (way []keys.Button, found bool) {
	for _, item := range menu.Items {
		if item.IsSeparator || item.Disabled {
			continue
		}
		way = append(way, keys.DpadDown)
		if item.ChildMenu == nil && item.Label == label {
			return append(way, keys.South), true
		}
		if item.ChildMenu != nil {
			if inner, found := wayIn(item.ChildMenu, label); found {
				return slices.Concat(way, []keys.Button{keys.South}, inner[1:]), true // it opens at its first item
			}
		}
	}
	return nil, false
}

// Glyphs returns the pads' buttons that are drawn in the top dialog, or else on the page.
func (a *App) Glyphs() (buttons []keys.Button) {
	walk(a.front(), nil, func(object fyne.CanvasObject, _ fyne.Tappable) {
		if glyph, ok := object.(*ui.PadGlyph); ok {
			buttons = append(buttons, glyph.Buttons...)
		}
	})
	return buttons
}
