//go:build linux

package e2e

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"recess/app/internal/kit/text"
	"recess/games/mines"
)

// console is a running Recess, on X11 or on Wayland. Its keys have xdotool's names, and its points are the screen's pixels.
type console interface {
	press(keys ...string)
	clickAt(at image.Point)
	shot() *image.RGBA
}

// guide takes the steps of a way.
type guide struct {
	*desktop
	console
}

// offTheWindow is beyond the corner of any screen.
var offTheWindow = image.Pt(9999, 9999)

// clickAt then takes the pointer away, so that it highlights nothing on the next page.
func (w *window) clickAt(at image.Point) {
	w.xdotool(slices.Concat(moveTo(at), pressAndRelease(leftButton), moveTo(offTheWindow))...)
}

func (w *window) guide() guide { return guide{w.desktop, w} }

// step is a part of a way.
type step func(guide)

func (g guide) take(way ...step) {
	g.t.Helper()
	for _, step := range way {
		step(g)
	}
}

func then(way ...step) step { return func(g guide) { g.take(way...) } }

// said returns how an English message begins: up to its first gap, and no more than is sure to be on one line.
func said(id text.ID) string {
	const longest = 24
	text.SetLanguage(text.English)
	words := text.Get(id)
	if words == string(id) {
		panic("no catalogue has " + id)
	}
	words, _, _ = strings.Cut(words, "<no value>")
	if len(words) > longest {
		words = words[:strings.LastIndex(words[:longest], " ")]
	}
	return strings.TrimSpace(words)
}

// await returns where some words are, once two looks in a row agree: a new page may yet move with its window.
func (g guide) await(words string) (at image.Point) {
	g.t.Helper()
	g.waitUntil(strconv.Quote(words)+" shows", func() bool {
		now, found := findText(g.shot(), words)
		stayed := found && now == at
		at = now
		return stayed
	})
	return at
}

func (g guide) shows(words string) bool {
	_, found := findText(g.shot(), words)
	return found
}

func press(keys ...string) step { return func(g guide) { g.press(keys...) } }

func seeWords(words string) step { return func(g guide) { g.await(words) } }

func see(id text.ID) step { return seeWords(said(id)) }

// seeReadout is for the label of a counter, which is set in capitals.
func seeReadout(id text.ID) step { return seeWords(strings.ToUpper(said(id))) }

func gone(id text.ID) step {
	words := said(id)
	return func(g guide) { g.waitUntil(strconv.Quote(words)+" is gone", func() bool { return !g.shows(words) }) }
}

func clickWords(words string) step { return func(g guide) { g.clickAt(g.await(words)) } }

// click clicks each of some labels, once it shows.
func click(labels ...text.ID) step {
	var way []step
	for _, label := range labels {
		way = append(way, clickWords(said(label)))
	}
	return then(way...)
}

// menu is one of the bar's, with the keys that open it and an item that it always has.
type menu struct {
	keys string
	item text.ID
}

var (
	gameMenu    = menu{"F10", "menu.exit"}
	fileMenu    = menu{"F10 Right", "menu.restore"}
	optionsMenu = menu{"F10 Right Right", "menu.full-screen"}
	assistMenu  = menu{"F10 Right Right Right", "mines.retry-board"}
	switchMenu  = menu{"F10 Left Left", "menu.launcher"}
	helpMenu    = menu{"F10 Left", "menu.about"}
)

// choose waits for the menu before it looks for an item, whose words the page may have too.
func (m menu) choose(items ...text.ID) step {
	return then(press(strings.Fields(m.keys)...), see(m.item), click(items...))
}

// openCells opens cells of a Beginner board by the keys.
func openCells(cells ...mines.Cell) step {
	keys, at := slices.Repeat([]string{"Left", "Up"}, mines.Beginner().Columns), mines.Cell{}
	add := func(key string, count int) { keys = append(keys, slices.Repeat([]string{key}, max(count, 0))...) }
	for _, cell := range cells {
		add("Left", at.Column-cell.Column)
		add("Right", cell.Column-at.Column)
		add("Up", at.Row-cell.Row)
		add("Down", cell.Row-at.Row)
		keys, at = append(keys, "space"), cell
	}
	return press(keys...)
}
