package modal

import (
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"recess/app/internal/kit/input"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/widgets/keys"
	"recess/widgets/look"
)

const keysInARow = 10

// keyPages are the characters of the on-screen keyboard. The first has all that an address needs.
var keyPages = [...][]rune{
	[]rune(`1234567890` + `qwertyuiop` + `asdfghjkl-` + `zxcvbnm.:/`),
	[]rune(`!?@#&+=_[]` + `QWERTYUIOP` + `ASDFGHJKL'` + `ZXCVBNM,~\`),
	[]rune(`àáâãäåæçèé` + `êëìíîïñòóô` + `õöøùúûüýßœ` + `ÄÅÇÉÖØÜ()%`),
}

// screenKeyboard lets a gamepad type into an entry. What is typed is in the entry at once.
type screenKeyboard struct {
	entry *Entry
	page  int
	keys  []*ui.Button
	line  *ui.Text
}

func (s *Stack) showKeyboard(entry *Entry) {
	k := &screenKeyboard{entry: entry, line: ui.NewText("", ui.Style{Size: 16})}
	grid := container.NewGridWithColumns(keysInARow)
	for i := range keyPages[0] {
		key := ui.NewKey(func() { k.add(keyPages[k.page][i]) })
		k.keys = append(k.keys, key)
		grid.Add(key)
	}
	k.turn(0)
	k.set(entry.Text)
	command := func(label text.ID, button keys.Button, run func()) fyne.CanvasObject {
		return container.NewStack(ui.Strut(30), ui.Badged(ui.NewButton(text.Get(label), nil, run), button))
	}
	field := ui.NewBox(theme.ColorNameInputBackground, 6)
	field.SetColours(theme.ColorNameInputBackground, theme.ColorNameInputBorder, 1)

	first := k.keys[keysInARow]
	if entry.Digits {
		first = k.keys[0]
	}
	s.Show(Dialog{
		Title: text.Get("pad.keyboard"), Width: 420, Confirm: "pad.done", first: first, act: k.act,
		Head: container.NewStack(field, ui.Pad(8, 5, k.line)),
		Body: ui.Column(8, grid, container.NewGridWithRows(1,
			command("pad.shift", keys.RightBumper, func() { k.turn(1) }), command("key.space", keys.North, func() { k.add(' ') }),
			command("pad.erase", keys.West, k.erase),
		)),
	})
}

func (k *screenKeyboard) act(event input.Event) bool {
	switch {
	case event.Action == input.Second:
		k.erase()
	case event.Is(input.Third):
		k.add(' ')
	case event.Is(input.PageOn):
		k.turn(1)
	case event.Is(input.PageBack):
		k.turn(-1)
	default:
		return false
	}
	return true
}

func (k *screenKeyboard) turn(by int) {
	k.page = (k.page + by + len(keyPages)) % len(keyPages)
	for i, key := range k.keys {
		key.SetLabel(string(keyPages[k.page][i]))
	}
}

func (k *screenKeyboard) add(character rune) { k.set(k.entry.Text + string(character)) }

func (k *screenKeyboard) erase() {
	_, size := utf8.DecodeLastRuneInString(k.entry.Text)
	k.set(k.entry.Text[:len(k.entry.Text)-size])
}

// set changes the entry, and shows as much of its end as fits.
func (k *screenKeyboard) set(typed string) {
	const room, caret = 300, "|"
	k.entry.SetText(typed)
	shown := []rune(typed)
	for typed += caret; look.RegularSize(typed, 16).Width > room; typed = "…" + string(shown) + caret {
		shown = shown[1:]
	}
	k.line.SetText(typed)
}
