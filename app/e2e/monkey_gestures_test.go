//go:build linux

package e2e

import (
	"image"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"
)

// hands make up input for one window, as xdotool's commands.
type hands struct {
	random *rand.Rand
	window string
	size   image.Point
	// staying hands leave out the gestures whose purpose is to go elsewhere.
	staying bool
}

// gestures are what hands do. Each counts as one event, however many presses it takes.
var gestures = []struct {
	weight int
	leaves bool
	make   func(hands) []string
}{
	{24, false, func(h hands) []string { return tap(h.oneOf(playKeys)) }},
	{8, false, func(h hands) []string { return tap(h.oneOf(typingKeys)) }},
	{2, false, func(h hands) []string { return tap(h.oneOf(editKeys)) }},
	{4, true, func(h hands) []string { return tap(h.oneOf(commandKeys)) }},
	{5, true, func(hands) []string { return tap("Escape") }},
	{6, false, func(h hands) []string {
		return []string{h.oneOf("keydown keyup keyup"), "--delay", "0", h.oneOf(heldKeys)}
	}},
	{2, true, func(h hands) []string { return tap("Escape", h.oneOf("F5 F6 F7 F8")) }},
	{30, false, func(h hands) []string { return slices.Concat(h.point(), h.click()) }},
	{5, false, hands.drag},
	{4, false, hands.wheel},
	{4, true, hands.menuByMouse},
	{4, true, hands.menuByKeys},
	{1, false, hands.resize},
}

// The keys, by xdotool's names. One that is listed twice comes twice as often.
const (
	heldKeys   = "Up Down Left Right e s d f space"
	playKeys   = heldKeys + " Up Down Left Right Return Return Return Tab Tab shift+Tab w a x z b h i l m n o p r t plus minus Shift_L Control_R"
	typingKeys = "0 1 2 3 4 5 6 9 a q period colon slash asciitilde less percent BackSpace BackSpace Delete Home End Prior Next ctrl+a"
	editKeys   = "F2 F2 F2 ctrl+g ctrl+z ctrl+y ctrl+r ctrl+c ctrl+v"
	// Exit is left to the menu.
	commandKeys = "F1 F3 F4 F11 ctrl+1 ctrl+2 ctrl+3 ctrl+4 ctrl+t ctrl+comma ctrl+o"
)

func (h hands) gesture() []string {
	total := 0
	for _, g := range gestures {
		total += g.weight
	}
	lot, i := h.random.IntN(total), 0
	for ; lot >= gestures[i].weight; i++ {
		lot -= gestures[i].weight
	}
	if h.staying && gestures[i].leaves {
		return h.gesture()
	}
	return gestures[i].make(h)
}

func (h hands) oneOf(words string) string {
	all := strings.Fields(words)
	return all[h.random.IntN(len(all))]
}

func tap(keys ...string) []string { return append([]string{"key", "--delay", "0"}, keys...) }

func (h hands) pointAt(x, y int) []string {
	return []string{"mousemove", "--window", h.window, strconv.Itoa(x), strconv.Itoa(y)}
}

// point favours the middle, where panels and dialogs are, and now and then lies just outside the window.
func (h hands) point() []string {
	along := func(length int) int {
		share := h.random.Float64() * 1.02
		if h.random.IntN(2) == 0 {
			share = (share + h.random.Float64()) / 2
		}
		return int(share * float64(length))
	}
	return h.pointAt(along(h.size.X), along(h.size.Y))
}

func (h hands) button() string { return h.oneOf("1 1 1 1 1 2 3 3") }

func pressAndRelease(button string) []string { return []string{"mousedown", button, "mouseup", button} }

func (h hands) click() []string { return pressAndRelease(h.button()) }

// drag may have a click in the middle of it, which makes a chord.
func (h hands) drag() []string {
	button := h.button()
	script := slices.Concat(h.point(), []string{"mousedown", button}, h.point())
	if h.random.IntN(3) == 0 {
		script = append(script, h.click()...)
	}
	return slices.Concat(script, h.point(), []string{"mouseup", button})
}

func (h hands) wheel() []string {
	turns := slices.Repeat(pressAndRelease(h.oneOf("4 5 4 5 6 7")), 1+h.random.IntN(4))
	if h.random.IntN(3) == 0 {
		turns = slices.Concat([]string{"keydown", "ctrl"}, turns, []string{"keyup", "ctrl"})
	}
	return append(h.point(), turns...)
}

func (h hands) menuByMouse() []string {
	const barWidth, barHeight, longestMenu = 340, 28, 380
	x := h.random.IntN(barWidth)
	return slices.Concat(h.pointAt(x, barHeight/2), pressAndRelease(leftButton),
		h.pointAt(x+20, barHeight+h.random.IntN(1+h.random.IntN(longestMenu))), pressAndRelease(leftButton))
}

func (h hands) menuByKeys() []string {
	right, down := slices.Repeat([]string{"Right"}, h.random.IntN(5)), slices.Repeat([]string{"Down"}, 1+h.random.IntN(14))
	keys := slices.Concat([]string{"Alt_L"}, right, down, []string{"Return"})
	if h.random.IntN(2) == 0 { // into a submenu, or to an option of the card that opened
		keys = slices.Concat(keys, slices.Repeat([]string{"Down"}, h.random.IntN(7)), []string{"Return"})
	}
	return tap(keys...)
}

// padGesture presses a button, or leans a stick or a trigger and leaves it so.
func (h hands) padGesture() []control {
	const firstButton, buttons, axes = 0x130, 15, 6
	usual := [...]control{padA, padA, padB, padUp, padDown, padDown, padLeft, padRight}
	pressed := usual[h.random.IntN(len(usual))]
	switch h.random.IntN(5) {
	case 0:
		return []control{{unix.EV_ABS, uint16(h.random.IntN(axes)), [...]int32{-full, 0, 0, 0, full / 2, full}[h.random.IntN(6)]}}
	case 1:
		pressed = control{unix.EV_KEY, uint16(firstButton + h.random.IntN(buttons)), 1}
	}
	if h.staying && (pressed == padB || pressed == padSelect) {
		return h.padGesture()
	}
	return []control{pressed, pressed.released()}
}

func (h hands) resize() []string {
	return []string{"windowsize", h.window, strconv.Itoa(1 + h.random.IntN(1100)), strconv.Itoa(1 + h.random.IntN(900))}
}
