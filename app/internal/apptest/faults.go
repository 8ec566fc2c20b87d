package apptest

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"

	"recess/app/internal/kit/rove"
	"recess/app/internal/kit/ui"
)

// Faults describes all that a player would find wrong with the layout: what Overflows finds, words that are cut short
// or pass their button, a control over anything else, a second card, a covered counter, and on a phone a target
// that is too small, or anything under the notch or the soft keyboard.
func (a *App) Faults() []string {
	faults := append(a.Overflows(), a.coverings()...)
	marks := marksOf(a.parts())
	for i, m := range marks {
		faults = append(faults, a.faultsOf(m)...)
		for _, other := range marks[:i] {
			if m.overlaps(other) {
				faults = append(faults, fmt.Sprintf("%v overlaps %v", other, m))
			}
		}
	}
	return faults
}

// around returns the outermost of a part and those around it that passes a test, or nil.
func (p *part) around(passes func(*part) bool) (found *part) {
	for ; p != nil; p = p.parent {
		if passes(p) {
			found = p
		}
	}
	return found
}

// isControl leaves out what takes the touches that miss all else: a game's field, a veil, a list around its lines.
func isControl(p *part) bool {
	const largest = 250
	object := p.CanvasObject
	if is[ui.Counters](object) || is[interface{ ScrollToTop() }](object) || p.box().Empty() ||
		p.area.Width > largest && (p.area.Height > largest || is[rove.Scenery](object) && is[fyne.Draggable](object)) {
		return false
	}
	return is[fyne.Tappable](object) || is[mobile.Touchable](object)
}

// mark is a line of text or a control, as the player finds it.
type mark struct {
	*part
	name string
	ink  ui.Area
	// control is the mark's own part, or the control that a line of text belongs to, or nil.
	control *part
}

func (m mark) String() string { return fmt.Sprintf("%s at %v", m.name, m.ink) }

func marksOf(parts []*part) (marks []mark) {
	for _, p := range parts {
		control := p.around(isControl)
		if line, ok := p.CanvasObject.(*canvas.Text); ok && strings.TrimSpace(wordsOf(line)) != "" {
			ink := inkOf(line, p.area)
			blank := ink.Height / 5 // above and below the letters
			marks = append(marks, mark{p, fmt.Sprintf("%q", wordsOf(line)), ui.Area{X: ink.X, Y: ink.Y + blank, Width: ink.Width, Height: ink.Height - 2*blank}, control})
		} else if p == control {
			marks = append(marks, mark{p, fmt.Sprintf("a %T", p.CanvasObject), p.box(), control})
		}
	}
	return marks
}

func (m mark) overlaps(other mark) bool {
	first, second := m.ink, other.ink
	if m.scroller != other.scroller {
		first, second = first.Shared(m.clip), second.Shared(other.clip)
	}
	pinned := m.control == nil && other.control == other.part && holds(other.ink, m.ink) // as a pad's button is drawn on one
	return m.control != other.control && !pinned && !first.Inset(0.6).Shared(second.Inset(0.6)).Empty()
}

func holds(outer, inner ui.Area) bool {
	outer = outer.Inset(-1)
	return inner.X >= outer.X && inner.Y >= outer.Y && inner.Right() <= outer.Right() && inner.Bottom() <= outer.Bottom()
}

// cutShort reports whether a line ends in an ellipsis that its words do not have.
func (m mark) cutShort() bool {
	return strings.HasSuffix(m.name, `…"`) && m.around(func(p *part) bool {
		whole, ok := p.CanvasObject.(*widget.RichText)
		return ok && !strings.Contains(whole.String(), "…")
	}) != nil
}

func (a *App) faultsOf(m mark) (faults []string) {
	check := func(wrong bool, fault string) {
		if wrong {
			faults = append(faults, m.String()+" "+fault)
		}
	}
	focusable, _ := m.CanvasObject.(fyne.Focusable)
	check(m.control != nil && !holds(m.control.box(), m.ink), "passes its control")
	check(m.cutShort(), "is cut short")
	check(focusable != nil && focusable == a.keys.Focused() && !holds(m.clip, m.ink), "has the focus, and is out of sight")
	if a.phone != nil {
		inSight := m.ink.Shared(m.clip)
		check(m.control == m.part && min(m.ink.Width, m.ink.Height) < ui.FingerSize-0.5, "is too small for a finger")
		check(!inSight.Empty() && !holds(ui.AreaAt(a.phone.InteractiveArea()), inSight), "passes the safe area")
	}
	return faults
}

// coverings counts the cards and dialogs, and looks at all that is drawn after the counters.
func (a *App) coverings() (faults []string) {
	drawn := a.partsOf(a.keys.Content())
	cards := len(slices.DeleteFunc(slices.Clone(drawn), func(p *part) bool { return !ui.IsCard(p.CanvasObject) }))
	for _, overlay := range a.keys.Overlays().List() {
		if drawn = append(drawn, a.partsOf(overlay)...); overlay.Visible() {
			cards++
		}
	}
	if cards > 1 {
		faults = append(faults, fmt.Sprintf("%d cards and dialogs show", cards))
	}
	var counters, far ui.Area
	for _, p := range drawn {
		if field, ok := p.CanvasObject.(ui.Counters); ok {
			counters = ui.AreaAt(field.CounterArea()).Moved(p.area.X, p.area.Y)
			far = ui.FarCounters(field).Moved(p.area.X, p.area.Y)
		}
		rectangle, ok := p.CanvasObject.(*canvas.Rectangle)
		if !ok || rectangle.FillColor == nil || p.around(func(p *part) bool { return is[ui.Counters](p.CanvasObject) }) != nil {
			continue
		}
		switch _, _, _, opacity := rectangle.FillColor.RGBA(); {
		case opacity < 0x8000 || p.inSight().Inset(1).Shared(counters).Empty() && p.inSight().Inset(1).Shared(far).Empty():
		case holds(p.box(), ui.AreaAt(fyne.Position{}, a.keys.Size())): // a page of its own
			counters, far = ui.Area{}, ui.Area{}
		default:
			return append(faults, fmt.Sprintf("something at %v covers the counters at %v", p.box(), counters))
		}
	}
	return faults
}
