// Empty is the baseline of the benchmarks: a Fyne window of the given width and height, with one word in it.
package main

import (
	"flag"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/widget"
)

func main() {
	width, height := flag.Int("width", 640, "in pixels"), flag.Int("height", 480, "in pixels")
	flag.Parse()
	const id = "games.recess.empty"
	app.SetMetadata(fyne.AppMetadata{ID: id, Name: "Empty", Migrations: map[string]bool{"fyneDo": true}})
	window := app.NewWithID(id).NewWindow("Empty")
	word := widget.NewLabel("Empty")
	window.SetContent(word)
	// Something to see at each key, to time the way from a key to the screen.
	window.Canvas().SetOnTypedKey(func(event *fyne.KeyEvent) { word.SetText(string(event.Name)) })
	window.Resize(fyne.NewSize(float32(*width), float32(*height)))
	window.CenterOnScreen()
	window.ShowAndRun()
}
