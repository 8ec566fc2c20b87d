package keymap

import (
	"slices"

	"fyne.io/fyne/v2"

	"recess/widgets/keys"
)

// Layout is the player's keyboard. A place is named for what a US keyboard has there.
type Layout interface {
	KeyAt(event *fyne.KeyEvent) (place fyne.KeyName)
	NumberPadDigit(event *fyne.KeyEvent) fyne.KeyName
	Printed(place fyne.KeyName) string
}

var (
	// arithmetic are the standard keys that were chosen for their signs. They go wherever the layout has those.
	arithmetic = []fyne.KeyName{fyne.KeyPlus, fyne.KeyMinus, fyne.KeyEqual, fyne.KeyAsterisk}
	signs      = names("+-=*`[]\\;',./")
	places     = names("-=`[]\\;',./1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ")
)

func names(characters string) (all []fyne.KeyName) {
	for _, character := range characters {
		all = append(all, fyne.KeyName(character))
	}
	return all
}

// placeOf finds the key that types a character with no Shift.
func (m Map) placeOf(character fyne.KeyName) (fyne.KeyName, bool) {
	if i := slices.IndexFunc(places, func(place fyne.KeyName) bool { return m.Layout.Printed(place) == string(character) }); i >= 0 {
		return places[i], true
	}
	return character, false
}

// placeOfSign is placeOf with a stand-in for each sign that the layout lacks.
func (m Map) placeOfSign(sign fyne.KeyName) fyne.KeyName {
	if place, found := m.placeOf(sign); found {
		return place
	}
	minusIsAtEqual := m.Layout.Printed(fyne.KeyEqual) == "-" // as in Turkish
	if minusIsAtEqual && (sign == fyne.KeyEqual || sign == fyne.KeyPlus) {
		return fyne.KeyMinus
	}
	return sign
}

// onLayout moves the standard keys that were chosen for their signs. The = stands in for a + that needs Shift,
// so it is left out where the layout has a key for + and none for =.
func (m Map) onLayout(standard []keys.Key) (moved []keys.Key) {
	for _, key := range standard {
		if !key.Control && slices.Contains(arithmetic, key.Name) {
			if key.Name == fyne.KeyEqual && !m.has(fyne.KeyEqual) && m.has(fyne.KeyPlus) {
				continue
			}
			key.Name = m.placeOfSign(key.Name)
		} else if place, _ := m.placeOf(key.Name); !key.Control && isDigit(key.Name) {
			moved = append(moved, keys.Key{Name: place}) // Hungarian has its 0 at the left. The usual name stays, for the number pad
		}
		moved = append(moved, key)
	}
	return moved
}

func (m Map) has(character fyne.KeyName) bool {
	_, found := m.placeOf(character)
	return found
}

func isDigit(name fyne.KeyName) bool { return len(name) == 1 && name >= fyne.Key0 && name <= fyne.Key9 }

// Printed returns what a player looks for on the key in a place. Where digits need Shift, that is still the digit,
// unless the key stands for its plus or minus.
func (m Map) Printed(place fyne.KeyName) string {
	printed := m.Layout.Printed(place)
	if isDigit(place) && printed != "+" && printed != "-" && !m.has(place) {
		return string(place)
	}
	return printed
}

// nameOf is what a key says, with the two Enter keys as one.
func nameOf(event *fyne.KeyEvent) fyne.KeyName {
	if event.Name == fyne.KeyEnter {
		return fyne.KeyReturn
	}
	return event.Name
}

func (m Map) placeAt(event *fyne.KeyEvent) fyne.KeyName {
	place := m.Layout.KeyAt(event)
	switch {
	case place != event.Name:
		return place
	case slices.Contains(arithmetic, place) && m.Layout.Printed(place) != string(place), place == fyne.KeyPlus, place == fyne.KeyAsterisk:
		return m.placeOfSign(place) // it is the number pad's
	default:
		return nameOf(event)
	}
}

// KeyOf names a key by its place, so that the hands lie the same on every layout.
// With Ctrl it goes by its letter, as shortcuts do everywhere.
func (m Map) KeyOf(event *fyne.KeyEvent, control bool) keys.Key {
	if control && event.Name != fyne.KeyUnknown {
		return keys.Key{Name: nameOf(event), Control: true}
	}
	return keys.Key{Name: m.placeAt(event), Control: control}
}

// Readings returns what a key may stand for, the likeliest first. A shortcut whose letter the layout lacks goes by
// its place. Ctrl may be a game's own key, held while others are pressed. The letter comes last, so that the key
// marked P is Pause on any layout where its place has no other use.
func (m Map) Readings(event *fyne.KeyEvent, control bool) []keys.Key {
	readings, place := []keys.Key{m.KeyOf(event, control)}, m.placeAt(event)
	if control {
		if !m.has(place) {
			readings = append(readings, keys.Key{Name: place, Control: true})
		}
	}
	readings = append(readings, keys.Key{Name: place})
	if !slices.Contains(arithmetic, event.Name) {
		readings = append(readings, keys.Key{Name: nameOf(event)})
	}
	return slices.Compact(readings)
}

// ReadingsIn is Readings for a table that may want the number pad's digits while Num Lock makes arrows of them.
func (m Map) ReadingsIn(table keys.Table, event *fyne.KeyEvent, control bool) []keys.Key {
	readings, digit := m.Readings(event, control), keys.Key{Name: m.Layout.NumberPadDigit(event)}
	if !control && slices.ContainsFunc(table, func(b keys.Binding) bool { return b.NumberPad && slices.Contains(b.Keys, digit) }) {
		return slices.Insert(readings, 0, digit)
	}
	return readings
}
