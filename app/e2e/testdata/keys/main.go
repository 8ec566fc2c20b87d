// Keys is Recess's window around a page that prints what the keys do. Insert takes the next table of standard keys
// and prints how the screen names each, F12 puts it away, and Delete then opens a dialog with a text field.
package main

import (
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"slices"

	"fyne.io/fyne/v2"

	"recess/app/internal/game/minesscreen"
	"recess/app/internal/game/raidenscreen"
	"recess/app/internal/game/snakescreen"
	"recess/app/internal/kit/input"
	"recess/app/internal/kit/modal"
	"recess/app/internal/page/viewer"
	"recess/app/internal/platform/desk"
	"recess/app/internal/screen"
	"recess/app/internal/shell"
	"recess/storage"
	"recess/widgets/clock"
	"recess/widgets/keys"
)

var tables = standardTables()

func standardTables() []keys.Table {
	all := []keys.Table{viewer.Keys(), screen.SharedKeys(4)}
	for _, game := range []screen.Game{raidenscreen.Game(), snakescreen.Game(), minesscreen.Game()} {
		for _, set := range game.KeySets() {
			all = slices.Insert(all, 0, set.Keys)
		}
	}
	return all
}

type page struct {
	screen.Screen
	host  *screen.Host
	table keys.Table
	turns int
}

func (p *page) Keys() keys.Table {
	if p.table == nil {
		return keys.Table{keys.Bind("next", fyne.KeyInsert), keys.Bind("dialog", fyne.KeyDelete)}
	}
	return append(keys.Table{keys.Bind("done", fyne.KeyF12)}, p.table...)
}

func (p *page) Act(event input.Event) bool {
	switch {
	case event.Is("next"):
		p.next()
	case event.Is("done"):
		p.table = nil
		fmt.Println("done")
	case event.Is("dialog"):
		p.ask()
	case event.Stroke == input.Pressed:
		fmt.Println(event.Action)
	}
	return true
}

func (p *page) next() {
	p.table = slices.Clone(tables[p.turns%len(tables)])
	for i := range p.table {
		p.table[i].Action += "!" // so that the menus do not run it
	}
	keyboard := p.host.Keyboard(nil)
	for _, binding := range p.host.Keys.Bound(p.table) {
		for _, key := range binding.Keys {
			fmt.Printf("key %s %q %t %q\n", binding.Action, key.Name, key.Control, keyboard.Label(key))
		}
	}
	p.turns++
	fmt.Println("more", p.turns%len(tables) > 0)
}

func (p *page) ask() {
	stack := p.host.Dialogs
	entry, end := stack.NewEntry(""), "dismissed"
	stack.Show(modal.Dialog{Body: entry, Focus: entry, Width: 300, OnConfirm: func() bool {
		end = "confirmed " + entry.Text
		return true
	}})
	stack.AfterClosing(func() { fmt.Println(end) })
}

func main() {
	window, desktop, err := desk.Open(fyne.AppMetadata{ID: "games.recess.keys", Name: "Keys", Migrations: map[string]bool{"fyneDo": true}})
	if err != nil {
		log.Fatal(err)
	}
	game := minesscreen.Game()
	open := game.Open
	game.Open = func(host *screen.Host) screen.Screen { return &page{Screen: open(host), host: host} }
	shell.New(fyne.CurrentApp(), window, shell.Config{
		Games: []screen.Game{game}, First: game.ID, Store: storage.Open(os.Args[1]), Desktop: desktop, Clock: clock.Real{}, Seed: rand.Uint64,
	})
	window.ShowAndRun()
}
