package ui

import (
	"runtime"
	"slices"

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
	// notOnKeys leaves the line out. A line for which a pad has no button is left out anyway.
	notOnKeys bool
	// seated makes the line one player's. pad is the number of their gamepad, or 0.
	seated bool
	pad    int
}

// ForPad returns the hint for a gamepad alone.
func (h KeyHint) ForPad() KeyHint {
	h.notOnKeys = true
	return h
}

// Seated returns the hint for one of several players, counted from 0. Whichever device was used last, it shows
// their keys, and their gamepad if there are enough pads to reach them.
func (h KeyHint) Seated(seat, pads int) KeyHint {
	if h.seated = true; seat < pads {
		h.pad = seat + 1
	}
	return h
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
		fyne.KeyBackspace: "key.backspace", desktop.KeyCapsLock: "key.caps-lock",
	}
)

// Hints lists what keys do, or what buttons do while the player holds a pad.
func (k Keyboard) Hints(hints ...KeyHint) fyne.CanvasObject {
	return ByDevice(func() fyne.CanvasObject {
		table := Table{Columns: 2, ColumnGap: 10, RowGap: 5}.Of()
		for _, hint := range hints {
			if ways, shown := k.ways(hint); shown {
				table.Objects = append(table.Objects, NewText(text.Get(hint.Says), Style{Size: 13}), either(ways))
			}
		}
		return table
	})
}

// BriefHints is Hints in one line, as far as the width allows, with only the first way to do each thing.
func (k Keyboard) BriefHints(hints ...KeyHint) fyne.CanvasObject {
	return ByDevice(func() fyne.CanvasObject {
		line := Flow(slimGap)
		for _, hint := range hints {
			if ways, shown := k.ways(hint); shown && len(ways) > 0 {
				says := Pad(2, 0, NewText(text.Get(hint.Says), Style{Size: 12}))
				line.Add(container.NewCenter(Row(2, slices.Insert(ways[0], 0, says)...)))
			}
		}
		return line
	})
}

// ways draws a hint for the device in use, and reports whether it is meant for that.
func (k Keyboard) ways(hint KeyHint) (ways [][]fyne.CanvasObject, shown bool) {
	if OnPad() && !hint.seated {
		ways = waysOf(hint, k.Table.Buttons, glyphs)
		return ways, len(ways) > 0
	}
	ways = waysOf(hint, k.Table.Keys, k.keyCaps)
	if hint.pad > 0 {
		ways = slices.Insert(ways, 0, []fyne.CanvasObject{capOf(text.Fill("pad.numbered", text.Values{"Number": text.Number(hint.pad)}), false)})
	}
	return ways, !hint.notOnKeys
}

// waysOf draws the first keys or buttons of a set's actions together, then their second ones, and so on for as long
// as all the actions have one.
func waysOf[T keys.Key | keys.Button](hint KeyHint, bound func(keys.Action) []T, draw func([]T) []fyne.CanvasObject) (ways [][]fyne.CanvasObject) {
	for _, set := range hint.Sets {
		for nth := 0; ; nth++ {
			var way []T
			for _, action := range set {
				if own := bound(action); nth < len(own) {
					way = append(way, own[nth])
				}
			}
			if len(way) == 0 || nth > 0 && len(way) < len(set) {
				break
			}
			ways = append(ways, draw(way))
		}
	}
	return ways
}

func either(ways [][]fyne.CanvasObject) fyne.CanvasObject {
	row := Row(3, layout.NewSpacer())
	for i, way := range ways {
		if i > 0 {
			row.Add(Pad(2, 0, NewText(text.Get("key.or"), Style{Size: 12, Colour: Muted})))
		}
		row.Objects = append(row.Objects, way...)
	}
	return row
}

func glyphs(buttons []keys.Button) (drawn []fyne.CanvasObject) {
	if together(buttons) {
		return []fyne.CanvasObject{Glyph(inHand, buttons...)}
	}
	for _, button := range buttons {
		drawn = append(drawn, Glyph(inHand, button))
	}
	return drawn
}

func (k Keyboard) keyCaps(bound []keys.Key) (drawn []fyne.CanvasObject) {
	for _, key := range bound {
		drawn = append(drawn, k.keyCap(key))
	}
	return drawn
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
	return capOf(label, symbol)
}

func capOf(label string, symbol bool) fyne.CanvasObject {
	words := NewText(label, Style{Size: 11, Bold: !symbol, Symbol: symbol, Align: fyne.TextAlignCenter})
	size := fyne.NewSize(max(words.MinSize().Width+10, 21), 21)
	return container.NewGridWrap(size, container.NewStack(NewBox(theme.ColorNameButton, 5), words))
}

// Pinned pins an action's first button to an object, for as long as a pad is in use.
func (k Keyboard) Pinned(object fyne.CanvasObject, action keys.Action) fyne.CanvasObject {
	if buttons := k.Table.Buttons(action); len(buttons) > 0 {
		return Pinned(object, buttons[0])
	}
	return object
}

// Legend is one line of what a pad's buttons do, each with its first. It is empty unless a pad is in use.
func (k Keyboard) Legend(hints ...KeyHint) fyne.CanvasObject {
	return ByDevice(func() fyne.CanvasObject {
		if !OnPad() {
			return container.NewStack()
		}
		row := Row(4)
		for _, hint := range hints {
			if ways := waysOf(hint, k.Table.Buttons, glyphs); len(ways) > 0 {
				row.Objects = append(append(row.Objects, ways[0]...), container.New(layout.NewCustomPaddedLayout(0, 0, 0, 6),
					NewText(text.Get(hint.Says), Style{Size: 12, Colour: Muted})))
			}
		}
		return Pad(0, 3, container.NewCenter(row))
	})
}
