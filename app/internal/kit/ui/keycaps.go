package ui

import (
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"recess/app/internal/kit/text"
	"recess/widgets/keys"
)

// KeyHint is one line of a list of keys: what some actions do together, such as the four that steer.
type KeyHint struct {
	Says text.ID
	// Sets holds one or more ways to do it, each a list of actions.
	Sets [][]keys.Action
}

// Hint is a KeyHint with one set of actions.
func Hint(says text.ID, actions ...keys.Action) KeyHint {
	return KeyHint{Says: says, Sets: [][]keys.Action{actions}}
}

// Keyboard draws keys as the player's own keyboard has them.
type Keyboard struct {
	Table   keys.Table
	Printed func(place fyne.KeyName) string
}

var (
	keySymbols = map[fyne.KeyName]string{fyne.KeyUp: "↑", fyne.KeyDown: "↓", fyne.KeyLeft: "←", fyne.KeyRight: "→"}
	keyWords   = map[fyne.KeyName]text.ID{
		fyne.KeySpace: "key.space", fyne.KeyReturn: "key.enter", fyne.KeyEscape: "key.escape",
		fyne.KeyPageUp: "key.page-up", fyne.KeyPageDown: "key.page-down", fyne.KeyHome: "key.home", fyne.KeyEnd: "key.end",
		fyne.KeyUp: "key.up", fyne.KeyDown: "key.down", fyne.KeyLeft: "key.left", fyne.KeyRight: "key.right",
		desktop.KeyShiftLeft: "key.left-shift", desktop.KeyShiftRight: "key.right-shift",
		desktop.KeyControlLeft: "key.left-control", desktop.KeyControlRight: "key.right-control",
	}
)

// Hints lists what keys do.
func (k Keyboard) Hints(hints ...KeyHint) fyne.CanvasObject {
	table := Table{Columns: 2, ColumnGap: 10, RowGap: 5}.Of()
	for _, hint := range hints {
		table.Objects = append(table.Objects, NewText(text.Get(hint.Says), Style{Size: 13}), k.caps(hint))
	}
	return table
}

// caps shows the first keys of a set's actions together, then their second keys, and so on.
func (k Keyboard) caps(hint KeyHint) fyne.CanvasObject {
	row := Row(3, layout.NewSpacer())
	for _, set := range hint.Sets {
		ways := 0
		for _, action := range set {
			ways = max(ways, len(k.Table.Keys(action)))
		}
		for nth := range ways {
			if len(row.Objects) > 1 {
				row.Add(Pad(2, 0, NewText(text.Get("key.or"), Style{Size: 12, Colour: Muted})))
			}
			for _, action := range set {
				if bound := k.Table.Keys(action); nth < len(bound) {
					row.Add(k.keyCap(bound[nth]))
				}
			}
		}
	}
	return row
}

// Label names a key in words or by its sign.
func (k Keyboard) Label(key keys.Key) string {
	label := k.Printed(key.Name)
	if word, ok := keyWords[key.Name]; ok {
		label = text.Get(word)
	} else if key.Control {
		label = string(key.Name) // a shortcut goes by its letter, not by its place
	}
	if !key.Control {
		return label
	}
	modifier := text.ID("key.control")
	if runtime.GOOS == "darwin" {
		modifier = "key.command"
	}
	return text.Fill(modifier, text.Values{"Key": label})
}

func (k Keyboard) keyCap(key keys.Key) fyne.CanvasObject {
	label, symbol := keySymbols[key.Name]
	if symbol = symbol && !key.Control; !symbol {
		label = k.Label(key)
	}
	words := NewText(label, Style{Size: 11, Bold: !symbol, Symbol: symbol, Align: fyne.TextAlignCenter})
	size := fyne.NewSize(max(words.MinSize().Width+10, 21), 21)
	return container.NewGridWrap(size, container.NewStack(NewBox(theme.ColorNameButton, 5), words))
}
