package keymap

import (
	"cmp"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"recess/widgets/keys"
)

type memory map[string]string

func (m memory) SetSetting(key, value string) { m[key] = value }

func (m memory) Setting(key string) (string, bool) {
	value, ok := m[key]
	return value, ok
}

// french has what an AZERTY keyboard types in some places. Its scan codes are the places' characters.
type french struct{}

func (french) KeyAt(event *fyne.KeyEvent) fyne.KeyName {
	return fyne.KeyName(rune(event.Physical.ScanCode))
}

// padEight is the scan code of the number pad's 8.
const padEight = 1

func (french) NumberPadDigit(event *fyne.KeyEvent) fyne.KeyName {
	return map[int]fyne.KeyName{padEight: fyne.Key8}[event.Physical.ScanCode]
}

func (french) Printed(place fyne.KeyName) string {
	return cmp.Or(map[fyne.KeyName]string{"Q": "A", "A": "Q", "M": ",", ",": ";", ";": "M", ".": ":", "/": "!", "6": "-", "-": ")"}[place], string(place))
}

// pressed returns the action of the key in a place.
func pressed(m Map, table keys.Table, place rune) keys.Action {
	event := &fyne.KeyEvent{Name: fyne.KeyName(m.Layout.Printed(fyne.KeyName(place))), Physical: fyne.HardwareKey{ScanCode: int(place)}}
	for _, key := range m.Readings(event, false) {
		if action, bound := m.OwnFirst(table).Action(key); bound {
			return action
		}
	}
	return ""
}

// The first release stored a letter by its place, and punctuation by its sign.
func TestKeysThatTheFirstReleaseStoredStayUnderTheSameFingers(t *testing.T) {
	m := Map{Layout: french{}, Store: memory{
		"keys/fire": `[{"name":","},{"name":"Q"}]`, "keys/bomb": `[{"name":"C"}]`, "keys/left": `[]`, "keys/right": ``,
	}}
	table := keys.Table{keys.Bind("slow", "C"), keys.Bind("fire", "Z"), keys.Bind("bomb", "X"), keys.Bind("left", "H"), keys.Bind("right", "D")}
	for place, want := range map[rune]keys.Action{'M': "fire", 'Q': "fire", ',': "", 'Z': "", 'C': "bomb", 'H': "", 'D': "right"} {
		if got := pressed(m, table, place); got != want {
			t.Errorf("the key at %c does %q, want %q", place, got, want)
		}
	}
}

func TestAKeyThatIsSetNowKeepsItsPlace(t *testing.T) {
	m, table := Map{Layout: french{}, Store: memory{}}, keys.Table{keys.Bind("fire", "Z").On(keys.South)}
	m.Set("fire", []keys.Key{{Name: ","}})
	if pressed(m, table, ',') != "fire" || !slices.Equal(m.Bound(table).Buttons("fire"), []keys.Button{keys.South}) {
		t.Errorf("the binding is %v", m.Bound(table))
	}
}

func TestOnlyABindingForTheNumberPadGetsItsDigitsWithNumLockOff(t *testing.T) {
	m, up := Map{Store: memory{}, Layout: french{}}, keys.Bind("arrow", fyne.KeyUp)
	for _, c := range []struct {
		digit    keys.Binding
		scanCode int
		want     keys.Action
	}{
		{keys.BindNumberPad("digit", fyne.Key8), padEight, "digit"},
		{keys.BindNumberPad("digit", fyne.Key8), padEight + 1, "arrow"},
		{keys.Bind("digit", fyne.Key8), padEight, "arrow"},
	} {
		table, got := m.OwnFirst(keys.Table{up, c.digit}), keys.Action("")
		for _, key := range m.ReadingsIn(table, &fyne.KeyEvent{Name: fyne.KeyUp, Physical: fyne.HardwareKey{ScanCode: c.scanCode}}, false) {
			action, _ := table.Action(key)
			got = cmp.Or(got, action)
		}
		if got != c.want {
			t.Errorf("%+v does %q", c, got)
		}
	}
}
