package screen

import (
	"slices"

	"recess/app/internal/kit/prefs"
	"recess/app/internal/kit/text"
	"recess/widgets/keys"
)

// Command is an item of the table from which a desktop's menus, and a phone's sheet and Settings, are made.
// Its zero value is a separator.
type Command struct {
	Kind  CommandKind
	Label string
	// Note is small print that a phone shows with the label.
	Note    string
	Action  keys.Action
	Checked bool
	Run     func()
	// Items are those of a Group or a Submenu, which has no Run.
	Items []Command
	// DesktopOnly leaves the command off a phone.
	DesktopOnly bool
}

// CommandKind says how a command is shown.
type CommandKind uint8

// The kinds.
const (
	// Once does something.
	Once CommandKind = iota
	// OnOff is a switch, which is on while it is Checked.
	OnOff
	// Choice is one of several, of which the chosen one is Checked.
	Choice
	// GroupKind is what Group makes.
	GroupKind
	// SubmenuKind is what Submenu makes.
	SubmenuKind
)

// Group shows some choices together, under a label.
func Group(label string, choices ...Command) Command {
	choices = slices.Clone(choices)
	for i := range choices {
		choices[i].Kind = Choice
	}
	return Command{Kind: GroupKind, Label: label, Items: choices}
}

// Submenu keeps some commands out of sight until it is opened.
func Submenu(label string, items ...Command) Command {
	return Command{Kind: SubmenuKind, Label: label, Items: items}
}

// ToggleCommand is the command that turns a setting on and off, and then calls changed.
func ToggleCommand(label text.ID, setting prefs.Setting[bool], store prefs.Store, changed func()) Command {
	on := setting.Get(store)
	return Command{Kind: OnOff, Label: text.Get(label), Checked: on, Run: func() {
		setting.Set(store, !on)
		changed()
	}}
}

// IsSeparator reports whether the command only parts others.
func (c Command) IsSeparator() bool { return c.Run == nil && c.Label == "" }

// Leaves returns the commands that can be run, however deep they lie.
func Leaves(commands []Command) (leaves []Command) {
	for _, command := range commands {
		if command.Run != nil {
			leaves = append(leaves, command)
		}
		leaves = append(leaves, Leaves(command.Items)...)
	}
	return leaves
}
