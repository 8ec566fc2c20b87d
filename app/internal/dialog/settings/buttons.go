package settings

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/widgets/keys"
)

// fixedOnPad has the one action whose button cannot change, so that a pad can always get back to this page.
var fixedOnPad = []keys.Action{screen.Menu}

// buttonPages has a page for each group that pads play with. Where players share a keyboard, each has a pad of their own.
func (d *dialog) buttonPages() (pages []page) {
	for _, group := range d.keyGroups() {
		if group.standard.HasButtons() {
			pages = append(pages, page{
				text.Fill("pad.buttons-of", text.Values{"Group": group.title}), func() fyne.CanvasObject { return d.buttonsPage(group) },
			})
		}
	}
	return pages
}

func (d *dialog) buttonsPage(group keyGroup) fyne.CanvasObject {
	slot := func(binding keys.Binding, slot int, changed func()) (fyne.CanvasObject, func()) {
		button := d.host.Dialogs.NewButton("button.close", func() { d.askButton(group, binding.Action, slot, changed) })
		glyph := container.NewStack()
		return container.NewStack(button, glyph), func() {
			button.Text, glyph.Objects = "–", nil
			if bound := d.host.Keys.BoundButtons(keys.Table{binding})[0].Buttons; slot < len(bound) {
				button.Text, glyph.Objects = "", []fyne.CanvasObject{ui.Glyph(d.host.Input.Likeliest(), bound[slot])}
			}
			button.Refresh()
			glyph.Refresh()
		}
	}
	free := slices.DeleteFunc(slices.Clone(group.standard), func(b keys.Binding) bool { return slices.Contains(fixedOnPad, b.Action) })
	return d.bindingsPage(free, slot, "pad.reset", func() {
		d.host.Keys.ResetButtons(group.standard)
		for _, binding := range group.standard {
			for _, button := range binding.Buttons {
				d.takeButtonFromOthers(group, binding.Action, button)
			}
		}
	})
}

// buttonClashes returns the other actions that have a button.
func (d *dialog) buttonClashes(group keyGroup, action keys.Action, button keys.Button) keys.Table {
	return slices.DeleteFunc(d.host.Keys.BoundButtons(group.rivals), func(other keys.Binding) bool {
		return other.Action == action || !slices.Contains(other.Buttons, button)
	})
}

func (d *dialog) takeButtonFromOthers(group keyGroup, action keys.Action, button keys.Button) {
	for _, other := range d.buttonClashes(group, action, button) {
		d.host.Keys.SetButtons(other.Action, without(other.Buttons, button))
	}
}

// askButton is askKey for a pad, which cannot move about the dialog meanwhile: Select cancels, and the button that
// is set takes itself away.
func (d *dialog) askButton(group keyGroup, action keys.Action, slot int, done func()) {
	stack := d.host.Dialogs
	bound := d.host.Keys.BoundButtons(group.standard).Buttons(action)
	set := func(replacement ...keys.Button) {
		d.host.Keys.SetButtons(action, inSlot(bound, slot, replacement))
		done()
		stack.Dismiss()
	}

	says := text.ID("pad.press-button")
	if d.host.Input.Pads() == 0 {
		says = "pad.no-pad"
	}
	message := container.NewStack(ui.Paragraph(text.Get(says)))
	var warnedOf keys.Button
	caught := func(button keys.Button) {
		switch clashes := d.buttonClashes(group, action, button); {
		case button == keys.Select:
			stack.Dismiss()
		case slices.Index(bound, button) == slot:
			set()
		case len(clashes) > 0 && button != warnedOf:
			warnedOf = button
			message.Objects[0] = ui.Paragraph(text.Fill("pad.clash", text.Values{"Action": d.actionName(clashes[0].Action)}))
			stack.Refresh()
		default:
			d.takeButtonFromOthers(group, action, button)
			set(button)
		}
	}
	stack.Show(modal.Dialog{
		Title: d.actionName(action), Body: message, Width: 300, OnButton: caught,
		Confirm: "button.cancel", Aside: stack.NewButton("pad.no-button", func() { set() }),
	})
}
