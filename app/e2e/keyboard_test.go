//go:build linux

package e2e

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"recess/internal/testkit"
)

// keyboard is what setxkbmap is told, and which keys that moves.
type keyboard struct {
	layout, variant, option string
	// foreign layouts have no Latin letters. Their keys are printed with the US ones too, which shortcuts go by.
	foreign bool
	// The keycodes of Escape and Ctrl, where they are not in their usual places.
	escape, control string
	// dead is the label of a dead key, which xdotool would type by another.
	dead string
}

// X's keycodes of some keys, whatever they mean.
const (
	usualEscape, usualControl, capsLock = "9", "37", "66"
	keypadUp, keypadEnter, numLock      = "80", "104", "77"
)

var (
	commonKeyboards = []keyboard{
		{layout: "fr"},
		{layout: "de", option: "caps:swapescape", escape: capsLock},
		{layout: "ru", option: "ctrl:nocaps", control: capsLock, foreign: true},
		{layout: "us", variant: "dvorak"},
	}
	otherKeyboards = []keyboard{
		{layout: "us"},
		{layout: "gb"},
		{layout: "es"},
		{layout: "it"},
		{layout: "se"},
		{layout: "be"},
		{layout: "ch", dead: "^"},
		{layout: "cz"},
		{layout: "hu"},
		{layout: "br"},
		{layout: "jp"},
		{layout: "tr"},
		{layout: "tr", variant: "f"},
		{layout: "fr", variant: "bepo"},
		{layout: "us", variant: "colemak"},
		{layout: "us", variant: "intl"},
		{layout: "gr", foreign: true},
		{layout: "il", foreign: true},
		{layout: "ara", foreign: true},
		{layout: "th", foreign: true},
		{layout: "us", option: "caps:escape", escape: capsLock},
		{layout: "us", option: "ctrl:swapcaps", control: capsLock},
		{layout: "us", option: "ctrl:swap_lalt_lctl", control: "64"},
	}
)

// usKeycode returns the keycode of the key at which a US keyboard has a character.
func usKeycode(character string) (string, bool) {
	for first, row := range map[int]string{10: "1234567890-=", 24: "QWERTYUIOP[]", 38: "ASDFGHJKL;'`", 52: "ZXCVBNM,./"} {
		if i := strings.Index(row, character); i >= 0 && len(character) == 1 {
			return strconv.Itoa(first + i), true
		}
	}
	return "", false
}

// namedKeys has xdotool's name for each key that the screen names by a word.
var namedKeys = map[string]string{
	"Space": "space", "Enter": "Return", "Page Up": "Prior", "Page Down": "Next", "Shift": "50", "R Shift": "62",
	"Backspace": "BackSpace",
}

// standardKey is one line of what testdata/keys prints.
type standardKey struct {
	action, place, label string
	control              bool
}

// strokes returns the ways to press a key, as xdotool's commands: as one who reads its label would, and in its place.
func (k keyboard) strokes(key standardKey) (ways [][]string) {
	label := strings.TrimPrefix(key.label, "Ctrl+")
	code, types := usKeycode(key.place)
	switch {
	case label == "Esc":
		ways = [][]string{{"key", "0" + cmp.Or(k.escape, usualEscape)}} // a lone digit would be the digit's key
	case utf8.RuneCountInString(label) > 1:
		ways = [][]string{{"key", cmp.Or(namedKeys[label], label)}}
	case key.control && k.foreign, label == k.dead:
		ways = [][]string{{"key", code}}
	case !types && label == "+":
		ways = [][]string{{"key", "KP_Add"}}
	default:
		ways = [][]string{{"type", "--args", "1", "--", strings.ToLower(label)}}
		if types && !key.control {
			ways = append(ways, []string{"key", code})
		}
	}
	for i, way := range ways {
		if control := cmp.Or(k.control, usualControl); key.control {
			ways[i] = slices.Concat([]string{"keydown", control}, way, []string{"keyup", control})
		}
	}
	return ways
}

// keysWindow is testdata/keys, running.
type keysWindow struct {
	*window
	lines chan string
}

func startKeys(t *testing.T) keysWindow {
	d := newDesktop(t)
	command := d.command(install(t, "keys"), d.dataDir())
	reader, writer := io.Pipe()
	command.Stdout = writer
	lines := make(chan string, 1000)
	go func() {
		for scanner := bufio.NewScanner(reader); scanner.Scan(); {
			lines <- scanner.Text()
		}
	}()
	t.Cleanup(func() { _ = writer.Close() })
	w := keysWindow{d.open(command), lines}
	w.waitForText("Options")
	return w
}

func (w keysWindow) line() string {
	w.t.Helper()
	select {
	case line := <-w.lines:
		return line
	case <-time.After(patience):
		w.t.Fatal("the keys did nothing")
		return ""
	}
}

// nextTable takes the next table of keys, and reports whether any follow it.
func (w keysWindow) nextTable() (table []standardKey, more bool) {
	w.press("Insert")
	for {
		kind, rest, _ := strings.Cut(w.line(), " ")
		if kind == "more" {
			return table, rest == "true"
		}
		var key standardKey
		_, err := fmt.Sscanf(rest, "%s %q %t %q", &key.action, &key.place, &key.control, &key.label)
		w.must(err)
		table = append(table, key)
	}
}

// done puts the table away, and returns what its keys have done.
func (w keysWindow) done() (actions []string) {
	w.press("F12")
	for line := w.line(); line != "done"; line = w.line() {
		actions = append(actions, line)
	}
	return actions
}

func TestEveryStandardKeyIsWhereTheScreenSaysOnAnyKeyboard(t *testing.T) {
	t.Parallel()
	w := startKeys(t)
	for _, k := range testkit.Rounds(commonKeyboards, slices.Concat(commonKeyboards, otherKeyboards)) {
		w.run("setxkbmap", "-layout", k.layout, "-variant", k.variant, "-option", "", "-option", k.option)
		for more := true; more; {
			var table []standardKey
			var script, want []string
			table, more = w.nextTable()
			for _, key := range table {
				for _, way := range k.strokes(key) {
					script, want = append(script, way...), append(want, key.action)
				}
			}
			w.xdotool(script...)
			if did := w.done(); !slices.Equal(did, want) {
				t.Errorf("on %+v the keys\n%v do\n%v, want\n%v", k, script, did, want)
			}
		}
		w.checkDialogKeys(k)
	}
}

// checkDialogKeys types spaces, selects them and replaces them by one, and then confirms or dismisses the dialog.
func (w keysWindow) checkDialogKeys(k keyboard) {
	selectAll := k.strokes(standardKey{place: "A", label: "Ctrl+A", control: true})[0]
	for key, want := range map[string]string{
		"Return": "confirmed  ", keypadEnter: "confirmed  ", "0" + cmp.Or(k.escape, usualEscape): "dismissed",
	} {
		w.xdotool(slices.Concat([]string{"key", "Delete", "space", "space"}, selectAll, []string{"key", "space", key})...)
		if got := w.line(); got != want {
			w.t.Errorf("on %+v, key %s in a dialog gives %q, want %q", k, key, got, want)
		}
	}
}

func TestTheNumberPadHasArrowsWhileNumLockIsOff(t *testing.T) {
	t.Parallel()
	w := startKeys(t)
	w.nextTable()
	const down, left, right, zero = "88", "83", "85", "90"
	w.press(keypadUp, down, left, right, numLock, keypadUp, zero)
	if did := w.done(); !slices.Equal(did, []string{"mines.up!", "mines.down!", "mines.left!", "mines.right!", "mines.zoom-fit!"}) {
		t.Errorf("the keys do %v", did)
	}
}
