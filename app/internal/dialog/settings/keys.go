package settings

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"

	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/page/viewer"
	"recess/app/internal/screen"
	"recess/widgets/keys"
)

// keysPerAction is how many keys an action can be given, and how many buttons.
const keysPerAction = 2

// keyGroup is a set of actions that are in use together.
type keyGroup struct {
	title    string
	standard keys.Table
	// rivals are all the actions whose keys those of the group must not share.
	rivals keys.Table
}

func (d *dialog) keyGroups() []keyGroup {
	shared := screen.SharedKeys(len(d.games))
	groups := []keyGroup{{title: text.Get("settings.all-games"), standard: shared, rivals: slices.Clone(shared)}}
	var sets []screen.KeySet
	for _, game := range d.games {
		sets = append(sets, game.KeySets()...)
	}
	for _, set := range append(sets, screen.KeySet{Name: "replay.name", Keys: viewer.Keys()}) {
		groups = append(groups, keyGroup{title: text.Get(set.Name), standard: set.Keys, rivals: slices.Concat(shared, set.Keys)})
		groups[0].rivals = append(groups[0].rivals, set.Keys...)
	}
	return groups
}

func (d *dialog) actionName(action keys.Action) string {
	for i, game := range d.games {
		if action == screen.Switch(i) {
			return text.Get(game.Name)
		}
	}
	return screen.ActionName(action)
}

func (d *dialog) keysPage(group keyGroup) fyne.CanvasObject {
	keyboard := d.host.Keyboard(nil)
	slot := func(binding keys.Binding, slot int, changed func()) (fyne.CanvasObject, func()) {
		button := d.host.Dialogs.NewButton("button.close", func() { d.askKey(group, binding.Action, slot, changed) })
		return button, func() {
			label := "–"
			if bound := d.host.Keys.Bound(keys.Table{binding})[0].Keys; slot < len(bound) {
				label = keyboard.Label(bound[slot])
			}
			button.SetText(label)
		}
	}
	return d.bindingsPage(group.standard, slot, "settings.reset-keys", func() {
		d.host.Keys.Reset(group.standard)
		for _, binding := range group.standard {
			for _, key := range binding.Keys {
				d.takeFromOthers(group, binding.Action, key)
			}
		}
	})
}

var slotSize = fyne.NewSize(92, 28)

// slotMaker makes one of an action's slots, and what labels it. The slot calls changed once the player has changed it.
type slotMaker func(binding keys.Binding, slot int, changed func()) (cell fyne.CanvasObject, label func())

// bindingsPage has each action's name followed by its slots, and below them a button that resets all.
func (d *dialog) bindingsPage(table keys.Table, newSlot slotMaker, resetLabel text.ID, reset func()) fyne.CanvasObject {
	var labels []func()
	changed := func() {
		for _, label := range labels {
			label()
		}
		d.host.Tell(screen.SettingsChanged{})
	}
	var cells []fyne.CanvasObject
	for _, binding := range table {
		cells = append(cells, ui.Paragraph(d.actionName(binding.Action)))
		for slot := range keysPerAction {
			cell, label := newSlot(binding, slot, changed)
			label()
			cells, labels = append(cells, container.NewGridWrap(slotSize, cell)), append(labels, label)
		}
	}
	resetButton := d.host.Dialogs.NewButton(resetLabel, func() {
		reset()
		changed()
	})
	return ui.Column(10, ui.Table{Columns: 1 + keysPerAction, ColumnGap: 4, RowGap: 4}.Of(cells...), container.NewCenter(resetButton))
}

// clashes returns the other actions that have a key.
func (d *dialog) clashes(group keyGroup, action keys.Action, key keys.Key) keys.Table {
	return slices.DeleteFunc(d.host.Keys.Bound(group.rivals), func(other keys.Binding) bool {
		return other.Action == action || !slices.Contains(other.Keys, key)
	})
}

func without[T keys.Key | keys.Button](bound []T, taken T) []T {
	return slices.DeleteFunc(slices.Clone(bound), func(other T) bool { return other == taken })
}

// inSlot replaces what one slot has, by one or by none. It keeps only what the page shows.
func inSlot[T keys.Key | keys.Button](bound []T, slot int, replacement []T) []T {
	shown := slices.Clone(bound[:min(len(bound), keysPerAction)])
	return slices.Compact(slices.Replace(shown, min(slot, len(shown)), min(slot+1, len(shown)), replacement...))
}

func (d *dialog) takeFromOthers(group keyGroup, action keys.Action, key keys.Key) {
	for _, other := range d.clashes(group, action, key) {
		d.host.Keys.Set(other.Action, without(other.Keys, key))
	}
}

// reserved are the keys that Fyne keeps for itself, or has no name for.
var reserved = []fyne.KeyName{fyne.KeyUnknown, fyne.KeyTab, desktop.KeyAltLeft, desktop.KeyAltRight}

// askKey waits for a key. One that another action has must be pressed twice, and is then taken from it.
func (d *dialog) askKey(group keyGroup, action keys.Action, slot int, done func()) {
	stack, keyboard := d.host.Dialogs, d.host.Keyboard(nil)
	bound := d.host.Keys.Bound(group.standard).Keys(action)
	set := func(replacement ...keys.Key) {
		d.host.Keys.Set(action, inSlot(bound, slot, replacement))
		done()
	}

	message := container.NewStack(ui.Paragraph(text.Get("settings.press-key")))
	say := func(words string) {
		message.Objects = []fyne.CanvasObject{ui.Paragraph(words)}
		stack.Refresh()
	}
	var warnedOf keys.Key
	catcher := stack.NewKeyCatcher(func(event *fyne.KeyEvent, control bool) (taken bool) {
		key := d.host.Keys.KeyOf(event, control)
		clashes := d.clashes(group, action, key)
		switch {
		case slices.Contains(reserved, key.Name):
			say(text.Get("settings.reserved-key"))
		case len(clashes) > 0 && key != warnedOf:
			warnedOf = key
			say(text.Fill("settings.key-clash", text.Values{"Key": keyboard.Label(key), "Action": d.actionName(clashes[0].Action)}))
		default:
			d.takeFromOthers(group, action, key)
			set(key)
			return true
		}
		return false
	})
	stack.Show(modal.Dialog{
		Title: d.actionName(action), Body: ui.Column(0, message, catcher), Width: 300, Focus: catcher,
		Confirm: "button.cancel", Aside: stack.NewButton("settings.no-key", func() {
			set()
			stack.Dismiss()
		}),
	})
}
